"""The best cuts along features that have an order, for all nodes of a level at once.

Each feature's values are ranked once. One integer *key* then holds a card's node, its rank and a
*tag* for its feature and label, and sorting the keys lines up the cards of every node.
"""

from functools import lru_cache
from math import ceil
from typing import Any

import numpy as np

from trees.cards import Cards, Floats, Ints
from trees.criteria import Criterion
from trees.search.level import Contender, Level
from trees.search.running import Running

# Features are swept in blocks of about this many values, which stay in the processor's cache.
_BLOCK = 16_384
# Up to about this many tied cuts are quicker to compare one by one.
_FEW_TIES = 48
# Adding one of these is several times quicker than assigning through a mask.
_NAN_UNLESS = np.array([np.nan, 0.0])


class Cuts:
    def __init__(
        self, cards: Cards, columns: list[int], criterion: Criterion, min_leaf: int, margin: float
    ) -> None:
        self.criterion, self.min_leaf, self.bits = criterion, min_leaf, len(cards).bit_length()
        self.margin: Floats = np.array(margin)  # numpy converts a plain number anew on every use
        width = ceil(len(columns) / ceil(len(columns) * len(cards) / _BLOCK))
        self.blocks = [
            _Block(cards, columns[start : start + width], 2 * width)
            for start in range(0, len(columns), width)
        ]
        # With no other features in the contest, only a tie among these calls for Gini gains.
        self.alone = width == len(cards.features)

    def contenders(self, level: Level) -> list[Contender]:
        """Per node, a few cuts, among which is the best."""
        running = Running(level, self.bits, self.min_leaf)
        gains_at, ginis_at = running.gains(self.criterion), None
        node_keys = _node_keys(level.nodes.bit_length(), self.blocks[0].node_shift)[level.node]
        found: list[Contender] = []
        floor = None
        for block in self.blocks:
            keys = block.keys.take(level.rows, 1) | node_keys
            keys.sort()
            slots = block.slots(keys, running.slots)
            gains = ginis = gains_at(slots)
            if block.has_ties:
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
            if len(near) > _FEW_TIES + 2 * level.nodes:
                near = self._first_by_gini(np.where(is_near, ginis, np.nan), running)
            found += block.read(near, keys, gains, ginis)
        return found

    def _least_to_tie(self, gains: Floats, running: Running) -> Floats:
        best: Floats = np.fmax.reduceat(np.fmax.reduce(gains), running.firsts)
        return best - self.margin

    def _first_by_gini(self, ginis: Floats, running: Running) -> Ints:
        """Per lane and node, the first cut that ties for the best. Every cut may well tie."""
        near = np.flatnonzero(ginis >= self._least_to_tie(ginis, running).repeat(running.sizes))
        starts = np.arange(0, ginis.size, ginis.shape[1])[:, None] + running.firsts
        firsts = np.unique(near.searchsorted(starts))
        return np.asarray(near[firsts[firsts < len(near)]])


class _Block:
    """Some features as keys, a *lane* each; with missing values two: those last, and first.

    The ranks count on through the lanes, so a rank is an index into `values`.
    """

    def __init__(self, cards: Cards, columns: list[int], most_lanes: int) -> None:
        size, labels = len(cards), len(cards.labels)
        twice = [column for column in columns if column in cards.incomplete]
        self.columns = columns + twice
        cells = cards.values.T[self.columns]
        order = cells.argsort()
        for lane in range(len(columns), len(cells)):
            order[lane] = np.roll(order[lane], np.count_nonzero(np.isnan(cells[lane])))
        order += np.arange(0, cells.size, size)[:, None]
        self.values = values = cells.take(order.ravel())
        self.has_ties = bool(twice or np.count_nonzero(values[1:] == values[:-1]))

        # All blocks lay their keys out alike, so they can share the nodes' part.
        self.rank_shift = shift = (most_lanes * labels - 1).bit_length()
        self.rank_mask = (1 << (most_lanes * size).bit_length()) - 1
        self.node_shift = shift + self.rank_mask.bit_length()
        tags = len(cells) * labels
        keys = np.arange(0, tags, labels)[:, None] + cards.y
        keys.ravel()[order.ravel()] += np.arange(0, cells.size << shift, 1 << shift)
        self.keys = keys.astype(_key_type(1 << self.node_shift), copy=False)
        self.tag_mask = np.array((1 << shift) - 1, self.keys.dtype)
        self.tag_type = np.min_scalar_type(tags - 1)

    def slots(self, keys: Ints, numbers: Ints) -> Ints:
        slots = np.empty(keys.shape, np.intp)
        slots.put((keys & self.tag_mask).astype(self.tag_type).argsort(None, "stable"), numbers)
        return slots

    def keep_gaps(self, keys: Ints, gains: Floats) -> None:
        """Rules out cuts between equal values, and next to missing ones."""
        values = self.values.take(keys >> self.rank_shift & self.rank_mask)
        gains[:, :-1] += _NAN_UNLESS.take(values[:, :-1] < values[:, 1:])

    def read(self, near: Ints, keys: Ints, gains: Floats, ginis: Floats) -> list[Contender]:
        found: list[Contender] = []
        size, shift, mask = self.keys.shape[1], self.rank_shift, self.rank_mask
        key, value, gain, gini = keys.item, self.values.item, gains.item, ginis.item
        node_shift, columns = self.node_shift, self.columns
        for at in near.tolist():
            below = key(at)
            rank = below >> shift & mask
            cut = value(rank), value(key(at + 1) >> shift & mask)
            found.append((below >> node_shift, gain(at), gini(at), columns[rank // size], cut))
        return found


@lru_cache(maxsize=64)
def _node_keys(bits: int, shift: int) -> Ints:
    limit = 1 << bits + shift
    return np.arange(0, limit, 1 << shift, dtype=_key_type(limit))


def _key_type(limit: int) -> type[np.signedinteger[Any]]:
    """32-bit keys sort twice as fast."""
    return np.int32 if limit < 2**31 else np.int64
