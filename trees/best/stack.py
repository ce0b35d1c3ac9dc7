"""Cards lined up for the best-tree search, and every question that can part them."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from trees.cards import Bools, Cards, Feature, Floats, Ints
from trees.criteria import costs
from trees.search import question_for
from trees.search.subsets import EXACT_CATEGORIES, all_subsets
from trees.tree import Answer, AtMost, OneOf, Question

# Leaves are tried with this many most frequent labels, which bounds time and memory.
MAX_LABELS = 32
# About how many counts are handled in one go.
BATCH = 1 << 18


@dataclass(frozen=True, eq=False)
class Stack:
    """A *lane* is a feature's values, with the missing ones as infinity.

    A feature with an order and missing values has a second lane, with those as minus infinity.
    Among unordered categories, missing is simply one more. Lanes with an order come first.
    """

    features: tuple[Feature, ...]
    ordered: int
    # By lane and card.
    values: Floats
    # Each lane's cards in ascending order.
    order: Ints
    # By label and card, for the labels that are present.
    labelled: Bools
    # False if rare labels were left out.
    complete: bool

    @classmethod
    def of(cls, cards: Cards) -> "Stack":
        lanes = []
        for feature, cells in zip(cards.features, cards.values.T, strict=True):
            missing = np.isnan(cells)
            lanes.append((feature, np.where(missing, np.inf, cells)))
            if missing.any() and not _unordered(feature):
                lanes.append((feature, np.where(missing, -np.inf, cells)))
        lanes.sort(key=lambda lane: _unordered(lane[0]))
        features, values = tuple(f for f, _ in lanes), np.array([cells for _, cells in lanes])
        counts = np.bincount(cards.y)
        present = np.argsort(-counts, kind="stable")[: np.count_nonzero(counts)]
        return cls(
            features,
            sum(not _unordered(feature) for feature in features),
            values,
            values.argsort(),
            cards.y == present[:MAX_LABELS, None],
            len(present) <= MAX_LABELS,
        )

    def __len__(self) -> int:
        return int(self.values.shape[1])

    def part(self, kept: Bools) -> "Stack":
        order = self.order.compress(kept.take(self.order).ravel()).reshape(len(self.order), -1)
        labelled = self.labelled.compress(kept, axis=1)
        return Stack(
            self.features,
            self.ordered,
            self.values.compress(kept, axis=1),
            (kept.cumsum() - 1).take(order),
            labelled[labelled.any(axis=1)] if labelled.any() else labelled[:1],
            self.complete,
        )

    @cached_property
    def counts(self) -> Ints:
        return np.asarray(self.labelled.sum(axis=1))

    @property
    def work(self) -> int:
        """About how many counts it takes to find the best question for one side."""
        lanes = len(self.values) - len(self.cell_sets) + len(self.cell_sets) / 64
        return math.ceil(self.labelled.size * lanes)

    @cached_property
    def is_last(self) -> Bools:
        """By lane and place in its order: whether no card with the same value follows."""
        in_order = np.take_along_axis(self.values, self.order, axis=1)
        is_last = np.ones(self.order.shape, dtype=np.bool_)
        is_last[:, :-1] = in_order[:, :-1] != in_order[:, 1:]
        return is_last

    @cached_property
    def cell_sets(self) -> dict[int, NDArray[np.uint64]]:
        """For unordered lanes with few categories, the cards of each: 64 are counted at a time."""
        return {
            lane: _as_words(self.values[lane] == self.values[lane, self.order[lane, is_last], None])
            for lane, is_last in enumerate(self.is_last)
            if lane >= self.ordered and np.count_nonzero(is_last) <= 64
        }

    def running(self, labelled: Bools, lanes: slice) -> Ints:
        """Adds up cards along each lane's order: the last axis becomes lanes and places."""
        narrow = np.int16 if len(self) < 2**15 else np.int32
        cards = labelled.astype(narrow, copy=False).take(self.order[lanes], axis=-1)
        return np.add.accumulate(cards, -1, narrow, cards)

    def cells(self, labelled: Bools, lane: int) -> Ints:
        """Counts cards by their value in a lane: the last axis becomes the values present."""
        starts = np.flatnonzero(np.roll(self.is_last[lane], 1))
        return np.add.reduceat(labelled.take(self.order[lane], axis=-1), starts, -1, np.int32)

    def right_with_one_question(self, sides: Bools) -> Iterator[Ints]:
        """For each row of `sides` and for its opposite, how many cards one question gets right.

        Yields that for a few lanes at a time, as an array of two rows.
        """
        labelled = self.labelled[:, None] & np.vstack([sides, np.ones(len(self), dtype=np.bool_)])
        step = max(BATCH // labelled.size, 1)
        for start in range(0, self.ordered, step):
            lanes = slice(start, min(start + step, self.ordered))
            yes = _with_opposites(self.running(labelled, lanes))
            right = yes.max(axis=0) + (yes[..., -1:] - yes).max(axis=0)
            yield (right * self.is_last[lanes]).max(axis=(2, 3))
        packed = _as_words(labelled)[:, :, None] if self.cell_sets else None
        for lane in range(self.ordered, len(self.values)):
            if packed is not None and lane in self.cell_sets:
                cells = np.bitwise_count(packed & self.cell_sets[lane]).sum(-1, dtype=np.int32)
            else:
                cells = self.cells(labelled, lane)
            cells = _with_opposites(cells)
            # With two labels for the leaves, each category goes to the one that it has more of.
            for label in range(len(cells)):
                yield np.maximum(cells[label], cells[label:]).sum(axis=-1).max(axis=0)

    def question(self, lane: int, yes: Bools) -> tuple[Question, bool]:
        """The question on a lane that parts these cards from the rest, and if they answer yes."""
        feature, values = self.features[lane], self.values[lane]
        known = np.isfinite(values)
        upright = bool(yes[np.where(known, values, np.inf).argmin()])
        yes = yes if upright else ~yes
        missing: Answer | None = None if known.all() else "yes" if yes[~known][0] else "no"
        below, above = np.unique(values[known & yes]).tolist(), values[known & ~yes]
        if _unordered(feature):
            names = tuple(feature.categories[int(code)] for code in below)
            return OneOf(feature.name, names, missing), upright
        if len(above):
            return question_for(feature, (below[-1], float(above.min())), missing), upright
        # Only the missing cards answer no.
        if feature.kind == "number":
            return AtMost(feature.name, float(math.ceil(below[-1])), missing), upright
        return question_for(feature, (len(feature.categories),), missing), upright


def _unordered(feature: Feature) -> bool:
    return feature.kind == "category" and not feature.ordered


def _as_words(members: Bools) -> NDArray[np.uint64]:
    packed = np.zeros((*members.shape[:-1], -(-members.shape[-1] // 64) * 8), dtype=np.uint8)
    packed[..., : -(-members.shape[-1] // 8)] = np.packbits(members, axis=-1)
    return packed.view(np.uint64)


def _with_opposites(counts: Ints) -> Ints:
    """From counts by label and side, the last side being all cards, to both halves of each side."""
    halves = np.empty((len(counts), 2, counts.shape[1] - 1, *counts.shape[2:]), dtype=counts.dtype)
    halves[:, 0] = counts[:, :-1]
    np.subtract(counts[:, -1:], counts[:, :-1], out=halves[:, 1])
    return halves


class Questions:
    """Every way for one question to part a stack, by number.

    The questions of a *chain* are adjacent, and the yes side of each holds that of the one before.
    """

    def __init__(self, stack: Stack) -> None:
        self.stack, self.complete = stack, stack.complete
        lanes, places = stack.is_last[: stack.ordered, :-1].nonzero()
        self.limits = stack.values[lanes, stack.order[lanes, places]]
        all_lanes, sizes = [lanes], [places + 1]
        # Per unordered lane: its first question, the cells in each subset, and each card's cell.
        self.subsets: dict[int, tuple[int, Bools, Ints]] = {}
        for lane in range(stack.ordered, len(stack.values)):
            _, cells, cards = np.unique(stack.values[lane], return_inverse=True, return_counts=True)
            if len(cards) > 1:
                subsets = self._subsets(lane, len(cards))
                self.subsets[lane] = sum(map(len, sizes)), subsets, cells
                all_lanes.append(np.full(len(subsets), lane))
                sizes.append(subsets @ cards)
        self.lane, self.size = np.concatenate(all_lanes), np.concatenate(sizes)
        self.chain = np.append(lanes, stack.ordered + np.arange(len(self.lane) - len(lanes)))

    def _subsets(self, lane: int, size: int) -> Bools:
        has_missing = np.isinf(self.stack.values[lane, self.stack.order[lane, -1]])
        if size - has_missing <= EXACT_CATEGORIES:
            return all_subsets(size)
        # Too many to try. These hold the best last question, for any two labels in its leaves.
        self.complete = False
        counts = self.stack.cells(self.stack.labelled, lane)
        subsets = [one > other for one, other in combinations(counts, 2)]
        proper = [subset for subset in subsets if subset.any() and not subset.all()]
        return np.array(proper, dtype=np.bool_).reshape(-1, size)

    def yes_sides(self, numbers: Ints) -> Bools:
        """By question and card."""
        lanes, sides = self.lane[numbers], np.empty((len(numbers), len(self.stack)), dtype=np.bool_)
        along = lanes < self.stack.ordered
        sides[along] = self.stack.values[lanes[along]] <= self.limits[numbers[along], None]
        for lane in set(lanes[~along].tolist()):
            first, subsets, cells = self.subsets[lane]
            sides[lanes == lane] = subsets[numbers[lanes == lane] - first].take(cells, axis=1)
        return sides

    def best_last(self) -> int:
        """The question whose two leaves get the most right; of those, the first best by Gini."""
        stack, ranked = self.stack, []
        for lane in np.unique(self.lane).tolist():
            yes = stack.cells(stack.labelled, lane)
            if lane in self.subsets:
                yes = yes @ self.subsets[lane][1].T.astype(np.float32)
            else:
                yes = yes.cumsum(axis=1)[:, :-1]
            no = stack.counts[:, None] - yes
            right = yes.max(axis=0) + no.max(axis=0)
            tied = np.flatnonzero(right == right.max())
            gini = sum(costs(side[:, tied].astype(np.float64), "gini") for side in (yes, no))
            first = np.round(gini, 9).argmin()
            number = self.lane.searchsorted(lane) + tied[first]
            ranked.append((-right.max(), np.round(gini, 9)[first], int(number)))
        return min(ranked)[2]
