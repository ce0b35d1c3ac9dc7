"""Printouts, exports and imports, and how long another class's edits take meanwhile."""

import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor

from tests.support.printouts import fetch
from tests.support.server import Server

RUNS = 3


def seconds(call):
    start = time.perf_counter()
    call()
    return time.perf_counter() - start


def seated(teacher, groups, size, **rules):
    """A revealed lesson in which every group has handed in the computer's tree."""
    lesson = teacher.start(groups=groups, **rules)
    roster = "".join(f"{n % groups + 1},Pupil {n}\n" for n in range(groups * size))
    files = {"file": ("roster.csv", f"Group,Name\n{roster}")}

    def upload():
        teacher.ok("POST", f"{lesson.path}import/roster/", files=files, params={"preview": True})

    teacher.ok("POST", f"{lesson.path}import/roster/", files=files)
    tree = teacher.get(f"groups/{lesson.groups[0]['id']}/reports/tree/", tree="computer")
    for group in lesson.groups:
        teacher.post(f"groups/{group['id']}/submissions/", tree=tree)
    lesson.change(phase="revealed")
    return lesson, upload


def calls(teacher, lesson, roster):
    group, reports = f"groups/{lesson.groups[0]['id']}/reports/", f"{lesson.path}reports/"
    files = {"file": ("lesson.json", fetch(teacher, f"{reports}lesson/").content)}
    into = f"classes/{lesson.info['class_id']}/import/"
    return {
        "Tickets": lambda: fetch(teacher, f"{reports}tickets/"),
        "Deck": lambda: fetch(teacher, f"{reports}deck/"),
        "Tree as PDF": lambda: fetch(teacher, f"{group}tree/", tree="submission", type="pdf"),
        "Tree as SVG": lambda: fetch(teacher, f"{group}tree/", tree="submission", type="svg"),
        "Class report": lambda: fetch(teacher, f"{reports}class/"),
        "Grades per pupil, xlsx": lambda: fetch(
            teacher, f"{reports}grades/", per="pupil", type="xlsx"
        ),
        "Training cards": lambda: fetch(teacher, f"{group}cards/"),
        "Roster": roster,
        "Lesson file, out": lambda: fetch(teacher, f"{reports}lesson/"),
        "Lesson file, in": lambda: teacher.ok("POST", into, files=files),
    }


def main():
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        teacher = server.teacher()
        small = calls(teacher, *seated(teacher, 8, 4))
        large = calls(teacher, *seated(teacher, 60, 5, template="food-groups", max_depth=8))
        print("| ms, median of 3 | 55 cards, 8 groups, depth 3 | 6,792 cards, 60 groups, depth 8 |")
        print("| --- | ---: | ---: |")
        for name in small:
            times = ([seconds(c[name]) for _ in range(RUNS)] for c in (small, large))
            print(f"| {name} |", *(f"{1000 * statistics.median(t):.0f} |" for t in times))

        pupil, edits = teacher.start().join("Ana"), []
        with ThreadPoolExecutor() as pool:
            printing = pool.submit(large["Class report"])
            while not printing.done():
                edits.append(1000 * seconds(lambda: pupil.split(threshold=len(edits))))
                time.sleep(0.05)
            printing.result()
        print(
            f"\nAn edit in another class during the large report: "
            f"median {statistics.median(edits):.0f} ms, worst {max(edits):.0f} ms."
        )


if __name__ == "__main__":
    main()
