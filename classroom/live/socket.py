"""What both sockets do: check the caller, keep to the limits, and refuse what is wrong."""

from contextlib import suppress
from typing import Any

from channels.consumer import get_handler_name
from channels.db import database_sync_to_async
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.db import Error as DatabaseFailure
from pydantic import ValidationError

from classroom.boards.commands import Command
from classroom.lessons.callers import Caller, Credential
from classroom.live.handshake import PROTOCOL, identify
from classroom.live.hub import hub
from classroom.live.limits import MAX_SOCKETS, Pace, too_fast
from classroom.live.messages import (
    Ping,
    RefusedMessage,
    Signal,
    TabletMessage,
    Whereabouts,
)
from classroom.web.parsers import parse_json
from classroom.web.refusals import (
    Forbidden,
    Refusal,
    TooMany,
    Unavailable,
    invalid,
    not_saved,
)

PONG = Signal(type="pong").model_dump_json()


class Socket(AsyncWebsocketConsumer):
    caller: Caller
    credential: Credential
    lesson_id = ""
    entered = False

    def authorise(self, caller: Caller, id: str) -> str:
        """The lesson's id, if the caller may have this socket."""
        raise NotImplementedError

    async def enter(self) -> None:
        raise NotImplementedError

    def leave(self) -> None:
        raise NotImplementedError

    async def handle(self, message: Command | Whereabouts) -> None:
        raise Forbidden("read_only", "Commands go to a group's socket.")

    async def tell(self, text: str) -> None:
        await self.send(text)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # Channels' own loop subscribes each socket to the layer, which the hub does once for all,
        # and makes a task and visits the database thread for every message.
        self.scope, self.base_send = scope, send
        self.id: str = scope["url_route"]["kwargs"]["id"]
        try:
            with suppress(StopConsumer):
                while message := await receive():
                    await getattr(self, get_handler_name(message))(message)
        finally:
            await self.disconnect(0)

    async def connect(self) -> None:
        offered = PROTOCOL in self.scope["subprotocols"]
        self.pace = Pace()
        access_changes = hub().access_changes
        refusal = await self._check() or self._crowding()
        # A browser learns nothing from a refused handshake, but it can read a close code.
        if refusal is None or offered:
            await self.accept(PROTOCOL if offered else None)
        if refusal:
            await self.close(4000 + refusal.status)
        else:
            self.entered = True
            await self.enter()
            if hub().access_changes != access_changes:
                await self.recheck()

    async def recheck(self) -> None:
        refusal = await self._check()
        if refusal and not isinstance(refusal, Unavailable):
            await self.shut(refusal)

    async def shut(self, refusal: Refusal) -> None:
        if self.entered:
            await self.disconnect(0)
            await self.close(4000 + refusal.status)

    def _crowding(self) -> Refusal | None:
        room = hub().rooms.get(self.lesson_id)
        others = sum(s.caller.pk == self.caller.pk for s in room.sockets()) if room else 0
        if others >= MAX_SOCKETS[type(self.caller)]:
            return TooMany("too_many_sockets", "Close some of your other tabs.")
        return None

    async def _check(self) -> Refusal | None:
        def check() -> None:
            self.caller, self.credential = identify(dict(self.scope))
            self.lesson_id = self.authorise(self.caller, self.id)

        try:
            await database_sync_to_async(check, thread_sensitive=False)()
        except Refusal as refusal:
            return refusal
        except DatabaseFailure:
            return not_saved()
        return None

    async def disconnect(self, code: int) -> None:
        if self.entered:
            self.entered = False
            self.leave()
            hub().tidy(self.lesson_id)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self.entered:
            return None
        credit = self.pace.spend()
        if credit < -Pace.BURST:
            return await self.shut(too_fast())
        data = None
        try:
            data = parse_json(bytes_data or (text_data or "").encode())
            if credit < 0:
                raise too_fast()
            try:
                message = TabletMessage.model_validate(data).root
            except ValidationError as error:
                raise invalid(error, skip=1) from None
            if isinstance(message, Ping):
                await self.send(PONG)
            else:
                await self.handle(message)
        except Refusal as refusal:
            await self.refuse(data.get("id") if isinstance(data, dict) else None, refusal)

    async def refuse(self, id: object, refusal: Refusal) -> None:
        fields = refusal.error.model_dump() | {"id": id if isinstance(id, str) else None}
        await self.send(RefusedMessage(**fields).model_dump_json())
