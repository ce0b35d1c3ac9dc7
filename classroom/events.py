"""How apps announce a change without knowing who listens. Events leave after the commit."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from django.db import transaction


@dataclass(slots=True)
class BoardChanged:
    lesson_id: str
    group_id: str
    # The lesson's revision and the board's. Of two boards, the one with the greater pair is newer.
    revisions: tuple[int, int]
    # As JSON, so that it reaches other processes and every socket without being read again.
    board: str
    commands: list[str]


@dataclass(frozen=True)
class LessonChanged:
    """The teacher's screens are outdated, and so are these groups' (None means all)."""

    lesson_id: str
    group_ids: list[str] | None = None


@dataclass(frozen=True)
class AccessChanged:
    """The sockets of this teacher, pupil or lesson may no longer be allowed."""

    id: str


Event = BoardChanged | LessonChanged | AccessChanged

listeners: list[Callable[[Sequence[Event]], None]] = []


def announce(*events: Event) -> None:
    def tell_listeners() -> None:
        for listener in listeners:
            listener(events)

    transaction.on_commit(tell_listeners, robust=True)
