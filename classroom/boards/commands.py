"""What a tablet can ask of a board."""

from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field, RootModel, StringConstraints, ValidationError

import trees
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


class BaseCommand(Body):
    model_config = ConfigDict(extra="ignore")

    id: str = Field(min_length=1, max_length=64)
    """Unique on this board. A repeat is confirmed again and not applied."""
    revision: int | None = Field(None, ge=0, lt=2**31)
    """The revision that the sender saw. Without it there is no conflict check."""


class SplitCommand(Asking, BaseCommand):
    """On an inner node it replaces the question and keeps what hangs below."""

    model_config = ConfigDict(extra="ignore")

    type: Literal["split"]


class MergeCommand(BaseCommand):
    type: Literal["merge"]
    path: Path


class LabelCommand(BaseCommand):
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


Command = SplitCommand | MergeCommand | LabelCommand | UndoCommand | RestoreCommand


class AnyCommand(RootModel[Annotated[Command, Field(discriminator="type")]]):
    pass


def parse_command(data: Any) -> Command:
    try:
        return AnyCommand.model_validate(data).root
    except ValidationError as error:
        raise invalid(error, skip=1) from None
