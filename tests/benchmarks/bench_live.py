"""Live edits: how many a second each server holds, and what one costs. Linux only.

Arguments narrow the run: `treeroom 750` is that server at that rate.
"""

import asyncio
import resource
import sys

from tests.benchmarks.live import contenders
from tests.benchmarks.live.load import EDIT_EVERY, School

RATES = (105, 150, 210, 300, 750, 1050, 1500, 2100)
SECONDS = 10


async def climb(contender, rates):
    school = School(contender)
    await school.edit(rates[0] * EDIT_EVERY, EDIT_EVERY)  # warms caches and compilers
    for rate in rates:
        result = await school.edit(rate * EDIT_EVERY, SECONDS)
        if not result.holds:  # one hiccup of the disk should not end anybody's climb
            result = await school.edit(rate * EDIT_EVERY, SECONDS)
        print(
            f"| {contender.name} | {rate} | {result.tablets} | {result.median_ms:.0f}"
            f" | {result.p99_ms:.0f} | {result.lost + result.refused}"
            f" | {result.cpu_ms:.2f} | {result.megabytes:.0f} |",
            flush=True,
        )
        if not result.holds:
            return


def main(arguments):
    resource.setrlimit(resource.RLIMIT_NOFILE, (10_000, 10_000))
    rates = [int(word) for word in arguments if word.isdigit()] or RATES
    names = [word for word in arguments if not word.isdigit()]
    print("| server | edits/s | tablets | median ms | p99 ms | unconfirmed | CPU ms/edit | MB |")
    print("| --- |" + " ---: |" * 7)
    for name in names or ("tutorial", "boardgame", "treeroom"):
        with getattr(contenders, name)() as contender:
            asyncio.run(climb(contender, rates))


if __name__ == "__main__":
    main(sys.argv[1:])
