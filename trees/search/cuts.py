"""The best cuts along features that have an order, for all nodes of a level at once.

Each feature's values are ranked once. One integer *key* then holds a card's node, rank and label,
and sorting the keys lines up the cards of every node.
"""

from collections.abc import Iterator

import numpy as np

from trees.cards import Cards, Floats, Ints
from trees.criteria import Criterion
from trees.search.level import Contender, Level
from trees.search.running import Running

# Features are swept in blocks of about this many values, which stay in the processor's cache.
_BLOCK = 16_384


class Cuts:
    def __init__(
        self, cards: Cards, columns: list[int], criterion: Criterion, min_leaf: int, margin: float
    ) -> None:
        self.criterion, self.min_leaf, self.margin = criterion, min_leaf, margin
        width = max(_BLOCK // len(cards), 1)
        self.blocks = [
            _Block(cards, columns[start : start + width]) for start in range(0, len(columns), width)
        ]
        # With no other features in the contest, only a tie among these calls for Gini gains.
        self.alone = len(self.blocks) == 1 and len(columns) == len(cards.features)

    def contenders(self, level: Level) -> Iterator[Contender]:
        """Per node, at least every cut whose gain is within the margin of the greatest."""
        running = Running(level.counts, self.min_leaf)
        gains_at, ginis_at = running.gains(self.criterion), None
        node_keys = self.blocks[0].node_keys(level)
        floor = None
        for block in self.blocks:
            keys = block.keys.take(level.rows, 1) | node_keys
            keys.sort()
            slots = block.slots(keys, running.places)
            gains = ginis = gains_at(slots)
            block.keep_gaps(keys, gains)
            best = np.fmax.reduceat(np.fmax.reduce(gains), running.starts) - self.margin
            floor = best if floor is None else np.fmax(floor, best)
            near = (gains >= floor.repeat(running.sizes)).ravel().nonzero()[0]
            if self.criterion != "gini" and len(near):
                undisputed = self.alone and len(near) == np.count_nonzero(best == best)
                if not undisputed:
                    ginis_at = ginis_at or running.gains("gini")
                    ginis = ginis_at(slots)
            yield from block.read(near, keys, gains, ginis)


class _Block:
    """Some features as keys, a *lane* each; with missing values two: those last, and first."""

    def __init__(self, cards: Cards, columns: list[int]) -> None:
        self.columns = columns
        self.label_bits = (len(cards.labels) - 1).bit_length()
        self.label_type = np.min_scalar_type(len(cards.labels))
        # Ranks count from 1, which leaves the lowest and the highest for missing values.
        self.top_rank = (1 << (len(cards) + 1).bit_length()) - 1
        self.node_shift = self.label_bits + self.top_rank.bit_length()

        cells = cards.values.T[columns]
        ranks, self.values, self.all_distinct = _rank(cells)
        missing = np.isnan(cells)
        self.has_missing = bool(missing.any())
        if self.has_missing:
            twice = np.flatnonzero(missing.any(axis=1))
            ranks = np.vstack([np.where(missing, self.top_rank, ranks), (ranks * ~missing)[twice]])
            self.values = np.vstack([self.values, self.values[twice]])
            self.columns = columns + [columns[lane] for lane in twice]
        self.keys = _narrowed(ranks << self.label_bits | cards.y, 1 << self.node_shift)
        self.lanes = np.arange(len(self.columns))[:, None]

    def node_keys(self, level: Level) -> Ints:
        return _narrowed(level.node << self.node_shift, len(level.counts) << self.node_shift)

    def slots(self, keys: Ints, places: Ints) -> Ints:
        labels = (keys & (1 << self.label_bits) - 1).astype(self.label_type)
        by_label = labels.argsort(kind="stable")
        by_label += self.lanes * len(places)
        slots = np.empty(keys.shape, np.intp)
        slots.ravel()[by_label] = places
        return slots

    def keep_gaps(self, keys: Ints, gains: Floats) -> None:
        """Rules out cuts between equal values, and next to missing ones."""
        if self.all_distinct and not self.has_missing:
            return
        ranks = keys >> self.label_bits & self.top_rank
        is_gap = ranks[:, :-1] != ranks[:, 1:]
        if self.has_missing:
            is_gap &= (ranks[:, :-1] != 0) & (ranks[:, 1:] != self.top_rank)
        gains[:, :-1] += _NAN_UNLESS.take(is_gap)

    def read(self, near: Ints, keys: Ints, gains: Floats, ginis: Floats) -> list[Contender]:
        found: list[Contender] = []
        width, shift, top = keys.shape[1], self.label_bits, self.top_rank
        key, value = keys.item, self.values.item
        for at in near.tolist():
            lane, below, above = at // width, key(at), key(at + 1)
            cut = value(lane, below >> shift & top), value(lane, above >> shift & top)
            node = below >> self.node_shift
            found.append((node, gains.item(at), ginis.item(at), self.columns[lane], cut))
        return found


# Adding one of these is several times quicker than assigning through a mask.
_NAN_UNLESS = np.array([np.nan, 0.0])


def _rank(cells: Floats) -> tuple[Ints, Floats, bool]:
    """Per row of cells: each cell's rank, and each rank's value. And whether no two are equal."""
    lanes = np.arange(len(cells))[:, None]
    order = cells.argsort() + lanes * cells.shape[1]
    in_order = cells.take(order)
    rises = np.ones(cells.shape, dtype=np.intp)
    rises[:, 1:] = in_order[:, 1:] != in_order[:, :-1]
    rising = np.add.accumulate(rises, 1)
    ranks, values = np.empty_like(rising), np.empty((len(cells), cells.shape[1] + 1))
    ranks.ravel()[order] = rising
    values.ravel()[rising + lanes * values.shape[1]] = in_order
    return ranks, values, np.count_nonzero(rises) == rises.size


def _narrowed(keys: Ints, limit: int) -> Ints:
    """32-bit keys sort twice as fast."""
    return keys.astype(np.int32) if limit <= 2**31 else keys
