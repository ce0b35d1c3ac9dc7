"""What a game adds to the leaderboard."""

from typing import Literal

import trees
from classroom.web.shapes import Shape


class Landing(Shape):
    path: str
    label: str
    """What the card is taken for."""
    verdict: Literal["right", "wrong", "new"] | None
    """Null while the card's name is sealed. A kind that the tree never saw is new, not wrong."""


class Clarity(Shape):
    """Of the answers that other groups gave, how many agree with the tree's own group."""

    agreed: int = 0
    answers: int = 0


class GameFigures(Shape):
    lengths: trees.PathLengths | None
    """Null while the tree does not tell all its cards apart."""
    tested: int
    test_correct: int | None
    landings: list[Landing | None]
    """Of the test cards that the caller may see, in the order of turning. Null if untested."""


class GameResult(GameFigures):
    best: trees.PathLengths
    clarity: Clarity
    computer: GameFigures | None = None
    """A group's own computer, which builds from that group's table."""
