"""Fans events out to this process's sockets."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Coroutine, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from channels.db import database_sync_to_async

from classroom import events
from classroom.boards.snapshots import Snapshot, snapshot_of
from classroom.events import AccessChanged, BoardChanged, LessonChanged
from classroom.lessons.models import Lesson
from classroom.live.messages import PresentPupil, Signal, ViewMessage, board_message
from classroom.live.rooms import Room
from classroom.teaching.class_view import pupil_views
from classroom.teaching.standing import Standing

logger = logging.getLogger(__name__)

CHANGED = Signal(type="changed").model_dump_json()


@dataclass(frozen=True)
class Moved:
    """A pupil's socket has arrived, moved, or (without a pupil) left."""

    lesson_id: str
    group_id: str
    socket_id: str
    pupil: PresentPupil | None


News = events.Event | Moved


def read_tablets(lesson_id: str, group_ids: set[str]) -> dict[str, tuple[Snapshot, str]]:
    """Each group's board and view. Built once for the lesson, however many tablets there are."""
    lesson = Lesson.objects.filter(id=lesson_id).first()
    if lesson is None:
        return {}
    standing = Standing(lesson, None)
    return {
        id: (snapshot_of(standing.boards[id]), ViewMessage(**dict(view)).model_dump_json())
        for id, view in pupil_views(standing, group_ids).items()
    }


class Hub:
    def __init__(self) -> None:
        self.rooms: dict[str, Room] = defaultdict(Room)
        self._loop = asyncio.get_running_loop()
        self._news: asyncio.Queue[Sequence[News]] = asyncio.Queue()
        self._outdated: dict[str, set[str]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self.spawn(self._deliver_all())
        events.listeners.append(self.publish)

    def publish(self, news: Sequence[News]) -> None:
        """From any thread."""
        self._loop.call_soon_threadsafe(self._news.put_nowait, news)

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = self._loop.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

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
                for id, (board, view) in (await read(lesson_id, group_ids)).items():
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
                text = board_message(news.group_id, news.board, news.commands)
                for tablet in list(room.tablets[news.group_id]):
                    await tablet.offer(news.board, news.commands, text)
                for wall in list(room.walls):
                    await wall.send(text)
            case LessonChanged() if room := self.rooms.get(news.lesson_id):
                wanted = room.tablets if news.group_ids is None else news.group_ids
                self.refresh(news.lesson_id, {id for id in wanted if room.tablets[id]})
                for wall in list(room.walls):
                    await wall.send(CHANGED)
            case AccessChanged():
                for socket in [s for room in self.rooms.values() for s in room.sockets()]:
                    if news.id in (socket.caller.pk, socket.lesson_id):
                        self.spawn(socket.recheck())
            case Moved():
                await self._move(news)

    async def _move(self, move: Moved) -> None:
        room = self.rooms[move.lesson_id]
        present = room.present[move.group_id]
        before = present.pop(move.socket_id, None)
        if move.pupil:
            present[move.socket_id] = move.pupil
        text = room.presence(move.group_id)
        for tablet in list(room.tablets[move.group_id]):
            await tablet.tell(text)
        if not (before and move.pupil):  # the teacher's wall follows comings and goings only
            for wall in list(room.walls):
                await wall.tell_teacher(text)
        self.tidy(move.lesson_id)


@cache
def hub() -> Hub:
    """Made on first use, inside the server's event loop."""
    return Hub()
