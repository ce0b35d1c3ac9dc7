"""Runs Django's views on a few lasting threads.

Django's own ASGI handler starts a thread and a database connection for each request, without limit.
"""

import re
from typing import Any

from a2wsgi import WSGIMiddleware

from classroom.web.refusals import busy

# Files and passwords can take seconds, so they queue apart from a lesson's own requests.
SLOW = re.compile(r"/datasets/|/photo/|/reports/|/import/|/invitations/|/session/|/schema/")


class Lane:
    def __init__(self, application: Any, threads: int, max_waiting: int) -> None:
        # With a bounded queue, a thread would wait for ever once its caller has been cancelled.
        self.run = WSGIMiddleware(application, threads, send_queue_size=0)
        self.places = threads + max_waiting

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if not self.places:
            headers = [(b"content-type", b"application/json"), (b"retry-after", b"2")]
            await send({"type": "http.response.start", "status": 429, "headers": headers})
            body = busy().error.model_dump_json().encode()
            await send({"type": "http.response.body", "body": body})
            return
        self.places -= 1
        try:
            await self.run(scope, receive, send)
        finally:
            self.places += 1


class Lanes:
    def __init__(self, application: Any) -> None:
        self.quick = Lane(application, threads=8, max_waiting=2000)
        self.slow = Lane(application, threads=3, max_waiting=40)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        lane = self.slow if SLOW.search(scope["path"]) else self.quick
        await lane(scope, receive, send)
