"""The computer's greedy tree, grown a level at a time."""

import numpy as np

from trees.asking import ask
from trees.cards import Bools, Cards, Ints
from trees.criteria import Criterion, check_criterion, missing_side
from trees.search import Contender, Level, Search, asks_subsets, question_for
from trees.settling import Ancestors, by_label, majority_leaf
from trees.tree import MAX_DEPTH, Answer, Question, Split, Tree


def grow(
    cards: Cards,
    criterion: Criterion = "gini",
    max_depth: int | None = None,
    min_leaf: int = 1,
    min_gain: float = 0.0,
) -> Tree:
    """The settled tree that always asks the question with the greatest gain.

    A question must leave `min_leaf` cards on each side and lower its node's impurity by `min_gain`.
    """
    check_criterion(criterion)
    max_depth = depth_limit(max_depth)
    if min_leaf < 1:
        raise ValueError(f"min_leaf must be at least 1, not {min_leaf}.")
    if not min_gain >= 0:
        raise ValueError(f"min_gain must be at least 0, not {min_gain}.")
    level = Level.single(cards, np.arange(len(cards)))
    root = _Bud(level.counts[0].tolist())
    if max_depth and cards.features and np.count_nonzero(level.counts) > 1:
        growth = _Growth(cards, criterion, min_leaf, min_gain)
        buds = [root]
        for to_go in reversed(range(max_depth)):
            child, counts = growth.branch(level, buds)
            buds, level = _next_level(level, buds, child, counts) if to_go else ([], level)
            if not buds:
                break
    return root.tree(cards.labels, ())


def depth_limit(max_depth: int | None) -> int:
    if max_depth is not None and max_depth < 0:
        raise ValueError(f"max_depth must be at least 0, not {max_depth}.")
    return MAX_DEPTH if max_depth is None else min(max_depth, MAX_DEPTH)


class _Bud:
    """A node while it grows."""

    __slots__ = ("counts", "fork")

    def __init__(self, counts: list[int]) -> None:
        self.counts = counts
        self.fork: tuple[Question, _Bud, _Bud] | None = None

    def tree(self, labels: tuple[str, ...], ancestors: Ancestors) -> Tree:
        if self.fork is None:
            return majority_leaf(labels, self.counts, ancestors)
        question, yes, no = self.fork
        ancestors = (self.counts, *ancestors)
        counts = by_label(labels, self.counts)
        return Split(question, yes.tree(labels, ancestors), no.tree(labels, ancestors), counts)


class _Growth:
    def __init__(self, cards: Cards, criterion: Criterion, min_leaf: int, min_gain: float) -> None:
        self.cards, self.criterion = cards, criterion
        self.min_leaf, self.min_gain = min_leaf, min_gain
        self.search = Search(cards, range(len(cards.features)), criterion, min_leaf)
        # On these columns, comparing a card's value with the cut does not tell its side.
        has_missing: Bools = np.logical_or.reduce(np.isnan(cards.values))
        self.irregular = [
            missing or asks_subsets(feature)
            for missing, feature in zip(has_missing.tolist(), cards.features, strict=True)
        ]

    def branch(self, level: Level, buds: list[_Bud]) -> tuple[Ints, Ints]:
        """Forks the buds that gain. Returns each card's child, and the children's counts.

        Node n has the children 2n and 2n + 1.
        """
        cards, margin = self.cards, self.search.margin
        forks = [
            best
            for best, bud in zip(self.search.best(level), buds, strict=True)
            if best and best[1] > margin and best[1] + margin >= self.min_gain * sum(bud.counts)
        ]
        child, sides = self._send_down(level, forks)
        labels = len(cards.labels)
        counts = np.bincount(child * labels + cards.y[level.rows], None, 2 * len(buds) * labels)
        counts = counts.reshape(-1, labels)
        listed: list[list[int]] = counts.tolist()
        for node, _, _, column, cut in forks:
            yes, no = listed[2 * node], listed[2 * node + 1]
            side = sides.get(node) or missing_side(yes, no, (), self.criterion)
            buds[node].fork = question_for(cards.features[column], cut, side), _Bud(yes), _Bud(no)
        return child, counts

    def _send_down(self, level: Level, forks: list[Contender]) -> tuple[Ints, dict[int, Answer]]:
        """Each card's child, and the missing side of the nodes that ask about irregular columns."""
        rows, nodes, counts = level
        columns, limits = np.zeros(len(counts), np.intp), np.zeros(len(counts))
        irregular = []
        for fork in forks:
            node, _, _, column, cut = fork
            columns[node], limits[node] = column, cut[0]
            if self.irregular[column]:
                irregular.append(fork)
        says_no = self.cards.values[rows, columns[nodes]] > limits[nodes]
        sides = {}
        if irregular:
            by_node = nodes.astype(np.min_scalar_type(len(counts))).argsort(kind="stable")
            borders = [0, *counts.sum(axis=1).cumsum().tolist()]
            for node, _, _, column, cut in irregular:
                places = by_node[borders[node] : borders[node + 1]]
                yes, missing = ask(
                    question_for(self.cards.features[column], cut), self.cards, rows[places]
                )
                sides[node] = self._missing_side(rows[places], yes + 2 * missing)
                says_no[places] = ~(yes | missing) if sides[node] == "yes" else ~yes
        return nodes + nodes + says_no, sides

    def _missing_side(self, rows: Ints, answers: Ints) -> Answer:
        """`answers` is 0 for no, 1 for yes and 2 for missing."""
        labels = len(self.cards.labels)
        counts = np.bincount(answers * labels + self.cards.y[rows], minlength=3 * labels)
        no, yes, missing = counts.reshape(3, labels).tolist()
        return missing_side(yes, no, missing, self.criterion, self.min_leaf)


def _next_level(
    level: Level, buds: list[_Bud], child: Ints, counts: Ints
) -> tuple[list[_Bud], Level]:
    """The children that still hold more than one label."""
    mixed: list[_Bud] = []
    kept, numbers = [], [-1] * len(counts)
    pure = counts.shape[1] - 1
    for node, bud in enumerate(buds):
        if bud.fork is not None:
            for number, young in enumerate(bud.fork[1:], 2 * node):
                if young.counts.count(0) < pure:
                    numbers[number] = len(mixed)
                    kept.append(number)
                    mixed.append(young)
    nodes = np.array(numbers)[child]
    staying = (nodes >= 0).nonzero()[0]
    return mixed, Level(level.rows[staying], nodes[staying], counts.take(kept, 0))
