"""One process that serves: daphne around the ASGI application."""

import asyncio
import gc
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from typing import Any

# daphne installs Twisted's reactor, so it comes first.
from classroom.server.shortcuts import DirectServer  # isort: skip

from classroom.asgi import application
from classroom.live import overload
from classroom.live.hub import hub
from classroom.server import faults, housekeeping
from classroom.server.guards import MAX_MESSAGE, LimitedRequest, LimitedSocket

# daphne pings a quiet socket, and drops one that has vanished without closing.
PING_AFTER, PING_PATIENCE = 10, 10
# They read for the sockets. Each holds a database connection, so more cores must not mean more.
SOCKET_THREADS = 4


def work(endpoint: str) -> None:
    """Serves on a Twisted endpoint until the process is told to stop."""
    # A busy thread hands the interpreter back this soon, so a report cannot hold up live edits.
    sys.setswitchinterval(0.001)
    # What is loaded by now lives for ever; looking through it for garbage would only cause pauses.
    gc.freeze()
    # A collection stops everything, so the middle generation stays small.
    gc.set_threshold(10_000, 1, 200)

    def ready() -> None:
        _limit(server)
        asyncio.get_event_loop().set_default_executor(ThreadPoolExecutor(SOCKET_THREADS))
        asyncio.get_event_loop().call_soon(lambda: hub().spawn(overload.watch()))
        housekeeping.start()

    server = DirectServer(
        application,
        endpoints=[endpoint],
        ready_callable=ready,
        ping_interval=PING_AFTER,
        ping_timeout=PING_PATIENCE,
        websocket_handshake_timeout=20,
        websocket_max_message_size=MAX_MESSAGE,
        websocket_max_frame_size=MAX_MESSAGE,
        request_buffer_size=2**18,
    )
    faults.log_faults()
    server.run()
    # A request still under way hands its answer to the loop, and Python waits for its thread.
    threading.Thread(target=asyncio.get_event_loop().run_forever, daemon=True).start()


def _limit(server: Any) -> None:
    build = server.http_factory.buildProtocol

    def build_limited(address: Any) -> Any:
        channel = build(address)
        channel.requestFactory = LimitedRequest
        return channel

    server.http_factory.buildProtocol = build_limited
    server.ws_factory.protocol = LimitedSocket
    server.ws_factory.setProtocolOptions(utf8validateIncoming=False)  # daphne decodes it anyway
