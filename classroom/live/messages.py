"""What travels on the sockets besides commands. These definitions also document it."""

from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field, RootModel, StringConstraints
from pydantic.json_schema import models_json_schema
from pydantic_core import to_json

from classroom.boards.commands import Command, Path
from classroom.boards.shapes import BoardState
from classroom.boards.snapshots import Snapshot
from classroom.teaching.class_view import PupilView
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
    type: Literal["board"]
    group_id: str
    commands: list[str]
    """Those applied since the last board on this socket. This is their confirmation."""


def board_message(group_id: str, board: Snapshot, commands: list[str]) -> str:
    """A BoardMessage, without the cost of building one for every edit."""
    return to_json({"type": "board", "group_id": group_id, **board, "commands": commands}).decode()


class ViewMessage(PupilView):
    type: Literal["view"] = "view"


class RefusedMessage(Error):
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


def document_messages(result: dict[str, Any], **context: Any) -> dict[str, Any]:
    """Adds the messages to the OpenAPI document, whose paths cannot describe a socket."""
    _, schema = models_json_schema(
        [(TabletMessage, "serialization"), (ServerMessage, "serialization")],
        ref_template="#/components/schemas/{model}",
    )
    result["components"]["schemas"] = schema["$defs"] | result["components"]["schemas"]
    return result
