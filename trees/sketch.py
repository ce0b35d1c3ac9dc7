"""A growing tree, kept as a few bytes a question until it is finished.

As nodes, the questions found so far would take as much memory as the search for the next ones.
"""

from array import array
from collections.abc import Iterator
from struct import Struct

import numpy as np

from trees.cards import Cards
from trees.criteria import larger_side
from trees.search import Cut, Level, Winners, question_for
from trees.settling import Ancestors, majority_leaf
from trees.tree import Answer, Leaf, Split, Tally, Tree, make


class Sketch:
    """An *entry* for each node that was searched: level after level, from left to right."""

    __slots__ = (
        "above",
        "below",
        "cards",
        "columns",
        "count_type",
        "leaves",
        "levels",
        "sides",
        "subsets",
        "tallies",
        "tally_format",
    )

    def __init__(self, cards: Cards) -> None:
        self.cards, self.count_type = cards, np.min_scalar_type(len(cards.y))
        self.levels: list[Iterator[int]] = []
        # By entry. The column is None where a node asks nothing. The yes side's tally comes first.
        self.columns: list[int | None] = []
        self.below, self.above, self.tallies = array("d"), array("d"), bytearray()
        self.subsets: dict[int, Cut] = {}
        self.sides: dict[int, Answer] = {}

    def add(
        self, best: Winners, idle: list[int], sides: dict[int, Answer], children: Level
    ) -> None:
        """The next level, with the missing side of the nodes where some cards have no value."""
        start = len(self.columns)
        self.columns += best.column.tolist()
        self.levels.append(iter(range(start, len(self.columns))))
        self.below.frombytes(best.below.tobytes())
        self.above.frombytes(best.above.tobytes())
        self.tallies += children.counts.T.astype(self.count_type, "C").tobytes()
        for node in idle:
            self.columns[start + node] = None
        for node in best.subsets:
            self.subsets[start + node] = best.subsets[node]
        for node in sides:
            self.sides[start + node] = sides[node]

    def tree(self, root: Tally) -> Tree:
        """This uses the sketch up."""
        self.levels.append(iter(()))
        self.tally_format = Struct(f"{len(root)}{self.count_type.char}")
        # Deep trees end in many equal leaves, such as one card of some label.
        self.leaves: dict[Tally, Leaf] = {}
        return self._node(root, len(self.cards.y), ())

    def _node(self, tally: Tally, size: int, ancestors: Ancestors) -> Tree:
        # Going depth first meets the mixed nodes of each level from left to right too.
        entry = None if size in tally else next(self.levels[len(ancestors)], None)
        if entry is None or (column := self.columns[entry]) is None:
            return self.leaves.get(tally) or self._new_leaf(tally, ancestors)
        width = self.tally_format.size
        yes = self.tally_format.unpack_from(self.tallies, 2 * entry * width)
        no = self.tally_format.unpack_from(self.tallies, 2 * entry * width + width)
        yes_size = sum(yes)
        no_size = size - yes_size
        side = self.sides[entry] if entry in self.sides else larger_side(yes_size, no_size)
        cut = self.subsets.get(entry) or (self.below[entry], self.above[entry])
        question = question_for(self.cards.features[column], cut, side)
        ancestors = (tally, *ancestors)
        left, right = self._node(yes, yes_size, ancestors), self._node(no, no_size, ancestors)
        return make(Split, (question, left, right, self.cards.labels, tally))

    def _new_leaf(self, tally: Tally, ancestors: Ancestors) -> Leaf:
        leaf = majority_leaf(self.cards.labels, tally, ancestors)
        if not leaf.tie:
            self.leaves[tally] = leaf
        return leaf
