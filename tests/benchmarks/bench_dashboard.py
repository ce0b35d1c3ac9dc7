"""The teacher's dashboard: its calls, and its page in Chromium, for a class and for ten."""

import re
import statistics
import tempfile
import time

from playwright.sync_api import sync_playwright

from tests.support import chromium
from tests.support.accounts import Browser
from tests.support.api import Api
from tests.support.server import Server
from tests.support.waiting import eventually

REPEATS = 7
CLASSES = {
    "30 pupils, 55 cards": ("food", 10, 3),
    "300 pupils, 6,792 cards": ("food-groups", 60, 5),
}

# From sending a command to the frame after the one in which the wall shows it.
EDIT = """async ([path, token, threshold]) => {
  const start = performance.now();
  const command = { type: "split", id: `${threshold}`, path: "", feature: "fat_g", threshold };
  const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
  fetch(`/api/v1/${path}commands/`, { method: "POST", headers, body: JSON.stringify(command) });
  const tile = document.querySelector("main li");
  while (!tile.textContent.includes(`${threshold}`)) await new Promise(requestAnimationFrame);
  await new Promise((painted) => setTimeout(painted));
  return performance.now() - start;
}"""


def timed(call):
    start = time.perf_counter()
    call()
    return 1000 * (time.perf_counter() - start)


def at_work(teacher, template, groups, size):
    lesson = teacher.start(template=template, groups=groups)
    for group in range(groups):
        *_, pupil = [lesson.join(f"Pupil {seat}", group) for seat in range(size)]
        pupil.split()
        pupil.split("n", "sugar_g", 5 + group)
        pupil.hand_in()
    return lesson


def measure(teacher, page, lesson):
    """One round of every figure, in milliseconds."""

    def open_page():
        page.goto(f"/teacher/lessons/{lesson.id}")
        page.get_by_text("Handed in", exact=True).last.wait_for()

    def open_cards():
        page.get_by_role("tab", name="Cards").click()
        page.get_by_role("region", name="Test cards").wait_for()

    pupil, class_id = lesson.join("Pupil 0"), teacher.post("classes/", name="Copy")["id"]
    yield "Read the lesson", timed(lambda: teacher.get(lesson.path))
    yield "Pause or resume", timed(lambda: lesson.change(paused=False))
    yield "Copy the lesson", timed(lambda: teacher.post(f"{lesson.path}copy/", class_id=class_id))
    yield "Delete the copy's class", timed(lambda: teacher.ok("DELETE", f"classes/{class_id}/"))
    yield "Open the page", timed(open_page)
    page.locator("[data-connection=live]").wait_for()
    threshold = 101 + pupil.board()["revision"]
    yield "A pupil's edit on the wall", page.evaluate(EDIT, [pupil.path, pupil.token, threshold])
    yield "Open the cards", timed(open_cards)


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        sync_playwright() as playwright,
    ):
        secret = eventually(lambda: re.search(r"welcome#(\w+)", server.log.read_text()))[1]
        cookies = Browser(Api(server.http)).accept(secret, "Teacher").http.cookies
        context = chromium.launch(playwright).new_context(base_url=server.url, locale="en-GB")
        context.add_cookies(
            [{"name": k, "value": v, "url": server.url} for k, v in cookies.items()]
        )
        teacher, page = server.teacher("Teacher"), context.new_page()
        columns = []
        for size in CLASSES.values():
            lesson = at_work(teacher, *size)
            columns.append([dict(measure(teacher, page, lesson)) for _ in range(REPEATS)])

    print(f"| Median, in ms | {' | '.join(CLASSES)} |\n| --- | ---: | ---: |")
    for name in columns[0][0]:
        medians = (statistics.median(figures[name] for figures in rounds) for rounds in columns)
        print(f"| {name} | {' | '.join(f'{median:.0f}' for median in medians)} |")


if __name__ == "__main__":
    main()
