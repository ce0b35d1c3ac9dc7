"""A lesson's parts, as the API and the ready lessons spell them."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

import trees
from classroom.web.languages import LanguageCode
from classroom.web.shapes import ONE_LINE, Body, Id, Shape, Text, optional

MAX_GROUPS = 60
MAX_DEPTH = 12
COMPUTER = "computer"

PhaseName = Literal["labelling", "building", "revealed", "closed"]
Language = Literal["", LanguageCode]
Tool = Literal["table", "plane", "compare"]
Seed = Annotated[int, Field(ge=0, lt=2**63)]
Nickname = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=32, pattern=ONE_LINE),
]


class Rules(Shape):
    criterion: trees.Criterion
    max_depth: int
    features: list[str]
    help_level: int
    live_scores: bool
    submission_cap: int
    outside_trees: bool


class RuleChange(Body):
    criterion: trees.Criterion = optional()
    max_depth: int = optional(ge=1, le=MAX_DEPTH)
    features: list[str] = optional(min_length=1, max_length=200)
    """The features on offer, to groups and computer alike."""
    help_level: int = optional(ge=1, le=4)
    """1: pupils count. 2: counts are shown. 3: also the curve. 4: also the best question."""
    live_scores: bool = optional()
    """Whether pupils see test scores before the reveal."""
    submission_cap: int = optional(ge=1, le=100)
    """How often a group may hand in while it sees live scores."""
    outside_trees: bool = optional()
    """Whether a tree that was not built on the board may be handed in."""
    language: Language = optional()
    """The tablets' language. Empty leaves it to each tablet."""
    group_size: int | None = Field(None, ge=1, le=100)


class Step(Shape):
    title: Text
    text: Text
    opens: Tool | None = None
    round: int = Field(1, ge=1)
    """A later round begins at its first step, with its samples shared out among the groups."""
    after_reveal: bool = False
    """Turning the last test card moves the class on to the first such step."""


class Prompt(Shape):
    id: str
    text: Text


class Script(Shape):
    """What leads pupils through a lesson."""

    steps: list[Step] = []
    reflection: list[Prompt] = []
    credit: Text = {}
    game: Literal["pasta", "guessing"] | None = None
    vote: bool = False
    plane: list[str] | None = None
    generator: str | None = None
    """The plane that generated the cards, and can generate more."""
    opens: Tool = "table"


class Lens(Body):
    """How the computer's tree on a generated plane is grown, and what is laid over it."""

    depth: int = Field(1, ge=1, le=8)
    criterion: Literal["gini", "entropy"] = "gini"
    test: bool = False
    rule: bool = False
    flipped: bool = False


class Stage(Body):
    """What the projector shows."""

    screen: Literal[
        "join", "labels", "wall", "trees", "reveal", "leaderboard", "mistakes", "computer", "plane"
    ] = "join"
    groups: list[Id] = Field([], max_length=2)
    """For `trees`: groups' ids, or `computer`."""
    sample_id: Id | None = None
    step: int = Field(0, ge=0, le=100_000)
    """For `computer`: the replay's step, from which it goes on by itself while `playing`."""
    playing: bool = False
    lens: Lens = Lens()
    """For `plane`."""
    since: float = 0
    """When this was staged, in seconds since 1970. The server sets it."""


class RoundInfo(Shape):
    number: int
    test_cards: int
    revealed: bool
    turned: int


class SampleInfo(Shape):
    id: str
    title: Text
    size: int


class PupilInfo(Shape):
    id: str
    nickname: str
    rejoined: datetime | None
    """When a further tablet last joined under this nickname."""


class GroupInfo(Shape):
    id: str
    name: str
    number: int
    code: str
    sample_id: str
    note: str
    needs_help: bool
