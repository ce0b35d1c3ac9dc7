"""Branch and bound over questions.

Adding cards to a pile never lowers the price of its best tree, and removing one lowers it by one
error at most. So each question that is tried rules out many of its neighbours. The idea is from
Briţa, van der Linden and Demirović, "Optimal Classification Trees for Continuous Feature Data Using
Dynamic Programming with Branch-and-Bound" (ConTree, 2025).
"""

from collections.abc import Callable, Sequence
from functools import partial
from time import monotonic
from typing import NamedTuple

import numpy as np

from trees.best.stack import BATCH, Questions, Stack
from trees.cards import Bools, Ints
from trees.tree import Leaf, Split, Tree, errors, questions

# A question costs 1. An error costs more than all seven questions of a tree.
_ERROR = 8


def price(tree: Tree) -> int:
    return _ERROR * errors(tree) + questions(tree)


def least_price(counts: Sequence[int], depth: int) -> int:
    """No tree can do better, since each of its leaves says just one label."""
    commonest = sorted(counts, reverse=True)[: 2**depth]
    asked = max(sum(count > 0 for count in commonest) - 1, 0)
    return _ERROR * (sum(counts) - sum(commonest)) + asked


class Found(NamedTuple):
    price: int
    # Most trees that are found are soon beaten, so they are built only on demand.
    build: Callable[[], Tree]


class Solver:
    def __init__(self, deadline: float) -> None:
        self.deadline = deadline
        # Whether every question so far was tried or ruled out.
        self.complete = True

    def _out_of_time(self) -> bool:
        late = monotonic() >= self.deadline
        self.complete &= not late
        return late

    def solve(self, stack: Stack, depth: int, limit: int) -> Found:
        """The best tree if its price is below the limit; else any tree."""
        self.complete &= stack.complete
        if depth == 1:
            everyone = np.ones((1, len(stack)), dtype=np.bool_)
            asking, leaf = self._last_prices(stack, everyone)[0, 0], _leaf_price(stack)
            return Found(int(asking), partial(_last_question, stack) if asking < leaf else Leaf)
        best = self.solve(stack, depth - 1, _ERROR * len(stack) + 1)
        least = least_price(stack.counts.tolist(), depth)
        if min(best.price, limit) <= least or self._out_of_time():
            return best
        choices = Questions(stack)
        self.complete &= choices.complete
        bounds = _Bounds(choices, whole=best.price)
        # With two questions in a row, many first questions are priced in one go.
        batch = max(BATCH // stack.work, 1) if depth == 2 else 1
        while (limit := min(limit, best.price)) > least and len(todo := bounds.open(limit, batch)):
            for start in range(0, len(todo), batch):
                if self._out_of_time():
                    return best
                numbers = todo[start : start + batch]
                if depth == 2:
                    found = self._try_many(choices, numbers, bounds)
                else:
                    found = self._try_one(choices, numbers[0], bounds, min(limit, best.price))
                if found.price < best.price:
                    best = found
        return best

    def _last_prices(self, stack: Stack, sides: Bools) -> Ints:
        """With at most one question: a row of prices for the sides, and one for their opposites."""
        counts = np.count_nonzero(stack.labelled[:, None] & sides, axis=2)
        as_leaf = right = np.array([counts.max(axis=0), (stack.counts[:, None] - counts).max(0)])
        for in_some_lanes in stack.right_with_one_question(sides):
            right = np.maximum(right, in_some_lanes)
            if self._out_of_time():
                break
        sizes = sides.sum(axis=1)
        return np.asarray(_ERROR * ([sizes, len(stack) - sizes] - right) + (right > as_leaf))

    def _try_many(self, choices: Questions, numbers: Ints, bounds: "_Bounds") -> Found:
        stack, sides = choices.stack, choices.yes_sides(numbers)
        prices = self._last_prices(stack, sides)
        bounds.record(numbers, prices)
        best = prices.sum(axis=0).argmin()
        lane, yes = choices.lane[numbers[best]], sides[best]

        def build() -> Tree:
            below = (_last_question(stack.part(side)) for side in (yes, ~yes))
            return _split(stack, lane, yes, *below)

        return Found(int(prices[:, best].sum()) + 1, build)

    def _try_one(self, choices: Questions, number: int, bounds: "_Bounds", limit: int) -> Found:
        stack, yes = choices.stack, choices.yes_sides(np.array([number]))[0]
        prices = bounds.least[:, bounds.numbers.searchsorted(number)].copy()
        below = []
        for index, side in enumerate((yes, ~yes)):
            # Each side may use up the whole limit: what is learnt then rules out neighbours too.
            below.append(self.solve(stack.part(side), 2, limit))
            prices[index] = max(prices[index], min(below[-1].price, limit))
        bounds.record(np.array([number]), prices[:, None])
        lane, (left, right) = choices.lane[number], below
        return Found(
            left.price + right.price + 1,
            lambda: _split(stack, lane, yes, left.build(), right.build()),
        )


class _Bounds:
    """The questions that might still beat the best tree, and the least that their sides cost."""

    def __init__(self, choices: Questions, whole: int) -> None:
        self.numbers = np.arange(len(choices.lane))
        self.chain, self.worth = choices.chain, _ERROR * choices.size
        # More than any price, so that lifting each chain by it keeps chains apart.
        self.lift = 2 * _ERROR * (len(choices.stack) + 1)
        # A row for the yes sides and one for the no sides; each is the whole less some cards.
        others = np.array([_ERROR * len(choices.stack) - self.worth, self.worth])
        self.least = np.maximum(whole - others, 0)
        self.tried = np.zeros(len(self.numbers), dtype=np.bool_)

    def record(self, numbers: Ints, prices: Ints) -> None:
        places = self.numbers.searchsorted(numbers)
        self.least[:, places], self.tried[places] = prices, True

    def open(self, limit: int, batch: int) -> Ints:
        """What to try next: all that is left if that is one batch, else the middle of each run."""
        lift, (yes, no) = self.chain[self.numbers] * self.lift, self.least
        worth = self.worth[self.numbers]
        yes = np.maximum(_from_left(yes, lift), _from_right(yes - worth, lift) + worth)
        no = np.maximum(_from_right(no, lift), _from_left(no + worth, lift) - worth)
        left = np.flatnonzero((yes + no + 1 < limit) & ~self.tried)
        self.numbers, self.least = self.numbers[left], np.array([yes[left], no[left]])
        self.tried = self.tried[left]
        if len(left) <= batch:
            return self.numbers
        breaks = np.flatnonzero((np.diff(self.numbers) > 1) | (np.diff(lift[left]) > 0)) + 1
        middles = (np.append(0, breaks) + np.append(breaks, len(left))) // 2
        return np.asarray(self.numbers[middles])


def _from_left(prices: Ints, lift: Ints) -> Ints:
    """The running maximum within each chain."""
    return np.maximum.accumulate(prices + lift) - lift


def _from_right(prices: Ints, lift: Ints) -> Ints:
    return _from_left(prices[::-1], -lift[::-1])[::-1]


def _leaf_price(stack: Stack) -> int:
    return _ERROR * (len(stack) - int(stack.counts.max()))


def _last_question(stack: Stack) -> Tree:
    """The best question with two leaves, or a leaf if that does as well."""
    choices = Questions(stack)
    if len(choices.lane) == 0:
        return Leaf()
    number = choices.best_last()
    yes = choices.yes_sides(np.array([number]))[0]
    right = sum((stack.labelled & side).sum(axis=1).max() for side in (yes, ~yes))
    if right <= stack.counts.max():
        return Leaf()
    return _split(stack, choices.lane[number], yes, Leaf(), Leaf())


def _split(stack: Stack, lane: int, side: Bools, inside: Tree, outside: Tree) -> Tree:
    question, upright = stack.question(lane, side)
    return Split(question, inside, outside) if upright else Split(question, outside, inside)
