"""What a tablet can ask of a board."""

from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field, RootModel, StringConstraints, ValidationError

import trees
from classroom.boards.base_command import BaseCommand
from classroom.boards.own_table.commands import TableCommand
from classroom.web.refusals import invalid
from classroom.web.shapes import Body

Path = Annotated[str, StringConstraints(pattern="^[yn]*$", max_length=64)]


class Asking(Body):
    """A question at a node: a number's `threshold`, or the `values` that answer yes."""

    path: Path
    feature: str
    threshold: float | None = None
    values: list[str] | None = Field(None, max_length=1000)
    missing: Literal["yes", "no"] | None = None

    def question(self, cards: trees.Cards) -> trees.Question:
        return trees.question_from_json(self.model_dump(exclude_none=True), cards, self.path)


class SplitCommand(Asking, BaseCommand):
    """Asks a question. On an inner node it replaces the question and keeps what hangs below.

    In a game, `feature` is the question's text, new or not, and `values` is `["yes"]`.
    """

    model_config = ConfigDict(extra="ignore")

    type: Literal["split"]


class MergeCommand(BaseCommand):
    """Makes a node a leaf, and drops what hangs below."""

    type: Literal["merge"]
    path: Path


class LabelCommand(BaseCommand):
    """Sets what a leaf says."""

    type: Literal["label"]
    path: Path
    label: str | None
    """Null hands the leaf back to its majority."""


class UndoCommand(BaseCommand):
    """Takes back the sender's own last change, or brings it back."""

    type: Literal["undo", "redo"]


class RestoreCommand(BaseCommand):
    """Brings back the tree of an earlier revision, as a new revision."""

    type: Literal["restore"]
    to: int = Field(ge=0, lt=2**31)


class TeachersRestore(RestoreCommand):
    """A pause does not hold it up: a teacher pauses in order to put things right."""


Command = SplitCommand | MergeCommand | LabelCommand | UndoCommand | RestoreCommand | TableCommand


class AnyCommand(RootModel[Annotated[Command, Field(discriminator="type")]]):
    pass


def parse_command(data: Any) -> Command:
    try:
        return AnyCommand.model_validate(data).root
    except ValidationError as error:
        raise invalid(error, skip=1) from None
