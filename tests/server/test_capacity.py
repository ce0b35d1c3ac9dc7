"""Past its capacity the server refuses quickly and says so; then it recovers."""

import asyncio
import sqlite3
import threading
from contextlib import closing

import httpx

from classroom.boards import writer
from classroom.lessons import joining
from classroom.server.lanes import Lane
from tests.support.api import command
from tests.support.server import Server


def test_a_writer_that_falls_behind_says_so_refuses_the_excess_and_catches_up(tmp_path):
    with Server(tmp_path, DATABASE_URL="") as server:
        fox = server.teacher().start().join("Fox")
        sockets = [server.socket(fox.path, fox) for _ in range(3)]
        sent = [
            [command("merge", path="") for _ in range(writer.MAX_WAITING // 3 + 100)]
            for _ in sockets
        ]
        for socket in sockets:
            socket.next("view")
        with closing(sqlite3.connect(tmp_path / "data" / "treeroom.sqlite3", 60)) as database:
            database.execute("BEGIN IMMEDIATE")  # holds the writer up
            for socket, commands in zip(sockets, sent, strict=True):
                for one in commands:
                    socket.send(one)
            sockets[0].next("busy")

        refused = 0
        for socket, commands in zip(sockets, sent, strict=True):
            codes = answers(socket, {one["id"] for one in commands})
            assert set(codes) <= {"busy"}
            refused += len(codes)
        assert refused > 0
        assert fox.do("merge", path="")["revision"] == sum(map(len, sent)) - refused + 1
    assert "The server is busy" in server.log.read_text()


def answers(socket, open_ids):
    """Waits until each command is confirmed or refused, and gives the refusals' codes."""
    codes, earlier = [], iter(list(socket.received))
    while open_ids:
        message = next(earlier, None) or socket.next()
        open_ids -= {*message.get("commands", ()), message.get("id")}
        codes += [message["code"]] if message["type"] == "refused" else []
    return codes


def test_requests_past_a_full_lane_are_refused_at_once():
    go_on = threading.Event()

    def slow_view(environ, start_response):
        go_on.wait(60)
        start_response("200 OK", [])
        return []

    async def knock():
        transport = httpx.ASGITransport(Lane(slow_view, threads=1, max_waiting=1))
        async with httpx.AsyncClient(transport=transport, base_url="http://testserver") as http:
            calls = [asyncio.create_task(http.get("/")) for _ in range(3)]
            await calls[2]
            go_on.set()
            return [r.status_code for r in (*await asyncio.gather(*calls), await http.get("/"))]

    assert asyncio.run(knock()) == [200, 200, 429, 200]


def test_a_full_lesson_takes_nobody_new(lesson, nobody, monkeypatch):
    monkeypatch.setattr(joining, "MAX_PUPILS", 2)
    fox, _ = lesson.join("Fox", 0), lesson.join("Owl", 1)

    newcomer = {"code": lesson.groups[0]["code"], "nickname": "Bee"}
    assert nobody.refusal("POST", "join/", newcomer) == (409, "lesson_full")
    assert lesson.join("Fox").id == fox.id
