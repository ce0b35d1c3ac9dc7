"""This process's sockets, by lesson and by group."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from classroom.live.messages import PresenceMessage
from classroom.live.news import Moved

if TYPE_CHECKING:
    from classroom.live.group_socket import GroupSocket
    from classroom.live.lesson_socket import LessonSocket
    from classroom.live.socket import Socket


@dataclass
class Room:
    tablets: dict[str, set["GroupSocket"]] = field(default_factory=lambda: defaultdict(set))
    walls: set["LessonSocket"] = field(default_factory=set)
    # By group, then by socket. It includes the sockets of other processes.
    present: dict[str, dict[str, Moved]] = field(default_factory=lambda: defaultdict(dict))

    def sockets(self) -> list["Socket"]:
        return [*self.walls, *(socket for group in self.tablets.values() for socket in group)]

    def is_empty(self) -> bool:
        return not (self.walls or any(self.tablets.values()) or any(self.present.values()))

    def moves(self) -> list[Moved]:
        return [move for group in self.present.values() for move in group.values()]

    async def move(self, move: Moved) -> None:
        present = self.present[move.group_id]
        before = present.pop(move.socket_id, None)
        if move.pupil:
            present[move.socket_id] = move
        text = self.presence(move.group_id)
        for tablet in list(self.tablets[move.group_id]):
            await tablet.tell(text)
        if not (before and move.pupil):  # the teacher's wall follows comings and goings only
            for wall in list(self.walls):
                await wall.tell_teacher(text)

    def presence(self, group_id: str) -> str:
        return _presence(group_id, self.present[group_id].values()).model_dump_json()

    def present_with(self, move: Moved) -> PresenceMessage:
        """Who will be here once this move, which is still on its way, has been delivered."""
        return _presence(move.group_id, [*self.present[move.group_id].values(), move])


def _presence(group_id: str, moves: Iterable[Moved]) -> PresenceMessage:
    """A pupil with several tablets is where they moved last."""
    pupils = {move.pupil.id: move.pupil for move in moves if move.pupil}
    return PresenceMessage(group_id=group_id, pupils=list(pupils.values()))
