"""What the hub delivers: the apps' events, and the comings and goings that only sockets know."""

from dataclasses import dataclass

from classroom.events import Event
from classroom.live.messages import PresentPupil


@dataclass(frozen=True)
class Moved:
    """A pupil's socket has arrived, moved, or (without a pupil) left."""

    lesson_id: str
    group_id: str
    socket_id: str
    pupil: PresentPupil | None


News = Event | Moved
