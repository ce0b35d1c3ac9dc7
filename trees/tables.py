"""The split table of a node: what every question there would do."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from trees.asking import ask, check_question, rows_at
from trees.cards import Cards, Ints
from trees.criteria import TOLERANCE, Criterion, cost, missing_side
from trees.settling import Ancestors, majority, settle
from trees.thresholds import round_threshold
from trees.tree import Answer, AtMost, Counts, OneOf, Question, Tree, lineage


@dataclass(frozen=True)
class Side:
    counts: Counts
    label: str
    tie: bool
    errors: int
    impurity: float


@dataclass(frozen=True)
class Gap:
    """One question and what it does. Both sides include the missing cards that go there."""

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


@dataclass(frozen=True)
class FeatureSplits:
    feature: str
    gaps: tuple[Gap, ...]
    # An index into the gaps; None where there are none.
    best: int | None
    thinned: bool
    # The cards without a value.
    missing: Counts
    # The cards of each category that is present.
    categories: dict[str, Counts]


@dataclass(frozen=True)
class SplitTable:
    node: Side
    features: tuple[FeatureSplits, ...]
    # The feature that the computer would ask about; None if nothing gains.
    best: str | None


class Pile:
    """The cards at one node, and what a question does to them."""

    def __init__(
        self, cards: Cards, rows: Ints, ancestors: Ancestors, criterion: Criterion
    ) -> None:
        self.cards, self.rows, self.criterion = cards, rows, criterion
        self.y = cards.y[rows]
        self.counts = self.count(self.y)
        self.ancestors = (self.counts, *ancestors)
        self.node = self.side(self.counts)

    @classmethod
    def at(cls, tree: Tree, cards: Cards, path: str, criterion: Criterion) -> "Pile":
        tree = settle(tree, cards, criterion)
        ancestors = tuple(list(node.counts.values()) for node in lineage(tree, path)[-2::-1])
        return cls(cards, rows_at(tree, cards, path), ancestors, criterion)

    def count(self, y: Ints) -> list[int]:
        return list(np.bincount(y, minlength=len(self.cards.labels)).tolist())

    def named(self, counts: Sequence[int]) -> Counts:
        return dict(zip(self.cards.labels, counts, strict=True))

    def side(self, counts: Sequence[int]) -> Side:
        if not counts:
            return Side({}, "", True, 0, 0.0)
        label, tie = majority(counts, self.ancestors)
        size = sum(counts)
        impurity = cost(counts, self.criterion) / max(size, 1)
        return Side(
            self.named(counts), self.cards.labels[label], tie, size - counts[label], impurity
        )

    def gap(
        self,
        question: Question,
        yes: Sequence[int],
        missing: Sequence[int],
        below: float | None = None,
        above: float | None = None,
    ) -> Gap:
        """`yes` counts the cards whose value says yes, and `missing` those without a value."""
        no = [all - a - b for all, a, b in zip(self.counts, yes, missing, strict=True)]
        goes = question.missing or missing_side(yes, no, missing, self.criterion)
        if goes == "yes":
            yes = [a + b for a, b in zip(yes, missing, strict=True)]
        else:
            no = [a + b for a, b in zip(no, missing, strict=True)]
        left, right = self.side(yes), self.side(no)
        after = (left.impurity * sum(yes) + right.impurity * sum(no)) / max(len(self.rows), 1)
        gain = self.node.impurity - after
        return Gap(
            threshold=float(question.threshold) if isinstance(question, AtMost) else None,
            values=None if isinstance(question, AtMost) else question.values,
            below=below,
            above=above,
            missing=goes,
            yes=left,
            no=right,
            errors=left.errors + right.errors,
            impurity=after,
            gain=gain if gain > TOLERANCE else 0.0,
        )

    def attempt(self, question: Question) -> Gap:
        yes, missing = ask(question, self.cards, self.rows)
        below = above = None
        if isinstance(question, AtMost):
            cells = self.cards.values[self.rows, self.cards.columns[question.feature]]
            lower, higher = cells[yes], cells[~(yes | missing)]
            below = float(lower.max()) if len(lower) else None
            above = float(higher.min()) if len(higher) else None
        return self.gap(
            question, self.count(self.y[yes]), self.count(self.y[missing]), below, above
        )


def try_question(
    tree: Tree, cards: Cards, path: str, question: Question, criterion: Criterion = "gini"
) -> Gap:
    """What any question would do at a node. One side may be empty."""
    check_question(question, cards, path)
    return Pile.at(tree, cards, path, criterion).attempt(question)


def split_table(
    tree: Tree, cards: Cards, path: str = "", criterion: Criterion = "gini", max_gaps: int = 200
) -> SplitTable:
    return table_of(Pile.at(tree, cards, path, criterion), max_gaps)


def _rank(gap: Gap) -> tuple[float, float]:
    gini = cost(gap.yes.counts.values(), "gini") + cost(gap.no.counts.values(), "gini")
    return round(gap.impurity, 11), round(gini, 9)


def table_of(pile: Pile, max_gaps: int, min_leaf: int = 1) -> SplitTable:
    features = []
    size = len(pile.cards.labels)
    for column, feature in enumerate(pile.cards.features):
        cells = pile.cards.values[pile.rows, column]
        known = ~np.isnan(cells)
        missing = pile.count(pile.y[~known])
        distinct, codes = np.unique(cells[known], return_inverse=True)
        counts = np.bincount(codes * size + pile.y[known], minlength=len(distinct) * size)
        counts = counts.reshape(len(distinct), size)
        values, running = distinct.tolist(), counts.cumsum(axis=0).tolist()
        names = [feature.categories[int(v)] for v in values] if feature.kind == "category" else []
        gaps = []
        if feature.unordered:
            rest = range(1, len(names))
            sizes = range(len(names) - 1 if len(names) <= 12 else 2)
            for subset in sorted([0, *c] for n in sizes for c in combinations(rest, n)):
                asked = OneOf(feature.name, tuple(names[i] for i in subset))
                gaps.append(pile.gap(asked, counts[subset].sum(axis=0).tolist(), missing))
            gaps = [min(gaps, key=_rank)] if gaps else []
        else:
            for below, above, yes in zip(values, values[1:], running, strict=False):
                if feature.ordered:
                    asked = OneOf(feature.name, feature.categories[: int(below) + 1])
                    gaps.append(pile.gap(asked, yes, missing))
                else:
                    at_most = AtMost(feature.name, round_threshold(below, above))
                    gaps.append(pile.gap(at_most, yes, missing, below, above))
        gaps = [g for g in gaps if min(sum(s.counts.values()) for s in (g.yes, g.no)) >= min_leaf]
        best = min(range(len(gaps)), key=lambda i: _rank(gaps[i]), default=None)
        thinned = len(gaps) > max_gaps
        if thinned and best is not None:
            kept = sorted({best, *np.linspace(0, len(gaps) - 1, max_gaps - 1).astype(int).tolist()})
            gaps, best = [gaps[i] for i in kept], kept.index(best)
        categories = {n: pile.named(c) for n, c in zip(names, counts.tolist(), strict=False)}
        features.append(
            FeatureSplits(feature.name, tuple(gaps), best, thinned, pile.named(missing), categories)
        )
    bests = {f.feature: f.gaps[f.best] for f in features if f.best is not None}
    gaining = [name for name, gap in bests.items() if gap.gain > 0]
    return SplitTable(
        pile.node, tuple(features), min(gaining, key=lambda n: _rank(bests[n]), default=None)
    )
