"""How long files take through the API and the command line, and what edits feel meanwhile."""

import random
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median

from tests.datasets.forms import delimited, german, ods, xlsx
from tests.support.server import ROOT, Server

# The largest process that the command starts, in kB on Linux.
PEAK = (
    "import resource, subprocess, sys; subprocess.run(sys.argv[1:], capture_output=True);"
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
)


def table(rows):
    """A name, 15 numbers that seldom repeat, and 4 categories."""
    draw = random.Random(rows)
    header = ["Name", *(f"Maß {i}" for i in range(15)), "a", "b", "c", "label"]
    colours = ["rot", "grün", "blau"]
    return [header] + [
        [
            f"Karte {row}",
            *(draw.randrange(10**6) / 100 for _ in range(15)),
            *draw.choices(colours, k=4),
        ]
        for row in range(rows)
    ]


def files():
    for rows in (100, 10_000, 50_000, 100_000):
        cards = table(rows)
        yield f"CSV, {rows:,} × 20", delimited(cards, ";", "\r\n", german).encode("cp1252")
        if rows != 50_000:
            yield f"xlsx, {rows:,} × 20", xlsx({"Cards": cards})
    yield f"ods, {rows:,} × 20", ods(cards)
    yield "CSV, 6 million rows", b"a,b\n" + b"1,2\n" * 6_000_000
    yield "25 MB of noise", random.Random(0).randbytes(25_000_000)


def timed(call, *arguments, **options):
    start = time.perf_counter()
    return call(*arguments, **options), time.perf_counter() - start


def edits_while(pupil, is_running):
    """Milliseconds from each command to its confirmation."""
    waits = []
    while is_running() or not waits:
        waits.append(1000 * timed(pupil.split, threshold=len(waits) % 50)[1])
        time.sleep(0.02)
    return f"{median(waits):.0f} / {max(waits):.0f}"


def main():
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        teacher = server.teacher()
        pupil = teacher.start().join("Ann")
        uploader = server.teacher()
        print(
            "| file | MB | answer | preview, s | upload, s "
            "| `inspect` peak, MB | edits meanwhile, median / worst ms |"
        )
        print("| --- | --- | --- | --- | --- | --- | --- |")
        until = time.monotonic() + 2
        print(f"| none | | | | | | {edits_while(pupil, lambda: time.monotonic() < until)} |")
        for name, content in files():
            form = {"files": {"file": ("table", content)}}
            _, previewing = timed(uploader.request, "POST", "datasets/preview/", **form)
            with ThreadPoolExecutor(1) as pool:
                upload = pool.submit(timed, uploader.request, "POST", "datasets/", **form)
                edits = edits_while(pupil, lambda upload=upload: not upload.done())
            answer, storing = upload.result()
            (path := Path(folder) / "table").write_bytes(content)
            command = [sys.executable, "-c", PEAK, *server.program, "inspect", path]
            peak = int(subprocess.check_output(command, cwd=ROOT)) >> 10
            print(
                f"| {name} | {len(content) / 1e6:.2f} | {answer.status_code} | {previewing:.2f} "
                f"| {storing:.2f} | {peak} | {edits} |"
            )


if __name__ == "__main__":
    main()
