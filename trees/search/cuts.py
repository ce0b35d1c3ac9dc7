"""The best cuts along features that have an order, for all nodes of a level at once.

Each feature's values are ranked once. One integer *key* then holds a card's node, its rank and a
*tag* for its feature and label, and sorting the keys lines up the cards of every node.
"""

from typing import Any

import numpy as np

from trees.cards import Cards, Floats, Ints
from trees.criteria import Criterion
from trees.search.level import Contender, Level
from trees.search.running import Running

# Features are swept in blocks of about this many values, which stay in the processor's cache.
_BLOCK = 32_768
# Up to about this many tied cuts are quicker to compare one by one.
_FEW_TIES = 48


class Cuts:
    def __init__(
        self, cards: Cards, columns: list[int], criterion: Criterion, min_leaf: int, margin: float
    ) -> None:
        self.criterion, self.min_leaf, self.bits = criterion, min_leaf, len(cards).bit_length()
        self.margin: Floats = np.array(margin)  # numpy converts a plain number anew on every use
        width = min(max(_BLOCK // len(cards), 1), len(columns))
        self.blocks = [
            _Block(cards, columns[start : start + width], 2 * width)
            for start in range(0, len(columns), width)
        ]
        # With no other features in the contest, only a tie among these calls for Gini gains.
        self.alone = len(self.blocks) == 1 and len(columns) == len(cards.features)

    def contenders(self, level: Level) -> list[Contender]:
        """Per node, a few cuts, among which is the best."""
        running = Running(level, self.bits, self.min_leaf)
        gains_at, ginis_at = running.gains(self.criterion), None
        node_keys = self.blocks[0].node_keys(level)
        found: list[Contender] = []
        floor = None
        for block in self.blocks:
            keys = block.keys.take(level.rows, 1) | node_keys
            keys.sort()
            slots = block.slots(keys, running.places)
            gains = ginis = gains_at(slots)
            block.keep_gaps(keys, gains)
            best = self._least_to_tie(gains, running)
            floor = best if floor is None else np.fmax(floor, best)
            is_near = gains >= floor.repeat(running.sizes)
            near = is_near.ravel().nonzero()[0]
            if self.criterion != "gini" and len(near):
                undisputed = self.alone and len(near) == np.count_nonzero(best == best)
                if not undisputed:
                    ginis_at = ginis_at or running.gains("gini")
                    ginis = ginis_at(slots)
            if len(near) > _FEW_TIES + len(best) * 2:
                near = self._first_by_gini(np.where(is_near, ginis, np.nan), running)
            found += block.read(near, keys, gains, ginis)
        return found

    def _least_to_tie(self, gains: Floats, running: Running) -> Floats:
        best: Floats = np.fmax.reduceat(np.fmax.reduce(gains), running.starts)
        return best - self.margin

    def _first_by_gini(self, ginis: Floats, running: Running) -> Ints:
        """Per lane and node, the first cut that ties for the best. Every cut may well tie."""
        near = np.flatnonzero(ginis >= self._least_to_tie(ginis, running).repeat(running.sizes))
        starts = np.arange(0, ginis.size, ginis.shape[1])[:, None] + running.starts
        firsts = np.unique(near.searchsorted(starts))
        return np.asarray(near[firsts[firsts < len(near)]])


class _Block:
    """Some features as keys, a *lane* each; with missing values two: those last, and first."""

    def __init__(self, cards: Cards, columns: list[int], most_lanes: int) -> None:
        self.columns, labels = columns, len(cards.labels)
        self.tag_bits = (most_lanes * labels - 1).bit_length()
        # Ranks count from 1, which leaves the lowest and the highest for missing values.
        self.top_rank = (1 << (len(cards) + 1).bit_length()) - 1
        self.node_shift = self.tag_bits + self.top_rank.bit_length()

        cells = cards.values.T[columns]
        ranks, self.values, self.all_distinct = _rank(cells)
        missing = np.isnan(cells)
        self.has_missing = np.count_nonzero(missing) > 0
        if self.has_missing:
            twice = np.flatnonzero(missing.any(axis=1))
            ranks = np.vstack([np.where(missing, self.top_rank, ranks), (ranks * ~missing)[twice]])
            self.values = np.vstack([self.values, self.values[twice]])
            self.columns = columns + [columns[lane] for lane in twice]
        tags = len(self.columns) * labels
        ranks <<= self.tag_bits
        ranks += np.arange(0, tags, labels)[:, None] + cards.y
        self.keys = ranks.astype(_key_type(1 << self.node_shift), copy=False)
        self.tag_mask = np.array((1 << self.tag_bits) - 1, self.keys.dtype)
        self.tag_type = np.min_scalar_type(tags - 1)

    def node_keys(self, level: Level) -> Ints:
        limit = len(level.counts) << self.node_shift
        return np.arange(0, limit, 1 << self.node_shift, dtype=_key_type(limit))[level.node]

    def slots(self, keys: Ints, places: Ints) -> Ints:
        by_tag = (keys & self.tag_mask).astype(self.tag_type).argsort(None, "stable")
        slots = np.empty(keys.shape, np.intp)
        slots.ravel()[by_tag.reshape(keys.shape)] = places
        return slots

    def keep_gaps(self, keys: Ints, gains: Floats) -> None:
        """Rules out cuts between equal values, and next to missing ones."""
        if self.all_distinct and not self.has_missing:
            return
        ranks = keys >> self.tag_bits & self.top_rank
        is_gap = ranks[:, :-1] != ranks[:, 1:]
        if self.has_missing:
            is_gap &= (ranks[:, :-1] != 0) & (ranks[:, 1:] != self.top_rank)
        gains[:, :-1] += _NAN_UNLESS.take(is_gap)

    def read(self, near: Ints, keys: Ints, gains: Floats, ginis: Floats) -> list[Contender]:
        found: list[Contender] = []
        width, shift, top = keys.shape[1], self.tag_bits, self.top_rank
        key, value, gain, gini = keys.item, self.values.item, gains.item, ginis.item
        node_shift, columns = self.node_shift, self.columns
        for at in near.tolist():
            lane, below, above = at // width, key(at), key(at + 1)
            cut = value(lane, (below >> shift & top) - 1), value(lane, (above >> shift & top) - 1)
            found.append((below >> node_shift, gain(at), gini(at), columns[lane], cut))
        return found


# Adding one of these is several times quicker than assigning through a mask.
_NAN_UNLESS = np.array([np.nan, 0.0])


def _rank(cells: Floats) -> tuple[Ints, Floats, bool]:
    """Per row of cells: each cell's rank from 1, the distinct values, and if no two are equal."""
    starts = np.arange(0, cells.size, cells.shape[1])[:, None]
    order = cells.argsort()
    order += starts
    values = cells.take(order)
    rises = values[:, 1:] != values[:, :-1]
    ranks = np.empty(order.shape, np.intp)
    all_distinct = np.count_nonzero(rises) == rises.size
    if all_distinct:
        ranks.ravel()[order] = np.arange(1, cells.shape[1] + 1)
    else:
        rising = np.ones_like(order)
        rising[:, 1:] = rises
        ranks.ravel()[order] = np.add.accumulate(rising, 1, None, rising)
        values.ravel()[rising + (starts - 1)] = values.copy()
    return ranks, values, all_distinct


def _key_type(limit: int) -> type[np.signedinteger[Any]]:
    """32-bit keys sort twice as fast."""
    return np.int32 if limit < 2**31 else np.int64
