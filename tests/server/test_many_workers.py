"""A group spread over processes behaves as on one, also when one of their parts fails."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.api import command
from tests.support.server import Server
from tests.support.services import is_listening, new_database
from tests.support.waiting import eventually

pytestmark = pytest.mark.needs("postgres", "redis-server")


@pytest.fixture(scope="module")
def urls(postgres, redis):
    return {"DATABASE_URL": new_database(postgres.url), "REDIS_URL": redis.url}


@pytest.fixture(scope="module")
def pair(tmp_path_factory, urls):
    first, second = (Server(tmp_path_factory.mktemp("server"), **urls) for _ in range(2))
    with first, second:
        yield first, second, first.teacher()


@pytest.fixture
def spread(pair):
    """A lesson, and the sockets of two teammates on two servers."""
    first, second, teacher = pair
    lesson = teacher.start()
    fox, owl = lesson.join("Fox"), lesson.join("Owl")
    with first.socket(fox.path, fox) as one, second.socket(owl.path, owl) as two:
        for socket in (one, two):
            socket.next("presence", lambda message: len(message["pupils"]) == 2)
        yield lesson, one, two, owl


def split(threshold, **fields):
    return command("split", path="", feature="fat_g", threshold=threshold, **fields)


def at_revision(socket, revision):
    return socket.next("board", lambda board: board["revision"] == revision)


def test_edits_from_both_sides_at_once_end_on_one_board(spread):
    _, one, two, owl = spread

    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda socket: [socket.send(split(n)) for n in range(100)], (one, two)))

    assert at_revision(one, 200)["tree"] == at_revision(two, 200)["tree"] == owl.board()["tree"]


def test_conflicts_pauses_and_removals_cross_between_servers(spread):
    lesson, one, two, owl = spread
    one.send(split(1, revision=0))
    at_revision(two, 1)
    two.send(split(2, revision=0))
    assert two.next("refused")["by"] == "Fox"

    lesson.change(paused=True)
    two.next("view", lambda view: view["lesson"]["paused"])

    lesson.teacher.ok("DELETE", f"pupils/{owl.id}/")
    with pytest.raises(ConnectionClosed):
        two.next("never")


def test_edits_are_confirmed_and_arrive_while_redis_restarts(spread, redis):
    lesson, one, two, _ = spread
    redis.stop()
    try:
        one.send(split(1, id="while away"))
        assert at_revision(one, 1)["commands"] == ["while away"]
        at_revision(two, 1)
        lesson.join("Bee")
    finally:
        redis.start()

    def is_relayed():  # only a relayed board carries a teammate's command
        revision = one.received[-1]["revision"] + 1
        one.send(split(revision))
        at_revision(one, revision)
        return at_revision(two, revision)["commands"]

    eventually(is_relayed)


def test_nothing_is_confirmed_while_postgres_is_away_and_a_retry_works(spread, postgres, pair):
    _, one, two, owl = spread
    edit = split(1)
    postgres.stop()
    try:
        one.send(edit)
        assert one.next("refused")["code"] == "not_saved"
        assert owl.refusal("GET", f"{owl.path}board/") == (503, "not_saved")
        assert pair[0].http.get("/healthz").status_code == 503
    finally:
        postgres.start()

    one.send(edit)

    assert at_revision(two, 1)["tree"] == owl.board()["tree"]


def test_the_pupils_of_a_killed_server_leave_the_presence(pair, urls, tmp_path):
    first, _, teacher = pair
    lesson = teacher.start()
    fox, owl = lesson.join("Fox"), lesson.join("Owl")
    with first.socket(fox.path, fox) as one, Server(tmp_path, **urls) as third:
        third.socket(owl.path, owl)
        one.next("presence", lambda message: len(message["pupils"]) == 2)

        third.kill()

        assert one.next("presence", lambda m: len(m["pupils"]) == 1)["pupils"][0]["id"] == fox.id


def workers_of(server):
    pid = server.process.pid
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return {int(c) for c in children if b"spawn_main" in Path(f"/proc/{c}/cmdline").read_bytes()}


@pytest.mark.skipif(not Path("/proc/self").exists(), reason="needs Linux")
def test_a_killed_worker_is_replaced_and_none_outlives_the_server(pair, urls, tmp_path):
    fox = pair[2].start().join("Fox")
    with Server(tmp_path, **urls).start("--workers", "2") as server:
        victim, survivor = workers_of(server)
        os.kill(victim, signal.SIGKILL)
        eventually(lambda: workers_of(server) - {victim, survivor})
        os.kill(survivor, signal.SIGKILL)

        with server.socket(fox.path, fox, open_timeout=60) as socket:
            socket.send(split(1))
            at_revision(socket, 1)

    eventually(lambda: not is_listening(server.port))
