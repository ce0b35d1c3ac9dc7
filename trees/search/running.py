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
from trees.criteria import Criterion

# From the slot of the card in each place, with a row per feature, to the gain of cutting after each
# place. The gain is NaN where a side would have too few cards.
Gains = Callable[[Ints], Floats]


class Running:
    def __init__(self, counts: Ints, min_leaf: int) -> None:
        self.counts, self.min_leaf = counts, min_leaf
        self.sizes = sizes = np.add.reduce(counts, 1)
        self.ends = np.add.accumulate(sizes)
        self.starts = self.ends - sizes
        self.places = np.arange(self.ends.item(-1))
        # By place: the other cards of the node that lie before it, and those from it onwards.
        self.before = self.places - self.starts.repeat(sizes)
        self.onwards = sizes.repeat(sizes) - self.before
        # By slot: the same, of the card's own label.
        alike = counts.ravel("F")
        self.alike_onwards = np.add.accumulate(alike).repeat(alike) - self.places
        self.alike_before = alike.repeat(alike) - self.alike_onwards
        self.tables = _tables(len(self.places).bit_length(), min_leaf)

    def gains(self, criterion: Criterion) -> Gains:
        if criterion == "gini":
            return self._gini()
        return self._entropy() if criterion == "entropy" else self._errors()

    def _gini(self) -> Gains:
        """A side's cost is its size, less the sum of its squared counts over its size."""
        tables, sizes = self.tables, self.sizes
        squares = np.vecdot(self.counts, self.counts)
        yes_steps = tables.square_up[self.alike_before]
        no_steps = tables.square_down[self.alike_onwards]
        yes_weights, no_weights = tables.per_yes[self.before], tables.per_no[self.onwards]
        # The sums run on through all nodes, so each node discounts those before it.
        through = np.add.accumulate(squares)
        yes_start, no_start = (through - squares).repeat(sizes), through.repeat(sizes)
        uncut = (squares / sizes).repeat(sizes)

        def gains(slots: Ints) -> Floats:
            yes, no = _add_up(yes_steps, slots), _add_up(no_steps, slots)
            yes -= yes_start
            no += no_start
            total: Floats = yes * yes_weights
            total += no * no_weights
            total -= uncut
            return total

        return gains

    def _entropy(self) -> Gains:
        """A side's cost is n·log n of its size, less that of each of its counts."""
        tables = self.tables
        # A node's steps add up to zero, so each node starts afresh.
        steps = tables.log_up[self.alike_before] + tables.log_down[self.alike_onwards]
        of_sizes = tables.log_yes[self.before] + tables.log_no[self.onwards]
        of_sizes -= tables.n_log_n[self.sizes].repeat(self.sizes)

        def gains(slots: Ints) -> Floats:
            total: Floats = np.multiply(_add_up(steps, slots), tables.unit)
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


def _add_up(steps: Ints, slots: Ints) -> Ints:
    dealt = steps.take(slots)
    return np.add.accumulate(dealt, 1, None, dealt)


class _Tables:
    """Functions of a count below 2**bits, to be looked up."""

    def __init__(self, bits: int, min_leaf: int) -> None:
        n = np.arange(2**bits)
        self.n_log_n = n * np.log2(np.maximum(n, 1))
        # Whole multiples of a unit add up exactly, and so alike in any row order.
        self.unit = 2.0 ** (bits - 56)
        whole = np.rint(self.n_log_n / self.unit).astype(np.intp)
        # What a count of n adds to a sum by going up by one, or down.
        self.square_up, self.square_down = 2 * n + 1, 1 - 2 * n
        self.log_up, self.log_down = np.diff(whole, append=0), -np.diff(whole, prepend=0)
        # The size of the yes side by the cards before a place, and of the no side by those onwards.
        yes, no = (np.where(size >= min_leaf, size, np.nan) for size in (n + 1, n - 1))
        self.per_yes, self.per_no = 1 / yes, 1 / no
        self.log_yes, self.log_no = yes * np.log2(yes), no * np.log2(no)


_tables = lru_cache(maxsize=24)(_Tables)
