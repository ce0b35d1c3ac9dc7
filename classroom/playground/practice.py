"""The playground's points and trees, worked out afresh from each request."""

from functools import lru_cache
from typing import Any, Literal

import numpy as np
from pydantic import Field

import trees
from classroom.boards.commands import Asking, Path
from classroom.boards.shapes import TreeJson
from classroom.boards.splits import NodeSplits
from classroom.datasets.builtin import builtin_sets
from classroom.lessons.terms import Hand
from classroom.teaching.planes import MAX_DEPTH, PlaneStudy, plane_table, study
from classroom.web.errors import blaming
from classroom.web.shapes import Body, Query, Shape
from trees.generated import MAX_NOISE, MAX_POINTS, MIN_POINTS, PRACTICE_PLANES


class Practice(Query):
    plane: Literal["go-outside", "apple-lemon", "pass-test"] = "go-outside"
    points: int = Field(MAX_POINTS, ge=MIN_POINTS, le=MAX_POINTS)
    noise: float = Field(0.15, ge=0, le=MAX_NOISE)
    """The share of the points whose label is swapped."""
    seed: int = Field(0, ge=0, lt=2**63)
    criterion: trees.Criterion = "gini"

    @property
    def hand(self) -> Hand:
        return _hand(self.plane, self.points, self.noise, self.seed)


class Sketch(Body):
    data: Practice
    tree: dict[str, Any]
    path: Path = ""
    """The node whose split table is wanted."""
    max_depth: int = Field(MAX_DEPTH, ge=1, le=MAX_DEPTH)
    """Deeper questions are left out."""


class SketchTrial(Asking):
    data: Practice
    tree: dict[str, Any]


class SettledSketch(Shape):
    tree: TreeJson
    splits: NodeSplits
    score: trees.DepthScore


@lru_cache(maxsize=128)
def _hand(name: str, points: int, noise: float, seed: int) -> Hand:
    # A lesson's seed is a number, so no seed typed here can give a lesson's points.
    cards = PRACTICE_PLANES[name].draw(points, noise, f"playground {seed}")
    # Three in every ten, by position, so that moving a slider moves no point to the other pile.
    rows = np.arange(points)
    held_out = rows % 10 % 3 == 2
    table, target = plane_table(name, cards), builtin_sets()[name].target
    training = rows[~held_out]
    return Hand(
        table, target, tuple(cards.columns), cards.labels, training, training, rows[held_out]
    )


def practice_study(data: Practice) -> PlaneStudy:
    return study(PRACTICE_PLANES[data.plane], data.hand, data.criterion)


def _settled(data: Practice, tree: dict[str, Any], max_depth: int = MAX_DEPTH) -> trees.Tree:
    cards = data.hand.training
    with blaming("tree"):
        lawful = trees.prune(trees.from_json(tree, cards, MAX_DEPTH), max_depth)
    return trees.settle(lawful, cards, data.criterion)


def settle_sketch(sketch: Sketch) -> SettledSketch:
    hand, tree = sketch.data.hand, _settled(sketch.data, sketch.tree, sketch.max_depth)
    training, test = trees.score(tree, hand.training), trees.score(tree, hand.test)
    return SettledSketch(
        tree=trees.to_json(tree),
        splits=NodeSplits.at(tree, hand, sketch.path, sketch.data.criterion),
        score=trees.DepthScore(
            *(trees.depth(tree), trees.questions(tree), training.correct, test.correct),
            *(training.accuracy, test.accuracy),
        ),
    )


def try_on_sketch(trial: SketchTrial) -> trees.Gap:
    cards, tree = trial.data.hand.training, _settled(trial.data, trial.tree)
    question = Asking.model_validate(trial.model_dump(exclude={"data", "tree"})).question(cards)
    return trees.try_question(tree, cards, trial.path, question, trial.data.criterion)
