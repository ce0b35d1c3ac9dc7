"""What a search is given: some nodes and their cards."""

from dataclasses import dataclass

import numpy as np

from trees.cards import Bools, Cards, Ints


@dataclass(slots=True)
class Level:
    """Some nodes that are searched together, numbered from 0."""

    # The cards in those nodes: each one's row, and its node.
    rows: Ints
    node: Ints
    # How many cards each node has, and the same with a row per label.
    sizes: Ints
    counts: Ints

    @classmethod
    def single(cls, cards: Cards, rows: Ints) -> "Level":
        counts = np.bincount(cards.y[rows], None, len(cards.labels))
        return cls(rows, np.zeros(len(rows), np.intp), np.array([len(rows)]), counts[:, None])

    @classmethod
    def of(cls, cards: Cards, rows: Ints, node: Ints, nodes: int) -> "Level":
        labels = len(cards.labels)
        cells = cards.y[rows]
        cells *= np.array(nodes)
        cells += node
        counts = np.bincount(cells, None, labels * nodes)
        return cls(rows, node, np.bincount(node, None, nodes), counts.reshape(labels, nodes))

    def only(self, keep: Bools) -> "Level":
        """The level of some of these nodes, numbered afresh."""
        kept = keep.nonzero()[0]
        if len(kept) == len(keep):
            return self
        numbers = np.empty(len(keep), np.intp)
        numbers[kept] = np.arange(len(kept))
        staying = keep[self.node].nonzero()[0]
        node = numbers[self.node[staying]]
        return Level(self.rows[staying], node, self.sizes[kept], self.counts.take(kept, 1))
