"""The gain of every cut through sorted cards, in the same time for any number of labels.

Sliding the divider past a card moves it from the no side to the yes side. That changes one count
on each side, so a sum over the labels changes by a step that depends only on how many cards of that
label came before in the node. All features therefore take the same steps, each in its own order:
the steps are worked out once for a level, dealt to each feature's cards, and added up.

A card's *place* is its position by node and value; its *slot*, by label, node and value.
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


class Running:
    def __init__(self, level: Level, bits: int, min_leaf: int) -> None:
        """No count has more than that many bits."""
        self.counts, self.bits, self.min_leaf = level.counts, bits, min_leaf
        self.sizes = sizes = np.bincount(level.node)
        self.ends = np.add.accumulate(sizes)
        self.starts = self.ends - sizes
        self.places = places = np.arange(len(level.node))
        # By place: the other cards of the node that lie before it, and those from it onwards.
        self.before = places - self.starts.repeat(sizes)
        self.onwards = self.ends.repeat(sizes) - places
        # By slot: the same, of the card's own label.
        alike = level.counts.ravel("F")
        self.alike_onwards = np.add.accumulate(alike).repeat(alike) - places
        self.alike_before = alike.repeat(alike) - self.alike_onwards

    def gains(self, criterion: Criterion) -> Gains:
        if criterion == "gini":
            return self._gini()
        return self._entropy() if criterion == "entropy" else self._errors()

    def _gini(self) -> Gains:
        """A side's cost is its size, less the sum of its squared counts over its size."""
        sizes = self.sizes
        up, down, per_yes, per_no = _square_tables(self.bits, self.min_leaf)
        yes_steps, no_steps = up[self.alike_before], down[self.alike_onwards]
        yes_weights, no_weights = per_yes[self.before], per_no[self.onwards]
        # The sums run on through all nodes, so each node discounts those before it.
        squares = np.vecdot(self.counts, self.counts).astype(np.float64)
        through = np.add.accumulate(squares)
        yes_start, no_start = (squares - through).repeat(sizes), through.repeat(sizes)
        uncut = (squares / sizes).repeat(sizes)

        def gains(slots: Ints) -> Floats:
            yes = _add_up(yes_steps, slots)
            yes += yes_start
            yes *= yes_weights
            no = _add_up(no_steps, slots)
            no += no_start
            no *= no_weights
            yes += no
            yes -= uncut
            return yes

        return gains

    def _entropy(self) -> Gains:
        """A side's cost is n·log n of its size, less that of each of its counts."""
        up, down, of_yes, of_no, of_size, unit = _log_tables(self.bits, self.min_leaf)
        # A node's steps add up to zero, so each node starts afresh.
        steps = up[self.alike_before] + down[self.alike_onwards]
        of_sizes = of_yes[self.before] + of_no[self.onwards]
        of_sizes -= of_size[self.sizes].repeat(self.sizes)

        def gains(slots: Ints) -> Floats:
            total = _add_up(steps, slots)
            total *= unit
            total -= of_sizes
            return total

        return gains

    def _errors(self) -> Gains:
        """A side gets its largest count right. Lifting each node restarts the running maximum."""
        yes_lift = self.starts.repeat(self.sizes)
        no_lift = (len(self.places) - self.ends).repeat(self.sizes)
        allowed = (self.before + 1 >= self.min_leaf) & (self.onwards > self.min_leaf)
        uncut = np.where(allowed, self.counts.max(axis=1).repeat(self.sizes), np.nan)
        discount = uncut + yes_lift + no_lift - 1

        def gains(slots: Ints) -> Floats:
            right = np.maximum.accumulate(self.alike_before.take(slots) + yes_lift, axis=1)
            backwards = (self.alike_onwards.take(slots) + no_lift)[:, ::-1]
            right[:, :-1] += np.maximum.accumulate(backwards, axis=1)[:, -2::-1]
            total: Floats = right - discount
            return total

        return gains


def _add_up(steps: Ints, slots: Ints) -> Floats:
    """Deals the steps to the places, and takes their running sums exactly."""
    sums = steps.take(slots, mode="clip")  # no slot is out of range, and not checking is quicker
    return np.add.accumulate(sums, 1, sums.dtype, sums).astype(np.float64)


# Functions of a count below 2**bits, to be looked up: what it adds to a sum by going up by one, and
# down; and a term for the size of each side, by the cards before a place and from it onwards.


@lru_cache(maxsize=32)
def _square_tables(bits: int, min_leaf: int) -> tuple[Ints, Ints, Floats, Floats]:
    n = np.arange(2**bits, dtype=np.int32 if bits <= 15 else np.int64)
    per_size = 1 / _side_sizes(bits, min_leaf)
    return 2 * n + 1, 1 - 2 * n, per_size[2:], per_size


@lru_cache(maxsize=32)
def _log_tables(bits: int, min_leaf: int) -> tuple[Ints, Ints, Floats, Floats, Floats, Floats]:
    """Also the term for a node's size, and the unit of the steps."""
    # Whole multiples of a unit add up exactly, and so alike in any row order.
    unit = np.array(2.0 ** (bits - 56))
    whole = np.rint(n_log_n(np.arange(2.0**bits)) / unit).astype(np.intp)
    up, down = np.diff(whole, append=0), -np.diff(whole, prepend=0)
    of_size = n_log_n(_side_sizes(bits, min_leaf))
    return up, down, of_size[2:], of_size, of_size[1:], unit


def _side_sizes(bits: int, min_leaf: int) -> Floats:
    """From -1, as the no side has `onwards` - 1 cards and the yes side `before` + 1."""
    sizes = np.arange(-1.0, 2**bits + 1)
    return np.where(sizes >= min_leaf, sizes, np.nan)
