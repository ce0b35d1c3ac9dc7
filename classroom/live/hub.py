"""Fans news out to this process's sockets, and passes its own on to the other processes."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Coroutine, Iterator, Sequence
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING, Any

from channels.db import database_sync_to_async
from channels.layers import get_channel_layer
from django.db import Error as DatabaseFailure

from classroom import events
from classroom.accounts.models import Teacher
from classroom.events import AccessChanged, BoardChanged, LessonChanged
from classroom.live.messages import Signal, board_message
from classroom.live.news import Moved, News
from classroom.live.reading import read_tablets
from classroom.live.relay import PROCESS, Relay
from classroom.live.rooms import Room

if TYPE_CHECKING:
    from classroom.live.socket import Socket

logger = logging.getLogger(__name__)

CHANGED = Signal(type="changed").model_dump_json()
# No event tells of a teacher's session or token that runs out.
RECHECK_SECONDS = 30


class Hub:
    def __init__(self) -> None:
        self.rooms: dict[str, Room] = defaultdict(Room)
        # Tells a socket that is being checked that its answer may already be out of date.
        self.access_changes = 0
        self._loop = asyncio.get_running_loop()
        self._news: asyncio.Queue[Sequence[News]] = asyncio.Queue()
        self._outdated: dict[str, set[str]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._news_lost = asyncio.Event()
        self._relay = None
        if layer := get_channel_layer():
            self._relay = Relay(layer, self._news.put_nowait, self._catch_up, self._own_presence)
            self.spawn(self._relay.run())
        self.spawn(self._deliver_all())
        self.spawn(self._recheck())
        events.listeners.append(lambda news: self.from_thread(self.publish, news))

    def publish(self, news: Sequence[News]) -> None:
        self._news.put_nowait(news)
        if self._relay:
            self._relay.send(news)

    def from_thread(self, call: Any, *arguments: Any) -> None:
        with suppress(RuntimeError):  # the server is shutting down
            self._loop.call_soon_threadsafe(call, *arguments)

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = self._loop.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def sockets(self) -> Iterator["Socket"]:
        for room in list(self.rooms.values()):
            yield from room.sockets()

    def tidy(self, lesson_id: str) -> None:
        if self.rooms[lesson_id].is_empty():
            del self.rooms[lesson_id]

    def refresh(self, lesson_id: str, group_ids: set[str]) -> None:
        """Changes that arrive while a lesson is being read are served by one more reading."""
        if lesson_id not in self._outdated:
            self._outdated[lesson_id] = set()
            self.spawn(self._refresh(lesson_id))
        self._outdated[lesson_id] |= group_ids

    async def _refresh(self, lesson_id: str) -> None:
        read = database_sync_to_async(read_tablets, thread_sensitive=False)
        try:
            while group_ids := self._outdated[lesson_id]:
                self._outdated[lesson_id] = set()
                try:
                    found = await read(lesson_id, group_ids)
                except DatabaseFailure:
                    self._outdated[lesson_id] |= group_ids
                    await asyncio.sleep(1)
                    continue
                for id, (board, view) in found.items():
                    for socket in list(self.rooms[lesson_id].tablets[id]):
                        await socket.show(board, view)
        finally:
            del self._outdated[lesson_id]
            self.tidy(lesson_id)

    async def _deliver_all(self) -> None:
        while True:
            for news in await self._news.get():
                try:
                    await self._deliver(news)
                except Exception:
                    logger.exception("A change could not be sent")

    async def _deliver(self, news: News) -> None:
        match news:
            case BoardChanged() if room := self.rooms.get(news.lesson_id):
                text = board_message(news, news.commands)
                for tablet in list(room.tablets[news.group_id]):
                    await tablet.offer(news, text)
                for wall in list(room.walls):
                    await wall.send(text)
            case LessonChanged() if room := self.rooms.get(news.lesson_id):
                wanted = room.tablets if news.group_ids is None else news.group_ids
                self.refresh(news.lesson_id, {id for id in wanted if room.tablets[id]})
                for wall in list(room.walls):
                    await wall.send(CHANGED)
            case AccessChanged():
                self.access_changes += 1
                for socket in self.sockets():
                    if news.id in (socket.caller.pk, socket.lesson_id):
                        self.spawn(socket.recheck())
            case Moved():
                await self.rooms[news.lesson_id].move(news)
                self.tidy(news.lesson_id)

    def _presence_of(self, process: str) -> list[Moved]:
        rooms = self.rooms.values()
        return [m for room in rooms for m in room.moves() if m.socket_id.startswith(process)]

    def _own_presence(self) -> list[Moved]:
        return self._presence_of(PROCESS)

    def _catch_up(self, process: str) -> None:
        """News from that process may be lost. Who is there will be told again, if it lives."""
        gone = [] if process == PROCESS else self._presence_of(process)
        self._news.put_nowait([Moved(m.lesson_id, m.group_id, m.socket_id, None) for m in gone])
        self._news.put_nowait([LessonChanged(id) for id in self.rooms])
        self._news_lost.set()

    async def _recheck(self) -> None:
        """One socket after another, since there may be thousands."""
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._news_lost.wait(), RECHECK_SECONDS)
            everyone = self._news_lost.is_set()
            self._news_lost.clear()
            for socket in self.sockets():
                if everyone or isinstance(socket.caller, Teacher):
                    await socket.recheck()


@cache
def hub() -> Hub:
    """Made on first use, inside the server's event loop."""
    return Hub()
