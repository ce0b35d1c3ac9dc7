import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from classroom.live.messages import ServerMessage
from tests.support.api import command

SPLIT = {"path": "", "feature": "fat_g", "threshold": 8}


@pytest.fixture
def lesson(live_teacher):
    return live_teacher.start()


def test_the_board_comes_first_and_each_change_reaches_the_whole_group(server, lesson):
    fox, owl = lesson.join("Fox"), lesson.join("Owl")
    with server.socket(fox.path, fox) as one, server.socket(owl.path, owl) as two:
        assert [(m["type"], m["revision"]) for m in (one.next(), two.next())] == [("board", 0)] * 2

        one.send(command("split", id="c1", revision=0, **SPLIT))
        board = one.next("board")
        assert (board["revision"], board["commands"]) == (1, ["c1"])
        assert two.next("board") == board
        assert board["tree"] == fox.board()["tree"]

        owl.do("merge", id="by REST", path="")
        assert one.next("board")["commands"] == ["by REST"]
        for message in one.received:
            ServerMessage.model_validate(message)


def test_a_repeat_is_confirmed_again_and_a_clash_is_refused_by_id(server, lesson):
    fox, owl = lesson.join("Fox"), lesson.join("Owl")
    fox.do("split", id="c1", **SPLIT)
    with server.socket(owl.path, owl) as socket:
        socket.next("board")
        socket.send(command("split", id="c1", **SPLIT))
        again = socket.next("board")
        socket.send(command("merge", id="c2", path="", revision=0))
        refused = socket.next("refused")

    assert (again["revision"], again["commands"]) == (1, ["c1"])
    assert (refused["id"], refused["code"], refused["by"]) == ("c2", "conflict", "Fox")


@pytest.mark.parametrize(
    "junk", ["{", "[]", "null", '{"type": "split", "id": 3}', "[" * 5000, b"\xff", '"\\ud800"']
)
def test_junk_is_refused_and_the_socket_lives_on(server, lesson, junk):
    fox = lesson.join("Fox")
    with server.socket(fox.path, fox) as socket:
        socket.connection.send(junk)
        assert socket.next("refused")["code"] in ("invalid", "invalid_json")
        socket.send({"type": "ping"})
        socket.next("pong")


def test_a_change_to_the_lesson_sends_the_view_and_the_board_anew(server, lesson):
    fox = lesson.join("Fox")
    with server.socket(fox.path, fox) as socket:
        socket.next("view")
        revision = lesson.change(paused=True)["revision"]

        assert socket.next("board")["lesson_revision"] == revision
        assert socket.next("view")["lesson"]["paused"]


def test_teammates_see_where_a_pupil_is_until_they_leave(server, lesson):
    fox, owl = lesson.join("Fox"), lesson.join("Owl")

    def paths(message):
        return {pupil["nickname"]: pupil["path"] for pupil in message["pupils"]}

    with server.socket(fox.path, fox) as one:
        with server.socket(owl.path, owl) as two:
            two.next("presence")
            two.send({"type": "presence", "path": "yn"})
            one.next("presence", lambda message: paths(message) == {"Fox": None, "Owl": "yn"})
        one.next("presence", lambda message: paths(message) == {"Fox": None})


def test_a_tablet_that_polls_sees_and_is_seen_until_it_falls_silent(server, lesson):
    fox, owl, outsider = lesson.join("Fox"), lesson.join("Owl"), lesson.join("Elk", 1)

    def paths(message):
        return {pupil["nickname"]: pupil["path"] for pupil in message["pupils"]}

    with server.socket(fox.path, fox) as socket:
        socket.next("presence")
        socket.send({"type": "presence", "path": "y"})
        socket.next("presence", lambda message: paths(message) == {"Fox": "y"})

        assert paths(outsider.post("me/presence/", type="presence")) == {"Elk": None}
        both = {"Fox": "y", "Owl": "n"}
        assert paths(owl.post("me/presence/", type="presence", path="n")) == both
        assert paths(socket.next("presence")) == both
        assert paths(socket.next("presence")) == {"Fox": "y"}


def test_the_wall_follows_every_board_and_only_the_teacher_learns_names(server, lesson):
    with (
        server.socket(lesson.path, lesson.teacher) as wall,
        server.socket(lesson.path, lesson.projector()) as projector,
    ):
        fox = lesson.join("Fox", 1)
        with server.socket(fox.path, fox):
            assert wall.next("presence")["pupils"][0]["nickname"] == "Fox"
            fox.split()
            assert wall.next("board")["group_id"] == projector.next("board")["group_id"]

    assert "Fox" not in str(projector.received)


def test_a_socket_opens_only_for_its_own_people(server, lesson):
    fox, owl = lesson.join("Fox", 0), lesson.join("Owl", 1)
    stranger = server.teacher()
    refused = [
        *((fox.path, caller) for caller in (None, owl, stranger, lesson.projector())),
        *((lesson.path, caller) for caller in (None, fox, stranger, fox.using("wrong"))),
        ("elsewhere/", fox),
    ]
    for path, caller in refused:
        with pytest.raises(InvalidStatus):
            server.socket(path, caller)


def test_a_browser_learns_why_its_socket_closed(server, lesson):
    fox = lesson.join("Fox")
    for code, act in (
        (4403, lambda: lesson.teacher.patch(f"pupils/{fox.id}/", group_id=lesson.groups[1]["id"])),
        (4401, lambda: lesson.teacher.ok("DELETE", f"pupils/{fox.id}/")),
    ):
        path = f"groups/{fox.get('me/')['group_id']}/"
        with server.socket(path, subprotocols=["treeroom", f"bearer.{fox.token}"]) as socket:
            socket.next("view")
            act()
            with pytest.raises(ConnectionClosed) as closed:
                socket.next("never")
        assert closed.value.rcvd.code == code


def test_a_replaced_projector_link_is_shut_out(server, lesson):
    old, path = lesson.projector(), f"{lesson.path}projector/"
    with server.socket(lesson.path, old) as wall:
        new = old.using(lesson.change(renew_projector=True)["projector_token"])
        with pytest.raises(ConnectionClosed):
            wall.next("never")

    assert old.refusal("GET", path) == (401, "invalid_token")
    assert new.get(path)["code"] == lesson.code
