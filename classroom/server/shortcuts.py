"""Takes a socket's messages in and out without the detours of daphne, autobahn and Twisted.

It uses their private members, so pyproject.toml holds all three to the series that are tested.
"""

from functools import lru_cache
from typing import Any

from autobahn.websocket.protocol import PreparedMessage
from daphne.server import Server
from daphne.ws_protocol import WebSocketProtocol


class DirectServer(Server):  # type: ignore[misc]
    async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None:
        if message["type"] == "websocket.send":
            protocol.serverSend(message["text"])
        else:
            await super().handle_reply(protocol, message)


class DirectSocket(WebSocketProtocol):  # type: ignore[misc]
    def dataReceived(self, data: bytes) -> None:
        """autobahn would first colour a debug line, which costs more than reading the message."""
        self._dataReceived(data)

    def onMessageEnd(self) -> None:
        """autobahn would also make a future, for listeners that daphne does not have."""
        if not self.failedByMe:
            self.onMessage(b"".join(self.message_data), self.message_is_binary)

    def write_at_once(self, text: str) -> None:
        """Twisted would first ask the system whether the socket has room. It nearly always has."""
        data, transport = _frame_of(text), self.transport
        if not transport.dataBuffer and not transport._tempDataLen:
            written = transport.writeSomeData(data)
            if isinstance(written, int):  # a lost connection is Twisted's to discover
                data = data[written:]
        if data:
            transport.write(data)


@lru_cache(maxsize=1)
def _frame_of(text: str) -> bytes:
    """A board goes to several sockets in a row, and is framed once."""
    return PreparedMessage(text.encode(), False, False, True).payloadHybi
