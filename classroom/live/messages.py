"""What travels on the sockets besides commands. These definitions also document it."""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field, RootModel, StringConstraints
from pydantic_core import to_json

from classroom.boards.commands import Command, Path
from classroom.boards.shapes import BoardState
from classroom.events import BoardChanged
from classroom.teaching.screens.class_view import PupilView
from classroom.web.refusals import Error
from classroom.web.shapes import Body, Shape

Short = Annotated[str, StringConstraints(max_length=300)]


class Ping(Body):
    """A tablet that has slept cannot tell a dead socket from a quiet one, except by asking."""

    model_config = ConfigDict(extra="ignore")

    type: Literal["ping"]


class Whereabouts(Body):
    """Where a pupil is, and the question that they are trying. Never stored."""

    model_config = ConfigDict(extra="ignore")

    type: Literal["presence"]
    path: Path | None = None
    feature: Short | None = None
    threshold: float | None = None
    values: list[Short] | None = Field(None, max_length=100)


class TabletMessage(
    RootModel[Annotated[Command | Ping | Whereabouts, Field(discriminator="type")]]
):
    pass


class BoardMessage(BoardState):
    """The whole board: first of all, and after each change."""

    type: Literal["board"]
    group_id: str
    commands: list[str]
    """Those applied since the last board on this socket. This is their confirmation."""


def board_message(change: BoardChanged, commands: list[str]) -> str:
    """A BoardMessage, without the cost of building one for every edit."""
    head = to_json({"type": "board", "group_id": change.group_id, "commands": commands}).decode()
    return f"{head[:-1]},{change.board[1:]}"


class ViewMessage(PupilView):
    """The lesson as the group sees it: after the first board, and after each change."""

    type: Literal["view"] = "view"


class RefusedMessage(Error):
    """The command with this `id` was not applied. Only its sender is told."""

    type: Literal["refused"] = "refused"
    id: str | None


class PresentPupil(Shape):
    id: str
    nickname: str
    path: str | None = None
    feature: str | None = None
    threshold: float | None = None
    values: list[str] | None = None


class PresenceMessage(Shape):
    """Who of a group is here, and what each is trying."""

    type: Literal["presence"] = "presence"
    group_id: str
    pupils: list[PresentPupil]


class Signal(Shape):
    """`changed` tells the teacher's page and the projector to read the lesson again.

    `busy` says that the server has more work than it can do, and that answers come late.
    """

    type: Literal["pong", "changed", "busy"]


class ServerMessage(
    RootModel[BoardMessage | ViewMessage | RefusedMessage | PresenceMessage | Signal]
):
    pass
