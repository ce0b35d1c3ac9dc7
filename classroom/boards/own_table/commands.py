"""What a tablet can ask of a board's own table. A question joins the tree by a plain `split`."""

from typing import Annotated, Literal, Self

from pydantic import Field, StringConstraints, model_validator

import trees
from classroom.boards.base_command import BaseCommand
from classroom.boards.own_table.table import MAX_QUESTIONS
from classroom.things.shapes import ThingName
from classroom.web.shapes import Body, Id, Name

QuestionId = Annotated[Id, StringConstraints(pattern=r"^q[0-9]{1,10}$")]
CardId = Annotated[int, Field(ge=0, lt=2**31)]
Answers = Annotated[dict[QuestionId, trees.Answer], Field(max_length=MAX_QUESTIONS)]


class Wording(Body):
    """Something that pupils have typed: a question, or the name of a card."""

    question: QuestionId | None = None
    card: CardId | None = None

    @model_validator(mode="after")
    def _names_one(self) -> Self:
        if (self.question is None) == (self.card is None):
            raise ValueError("Give either a question or a card.")
        return self


class IdeaCommand(BaseCommand):
    """Adds a question to the table, without asking it anywhere yet."""

    type: Literal["idea"]
    text: Name


class AnswerCommand(BaseCommand):
    """Fills one cell. The latest answer stands, so it never conflicts."""

    type: Literal["answer"]
    question: QuestionId
    card: CardId
    answer: trees.Answer | None


class RewordCommand(Wording, BaseCommand):
    """Changes the text of a question, or the name of a card that the group added."""

    type: Literal["reword"]
    text: Name


class DropCommand(Wording, BaseCommand):
    """Removes a card that the group added, or a question that its tree does not ask."""

    type: Literal["drop"]


class AdoptCommand(BaseCommand):
    """Takes a turned test card of a new kind into the table."""

    type: Literal["adopt"]
    card: CardId
    answers: Answers = {}


class Difference(Body):
    card: CardId
    text: Name
    answer: trees.Answer
    """For the new thing. `card` gets the opposite."""


class TeachCommand(BaseCommand):
    """Adds a thing to a guessing game. It names no node, so it never conflicts."""

    type: Literal["teach"]
    name: ThingName
    answers: Answers = {}
    """What the player has answered on the way."""
    unlike: Difference | None = None
    """A question that tells the thing from the wrong guess."""


TableCommand = (
    IdeaCommand | AnswerCommand | RewordCommand | DropCommand | AdoptCommand | TeachCommand
)
