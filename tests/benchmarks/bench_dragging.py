"""A finger drags the divider on a pupil's page, with the CPU slowed four times.

    python -m tests.benchmarks.bench_dragging [VIEW ...]      (after `npx vite build` in frontend/)

Chromium sweeps a synthetic finger to and fro, and the page notes when each frame begins, for as
long as the finger is down. The frame rate needs a quiet machine. The work is the main thread's CPU
time during the sweeps, taken before the slowing: 4.2 ms would fill a slowed frame. A slowed
page may pass over a gap, so the new counts that it shows stand beside those before the slowing.
"""

import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from itertools import cycle
from statistics import quantiles
from threading import Event

from playwright.sync_api import expect, sync_playwright

from tests.support import chromium
from tests.support.fingers import centre
from tests.support.server import Server
from tests.support.tablet import Tablet

SLOWDOWN = 4
SWEEP_SECONDS = 0.95
SWEEPS = 4
REPORTS_A_SECOND = 10
FINGER = {"gestureSourceType": "touch", "preventFling": True}


@dataclass
class Case:
    view: str
    lesson: dict
    help_level: int
    feature: str | None = None
    teammate: bool = False
    pixels_a_second: int = 400


FORTY = {"template": "food"}
SIX_THOUSAND = {"template": "food-groups", "test_share": 0.116, "seed": 1}
CASES = [
    Case("cards", FORTY, 1, "Energy"),
    Case("cards", FORTY, 2, "Energy"),
    Case("cards", FORTY, 3, "Energy"),
    Case("cards", FORTY, 3, "Energy", teammate=True),
    Case("cards", FORTY, 3, "Energy", pixels_a_second=60),
    Case("dot plot", {"template": "penguins"}, 3, "Bill length"),
    Case("histogram", SIX_THOUSAND, 2, "Carbohydrate"),
    Case("histogram", SIX_THOUSAND, 3, "Carbohydrate", teammate=True),
    Case("plane", {"template": "pass-test"}, 2),
    Case("plane", SIX_THOUSAND, 3, teammate=True),
]

WATCH = """field => {
    window.watched = { frames: [], gaps: 0 };
    let [isDown, before, gap] = [false, null, field.value];
    addEventListener("pointerdown", () => isDown = true, true);
    addEventListener("pointerup", () => isDown = false, true);
    requestAnimationFrame(function note(time) {
        if (before) watched.frames.push(time - before);
        before = isDown && time;
        watched.gaps += field.value !== gap;
        gap = field.value;
        requestAnimationFrame(note);
    });
}"""


def open_table(browser, server, lesson, case):
    size = {"width": 1024, "height": 768}
    page = browser.new_context(viewport=size, has_touch=True, locale="en-GB").new_page()
    page.goto(f"{server.url}/join/{lesson.groups[0]['code']}")
    tablet = Tablet(page).join("Grace")
    tablet.choose("Cards" if case.feature else "Plane")
    if case.feature:
        tablet.choose(case.feature)
    slider = page.get_by_role("slider", name="Divider" if case.feature else "Upright cut")
    slider.press("ArrowRight")
    return page, slider


@contextmanager
def teammate_dragging(server, pupil, page):
    """Ada drags her own divider along the same feature, and must see Grace's move."""

    def graces(message):
        return next((each for each in message["pupils"] if each["nickname"] == "Grace"), {})

    def drag():
        for gap in cycle(gaps + gaps[::-1]):
            if done.wait(1 / REPORTS_A_SECOND):
                return
            where = {"path": "", "feature": feature, "threshold": gap["threshold"]}
            socket.send({"type": "presence"} | where)
            seen.add(graces(socket.next("presence")).get("threshold"))

    done, seen = Event(), set()
    with server.socket(pupil.path, pupil) as socket, ThreadPoolExecutor() as pool:
        feature = graces(socket.next("presence", lambda m: graces(m).get("feature")))["feature"]
        tables = pupil.get(f"{pupil.path}splits/", path="")["features"]
        gaps = next(table["gaps"] for table in tables if table["feature"] == feature)
        dragging = pool.submit(drag)
        try:
            expect(page.locator("[data-teammate=Ada]")).to_be_attached()
            yield
        finally:
            done.set()
        dragging.result()
    assert len(seen) > 2 * SWEEPS, "the teammate did not see the divider move"


def measure(page, slider, speed):
    y = centre(slider)[1]
    middle = page.get_by_role("group", name="Yes side").bounding_box()["x"] + 290
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def sweep(rightwards):
        way = speed * SWEEP_SECONDS * (1 if rightwards else -1)
        gesture = {"x": middle - way / 2, "y": y, "xDistance": way, "speed": speed}
        session.send("Input.synthesizeScrollGesture", gesture | FINGER)

    def busy():
        metrics = session.send("Performance.getMetrics")["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")

    def sweeps():
        page.evaluate("watched = { frames: [], gaps: 0 }")
        for number in range(SWEEPS):
            sweep(rightwards=number % 2 == 0)
        watched = page.evaluate("watched")
        assert watched["gaps"] > 2 * SWEEPS, "the finger missed the divider"
        return watched["gaps"], watched["frames"]

    Tablet(page).threshold.evaluate(WATCH)
    # The cards are still flying to their places during the first sweep.
    sweep(rightwards=False)
    before = busy()
    gaps, frames = sweeps()
    work = 1000 * (busy() - before)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    redraws, slowed = sweeps()
    return (
        f"{1000 * len(slowed) / sum(slowed):.1f}",
        f"{quantiles(slowed, n=20)[-1]:.1f}",
        f"{1000 * redraws / sum(slowed):.0f} of {1000 * gaps / sum(frames):.0f}",
        f"{work / len(frames):.1f}",
    )


def main():
    print(
        "| view | cards | help level | finger, px/s | a teammate drags too | frames a second"
        " | 95% of frames within, ms | new counts a second | work a frame, ms |"
    )
    print("| --- | ---: | ---: | ---: | --- | ---: | ---: | ---: | ---: |")
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, sync_playwright() as p:
        browser, teacher = chromium.launch(p), server.teacher()
        for case in [case for case in CASES if case.view in sys.argv[1:]] or CASES:
            lesson = teacher.start(**case.lesson, help_level=case.help_level)
            ada = lesson.join("Ada")
            page, slider = open_table(browser, server, lesson, case)
            with teammate_dragging(server, ada, page) if case.teammate else nullcontext():
                figures = measure(page, slider, case.pixels_a_second)
            row = [case.view, f"{ada.board()['cards']:,}", case.help_level, case.pixels_a_second]
            row += ["yes" if case.teammate else "no", *figures]
            print("|", " | ".join(map(str, row)), "|", flush=True)
            page.context.close()


if __name__ == "__main__":
    main()
