"""How well a tree does on cards, and dealing cards for that purpose."""

import math
import random
from dataclasses import dataclass

import numpy as np

from trees.asking import visits
from trees.cards import Cards, Ints
from trees.tree import Leaf, Tree, label_of, leaves

_Z_95 = 1.959963984540054


@dataclass(frozen=True)
class Score:
    correct: int
    total: int
    # 0 when there are no cards.
    accuracy: float
    # Wilson's 95% interval around the accuracy.
    interval: tuple[float, float]
    # Those of the cards and those that the tree says.
    labels: tuple[str, ...]
    # A row per true label, a column per predicted label.
    confusion: tuple[tuple[int, ...], ...]
    # None for a label that no card has.
    sensitivity: dict[str, float | None]
    # None for a label that was never predicted.
    precision: dict[str, float | None]
    # The rows of the misclassified cards.
    wrong: tuple[int, ...]


def wilson_interval(correct: int, total: int) -> tuple[float, float]:
    if total == 0:
        return 0.0, 1.0
    centre = correct + _Z_95**2 / 2
    spread = _Z_95 * math.sqrt(correct * (total - correct) / total + _Z_95**2 / 4)
    scale = total + _Z_95**2
    return (
        (centre - spread) / scale if correct > 0 else 0.0,
        (centre + spread) / scale if correct < total else 1.0,
    )


def score(tree: Tree, cards: Cards) -> Score:
    """A settled tree's results on any cards that have its features."""
    labels = sorted({*cards.labels, *(label_of(leaf, path) for path, leaf in leaves(tree))})
    places = {label: place for place, label in enumerate(labels)}
    truth = np.array([places[label] for label in cards.labels], dtype=np.intp)[cards.y]
    said = np.empty_like(truth)
    for path, node, rows in visits(tree, cards):
        if isinstance(node, Leaf):
            said[rows] = places[label_of(node, path)]
    size = len(labels)
    confusion = np.bincount(truth * size + said, minlength=size * size).reshape(size, size)
    right: list[int] = confusion.diagonal().tolist()

    def shares(totals: Ints) -> dict[str, float | None]:
        return {
            label: part / whole if whole else None
            for label, part, whole in zip(labels, right, totals.tolist(), strict=True)
        }

    return Score(
        correct=sum(right),
        total=len(cards),
        accuracy=sum(right) / max(len(cards), 1),
        interval=wilson_interval(sum(right), len(cards)),
        labels=tuple(labels),
        confusion=tuple(map(tuple, confusion.tolist())),
        sensitivity=shares(confusion.sum(axis=1)),
        precision=shares(confusion.sum(axis=0)),
        wrong=tuple(np.flatnonzero(truth != said).tolist()),
    )


def deal(cards: Cards, test_share: float = 0.3, seed: int = 0) -> tuple[Ints, Ints]:
    """The rows of the training cards and of the test cards, each label shared out in proportion.

    Of two cards or more, at least one is for training and, unless the share is 0, one for testing.
    """
    if not 0 <= test_share < 1:
        raise ValueError(f"The test share must be at least 0 and less than 1, not {test_share}.")
    total = len(cards)
    wanted = max(math.floor(round(total * test_share, 9) + 0.5), test_share > 0)
    wanted = min(wanted, max(total - 1, 0))
    # Python promises the same `random()` for a seed in every version; numpy makes no such promise.
    draw = random.Random(seed).random
    sizes = np.bincount(cards.y, minlength=len(cards.labels))
    quotas, remainders = np.divmod(sizes * wanted, max(total, 1))
    # Spare places go by largest remainder, but last to a label that would leave training.
    claims = np.lexsort((np.array([draw() for _ in sizes]), -remainders, quotas + 1 >= sizes))
    quotas[claims[remainders[claims] > 0][: wanted - quotas.sum()]] += 1
    shuffled = np.lexsort((np.array([draw() for _ in range(total)]), cards.y))
    is_test = np.zeros(total, dtype=np.bool_)
    is_test[shuffled] = np.arange(total) < np.repeat(sizes.cumsum() - sizes + quotas, sizes)
    return np.flatnonzero(~is_test), np.flatnonzero(is_test)
