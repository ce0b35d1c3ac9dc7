"""A school's worst moments on one process: all join, a reveal, heavy neighbours, overload."""

import asyncio
import io
import json
import resource
import time

import numpy as np

from tests.benchmarks.live.contenders import open_socket, plant, treeroom
from tests.benchmarks.live.load import School
from tests.support.waiting import eventually


def row(what, figure):
    print(f"| {what} | {figure} |", flush=True)


def delays(result):
    missed = f"{result.refused:,} refused, {result.lost} lost"
    return f"median {result.median_ms:.0f} ms, p99 {result.p99_ms:.0f} ms, {missed}"


async def fetch(port, method, path, body=None, token=None):
    """A bare client, so that 300 of them cost less than the server does."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    data = json.dumps(body).encode() if body else b""
    head = f"{method} /api/v1/{path} HTTP/1.0\r\nHost: 127.0.0.1\r\nContent-Length: {len(data)}\r\n"
    head += f"Authorization: Bearer {token}\r\n" if token else ""
    writer.write(f"{head}Content-Type: application/json\r\n\r\n".encode() + data)
    head, _, answer = (await reader.read()).partition(b"\r\n\r\n")
    writer.close()
    assert head.split()[1].startswith(b"2"), answer
    return json.loads(answer)


async def until(socket, wanted):
    while not wanted(json.loads(await socket.recv())):
        pass


async def arrive(port, lesson, number):
    """All that a tablet asks for, from the code to its table of cards."""
    groups = (await fetch(port, "GET", f"join/{lesson.code}/"))["groups"]
    group = groups[number % len(groups)]["id"]
    body = {"code": lesson.code, "group_id": group, "nickname": f"P{number}"}
    token = (await fetch(port, "POST", "join/", body))["token"]
    socket = await open_socket(f"ws://127.0.0.1:{port}/ws/v1/groups/{group}/", token)
    await until(socket, lambda message: message["type"] == "view")
    for path in (f"{lesson.path}cards/", f"groups/{group}/splits/"):
        await fetch(port, "GET", path, token=token)
    return socket


async def joining(contender):
    lessons = [contender.teacher.start(groups=10) for _ in range(10)]
    start = time.perf_counter()
    await asyncio.gather(*(arrive(contender.server.port, x, n) for x in lessons for n in range(30)))
    row("300 pupils at once, from the code to their cards", f"{time.perf_counter() - start:.1f} s")


async def reveal(contender):
    lesson, port = contender.teacher.start(groups=30), contender.server.port
    for group in range(30):
        plant(pupil := lesson.join("First", group))
        pupil.split("yy", "protein_g", group)
    sockets = [await arrive(port, lesson, number) for number in range(90)]

    def is_revealed(message):
        return message["type"] == "view" and message["lesson"]["round"]["turned"] == 15

    start = time.perf_counter()
    await asyncio.gather(
        fetch(port, "PATCH", lesson.path, {"phase": "revealed"}, contender.teacher.token),
        *(until(socket, is_revealed) for socket in sockets),
    )
    row("A reveal for 30 groups, to the last of 90 tablets", f"{time.perf_counter() - start:.2f} s")


def large_table():
    values = np.random.default_rng(0).normal(size=(100_000, 16))
    labels = values[:, :4].sum(axis=1) + values[:, 4] * values[:, 5] > 0
    header = ",".join([*(f"x{n}" for n in range(16)), "label"])
    np.savetxt(
        text := io.StringIO(), np.c_[values, labels], "%.4g", ",", header=header, comments=""
    )
    return text.getvalue()


async def neighbours(contender):
    teacher, table, school = contender.teacher, large_table(), School(contender)

    def large_lesson():
        lesson = teacher.start(dataset_id=teacher.upload(table), target="label", max_depth=8)
        pupil = lesson.join("Fox")
        pupil.request("GET", f"{lesson.path}cards/?page_size=20000").raise_for_status()
        pupil.request("GET", f"{pupil.path}splits/").raise_for_status()
        eventually(lambda: "Best tree" in lesson.leaderboard())

    def printing():
        for _ in range(5):
            for name in ("class", "deck"):
                path = f"{contender.lessons[0].path}reports/{name}/"
                teacher.request("GET", path).raise_for_status()

    row("150 edits a second, alone", delays(await school.edit(300, 10)))
    for what, work in (("a 100,000-card lesson is set up", large_lesson), ("PDFs print", printing)):
        result, _ = await asyncio.gather(school.edit(300, 10), asyncio.to_thread(work))
        row(f"… while {what}", delays(result))


async def overload(contender):
    school = School(contender)
    flood = await school.edit(900, 5, every=0.1)
    row("9,000 edits a second for 5 s", f"{delays(flood)}; said busy: {flood.said_busy}")
    row("… then 450 a second", delays(await school.edit(900, 6)))


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_NOFILE, (10_000, 10_000))
    print("| moment | measured |\n| --- | --- |")
    for moment in (joining, reveal, neighbours, overload):
        with treeroom() as contender:
            asyncio.run(moment(contender))
