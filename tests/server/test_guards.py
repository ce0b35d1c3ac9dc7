import json
import socket as sockets

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from classroom.live.limits import Pace
from classroom.web.guessing import WRONG_CODES
from tests.support.api import command
from tests.support.waiting import PATIENCE


@pytest.fixture
def lesson(live_teacher):
    return live_teacher.start()


@pytest.fixture
def fox(lesson):
    return lesson.join("Fox")


def nicknames(presence):
    return {pupil["nickname"] for pupil in presence["pupils"]}


def test_a_huge_body_is_refused_before_it_is_sent(server):
    with sockets.create_connection(("127.0.0.1", server.port), PATIENCE) as connection:
        connection.sendall(b"POST /api/v1/join/ HTTP/1.1\r\nContent-Length: 9000000000\r\n\r\n")
        head, body = connection.recv(1000).split(b"\r\n\r\n")

    assert (head.split()[1], json.loads(body)["code"]) == (b"413", "too_large")


def test_a_body_without_a_length_is_read_up_to_the_limit(fox):
    def send(*chunks):
        headers = {"Content-Type": "application/json"}
        return fox.request("POST", f"{fox.path}submissions/", content=iter(chunks), headers=headers)

    assert send(b'{"tree": {"lab', b'el": "no"}}').json()["board_revision"] is None
    assert send(*[b" " * 100_000] * 30).status_code == 413


def test_deep_nesting_is_refused(fox):
    deep = b'{"tree":' + b'{"yes":' * 50_000 + b"{}" + b"}" * 50_001
    more = {"content": deep, "headers": {"Content-Type": "application/json"}}

    assert fox.refusal("POST", f"{fox.path}submissions/", **more) == (400, "invalid_json")


def test_an_oversized_message_ends_the_socket(server, fox):
    with server.socket(fox.path, fox) as socket:
        socket.send({"type": "ping", "padding": "x" * 70_000})
        with pytest.raises(ConnectionClosed):
            socket.next("pong")


def test_a_message_that_is_not_utf8_ends_the_socket_and_says_so(server, fox):
    with server.socket(fox.path, fox) as socket:
        socket.connection.send('{"type": "ping", "ä": 1}'.encode("cp1252"), text=True)
        with pytest.raises(ConnectionClosed) as closed:
            socket.next("pong")

    assert (closed.value.rcvd.code, closed.value.rcvd.reason) == (1007, "Text must be UTF-8.")


def test_a_content_type_that_is_not_utf8_is_refused_like_any_other(fox):
    more = {"content": b"{}", "headers": {"Content-Type": "text/ä".encode("cp1252")}}

    assert fox.request("POST", f"{fox.path}submissions/", **more).status_code == 400


def test_a_flood_is_refused_and_then_shut_out(server, fox):
    with server.socket(fox.path, fox) as socket, pytest.raises(ConnectionClosed):
        flood(socket)

    assert "too_fast" in {message.get("code") for message in socket.received}
    assert socket.connection.close_code == 4429


def flood(socket):
    for _ in range(50):
        for _ in range(Pace.BURST // 2):
            socket.send({"type": "ping"})
        for _ in range(Pace.BURST // 2):
            socket.next(where=lambda message: message["type"] in ("pong", "refused"))


def test_a_pupil_holds_ten_sockets_at_most(server, fox):
    held = [server.socket(fox.path, fox) for _ in range(10)]
    for socket in held:
        socket.next("board")

    with pytest.raises(InvalidStatus):
        server.socket(fox.path, fox)
    for socket in held:
        socket.connection.close()


def silent_socket(server, pupil):
    """A tablet that connects, and then neither reads nor closes."""
    raw = sockets.socket()
    raw.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 1024)
    raw.connect(("127.0.0.1", server.port))
    raw.sendall(
        f"GET /ws/v1/{pupil.path} HTTP/1.1\r\nHost: 127.0.0.1:{server.port}\r\n"
        "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        f"Sec-WebSocket-Key: {'A' * 22}==\r\nAuthorization: Bearer {pupil.token}\r\n\r\n".encode()
    )
    return raw


def test_a_tablet_that_stops_reading_is_dropped_and_holds_nobody_up(server, lesson, fox):
    bulky = {"type": "presence", "values": ["x" * 300] * 100}
    with server.socket(fox.path, fox) as socket, silent_socket(server, lesson.join("Owl")):
        socket.next("presence", lambda message: "Owl" in nicknames(message))
        for _ in range(1000):  # 30 MB, far more than the kernel buffers
            socket.send(bulky)
            if "Owl" not in nicknames(socket.next("presence")):
                break
        else:
            pytest.fail("the server kept all that the tablet did not read")
        socket.send(command("merge", path=""))
        assert socket.next("board")["revision"] == 1


def test_a_tablet_that_vanishes_without_closing_is_noticed(server, lesson, fox):
    with server.socket(fox.path, fox) as socket, silent_socket(server, lesson.join("Owl")):
        socket.next("presence", lambda message: "Owl" in nicknames(message))

        assert nicknames(socket.next("presence", lambda m: "Owl" not in nicknames(m))) == {"Fox"}


def test_guessing_codes_is_throttled_but_the_schools_own_lesson_stays_open(own_server):
    teacher = own_server.teacher()
    ours, nobody = teacher.start(), teacher.using(None)
    answers = [nobody.refusal("GET", f"join/{n}/")[0] for n in range(WRONG_CODES + 1)]

    assert answers == [404] * WRONG_CODES + [429]
    assert ours.join("Fox").board()["revision"] == 0
    forged = {"headers": {"X-Forwarded-For": "192.0.2.7"}}
    assert nobody.refusal("GET", "join/CCCCCC/", **forged) == (429, "too_many_guesses")
    log = own_server.log.read_text().partition("welcome#")[2]
    assert not any(secret in log for secret in ("127.0.0.1", ours.code, teacher.token))
