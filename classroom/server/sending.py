"""Sends a socket message without the detours of autobahn and Twisted."""

from functools import lru_cache
from typing import Any

from autobahn.websocket.protocol import PreparedMessage


@lru_cache(maxsize=1)
def frame_of(text: str) -> bytes:
    """A board goes to several sockets in a row, and is framed once."""
    return PreparedMessage(text.encode(), False, False, True).payloadHybi


def write_at_once(transport: Any, data: bytes) -> None:
    """Twisted would first ask the system whether the socket has room. It nearly always has."""
    if not transport.dataBuffer and not transport._tempDataLen:
        written = transport.writeSomeData(data)
        if isinstance(written, int):  # a lost connection is Twisted's to discover
            data = data[written:]
    if data:
        transport.write(data)
