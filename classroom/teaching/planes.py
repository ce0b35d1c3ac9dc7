"""Lessons on generated points: dealing new data, and the truth behind it after the reveal."""

import secrets
from dataclasses import replace

import numpy as np
from pydantic import Field

import trees
from classroom.boards.shapes import TreeJson
from classroom.datasets.builtin import builtin_sets, builtin_table
from classroom.datasets.cards import TEST_SHARE
from classroom.datasets.table import Table
from classroom.lessons import dealing
from classroom.lessons.callers import Caller
from classroom.lessons.models import Deck, Lesson
from classroom.lessons.shapes import Seed
from classroom.lessons.terms import Hand
from classroom.teaching.running.revising import revising
from classroom.teaching.running.rounds import begin_round
from classroom.teaching.screens.cards import Card, Legend, OpenCards, open_cards
from classroom.teaching.seal import is_all_open
from classroom.web.refusals import Conflict, Forbidden
from classroom.web.shapes import Body, Shape
from trees.generated import MAX_NOISE, MAX_POINTS, MIN_POINTS, PLANES, Plane, Point

MAX_DEPTH = 8


class NewData(Body):
    points: int = Field(ge=MIN_POINTS, le=MAX_POINTS)
    noise: float = Field(ge=0, le=MAX_NOISE)
    """The share of the points whose label is swapped."""
    seed: Seed | None = None


class RuleArea(Shape):
    label: str
    polygon: tuple[Point, ...]


class GrownToDepth(Shape):
    depth: int
    tree: TreeJson
    questions: int
    train_correct: int
    test_correct: int
    train_accuracy: float
    test_accuracy: float


class PlaneStudy(Legend):
    """Everything about a plane's points, so that a change of depth needs no further call."""

    axes: tuple[str, str]
    ranges: tuple[tuple[float, float], tuple[float, float]]
    cards: list[Card]
    rule: RuleArea
    """Where the hidden rule gives this label. Elsewhere it gives the other."""
    flipped: list[int]
    """The cards whose label is not the rule's."""
    computer: list[GrownToDepth]
    """The computer's tree at each depth from 1 to 8."""


def plane_table(name: str, cards: trees.Cards) -> Table:
    """Drawn points, under the titles and units of the built-in set of that name."""
    return replace(builtin_table(name), cells=np.column_stack([cards.values, cards.y]))


def study(plane: Plane, hand: Hand, criterion: trees.Criterion) -> PlaneStudy:
    rows = np.concatenate([hand.training_rows, hand.test_rows])
    axes = plane.x.name, plane.y.name
    cards = OpenCards(hand, list(axes), rows, len(hand.training_rows))
    deepest = trees.grow(hand.training, criterion, MAX_DEPTH)

    def grown(score: trees.DepthScore) -> GrownToDepth:
        tree = trees.settle(trees.prune(deepest, score.depth), hand.training, criterion)
        return GrownToDepth(**vars(score), tree=trees.to_json(tree))

    curve = trees.depth_curve(hand.training, hand.test, criterion, MAX_DEPTH)
    return PlaneStudy(
        **dict(cards.legend()),
        axes=axes,
        ranges=((plane.x.low, plane.x.high), (plane.y.low, plane.y.high)),
        cards=cards.describe(rows),
        rule=RuleArea(label=plane.inside, polygon=plane.region),
        flipped=rows[plane.flipped(hand.cards(rows, any_feature=True))].tolist(),
        computer=[grown(score) for score in curve[1:]],
    )


def lesson_study(
    caller: Caller, lesson: Lesson, criterion: trees.Criterion, sample_id: str | None
) -> PlaneStudy:
    """The rule would give the test labels away, so it stays sealed until the last is turned."""
    plane = PLANES[_generator(lesson)]
    if not is_all_open(caller, lesson.current_round()):
        raise Forbidden("sealed", "The hidden rule is shown once all test cards are turned.")
    return study(plane, open_cards(caller, lesson, sample_id).hand, criterion)


def deal_new_data(lesson_id: str, new: NewData) -> Lesson:
    """A new round on a new deck. The groups keep their boards, and see how they hold up."""
    seed = secrets.randbits(62) if new.seed is None else new.seed
    with revising(lesson_id) as lesson:
        name = _generator(lesson)
        table = plane_table(name, PLANES[name].draw(new.points, new.noise, seed))
        deck = Deck(lesson=lesson, target=builtin_sets()[name].target)
        deck.set_table(table)
        deck.save(force_insert=True)
        rows = list(range(len(table)))
        piles = dealing.piles_by_share(table, deck.target, rows, TEST_SHARE, seed)
        begin_round(lesson, deck, piles, seed)
    return lesson


def _generator(lesson: Lesson) -> str:
    name: str | None = lesson.script.get("generator")
    if name is None:
        raise Conflict("not_generated", "This lesson's cards are not generated points.")
    return name
