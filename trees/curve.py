"""Training and test accuracy at every depth."""

from dataclasses import dataclass

import numpy as np

from trees.asking import visits
from trees.cards import Cards
from trees.criteria import Criterion
from trees.growing import depth_limit, grow
from trees.settling import Ancestors, majority
from trees.tree import Split


@dataclass(frozen=True)
class DepthScore:
    depth: int
    questions: int
    train_correct: int
    test_correct: int
    train_accuracy: float
    test_accuracy: float


def depth_curve(
    train: Cards, test: Cards, criterion: Criterion = "gini", max_depth: int = 8
) -> tuple[DepthScore, ...]:
    """The computer's results at each depth from 0 to `max_depth`.

    A shallower greedy tree is the top of a deeper one, so one growth is enough.
    """
    if not train.labels:
        raise ValueError("The training cards have no labels.")
    max_depth = depth_limit(max_depth)
    tree = grow(train, criterion, max_depth)
    places = {label: place for place, label in enumerate(train.labels)}
    truth = np.array([places.get(label, -1) for label in test.labels], dtype=np.intp)[test.y]
    # What each depth adds to the questions, and to the training and test cards that are right.
    changes = [[0, 0, 0] for _ in range(max_depth + 1)]
    lineages: dict[str, Ancestors] = {}
    for path, node, rows in visits(tree, test):
        counts, ancestors = node.tally, lineages.get(path[:-1], ())
        label, _ = majority(counts, ancestors)
        tested = int(np.count_nonzero(truth[rows] == label))
        here = changes[len(path)]
        here[1] += counts[label]
        here[2] += tested
        if isinstance(node, Split):
            lineages[path] = (counts, *ancestors)
            below = changes[len(path) + 1]
            below[0] += 1
            below[1] -= counts[label]
            below[2] -= tested
    return tuple(
        DepthScore(
            depth, asked, trained, tested, trained / max(len(train), 1), tested / max(len(test), 1)
        )
        for depth, (asked, trained, tested) in enumerate(np.cumsum(changes, axis=0).tolist())
    )
