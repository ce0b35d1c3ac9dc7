"""The tree that the computer builds from a group's own table."""

from functools import lru_cache

import numpy as np

import trees
from classroom.boards.own_table.table import MAX_DEPTH, asking
from classroom.boards.own_table.terms import OwnTerms


@lru_cache(maxsize=256)
def planned_tree(terms: OwnTerms) -> trees.Tree:
    """Greedy, and as a board would store it.

    A gap means that nobody has looked, so a pile is only asked what is answered for all of it.
    """
    cards = terms.hand.training
    ids = {text: id for id, text in terms.wording.items()}

    def plan(rows: np.ndarray, depth: int) -> trees.Tree:
        if len(rows) < 2 or depth >= MAX_DEPTH:
            return trees.Leaf()
        values = cards.values[rows]
        telling = np.flatnonzero(values.min(axis=0) < values.max(axis=0))  # never where NaN
        features = tuple(cards.features[column] for column in telling)
        pile = trees.Cards(features, values[:, telling], cards.labels, cards.y[rows])
        stump = trees.grow(pile, terms.criterion, max_depth=1) if features else trees.Leaf()
        if isinstance(stump, trees.Leaf):
            return trees.Leaf()
        feature = stump.question.feature
        yes = values[:, cards.columns[feature]] == 1
        return asking(ids[feature], plan(rows[yes], depth + 1), plan(rows[~yes], depth + 1))

    return plan(np.arange(len(cards)), 0)
