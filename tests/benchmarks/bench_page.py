"""What a pupil's tablet downloads in a whole lesson, as a browser gets it from the server."""

import re
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.support import chromium
from tests.support.download import BUDGET, BUILT, teachers_calls
from tests.support.server import Server
from tests.support.tablet import Tablet

# One tablet's share of a crowded access point, on a slow processor.
BAD_WIFI = {"offline": False, "latency": 100, "downloadThroughput": 250_000, "uploadThroughput": -1}
FILES = """() => ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
    .filter(({name}) => !/\\/(api|healthz)/.test(name))
    .map(({name, encodedBodySize}) => [new URL(name).pathname.slice(1), encodedBodySize])"""


def join(browser, server, lesson):
    """Joins on a fresh tablet, and waits for the lesson's first screen: the page and the time."""
    page = browser.new_page(base_url=server.url, has_touch=True, locale="en-GB")
    page.set_default_timeout(60_000)
    page.add_init_script("performance.setResourceTimingBufferSize(10_000)")
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    devtools.send("Network.emulateNetworkConditions", BAD_WIFI)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    started = time.perf_counter()
    page.goto(f"/join/{lesson.groups[0]['code']}")
    Tablet(page).join("Mia")
    page.get_by_role("radio").first.wait_for()
    expect(page.get_by_text("Loading…")).to_have_count(0)
    seconds = time.perf_counter() - started
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    devtools.send("Network.emulateNetworkConditions", BAD_WIFI | {"latency": 0})
    return page, seconds


def open_every_tab(page):
    """The first choice on a screen is that of its tabs, or of the desk's tools."""
    for tab in page.get_by_role("radiogroup").first.get_by_role("radio").all():
        tab.tap()
        expect(page.get_by_text("Loading…")).to_have_count(0)


def play(page, lesson):
    open_every_tab(page)
    lesson.change(phase="revealed")
    page.get_by_role("radio", name=re.compile("^(Results|Leaderboard)$")).wait_for()
    open_every_tab(page)
    lesson.change(phase="closed")
    page.get_by_text("This lesson is over").wait_for()
    page.locator("[data-path]").first.wait_for()
    page.get_by_role("button", name="Mia").tap()
    page.get_by_role("button", name="Deutsch").tap()
    page.get_by_text("Diese Stunde ist zu Ende").wait_for()


def downloaded(page):
    page.wait_for_function("() => [...document.images].every((image) => image.complete)")
    return dict(page.evaluate(FILES))


def fetch_all_pictures(page, files):
    """A game's test pictures arrive only after a finished tree, so its whole folder counts."""
    folders = {Path(name).parent for name in files if name.startswith("pictures/")}
    names = [f"/{folder}/{f.name}" for folder in folders for f in (BUILT / folder).glob("*.svg")]
    page.evaluate("(names) => Promise.all(names.map(async (n) => (await fetch(n)).blob()))", names)


def main():
    expect.set_options(timeout=60_000)
    print("| lesson | first screen, kB | whole lesson, kB | seconds to join | the teacher's code |")
    print("| --- | --: | --: | --: | --- |")
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        sync_playwright() as playwright,
    ):
        browser, teacher, fine = chromium.launch(playwright), server.teacher(), True
        for template in sys.argv[1:] or [t["id"] for t in teacher.get("templates/")["results"]]:
            lesson = teacher.start(template=template)
            page, seconds = join(browser, server, lesson)
            first = sum(downloaded(page).values())
            play(page, lesson)
            fetch_all_pictures(page, downloaded(page))
            files = downloaded(page)
            whole, leaked = sum(files.values()), teachers_calls(files)
            figures = f"{first / 1000:.1f} | {whole / 1000:.1f} | {seconds:.1f}"
            print(f"| {template} | {figures} | {', '.join(leaked) or 'none'} |")
            fine &= whole <= BUDGET and not leaked
            page.close()
    print("\nCompressed sizes; times at 2 Mbit/s, 100 ms of latency and the CPU slowed 4×.")
    if not fine:
        sys.exit(f"Over {BUDGET // 1000} kB, or some of the teacher's code came along.")


if __name__ == "__main__":
    main()
