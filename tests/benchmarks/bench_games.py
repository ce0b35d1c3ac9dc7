"""What the games' calls take over HTTP, in a usual lesson and at the limits."""

import statistics
import tempfile
import time

from tests.support import games
from tests.support.server import Server

REPEATS = 15


def median_ms(call):
    times = []
    for number in range(REPEATS):
        start = time.perf_counter()
        call(number)
        times.append(time.perf_counter() - start)
    return 1000 * statistics.median(times)


def pasta(teacher, groups):
    lesson = teacher.start(template="pasta", groups=groups)
    for group in range(groups):
        pupil = lesson.join("Ada", group)
        games.build(pupil)
        pupil.do("idea", text=f"Is this group {group}?")
        pupil.hand_in()
        games.observe_all(pupil)
    return lesson, pupil


def guessing(teacher, things):
    lesson = teacher.start(template="guessing-game", groups=1)
    pupil = lesson.join("Ada")
    board = pupil.do("teach", name="1")
    for number in range(2, things + 1):
        board = games.teach(pupil, str(number), str(number // 2), f"Is it {number}?", board=board)
    pupil.hand_in()
    return lesson, pupil


def row(name, lesson, pupil):
    question = pupil.board()["table"]["questions"][0]["id"]

    def reword(number):
        pupil.do("reword", question=question, text=f"Wording {number}")

    def plan(number):
        reword(REPEATS + number)  # or the tree would come from the cache
        pupil.get(f"{pupil.path}own-computer/")

    def correct(number):
        lesson.teacher.post(f"{pupil.path}corrections/", question=question, text=str(number))

    calls = (reword, plan, lambda _: lesson.leaderboard(), correct)
    print(f"| {name} |", " | ".join(f"{median_ms(call):.0f}" for call in calls), "|", flush=True)


def main():
    print("| median ms | command | command and computer | leaderboard | correction |")
    print("| --- | ---: | ---: | ---: | ---: |")
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        teacher = server.teacher()
        for groups in (8, 30):
            row(f"Pasta Land, {groups} groups", *pasta(teacher, groups))
        for things in (15, 150):
            row(f"Guessing game, {things} things", *guessing(teacher, things))


if __name__ == "__main__":
    main()
