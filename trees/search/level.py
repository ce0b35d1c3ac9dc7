"""What a search is given, and what it finds."""

from dataclasses import dataclass

import numpy as np

from trees.cards import Cards, Ints


@dataclass(slots=True)
class Level:
    """Some nodes that are searched together, numbered from 0. None of them is empty."""

    nodes: int
    # The cards in those nodes: each one's row, and its node.
    rows: Ints
    node: Ints
    # A row per label, a column per node.
    counts: Ints

    @classmethod
    def single(cls, cards: Cards, rows: Ints) -> "Level":
        counts = np.bincount(cards.y[rows], None, len(cards.labels))
        return cls(1, rows, np.zeros(len(rows), np.intp), counts[:, None])


# For numbers, the values on either side of a gap. For categories in order, it starts with the last
# that answers yes; for others, it is all that do.
Cut = tuple[float, ...]

# A question that may be the best of its node: (node, gain, Gini gain, column, cut). Gains are in
# units of cost. A plain tuple, because on small tables making these is much of the work.
Contender = tuple[int, float, float, int, Cut]
