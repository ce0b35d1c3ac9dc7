"""Some features, ranked once, that line up the cards of any level.

One integer *key* holds a card's node and then its rank, so sorting the keys lines up every node.
"""

import numpy as np

from trees.cards import Cards, Floats, Ints
from trees.search.level import Level

# Adding one of these is several times quicker than assigning through a mask.
_NAN_UNLESS = np.array([np.nan, 0.0])
# Keys of this type sort twice as fast as 64-bit ones.
_SHORT, _SHORT_LIMIT = np.dtype(np.int32), 2**31


class Block:
    """A *lane* for each feature. One with missing values has two: those cards last, and first.

    The ranks count on through the lanes, so a rank is an index into `values` and `tags`.
    """

    __slots__ = (
        "columns",
        "has_ties",
        "incomplete",
        "mask",
        "node_keys",
        "ranks",
        "step",
        "tags",
        "values",
    )

    def __init__(self, cards: Cards, columns: list[int]) -> None:
        size, labels = len(cards.y), len(cards.labels)
        self.incomplete = sorted(cards.incomplete.intersection(columns))
        self.columns = np.array(columns + self.incomplete)
        cells = cards.values.T.take(self.columns, 0)
        lanes, order = len(cells), cells.argsort()
        for lane in range(len(columns), lanes):
            order[lane] = np.roll(order[lane], np.count_nonzero(np.isnan(cells[lane])))
        order = order.ravel()
        # A tag stands for a lane and a label.
        tags = cards.y[order] + np.arange(0, lanes * labels, labels).repeat(size)
        self.tags = tags.astype(np.min_scalar_type(lanes * labels - 1))
        order += np.arange(0, cells.size, size).repeat(size)
        self.values = values = cells.take(order)
        self.has_ties = bool(self.incomplete or len((values[1:] == values[:-1]).nonzero()[0]))
        self.ranks = np.empty(cells.shape, _SHORT)
        self.ranks.ravel()[order] = np.arange(cells.size, dtype=_SHORT)
        self.step = step = 1 << cells.size.bit_length()
        self.mask = np.array(step - 1, _SHORT)  # numpy converts a plain number anew on every use
        # The nodes' part of a key, for as many nodes as short keys can hold.
        self.node_keys = np.arange(0, min(size * step // 2, _SHORT_LIMIT), step, dtype=_SHORT)

    def line_up(self, level: Level) -> tuple[Ints, Ints]:
        """The ranks of the cards by lane, node and value; and their order by lane and label."""
        is_short = len(level.sizes) <= len(self.node_keys)
        keys = self.ranks.take(level.rows, 1) | (
            self.node_keys[level.node] if is_short else level.node * self.step
        )
        keys.sort()
        ranks = keys.ravel()
        ranks &= self.mask
        return ranks, self.tags.take(ranks).argsort(None, "stable")

    def keep_gaps(self, ranks: Ints, scores: Floats) -> None:
        """Rules out cuts between equal values, and next to missing ones."""
        values = self.values.take(ranks)
        scores.ravel()[:-1] += _NAN_UNLESS.take(values[:-1] < values[1:])

    def first(
        self, ranks: Ints, cuts: Ints, nodes: Ints, node_count: int, lane_length: Ints
    ) -> tuple[Ints, Floats, Floats]:
        """Per node, of its cuts the leftmost column's lowest: the column and the gap's two values.

        The cuts come from the last to the first, as indices into the ranks.
        """
        if self.incomplete:  # then the lanes alone do not put them in order
            values, columns = self.values.take(ranks[cuts]), self.columns[cuts // lane_length]
            back = np.lexsort((values, columns))[::-1]
            cuts, nodes = cuts[back], nodes[back]
        firsts = np.zeros(node_count, np.intp)
        firsts.put(nodes, cuts)  # of several for a node, the last put stays
        below, above = self.values.take(ranks[firsts]), self.values.take(ranks[1:][firsts])
        return self.columns[firsts // lane_length], below, above
