"""What a settled tree did with one card, and what it tells about the features."""

import math
from dataclasses import dataclass

import numpy as np

from trees.asking import answers
from trees.cards import Cards
from trees.criteria import TOLERANCE, Criterion, check_criterion, cost
from trees.tree import Answer, Counts, Question, Split, Tree, label_of, leaves, nodes


@dataclass(frozen=True)
class Step:
    question: Question
    # The card's number or category, or None where it has none.
    value: float | str | None
    answer: Answer


@dataclass(frozen=True)
class Walk:
    path: str
    label: str
    counts: Counts
    # The share of the leaf's training cards that have its label; 0 for an empty leaf.
    confidence: float
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class PathLengths:
    """How many questions it takes to bring a card to its leaf."""

    average: float
    longest: int


def explain(tree: Tree, cards: Cards, row: int) -> Walk:
    """One card's way down the tree."""
    path, steps = "", []
    while isinstance(tree, Split):
        yes = answers(tree.question, cards, np.array([row]), path)[0]
        value = _value(cards, row, cards.columns[tree.question.feature])
        steps.append(Step(tree.question, value, "yes" if yes else "no"))
        tree, path = (tree.yes, path + "y") if yes else (tree.no, path + "n")
    label = label_of(tree, path)
    counts = tree.counts
    confidence = counts.get(label, 0) / max(sum(tree.tally), 1)
    return Walk(path, label, counts, confidence, tuple(steps))


def _value(cards: Cards, row: int, column: int) -> float | str | None:
    cell, feature = float(cards.values[row, column]), cards.features[column]
    if math.isnan(cell):
        return None
    return cell if feature.kind == "number" else feature.categories[int(cell)]


def importance(tree: Tree, criterion: Criterion = "gini") -> dict[str, float]:
    """Each asked feature's share of the impurity that the tree removes, largest first."""
    check_criterion(criterion)
    removed: dict[str, float] = {}
    for _, node in nodes(tree):
        if isinstance(node, Split):
            before, yes, no = (cost(n.tally, criterion) for n in (node, node.yes, node.no))
            gain = before - yes - no
            real = gain > TOLERANCE * sum(node.tally)
            removed[node.question.feature] = removed.get(node.question.feature, 0.0) + gain * real
    total = sum(removed.values()) or 1.0
    return {name: removed[name] / total for name in sorted(removed, key=lambda n: -removed[n])}


def path_lengths(tree: Tree) -> PathLengths:
    """Over the training cards of a settled tree."""
    piles = [(len(path), sum(leaf.tally)) for path, leaf in leaves(tree)]
    total = sum(size for _, size in piles)
    return PathLengths(
        average=sum(length * size for length, size in piles) / max(total, 1),
        longest=max((length for length, size in piles if size), default=0),
    )


def shortest_path_lengths(things: int) -> PathLengths:
    """The best that any tree can do which gives each thing a leaf of its own: halve every pile."""
    if things <= 1:
        return PathLengths(0.0, 0)
    longest = (things - 1).bit_length()
    one_shorter = 2**longest - things
    return PathLengths((things * longest - one_shorter) / things, longest)
