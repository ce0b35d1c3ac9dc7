"""Every route of the OpenAPI document, for a class and for ten, with few cards and with many.

Prints the slowest routes and sums up the others; `--all` prints each. With `--cpu` (Linux) it
gives the server's CPU time, for a machine that is busy with other work.
"""

import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

from tests.api.world import World, operations
from tests.support.accounts import Browser
from tests.support.server import Server

# Groups, pupils and training cards. A lesson has 60 groups at most, and the routes add two.
SIZES = [(8, 30, 40), (58, 300, 40), (8, 30, 20_000), (58, 300, 20_000)]
SLOWEST = 14
RUNS = 3
# As a tablet asks.
QUERIES = {"list_cards": {"page_size": 20_000}}


def cpu_clock(process):
    """Its threads, and the processes that it has started for reading or printing."""
    folder = Path(f"/proc/{process.pid}")

    def seconds():
        threads = sum(int(f.read_text().split()[0]) for f in folder.glob("task/*/schedstat"))
        children = sum(map(int, (folder / "stat").read_text().split()[15:17]))
        return threads / 1e9 + children / os.sysconf("SC_CLK_TCK")

    return seconds


def caller_for(world, operation):
    if operation.callers == {"anybody"}:
        return Browser(world.nobody)
    if "pupil" in operation.callers:
        return world.scene_for(operation).pupil
    return world.teacher if "teacher" in operation.callers else world.browser


def milliseconds(groups, pupils, cards):
    """By route. A read is the median of three, so with warm caches; a write is made once."""
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        clock = cpu_clock(server.process) if "--cpu" in sys.argv else time.perf_counter
        world, found = World(server, groups, pupils, cards), {}
        for operation in operations(world.document):
            path, arguments = world.request_for(operation)
            caller, query, times = caller_for(world, operation), QUERIES.get(operation.id), []
            # This waits for a search for the best tree that an earlier route has started.
            world.teacher.request("GET", f"{world.scene_for(operation).lesson.path}leaderboard/")
            for _ in range(RUNS if operation.method == "GET" else 1):
                start = clock()
                response = caller.request(operation.method, path, params=query, **arguments)
                times.append(1000 * (clock() - start))
                assert response.is_success, f"{operation}: {response.text}"
            found[f"`{operation}`"] = statistics.median(times)
        return found


def main():
    columns = [milliseconds(*size) for size in SIZES]
    routes = sorted(columns[0], key=lambda route: -max(column[route] for column in columns))
    shown = routes if "--all" in sys.argv else routes[:SLOWEST]
    unit = "ms of CPU" if "--cpu" in sys.argv else "ms"

    print(f"| {unit} |", *(f"{pupils} pupils, {cards:,} cards |" for _, pupils, cards in SIZES))
    print("| --- |", *("---: |" for _ in SIZES))
    for route in shown:
        print(f"| {route} |", *(f"{column[route]:.0f} |" for column in columns))
    if rest := routes[len(shown) :]:
        for name, summary in (("slowest", max), ("median", statistics.median)):
            cells = (f"{summary([column[route] for route in rest]):.0f} |" for column in columns)
            print(f"| The other {len(rest)} routes, {name} |", *cells)


if __name__ == "__main__":
    main()
