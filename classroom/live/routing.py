from typing import Any

from channels.routing import URLRouter
from django.urls import re_path

from classroom.live.sockets import GroupSocket, LessonSocket


async def nowhere(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.close"})


routes: list[Any] = [
    re_path(r"^ws/v1/groups/(?P<id>\w+)/$", GroupSocket.as_asgi()),
    re_path(r"^ws/v1/lessons/(?P<id>\w+)/$", LessonSocket.as_asgi()),
    re_path(r"", nowhere),
]
sockets = URLRouter(routes)
