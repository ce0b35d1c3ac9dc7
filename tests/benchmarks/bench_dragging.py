"""A finger drags the divider on a pupil's page, with the CPU slowed four times.

    python -m tests.benchmarks.bench_dragging [VIEW ...]      (after `npx vite build` in frontend/)

Chromium sweeps a synthetic finger to and fro, and the page notes when each frame begins. The frame
rate needs a quiet machine. The work is the main thread's CPU time for each gap that the divider
reaches, taken before the slowing: 4.2 ms would fill a slowed frame.
"""

import sys
import tempfile
from dataclasses import dataclass
from itertools import pairwise
from statistics import quantiles

from playwright.sync_api import sync_playwright

from tests.support import chromium
from tests.support.fingers import centre
from tests.support.server import Server

SLOWDOWN = 4
SWEEP = 380
PIXELS_A_SECOND = 400
SWEEPS = 4


@dataclass
class Case:
    name: str
    lesson: dict
    feature: str | None
    tool: str = "Cards"


SIX_THOUSAND = {"template": "food-groups", "test_share": 0.116, "seed": 1}
CASES = [
    Case("cards", {"template": "food", "help_level": 2}, "Energy"),
    Case("cards and curve", {"template": "food", "help_level": 3}, "Energy"),
    Case("dot plot and curve", {"template": "penguins", "help_level": 3}, "Bill length"),
    Case("histogram and curve", SIX_THOUSAND | {"help_level": 3}, "Carbohydrate"),
    Case("plane", {"template": "pass-test"}, None, "Plane"),
    Case("plane", SIX_THOUSAND, None, "Plane"),
]

WATCH = """slider => {
    window.watched = { frames: [], gaps: 0 };
    let last = slider.value;
    requestAnimationFrame(function note(time) {
        watched.frames.push(time);
        watched.gaps += slider.value !== last;
        last = slider.value;
        requestAnimationFrame(note);
    });
}"""


def open_table(browser, server, teacher, case):
    lesson = teacher.start(**case.lesson)
    pupil = lesson.join("Ada")
    size = {"width": 1024, "height": 768}
    context = browser.new_context(viewport=size, has_touch=True, locale="en-GB")
    page = context.new_page()
    page.goto(f"{server.url}/join/{lesson.groups[0]['code']}")
    page.get_by_role("textbox").fill("Grace")
    page.keyboard.press("Enter")
    page.get_by_role("radio", name=case.tool).tap()
    if case.feature:
        page.get_by_role("radio", name=case.feature, exact=True).tap()
    return page, pupil.board()["cards"]


def measure(page):
    slider = page.get_by_role("slider", name="Divider").or_(
        page.get_by_role("slider", name="Upright cut")
    )
    slider.press("ArrowRight")
    y = centre(slider)[1]
    left = page.get_by_role("group", name="Yes side").bounding_box()["x"]
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def sweep(rightwards):
        gesture = {"x": left + 100 + (0 if rightwards else SWEEP), "y": y, "preventFling": True}
        gesture |= {"xDistance": SWEEP if rightwards else -SWEEP, "speed": PIXELS_A_SECOND}
        session.send("Input.synthesizeScrollGesture", gesture | {"gestureSourceType": "touch"})

    def busy():
        metrics = session.send("Performance.getMetrics")["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")

    def sweeps():
        page.evaluate("watched = { frames: [], gaps: 0 }")
        for number in range(SWEEPS):
            sweep(rightwards=number % 2 == 0)
        watched = page.evaluate("watched")
        assert watched["gaps"] > SWEEPS, "the finger missed the divider"
        return watched["gaps"], [b - a for a, b in pairwise(watched["frames"])]

    slider.evaluate(WATCH)
    # The cards are still flying to their places during the first sweep.
    sweep(rightwards=False)
    before = busy()
    gaps, _ = sweeps()
    work = 1000 * (busy() - before) / gaps
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    _, frames = sweeps()
    return 1000 * len(frames) / sum(frames), quantiles(frames, n=20)[-1], work


def main():
    print("| view | cards | frames a second | 95% of frames within, ms | work a gap, ms |")
    print("| --- | ---: | ---: | ---: | ---: |")
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, sync_playwright() as p:
        browser, teacher = chromium.launch(p), server.teacher()
        for case in [case for case in CASES if case.name in sys.argv[1:]] or CASES:
            page, cards = open_table(browser, server, teacher, case)
            rate, slow, work = measure(page)
            print(f"| {case.name} | {cards:,} | {rate:.1f} | {slow:.1f} | {work:.1f} |")
            page.context.close()


if __name__ == "__main__":
    main()
