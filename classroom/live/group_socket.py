"""A group's socket: commands come in, and boards, views and teammates go out."""

from functools import partial

from classroom.accounts.rules import require_writing
from classroom.boards import writer
from classroom.boards.batch import Order, Outcome
from classroom.boards.commands import Command
from classroom.events import BoardChanged
from classroom.lessons.access import group_for
from classroom.lessons.callers import Caller
from classroom.lessons.models import Pupil
from classroom.live.hub import hub
from classroom.live.messages import PresentPupil, Whereabouts, board_message
from classroom.live.news import Moved
from classroom.live.relay import PROCESS
from classroom.live.socket import Socket
from classroom.web.ids import new_id
from classroom.web.refusals import Refusal


class GroupSocket(Socket):
    board: BoardChanged | None = None
    greeted = False

    def authorise(self, caller: Caller, id: str) -> str:
        return group_for(caller, id).lesson_id

    async def enter(self) -> None:
        self.socket_id = PROCESS + new_id()
        hub().rooms[self.lesson_id].tablets[self.id].add(self)
        hub().refresh(self.lesson_id, {self.id})

    def leave(self) -> None:
        hub().rooms[self.lesson_id].tablets[self.id].discard(self)
        if isinstance(self.caller, Pupil):
            hub().publish([Moved(self.lesson_id, self.id, self.socket_id, None)])

    async def handle(self, message: Command | Whereabouts) -> None:
        if isinstance(message, Whereabouts):
            self._be_at(message)
            return
        require_writing(self.credential)
        order = Order(self.lesson_id, self.id, self.caller.pk, message)
        writer.submit(order, partial(self._report, message.id))

    def _report(self, id: str, outcome: Outcome) -> None:
        """On the writer's thread. Success needs no word here: the board itself confirms it."""
        if isinstance(outcome, Refusal):
            hub().from_thread(hub().spawn, self.refuse(id, outcome))

    def _be_at(self, where: Whereabouts) -> None:
        if isinstance(self.caller, Pupil):
            pupil = PresentPupil(id=self.caller.id, nickname=self.caller.nickname, **dict(where))
            hub().publish([Moved(self.lesson_id, self.id, self.socket_id, pupil)])

    async def offer(self, board: BoardChanged, text: str) -> None:
        """Never goes back to an older board, but always passes confirmations on."""
        if self.board is None or board.revisions > self.board.revisions:
            self.board = board
            await self.send(text)
        elif board.commands:
            await self.send(board_message(self.board, board.commands))

    async def show(self, board: BoardChanged, view: str) -> None:
        await self.offer(board, board_message(board, []))
        await self.send(view)
        if self.entered and not self.greeted:
            self.greeted = True
            self._be_at(Whereabouts(type="presence"))

    async def tell(self, text: str) -> None:
        if self.board is not None:  # the board comes first
            await self.send(text)
