"""The cards at one node, and what a question does to them."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import add, sub

import numpy as np

from trees.asking import ask, check_question, rows_at
from trees.cards import Cards, Ints
from trees.criteria import TOLERANCE, Criterion, cost, missing_side
from trees.settling import Ancestors, majority, settle
from trees.tree import Answer, AtMost, Counts, OneOf, Question, Tree, by_label, lineage


@dataclass(frozen=True)
class Side:
    """Some cards as the leaf that they would make."""

    counts: Counts
    label: str
    tie: bool
    errors: int
    impurity: float


@dataclass(frozen=True)
class Gap:
    """One question and what it does. The missing cards are counted on the side where they go."""

    threshold: float | None
    values: tuple[str, ...] | None
    # The nearest numbers on either side of the threshold.
    below: float | None
    above: float | None
    missing: Answer
    yes: Side
    no: Side
    errors: int
    # The average of the two sides', weighted by their cards, and how far that is below the node's.
    impurity: float
    gain: float

    def question(self, feature: str) -> Question:
        if self.threshold is not None:
            return AtMost(feature, self.threshold, self.missing)
        return OneOf(feature, self.values or (), self.missing)


class Pile:
    def __init__(
        self, cards: Cards, rows: Ints, above: Ancestors, criterion: Criterion, min_leaf: int = 1
    ) -> None:
        self.cards, self.rows, self.y = cards, rows, cards.y[rows]
        self.criterion, self.min_leaf = criterion, min_leaf
        self.counts = self.count(self.y)
        self.ancestors = (self.counts, *above)
        self.node = self.side(self.counts)

    @classmethod
    def at(cls, tree: Tree, cards: Cards, path: str, criterion: Criterion) -> "Pile":
        tree = settle(tree, cards, criterion)
        above = tuple(node.tally for node in lineage(tree, path)[-2::-1])
        return cls(cards, rows_at(tree, cards, path), above, criterion)

    def count(self, y: Ints) -> list[int]:
        return list(np.bincount(y, minlength=len(self.cards.labels)).tolist())

    def named(self, counts: Sequence[int]) -> Counts:
        return by_label(self.cards.labels, counts)

    def side(self, counts: Sequence[int]) -> Side:
        if not counts:  # a table with no labels yet
            return Side({}, "", True, 0, 0.0)
        label, tie = majority(counts, self.ancestors)
        size = sum(counts)
        impurity = cost(counts, self.criterion) / (size or 1)
        errors = size - counts[label]
        return Side(self.named(counts), self.cards.labels[label], tie, errors, impurity)

    def attempt(self, question: Question) -> Gap:
        yes, missing = ask(question, self.cards, self.rows)
        below = above = None
        if isinstance(question, AtMost):
            cells = self.cards.values[:, self.cards.columns[question.feature]][self.rows]
            lower, higher = cells.compress(yes), cells.compress(~(yes | missing))
            below = float(lower.max()) if len(lower) else None
            above = float(higher.min()) if len(higher) else None
        yes_counts, missing_counts = self.count(self.y.compress(yes)), self.count(self.y[missing])
        return self.gap(question, yes_counts, missing_counts, below, above)

    def gap(
        self,
        question: Question,
        yes: list[int],
        missing: list[int],
        below: float | None,
        above: float | None,
    ) -> Gap:
        """`yes` counts the cards whose value says yes, and `missing` those without a value."""
        no = list(map(sub, map(sub, self.counts, yes), missing))
        goes = question.missing or missing_side(yes, no, missing, self.criterion, self.min_leaf)
        if goes == "yes":
            yes = list(map(add, yes, missing))
        else:
            no = list(map(add, no, missing))
        left, right = self.side(yes), self.side(no)
        after = (left.impurity * sum(yes) + right.impurity * sum(no)) / (len(self.rows) or 1)
        gain = self.node.impurity - after
        return Gap(
            threshold=float(question.threshold) if isinstance(question, AtMost) else None,
            values=question.values if isinstance(question, OneOf) else None,
            below=below if isinstance(question, AtMost) else None,
            above=above if isinstance(question, AtMost) else None,
            missing=goes,
            yes=left,
            no=right,
            errors=left.errors + right.errors,
            impurity=after,
            gain=gain if gain * len(self.rows) > TOLERANCE * len(self.cards) else 0.0,
        )


def try_question(
    tree: Tree, cards: Cards, path: str, question: Question, criterion: Criterion = "gini"
) -> Gap:
    """What any question would do at a node. One side may be empty."""
    check_question(question, cards, path)
    return Pile.at(tree, cards, path, criterion).attempt(question)
