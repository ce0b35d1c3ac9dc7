"""How good every cut through sorted cards is, in the same time for any number of labels.

Sliding the divider past a card moves it from the no side to the yes side. That changes one count
on each side, so a sum over the labels changes by a step that depends only on how many cards of that
label came before. All features therefore take the same steps, each in its own order: the steps are
worked out once for a level, put in each feature's order, and added up.

A card's *place* is its position by node and value, and its *slot* is its position by label, node
and value. An *order* lists the place of each slot's card, counting on through some features.
"""

from abc import ABC, abstractmethod
from functools import lru_cache

import numpy as np

from trees.cards import Floats, Ints
from trees.criteria import Criterion, n_log_n
from trees.search.level import Level

# numpy looks these up or converts them anew on every use, which can double a small step's time.
_ONE, _ONE_CARD, _add_up = np.array(1), np.array(1.0), np.add.accumulate
_FLOAT, _SHORT, _LONG = np.dtype(np.float64), np.dtype(np.int32), np.dtype(np.intp)
# Below this, `put` is quicker for its short start; above, indexing is up to three times as quick.
_FEW_PLACES = 512


class Running(ABC):
    """For one level. It `follow`s one order at a time, and then gives that order's `scores`."""

    __slots__ = ("after", "before", "firsts", "lasts", "order", "places", "sizes")

    def __init__(self, level: Level, most_cards: int, min_leaf: int) -> None:
        self.sizes, nodes = level.sizes, len(level.sizes)
        self.places = places = len(level.rows)
        # A node's places form a run, and so do the slots of one label in a node.
        runs = np.concatenate((level.sizes, level.counts.ravel()))
        ends = _add_up(runs)
        firsts, lasts = ends - runs, ends - _ONE
        self.firsts, self.lasts = firsts[:nodes], lasts[:nodes]
        # For each place and then each slot: how many others of its run lie on either side.
        before, after = np.arange(2 * places, dtype=_LONG), lasts.repeat(runs)
        after -= before
        before -= firsts.repeat(runs)
        self._prepare(before, after, most_cards, min_leaf)
        holds_pairs = _SHORT if places < 2**16 else _LONG
        self.before: Ints = before[places:].astype(holds_pairs)
        self.after: Ints = after[places:].astype(holds_pairs)

    @abstractmethod
    def _prepare(self, before: Ints, after: Ints, most_cards: int, min_leaf: int) -> None: ...

    def follow(self, order: Ints) -> None:
        self.order = order

    @abstractmethod
    def scores(self) -> Floats:
        """With a row per feature, for the cut after each place; NaN where a side is too small."""

    def gains(self, best: Floats) -> Floats:
        """From a score for each node."""
        return best

    def likeness(self, cuts: Ints, places: Ints, nodes: Ints) -> Floats:
        """Of a few cuts, given as flat indices into the scores. This is the order's last use."""
        pairs = self._pairs(self.order)
        del self.order
        half: Floats = pairs[0].take(cuts) / (places + _ONE - self.firsts[nodes])
        half -= pairs[1].take(cuts) / (self.lasts[nodes] - places)
        return half + half

    def _in_order(self, steps: Ints) -> Ints:
        placed = np.empty((len(self.order) // self.places, self.places), steps.dtype)
        _put(placed, self.order, steps)
        return placed

    def _pairs(self, order: Ints) -> Ints:
        """The pairs of like cards on the yes side, and the negative of those on the no side."""
        pairs = np.empty((2, len(order) // self.places, self.places), self.before.dtype)
        yes, no = pairs[0], pairs[1]
        _put(yes, order, self.before)
        _put(no, order, self.after)
        _add_up(pairs, 2, pairs.dtype, pairs)
        # The sums go on through all nodes, so each node discounts the others.
        yes -= yes.take(self.firsts, 1).repeat(self.sizes, 1)
        no -= no.take(self.lasts, 1).repeat(self.sizes, 1)
        return pairs


class _Gini(Running):
    """The score is the likeness, which `Winners` defines."""

    __slots__ = ("no_weights", "pairs", "uncut", "yes_weights")

    def _prepare(self, before: Ints, after: Ints, most_cards: int, min_leaf: int) -> None:
        per_yes, per_no = _pair_weights(most_cards, min_leaf)
        self.yes_weights = per_yes[before[: self.places]]
        self.no_weights = per_no[after[: self.places]]

    def follow(self, order: Ints) -> None:
        self.pairs = self._pairs(order)

    def scores(self) -> Floats:
        sides = self.pairs.astype(_FLOAT)
        del self.pairs
        yes: Floats = sides[0]
        no = sides[1]
        yes *= self.yes_weights
        no *= self.no_weights
        # After a node's last place, the yes side is the uncut node.
        self.uncut: Floats = yes.take(self.lasts)
        yes -= no
        return yes

    def gains(self, best: Floats) -> Floats:
        # Likeness is the size less 2 less the cost for two sides, but less 1 for the uncut node.
        gains: Floats = best - self.uncut + _ONE_CARD
        return gains


class _Entropy(Running):
    """A side's cost is n·log n of its size, less that of each of its counts."""

    __slots__ = ("steps", "weights")

    def _prepare(self, before: Ints, after: Ints, most_cards: int, min_leaf: int) -> None:
        rises, units = _log_rises(most_cards, min_leaf)
        # A run's steps add up to zero, so each node starts afresh.
        self.steps = rises[before]
        self.steps -= rises[after]
        self.weights = units.take(after[: self.places], mode="clip")
        if min_leaf > 1:
            self.weights[before[: self.places] + 1 < min_leaf] = np.nan

    def scores(self) -> Floats:
        steps = self._in_order(self.steps[self.places :])
        steps -= self.steps[: self.places]
        total: Floats = _add_up(steps, 1, None, steps).astype(_FLOAT)
        del steps
        total *= self.weights
        return total


class _Errors(Running):
    """A side gets its largest count right.

    Offsetting a node's counts by its place lifts them above those of the nodes passed before, which
    restarts the running maximum. `unlift` takes the no side's offset away again.
    """

    __slots__ = ("first", "last", "unlift")

    def _prepare(self, before: Ints, after: Ints, most_cards: int, min_leaf: int) -> None:
        self.first = self.firsts.astype(_SHORT).repeat(self.sizes)
        self.last = self.lasts.astype(_SHORT).repeat(self.sizes)
        too_few = np.minimum(before[: self.places] + 1, after[: self.places]) < min_leaf
        self.unlift = np.where(too_few, np.nan, self.last + 1)

    def scores(self) -> Floats:
        right = self._in_order(self.before)
        right += self.first
        np.maximum.accumulate(right, 1, None, right)
        right -= right.take(self.lasts).repeat(self.sizes)
        no = self._in_order(self.after)
        no -= self.last
        backwards = no[:, ::-1]
        np.maximum.accumulate(backwards, 1, None, backwards)
        right.ravel()[:-1] += no.ravel()[1:]
        del no, backwards
        total = right.astype(_FLOAT)
        total += self.unlift
        return total


def _put(lanes: Ints, order: Ints, steps: Ints) -> None:
    """The same steps into each lane, in its order."""
    if len(order) < _FEW_PLACES:
        lanes.put(order, steps)
    else:
        lanes.ravel()[order] = steps[None].repeat(len(lanes), 0).ravel()


RUNNING: dict[Criterion, type[Running]] = {"gini": _Gini, "entropy": _Entropy, "errors": _Errors}


# Functions of a count of cards, to be looked up. They are NaN for a side that is too small.


@lru_cache(maxsize=8)
def _pair_weights(most_cards: int, min_leaf: int) -> tuple[Floats, Floats]:
    """Two over a side's size: by the cards before the divider's place, and by those after it."""
    sizes = np.arange(most_cards + 1.0)
    sizes[:min_leaf] = np.nan
    weights = 2 / sizes
    return weights[1:], weights


@lru_cache(maxsize=8)
def _log_rises(most_cards: int, min_leaf: int) -> tuple[Ints, Floats]:
    """What one more card adds to n·log n, and the unit of that by the cards after the divider."""
    # Whole multiples of a unit add up exactly, and so alike in any row order.
    unit = 2.0 ** (most_cards.bit_length() - 56)
    whole = np.rint(n_log_n(np.arange(most_cards + 1.0)) / unit).astype(np.intp)
    return np.diff(whole), np.append(np.full(min(min_leaf, most_cards), np.nan), unit)
