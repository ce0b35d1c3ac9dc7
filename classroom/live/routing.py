from typing import Any

from channels.routing import URLRouter
from django.urls import re_path

from classroom.live.group_socket import GroupSocket
from classroom.live.lesson_socket import LessonSocket


async def nowhere(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.close"})


routes: dict[str, Any] = {
    r"^ws/v1/groups/(?P<id>\w+)/$": GroupSocket.as_asgi(),
    r"^ws/v1/lessons/(?P<id>\w+)/$": LessonSocket.as_asgi(),
    r"": nowhere,
}
sockets = URLRouter([re_path(pattern, socket) for pattern, socket in routes.items()])
