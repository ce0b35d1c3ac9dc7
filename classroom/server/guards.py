"""Limits that only daphne's own protocols can enforce: it buffers whatever it is sent or given."""

from typing import Any

from daphne.http_protocol import WebRequest

from classroom.server.shortcuts import DirectSocket
from classroom.web.refusals import TooLarge

MAX_BODY = 2_500_000
# A 25 MB file, with room for the form around it.
MAX_UPLOAD = 27_000_000
MAX_MESSAGE = 64_000
MAX_UNREAD = 1_000_000


class LimitedRequest(WebRequest):  # type: ignore[misc]
    """Refuses a body as soon as it is known to be too large, and keeps none of it."""

    received = 0
    refused = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        # Twisted would parse every upload on the event loop, for nobody.
        super().__init__(*args, **kwargs, parsePOSTFormSubmission=False)

    def gotLength(self, length: int | None) -> None:
        is_upload = (self.getHeader(b"Content-Type") or b"").startswith(b"multipart/")
        self.limit = MAX_UPLOAD if is_upload else MAX_BODY
        super().gotLength(length)
        # An answer leaves in pieces, and the last must not wait for the first to be acknowledged.
        self.transport.setTcpNoDelay(True)
        if (length or 0) > self.limit:
            self.requestHeaders.removeHeader("Expect")
            self._refuse()

    def handleContentChunk(self, data: bytes) -> None:
        self.received += len(data)
        if self.received > self.limit and not self.refused:
            self._refuse()
        if not self.refused:
            super().handleContentChunk(data)

    def process(self) -> Any:
        if self.refused:
            return self.channel.loseConnection()
        if self.requestHeaders.hasHeader("Transfer-Encoding"):
            # Without a length, Django would take a chunked body for an empty one.
            self.requestHeaders.setRawHeaders("Content-Length", [str(self.received)])
        return super().process()

    def _refuse(self) -> None:
        # The rest is still read and dropped, since a browser sends all before it listens.
        self.refused = True
        message = f"This request may have {self.limit // 100_000 / 10:g} MB at most."
        body = TooLarge("too_large", message).error.model_dump_json().encode()
        self.transport.write(
            b"HTTP/1.1 413 Content Too Large\r\nConnection: close\r\n"
            b"Content-Type: application/json\r\nContent-Length: %d\r\n\r\n%b" % (len(body), body)
        )


class LimitedSocket(DirectSocket):
    """Hangs up on a tablet that has stopped reading. It gets the newest board when it returns."""

    # Bytes sent since the network stopped taking any; None while it flows.
    unread: int | None = None

    def onOpen(self) -> None:
        super().onOpen()
        self.transport.unregisterProducer()
        self.transport.registerProducer(self, True)

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        try:
            super().onMessage(payload, isBinary)
        except UnicodeDecodeError:
            self.sendCloseFrame(self.CLOSE_STATUS_CODE_INVALID_PAYLOAD, b"Text must be UTF-8.")

    def pauseProducing(self) -> None:
        self.unread = self.unread or 0

    def resumeProducing(self) -> None:
        self.unread = None

    stopProducing = resumeProducing

    def serverSend(self, content: str, binary: bool = False) -> None:
        if self.state != self.STATE_OPEN:  # the application learns of a close a moment later
            return
        if self.unread is not None:
            self.unread += len(content)
            if self.unread > MAX_UNREAD:
                self.dropConnection(abort=True)
                return
        self.write_at_once(content)
