"""This process's sockets, by lesson and by group."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from classroom.live.messages import PresenceMessage, PresentPupil

if TYPE_CHECKING:
    from classroom.live.sockets import GroupSocket, LessonSocket, Socket


@dataclass
class Room:
    tablets: dict[str, set["GroupSocket"]] = field(default_factory=lambda: defaultdict(set))
    walls: set["LessonSocket"] = field(default_factory=set)
    # By group, then by socket. It includes the sockets of other processes.
    present: dict[str, dict[str, PresentPupil]] = field(default_factory=lambda: defaultdict(dict))

    def sockets(self) -> list["Socket"]:
        return [*self.walls, *(socket for group in self.tablets.values() for socket in group)]

    def is_empty(self) -> bool:
        return not (self.walls or any(self.tablets.values()) or any(self.present.values()))

    def presence(self, group_id: str) -> str:
        pupils = {pupil.id: pupil for pupil in self.present[group_id].values()}
        return PresenceMessage(group_id=group_id, pupils=list(pupils.values())).model_dump_json()
