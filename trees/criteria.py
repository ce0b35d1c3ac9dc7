"""How mixed a pile of cards is, and which of two splits is better.

The *cost* of a pile is its impurity times its size, so that the costs of two sides add up.
"""

from collections.abc import Iterable, Sequence
from math import log2
from typing import Literal, get_args

import numpy as np

from trees.cards import Floats
from trees.tree import Answer

Criterion = Literal["errors", "gini", "entropy"]
CRITERIA: tuple[Criterion, ...] = get_args(Criterion)

# Impurities closer than this are equal: what is left between them is rounding.
TOLERANCE = 1e-13


def check_criterion(criterion: str) -> None:
    if criterion not in CRITERIA:
        raise ValueError(f"The criterion must be one of {', '.join(CRITERIA)}, not {criterion!r}.")


def cost(counts: Iterable[int], criterion: Criterion) -> float:
    present = [count for count in counts if count]
    size = sum(present)
    if len(present) < 2:
        return 0.0
    if criterion == "errors":
        return float(size - max(present))
    if criterion == "gini":
        return sum(count * (size - count) for count in present) / size
    return sum(count * log2(size / count) for count in present)


def costs(counts: Floats, criterion: Criterion) -> Floats:
    """`cost` for many piles at once. The first axis is the label."""
    sizes = counts.sum(axis=0)
    if criterion == "errors":
        right = counts.max(axis=0)
    elif criterion == "gini":
        right = np.square(counts).sum(axis=0) / np.maximum(sizes, 1)
    else:
        return np.asarray(n_log_n(sizes) - n_log_n(counts).sum(axis=0))
    return np.asarray(sizes - right)


def n_log_n(counts: Floats) -> Floats:
    return counts * np.log2(np.maximum(counts, 1))


def impurity(counts: Iterable[int], criterion: Criterion) -> float:
    """The share of errors, the Gini index or the entropy in bits; 0 for no cards."""
    check_criterion(criterion)
    counts = list(counts)
    return cost(counts, criterion) / max(sum(counts), 1)


def missing_side(
    yes: Sequence[int],
    no: Sequence[int],
    missing: Sequence[int],
    criterion: Criterion,
    min_leaf: int = 1,
) -> Answer:
    """The side that gives the better split; else the one with more cards, and then yes."""
    if any(missing):
        if 0 < min(sum(yes), sum(no)) < min_leaf:  # the small side needs them
            return "yes" if sum(yes) < sum(no) else "no"
        margin = TOLERANCE * (sum(yes) + sum(no) + sum(missing))
        joined_yes, joined_no = (
            [known + unknown for known, unknown in zip(side, missing, strict=True)]
            for side in (yes, no)
        )
        judges: tuple[Criterion, ...] = (criterion, "gini")
        for judge in judges:
            if_yes = cost(joined_yes, judge) + cost(no, judge)
            if_no = cost(yes, judge) + cost(joined_no, judge)
            if abs(if_yes - if_no) > margin:
                return "yes" if if_yes < if_no else "no"
    return larger_side(sum(yes), sum(no))


def larger_side(yes: int, no: int) -> Answer:
    return "yes" if yes >= no else "no"
