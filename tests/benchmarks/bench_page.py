"""What a pupil's tablet downloads, as a real browser receives it from the real server."""

import sys
import tempfile
import time

from playwright.sync_api import sync_playwright

from tests.support import chromium
from tests.support.server import ROOT, Server
from tests.support.tablet import Tablet

BUDGET = 200_000
ON_DEMAND = "the plane, if a pupil opens it"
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


def stages(page, lesson):
    """Plays a lesson, and yields the name of each stage once it is on the screen."""
    mia = Tablet(page)
    page.goto(f"/join/{lesson.groups[0]['code']}")
    page.get_by_label("Your nickname").wait_for()
    yield "joining"
    mia.join("Mia").ask("", "Fat", 8)
    mia.button("In the tree").wait_for()
    yield "building and handing in"
    lesson.change(phase="revealed")
    page.get_by_text("of 15").first.wait_for()
    yield "the results"
    mia.choose("Keep building")
    mia.choose("Plane")
    page.get_by_role("combobox").first.wait_for()
    yield ON_DEMAND


def main():
    assert teachers_calls(f"assets/{file.name}" for file in (BUILT / "assets").iterdir())
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        sync_playwright() as playwright,
    ):
        lesson = server.teacher().start()
        options = {"base_url": server.url, "has_touch": True, "locale": "en-GB"}
        page = chromium.launch(playwright).new_page(**options)
        page.set_default_timeout(60_000)
        devtools = page.context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", BAD_WIFI)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})

        print("| loaded so far, up to | files | compressed, kB | the teacher's code |")
        print("| --- | --: | --: | --: |")
        started, seconds, fine = time.perf_counter(), None, True
        for stage in stages(page, lesson):
            seconds = seconds or time.perf_counter() - started
            files = dict(page.evaluate(FILES))
            size, leaked = sum(files.values()), teachers_calls(files)
            print(f"| {stage} | {len(files)} | {size / 1000:.1f} | {', '.join(leaked) or 'none'} |")
            fine &= (size <= BUDGET or stage == ON_DEMAND) and not leaked
        print(f"\nThe nickname field shows after {seconds:.1f} s at 2 Mbit/s, 100 ms and CPU ÷ 4.")
    if not fine:
        sys.exit(
            f"Over the budget of {BUDGET // 1000} kB, or some of the teacher's code came along."
        )


if __name__ == "__main__":
    main()
