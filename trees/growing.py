"""The computer's greedy tree, grown a level at a time."""

import numpy as np

from trees.asking import ask
from trees.cards import Bools, Cards, Ints
from trees.criteria import Criterion, check_criterion, larger_side, missing_side
from trees.search import Contender, Level, Search, asks_subsets, question_for
from trees.settling import Ancestors, by_label, majority_leaf
from trees.tree import MAX_DEPTH, Answer, Question, Split, Tree

# While a tree grows, the node at address n has its children at 2n and 2n + 1.
_ROOT = 1
# A question, and the counts of its yes and no sides.
_Fork = tuple[Question, list[int], list[int]]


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
    counts: list[int] = level.counts[0].tolist()
    forks: dict[int, _Fork] = {}
    if max_depth and cards.features and counts.count(0) < len(counts) - 1:
        forks = _Growth(cards, criterion, min_leaf, min_gain).forks(level, max_depth)
    return _build(_ROOT, counts, (), forks, cards.labels)


def depth_limit(max_depth: int | None) -> int:
    if max_depth is not None and max_depth < 0:
        raise ValueError(f"max_depth must be at least 0, not {max_depth}.")
    return MAX_DEPTH if max_depth is None else min(max_depth, MAX_DEPTH)


def _build(
    address: int,
    counts: list[int],
    ancestors: Ancestors,
    forks: dict[int, _Fork],
    labels: tuple[str, ...],
) -> Tree:
    if address not in forks:
        return majority_leaf(labels, counts, ancestors)
    question, yes, no = forks.pop(address)
    ancestors = (counts, *ancestors)
    return Split(
        question,
        _build(2 * address, yes, ancestors, forks, labels),
        _build(2 * address + 1, no, ancestors, forks, labels),
        by_label(labels, counts),
    )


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
        self.cells = cards.values.ravel("F")

    def forks(self, level: Level, max_depth: int) -> dict[int, _Fork]:
        """By address. Within a level, node n has the children 2n and 2n + 1 too."""
        features, y, labels = self.cards.features, self.cards.y, len(self.cards.labels)
        forks: dict[int, _Fork] = {}
        addresses = [_ROOT]
        for to_go in reversed(range(max_depth)):
            asked = self._worth_asking(level)
            child, sides = self._send_down(level, asked)
            counts = np.bincount(child * labels + y[level.rows], None, 2 * level.counts.size)
            counts = counts.reshape(-1, labels)
            listed: list[list[int]] = counts.tolist()
            # The children that still hold more than one label, and their addresses.
            mixed, below = [], []
            for node, _, _, column, cut in asked:
                yes, no, address = listed[2 * node], listed[2 * node + 1], addresses[node]
                side = sides[node] if node in sides else larger_side(yes, no)
                forks[address] = question_for(features[column], cut, side), yes, no
                if yes.count(0) < labels - 1:
                    mixed.append(2 * node)
                    below.append(2 * address)
                if no.count(0) < labels - 1:
                    mixed.append(2 * node + 1)
                    below.append(2 * address + 1)
            if not (mixed and to_go):
                break
            level, addresses = _only(mixed, level.rows, child, counts), below
        return forks

    def _worth_asking(self, level: Level) -> list[Contender]:
        margin = self.search.margin
        gaining = [best for best in self.search.best(level) if best and best[1] > margin]
        if not self.min_gain:
            return gaining
        needed = self.min_gain * level.counts.sum(axis=1)
        return [best for best in gaining if best[1] + margin >= needed[best[0]]]

    def _send_down(self, level: Level, asked: list[Contender]) -> tuple[Ints, dict[int, Answer]]:
        """Each card's child, and the missing side of the nodes where some lack a value."""
        rows, nodes, counts = level
        size = len(self.cards.y)
        starts, limits = np.zeros(len(counts), np.intp), np.zeros(len(counts))
        irregular = []
        for node, _, _, column, cut in asked:
            starts[node], limits[node] = column * size, cut[0]
            if self.irregular[column]:
                irregular.append((node, column, cut))
        says_no = self.cells[starts[nodes] + rows] > limits[nodes]
        sides = {}
        if irregular:
            by_node = nodes.astype(np.min_scalar_type(len(counts))).argsort(kind="stable")
            borders = [0, *counts.sum(axis=1).cumsum().tolist()]
            for node, column, cut in irregular:
                places = by_node[borders[node] : borders[node + 1]]
                here, question = rows[places], question_for(self.cards.features[column], cut)
                yes, missing = ask(question, self.cards, here)
                if missing.any():
                    sides[node] = self._missing_side(here, yes + 2 * missing)
                says_no[places] = ~(yes | missing) if sides.get(node) == "yes" else ~yes
        return nodes + nodes + says_no, sides

    def _missing_side(self, rows: Ints, answers: Ints) -> Answer:
        """`answers` is 0 for no, 1 for yes and 2 for missing."""
        labels = len(self.cards.labels)
        counts = np.bincount(answers * labels + self.cards.y[rows], minlength=3 * labels)
        no, yes, missing = counts.reshape(3, labels).tolist()
        return missing_side(yes, no, missing, self.criterion, self.min_leaf)


def _only(kept: list[int], rows: Ints, nodes: Ints, counts: Ints) -> Level:
    """The level of some of these nodes, numbered afresh."""
    numbers = [-1] * len(counts)
    for number, node in enumerate(kept):
        numbers[node] = number
    nodes = np.array(numbers)[nodes]
    staying = (nodes >= 0).nonzero()[0]
    return Level(rows[staying], nodes[staying], counts.take(kept, 0))
