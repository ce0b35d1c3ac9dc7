"""The computer's greedy tree, grown a level at a time."""

import numpy as np

from trees.asking import ask
from trees.cards import Bools, Cards, Floats, Ints
from trees.criteria import Criterion, check_criterion, missing_side
from trees.search import Level, Search, Winners, question_for
from trees.sketch import Sketch
from trees.tree import MAX_DEPTH, Answer, Tree

_largest = np.maximum.reduce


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
    if not isinstance(min_leaf, (int, np.integer)) or min_leaf < 1:
        raise ValueError(f"min_leaf must be an integer of at least 1, not {min_leaf}.")
    if not min_gain >= 0:
        raise ValueError(f"min_gain must be at least 0, not {min_gain}.")
    counts = np.bincount(cards.y, None, len(cards.labels))
    root, sketch = tuple(counts.tolist()), Sketch(cards)
    if max_depth and cards.features and len(root) - root.count(0) > 1:
        # Left alone, each of numpy's scratch buffers would be as large as a small table.
        usual = np.setbufsize(16 * min(cards.values.size // 128 + 1, 512))
        try:
            _Growth(cards, criterion, min_leaf, min_gain).fill(sketch, counts, max_depth)
        finally:
            np.setbufsize(usual)
    return sketch.tree(root)


def depth_limit(max_depth: int | None) -> int:
    if max_depth is not None and max_depth < 0:
        raise ValueError(f"max_depth must be at least 0, not {max_depth}.")
    return MAX_DEPTH if max_depth is None else min(max_depth, MAX_DEPTH)


class _Growth:
    __slots__ = ("cards", "cells", "criterion", "min_gain", "min_leaf", "search", "size")

    def __init__(self, cards: Cards, criterion: Criterion, min_leaf: int, min_gain: float) -> None:
        self.cards, self.criterion = cards, criterion
        self.min_leaf, self.min_gain = min_leaf, min_gain
        self.search = Search(cards, range(len(cards.features)), criterion, min_leaf)
        self.cells, self.size = cards.values.ravel("F"), np.array(len(cards.y))

    def fill(self, sketch: Sketch, counts: Ints, max_depth: int) -> None:
        size = len(self.cards.y)
        level = Level(np.arange(size), np.zeros(size, np.intp), self.size[None], counts[:, None])
        for to_go in reversed(range(max_depth)):
            level, idle = self._split(level, sketch)
            if not to_go:
                break
            mixed = _largest(level.counts) < level.sizes
            for node in idle:
                mixed[2 * node : 2 * node + 2] = False
            level = level.only(mixed)
            if not len(level.rows):
                break

    def _split(self, level: Level, sketch: Sketch) -> tuple[Level, list[int]]:
        """The children, 2n and 2n + 1 of node n; and the nodes that ask nothing after all."""
        best, margin = self.search.best(level), self.search.margin
        idle = []
        if self.min_gain or not all(map(margin.__lt__, best.gain.tolist())):
            worth = (best.gain > margin) & ((best.gain + margin) / level.sizes >= self.min_gain)
            idle = np.flatnonzero(~worth).tolist()
        node, rows = level.node, level.rows
        values = self.cells[(best.column * self.size)[node] + rows]
        says_no = values > best.below[node]
        if best.subsets:
            self._ask_subsets(level, best, says_no)
        sides = self._send_missing(level, values, says_no) if self.cards.incomplete else {}
        child = node + node + says_no.astype(np.intp)
        children = Level.of(self.cards, rows, child, 2 * len(level.sizes))
        sketch.add(best, idle, sides, children)
        return children, idle

    def _ask_subsets(self, level: Level, best: Winners, says_no: Bools) -> None:
        """Answers for the cards with a value, in the nodes that ask about a subset."""
        by_node = level.node.astype(np.min_scalar_type(len(level.sizes))).argsort(kind="stable")
        borders = [0, *level.sizes.cumsum().tolist()]
        for node, cut in best.subsets.items():
            places = by_node[borders[node] : borders[node + 1]]
            question = question_for(self.cards.features[best.column[node]], cut)
            yes, missing = ask(question, self.cards, level.rows[places])
            says_no[places] = ~(yes | missing)

    def _send_missing(self, level: Level, values: Floats, says_no: Bools) -> dict[int, Answer]:
        """Answers for the cards without a value, and gives the side of each node that has some."""
        missing, nodes = np.isnan(values), len(level.sizes)
        if not missing.any():
            return {}
        answers = Level.of(
            self.cards, level.rows, 3 * level.node + says_no + 2 * missing, 3 * nodes
        )
        sides, go_no = {}, np.zeros(nodes, np.bool_)
        for node in np.flatnonzero(answers.sizes[2::3]).tolist():
            yes, no, unknown = answers.counts[:, 3 * node : 3 * node + 3].T.tolist()
            sides[node] = missing_side(yes, no, unknown, self.criterion, self.min_leaf)
            go_no[node] = sides[node] == "no"
        says_no |= missing & go_no[level.node]
        return sides
