import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest
from asgiref.testing import ApplicationCommunicator
from django.utils import timezone

from classroom import events
from classroom.accounts.models import ApiToken
from classroom.live import hub
from classroom.live.group_socket import GroupSocket
from classroom.live.routing import sockets


@pytest.fixture
def close_code(monkeypatch, settings):
    """Opens a group's socket in this process, and acts just after the caller was first checked."""
    settings.CHANNEL_LAYERS = {}
    monkeypatch.setattr(events, "listeners", [])
    authorise = GroupSocket.authorise

    async def wait_for_close(path, token):
        protocols = ["treeroom", f"bearer.{token}"]
        scope = {"type": "websocket", "path": path, "headers": [], "subprotocols": protocols}
        hub.hub()
        socket = ApplicationCommunicator(sockets, scope)
        await socket.send_input({"type": "websocket.connect"})
        while (message := await socket.receive_output(20))["type"] != "websocket.close":
            pass
        return message["code"]

    def close_code(path, caller, act):
        def authorise_and_act(socket, caller, id):
            lesson_id = authorise(socket, caller, id)
            act()
            return lesson_id

        monkeypatch.setattr(GroupSocket, "authorise", authorise_and_act)
        with ThreadPoolExecutor(1) as thread:  # Playwright may be running a loop on this one
            waiting = wait_for_close(f"/ws/v1/{path}", caller.token)
            return thread.submit(asyncio.run, waiting).result()

    yield close_code
    hub.hub.cache_clear()


def test_a_pupil_who_is_removed_while_their_socket_opens_is_shut_out(teacher, lesson, close_code):
    fox = lesson.join("Fox")

    assert close_code(fox.path, fox, lambda: teacher.ok("DELETE", f"pupils/{fox.id}/")) == 4401


def test_a_socket_closes_when_its_token_expires(teacher, lesson, close_code, monkeypatch):
    monkeypatch.setattr(hub, "RECHECK_SECONDS", 0.05)

    def expire():
        ApiToken.objects.update(expires=timezone.now())

    assert close_code(lesson.join("Fox").path, teacher, expire) == 4401
