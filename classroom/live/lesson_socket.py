"""A lesson's socket: every group's board, for the teacher and the projector."""

from classroom.accounts.models import Teacher
from classroom.lessons.access import lesson_for
from classroom.lessons.callers import Caller
from classroom.lessons.models import Pupil
from classroom.live.hub import CHANGED, hub
from classroom.live.socket import Socket
from classroom.web.refusals import (
    Forbidden,
)


class LessonSocket(Socket):
    def authorise(self, caller: Caller, id: str) -> str:
        if isinstance(caller, Pupil):
            raise Forbidden("teachers_only", "This is for the teacher and the projector.")
        return lesson_for(caller, id).id

    async def enter(self) -> None:
        room = hub().rooms[self.lesson_id]
        room.walls.add(self)
        await self.send(CHANGED)  # something may have, before the socket was here to hear it
        for group_id in list(room.present):
            await self.tell_teacher(room.presence(group_id))

    def leave(self) -> None:
        hub().rooms[self.lesson_id].walls.discard(self)

    async def tell_teacher(self, text: str) -> None:
        if isinstance(self.caller, Teacher):
            await self.send(text)
