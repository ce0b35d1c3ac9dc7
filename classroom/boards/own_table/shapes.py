"""A board's own table, as the API documents it."""

import trees
from classroom.web.shapes import Shape, Text


class OwnQuestion(Shape):
    id: str
    text: str
    """The `feature` of the nodes that ask it."""
    yes: list[int]
    no: list[int]
    """The cards that answer so. For any other card the question is open."""


class PlacedThing(Shape):
    id: int
    label: str
    title: Text
    picture: str | None
    path: str
    """A leaf, or the question at which it waits for an answer."""
    added: bool


class TableState(Shape):
    questions: list[OwnQuestion]
    things: list[PlacedThing]
    alone: int
    """How many things have a leaf to themselves."""
    lengths: trees.PathLengths
    best: trees.PathLengths
    """What halving every pile would give."""
