"""What a search is given, and what it finds."""

from typing import NamedTuple

import numpy as np

from trees.cards import Cards, Ints


class Level(NamedTuple):
    """Some nodes that are searched together, numbered from 0. None of them is empty."""

    # The cards in those nodes: each one's row, and its node.
    rows: Ints
    node: Ints
    # A row per node, a column per label.
    counts: Ints

    @classmethod
    def single(cls, cards: Cards, rows: Ints) -> "Level":
        counts = np.bincount(cards.y.take(rows), minlength=len(cards.labels))
        return cls(rows, np.zeros(len(rows), dtype=np.intp), counts[None])


# For numbers, the values on either side of a gap. For categories in order, it starts with the last
# that answers yes; for others, it is all that do.
Cut = tuple[float, ...]

# A question that may be the best of its node: (node, gain, Gini gain, column, cut). Gains are in
# units of cost. A plain tuple, because on small tables making these is much of the work.
Contender = tuple[int, float, float, int, Cut]
