"""What a pupil's tablet downloads, as a real browser receives it from the real server."""

import sys
import tempfile
import time

from playwright.sync_api import expect, sync_playwright

from tests.support import chromium
from tests.support.server import ROOT, Server
from tests.support.tablet import Tablet

BUDGET = 200_000
# One lesson of each kind, and what shows that it is ready.
FIRST_SCREENS = {
    "food": "[data-card]",
    "food-groups": "text=Choose a feature",
    "go-outside": "text=Tap a box",
    "pasta": "[data-path]",
}
BUILT = ROOT / "classroom/pages/built"
TEACHERS_CALLS = ("/api/v1/session/", "/api/v1/templates/", "/api/v1/classes/", "/api/v1/datasets/")
# One tablet's share of a crowded access point, on a slow processor.
BAD_WIFI = {"offline": False, "latency": 100, "downloadThroughput": 250_000, "uploadThroughput": -1}
FILES = """() => ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
    .filter(({name}) => !/\\/(api|healthz)/.test(name))
    .map(({name, encodedBodySize}) => [new URL(name).pathname.slice(1), encodedBodySize])"""


def teachers_calls(names):
    """The teacher's code is known by its API paths, which minifying leaves as they are."""
    scripts = [BUILT / name for name in names if name.endswith(".js")]
    return [call for call in TEACHERS_CALLS if any(call in s.read_text() for s in scripts)]


def load(browser, server, lesson, ready):
    """Joins on a fresh tablet, and waits for the lesson's first screen: the page and the time."""
    page = browser.new_page(base_url=server.url, has_touch=True, locale="en-GB")
    page.set_default_timeout(60_000)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    devtools.send("Network.emulateNetworkConditions", BAD_WIFI)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    started = time.perf_counter()
    page.goto(f"/join/{lesson.groups[0]['code']}")
    Tablet(page).join("Mia")
    page.locator(ready).first.wait_for()
    return page, time.perf_counter() - started


def report(name, page, seconds):
    """Prints a row, and says whether it keeps to the budget."""
    page.wait_for_load_state("networkidle")
    files = dict(page.evaluate(FILES))
    code = sum(size for path, size in files.items() if not path.startswith("pictures/"))
    total, leaked = sum(files.values()), teachers_calls(files)
    sizes = f"{code / 1000:.1f} | {total / 1000:.1f}"
    print(f"| {name} | {sizes} | {seconds} | {', '.join(leaked) or 'none'} |")
    return code <= BUDGET and not leaked


def main():
    expect.set_options(timeout=60_000)
    assert teachers_calls(f"assets/{file.name}" for file in (BUILT / "assets").iterdir())
    print("| lesson | page, kB | with pictures, kB | seconds to join | the teacher's code |")
    print("| --- | --: | --: | --: | --- |")
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        sync_playwright() as playwright,
    ):
        browser, teacher, fine = chromium.launch(playwright), server.teacher(), True
        for template, ready in FIRST_SCREENS.items():
            lesson = teacher.start(template=template)
            page, seconds = load(browser, server, lesson, ready)
            fine &= report(template, page, f"{seconds:.1f}")
            if template == "food":
                lesson.change(phase="revealed")
                page.get_by_text("of 15").first.wait_for()
                report("food, with the results that load at the reveal", page, "")
            page.close()
    print("\nCompressed sizes; times at 2 Mbit/s, 100 ms of latency and the CPU slowed 4×.")
    if not fine:
        sys.exit(f"Over {BUDGET // 1000} kB, or some of the teacher's code came along.")


if __name__ == "__main__":
    main()
