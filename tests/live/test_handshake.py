import asyncio
from concurrent.futures import ThreadPoolExecutor

from asgiref.testing import ApplicationCommunicator

from classroom import events
from classroom.live.group_socket import GroupSocket
from classroom.live.hub import hub
from classroom.live.routing import sockets


def test_a_pupil_who_is_removed_while_their_socket_opens_is_shut_out(
    teacher, lesson, monkeypatch, settings
):
    fox, authorise = lesson.join("Fox"), GroupSocket.authorise

    def authorise_and_remove(socket, caller, id):
        lesson_id = authorise(socket, caller, id)
        teacher.ok("DELETE", f"pupils/{fox.id}/")
        return lesson_id

    async def close_code():
        scope = {
            "type": "websocket",
            "path": f"/ws/v1/{fox.path}",
            "headers": [],
            "subprotocols": ["treeroom", f"bearer.{fox.token}"],
        }
        hub()
        socket = ApplicationCommunicator(sockets, scope)
        await socket.send_input({"type": "websocket.connect"})
        while (message := await socket.receive_output(20))["type"] != "websocket.close":
            pass
        return message["code"]

    settings.CHANNEL_LAYERS = {}
    monkeypatch.setattr(GroupSocket, "authorise", authorise_and_remove)
    monkeypatch.setattr(events, "listeners", [])
    try:
        with ThreadPoolExecutor(1) as thread:  # Playwright may be running a loop on this one
            assert thread.submit(asyncio.run, close_code()).result() == 4401
    finally:
        hub.cache_clear()
