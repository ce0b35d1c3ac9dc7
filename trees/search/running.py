"""The gain of every cut through sorted cards, in the same time for any number of labels.

Sliding the divider past a card moves it from the no side to the yes side. That changes one count
on each side, so a sum over the labels changes by a step that depends only on how many cards of that
label came before. All features therefore take the same steps, each in its own order: the steps are
worked out once for a level, dealt to each feature's cards, and added up.

A card's *place* is its position by node and value. Its *slot* is its position by label, node and
value, counted on from the last place.
"""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from trees.cards import Floats, Ints
from trees.criteria import Criterion, n_log_n
from trees.search.level import Level

# From the slot of the card in each place, with a row per feature, to the gain of cutting after each
# place. The gain is NaN where a side would have too few cards.
Gains = Callable[[Ints], Floats]

# numpy converts a plain number anew on every use, which on a small table doubles an operation.
_ONE, _ONE_CARD = np.array(1), np.array(1.0)


class Running:
    def __init__(self, level: Level, bits: int, min_leaf: int) -> None:
        """No count has more than that many bits."""
        self.bits, self.min_leaf, self.places = bits, min_leaf, len(level.rows)
        # A node's places form a run, and so do the slots of one label in a node.
        runs = np.concatenate((np.bincount(level.node), level.counts.ravel()))
        ends = np.add.accumulate(runs)
        firsts, lasts = ends - runs, ends - _ONE
        # For each place and then each slot: how many others of its run lie on either side.
        numbers = np.arange(2 * self.places)
        self.before, self.after = numbers - firsts.repeat(runs), lasts.repeat(runs) - numbers
        self.slots = numbers[self.places :]
        nodes = level.nodes
        self.sizes, self.firsts, self.lasts = runs[:nodes], firsts[:nodes], lasts[:nodes]

    def gains(self, criterion: Criterion) -> Gains:
        if criterion == "gini":
            return self._gini()
        return self._entropy() if criterion == "entropy" else self._errors()

    def _gini(self) -> Gains:
        """A side's cost is its size less 1, less twice its pairs of like cards over its size."""
        per_yes, per_no = _pair_weights(self.bits, self.min_leaf)
        yes_weights = per_yes[self.before[: self.places]]
        no_weights = per_no[self.after[: self.places]]

        def gains(slots: Ints) -> Floats:
            # The sums go on through all nodes, so each node discounts those before it.
            pairs = _add_up(self.before.take(slots))
            pairs -= pairs.take(self.firsts, 1).repeat(self.sizes, 1)
            total: Floats = pairs * yes_weights
            # After a node's last place, the yes side is the uncut node.
            total -= (total.take(self.lasts, 1) - _ONE_CARD).repeat(self.sizes, 1)
            pairs = _add_up(self.after.take(slots))
            pairs -= pairs.take(self.lasts, 1).repeat(self.sizes, 1)
            total -= pairs * no_weights
            return total

        return gains

    def _entropy(self) -> Gains:
        """A side's cost is n·log n of its size, less that of each of its counts."""
        rises, units = _log_rises(self.bits, self.min_leaf)
        # A run's steps add up to zero, so each node starts afresh.
        steps = rises[self.before] - rises[self.after]
        of_sizes, weights = steps[: self.places], units[self.after[: self.places]]
        if self.min_leaf > 1:
            weights[self.before[: self.places] + 1 < self.min_leaf] = np.nan
        return lambda slots: _add_up(steps.take(slots) - of_sizes) * weights

    def _errors(self) -> Gains:
        """A side gets its largest count right. Lifting each node restarts the running maximum."""
        places = self.places
        first, last = self.firsts.repeat(self.sizes), self.lasts.repeat(self.sizes)
        too_few = np.minimum(self.before[:places] + 1, self.after[:places]) < self.min_leaf
        unlift = np.where(too_few, np.nan, last + 1)

        def gains(slots: Ints) -> Floats:
            right = np.maximum.accumulate(self.before.take(slots) + first, 1)
            right -= right.take(self.lasts).repeat(self.sizes)
            backwards = (self.after.take(slots) - last)[:, ::-1]
            right[:, :-1] += np.maximum.accumulate(backwards, 1)[:, -2::-1]
            return right + unlift

        return gains


def _add_up(steps: Ints) -> Ints:
    return np.add.accumulate(steps, 1, None, steps)


# Functions of a count below 2**bits, to be looked up. They are NaN for a side that is too small.


@lru_cache(maxsize=32)
def _pair_weights(bits: int, min_leaf: int) -> tuple[Floats, Floats]:
    """Two over a side's size: by the cards before the divider's place, and by those after it."""
    sizes = np.arange(2.0**bits + 1)
    sizes[:min_leaf] = np.nan
    weights = 2 / sizes
    return weights[1:], weights


@lru_cache(maxsize=32)
def _log_rises(bits: int, min_leaf: int) -> tuple[Ints, Floats]:
    """What one more card adds to n·log n, and the unit of that by the cards after the divider."""
    # Whole multiples of a unit add up exactly, and so alike in any row order.
    unit = 2.0 ** (bits - 56)
    whole = np.rint(n_log_n(np.arange(2.0**bits + 1)) / unit).astype(np.intp)
    units = np.full(2**bits, unit)
    units[:min_leaf] = np.nan
    return np.diff(whole), units
