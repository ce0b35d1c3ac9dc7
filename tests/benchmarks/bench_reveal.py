"""The calls behind the reveal, the results and the replay, on a real server with 30 groups."""

import statistics
import tempfile
import time

from classroom.cli.bots.client import Client
from classroom.cli.bots.school_class import BotClass
from tests.support.server import Server

TEMPLATES = ("food", "mushrooms", "food-groups")


def milliseconds(call):
    started = time.perf_counter()
    call()
    return (time.perf_counter() - started) * 1000


def measure(server, teacher, template):
    """By call: the first time, and the median of five more."""
    lesson = teacher.start(template=template, groups=30)
    BotClass(Client("127.0.0.1", server.port), lesson.info).finish()
    pupil, wall, turned = lesson.join("Mia"), lesson.projector(), iter(range(1, 15))
    lesson.change(phase="revealed", turned=0)

    def turn():
        lesson.change(turned=next(turned))
        wall.get(f"{lesson.path}turn/")

    def times(call):
        first, *more = (milliseconds(call) for _ in range(6))
        return f"{first:.0f} / {statistics.median(more):.0f}"

    figures = {"Turn a card and read its walks": times(turn)}
    lesson.change(phase="revealed")
    reads = {
        "The projector's view": (wall, f"{lesson.path}projector/"),
        "A group's results": (pupil, f"{pupil.path}results/"),
        "Twelve wrong cards": (pupil, f"{pupil.path}walks/?right=false&page_size=12"),
        "The replay": (pupil, f"{lesson.path}replay/"),
        "The replay's root": (pupil, f"{lesson.path}replay/splits/"),
    }
    return figures | {name: times(lambda r=read: r[0].get(r[1])) for name, read in reads.items()}


def main():
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        teacher = server.teacher()
        columns = [measure(server, teacher, template) for template in TEMPLATES]
    print(f"| ms, first / again | {' | '.join(TEMPLATES)} |")
    print("| --- " * (len(TEMPLATES) + 1) + "|")
    for name in columns[0]:
        print(f"| {name} | {' | '.join(column[name] for column in columns)} |")


if __name__ == "__main__":
    main()
