"""The playground: the server's time per call, and a depth change on a slowed tablet."""

import statistics
import tempfile
import time

from playwright.sync_api import sync_playwright

from tests.support import chromium
from tests.support.api import Api
from tests.support.server import Server

CALLS = 40

# From the slider's input to the frame after the one that shows it.
MOVE_DEPTH = """async (slider, depth) => {
  const start = performance.now();
  Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value").set.call(slider, depth);
  slider.dispatchEvent(new Event("input", { bubbles: true }));
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  return performance.now() - start;
}"""


def timed(call):
    for seed in range(CALLS):
        start = time.perf_counter()
        call(seed)
        yield 1000 * (time.perf_counter() - start)


def report(name, milliseconds):
    milliseconds = list(milliseconds)
    print(f"| {name} | {statistics.median(milliseconds):.0f} | {max(milliseconds):.0f} |")


def calls(api, points):
    report(
        f"New data, {points} points",
        timed(lambda seed: api.get("playground/", points=points, seed=seed)),
    )
    tree = api.get("playground/", points=points)["computer"][-1]["tree"]
    report(
        f"An edit of a depth-8 tree, {points} points",
        timed(lambda _: api.post("playground/tree/", data={"points": points}, tree=tree)),
    )


def main():
    print("| action | median ms | worst ms |\n| --- | ---: | ---: |")
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        for points in (40, 200):
            calls(Api(server.http), points)
        with sync_playwright() as playwright:
            page = chromium.launch(playwright).new_page(viewport={"width": 1024, "height": 768})
            page.goto(f"{server.url}/playground/")
            slider = page.get_by_role("slider", name="Greatest depth")
            slider.wait_for()
            session = page.context.new_cdp_session(page)
            session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
            depths = [*range(1, 9), *range(7, 1, -1)] * 3
            report(
                "A depth change, CPU slowed 4×", (slider.evaluate(MOVE_DEPTH, d) for d in depths)
            )


if __name__ == "__main__":
    main()
