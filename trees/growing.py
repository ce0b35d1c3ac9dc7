"""The computer's greedy tree, grown a level at a time."""

import numpy as np

from trees.asking import ask
from trees.cards import Cards, Ints
from trees.criteria import Criterion, check_criterion, larger_side, missing_side
from trees.search import Contender, Level, Search, asks_subsets, question_for
from trees.settling import Ancestors, majority_leaf
from trees.tree import MAX_DEPTH, Answer, Leaf, Question, Split, Tally, Tree, make

# While a tree grows, the node at address n has its children at 2n and 2n + 1.
_ROOT = 1
# A question, and the tallies of its yes and no sides.
_Fork = tuple[Question, Tally, Tally]
# In place of a number, for a node that needs no search.
_DONE = np.array(-1)


def grow(
    cards: Cards,
    criterion: Criterion = "gini",
    max_depth: int | None = None,
    min_leaf: int = 1,
    min_gain: float = 0.0,
) -> Tree:
    """The settled tree that always asks the question with the greatest gain.

    A question must leave `min_leaf` cards on each side and lower its node's impurity by `min_gain`.
    """
    check_criterion(criterion)
    max_depth = depth_limit(max_depth)
    if min_leaf < 1:
        raise ValueError(f"min_leaf must be at least 1, not {min_leaf}.")
    if not min_gain >= 0:
        raise ValueError(f"min_gain must be at least 0, not {min_gain}.")
    level = Level.single(cards, np.arange(len(cards)))
    tally: Tally = tuple(level.counts.ravel().tolist())
    forks: dict[int, _Fork] = {}
    if max_depth and cards.features and max(tally, default=0) < len(cards):
        forks = _Growth(cards, criterion, min_leaf, min_gain).forks(level, max_depth)
    return _Builder(forks, cards.labels).build(_ROOT, tally, ())


def depth_limit(max_depth: int | None) -> int:
    if max_depth is not None and max_depth < 0:
        raise ValueError(f"max_depth must be at least 0, not {max_depth}.")
    return MAX_DEPTH if max_depth is None else min(max_depth, MAX_DEPTH)


class _Builder:
    def __init__(self, forks: dict[int, _Fork], labels: tuple[str, ...]) -> None:
        self.forks, self.labels = forks, labels
        # Deep trees end in many equal leaves, such as one card of some label.
        self.leaves: dict[Tally, Leaf] = {}

    def build(self, address: int, tally: Tally, ancestors: Ancestors) -> Tree:
        if address in self.forks:
            question, yes, no = self.forks.pop(address)
            ancestors = (tally, *ancestors)
            left = self.build(2 * address, yes, ancestors)
            right = self.build(2 * address + 1, no, ancestors)
            return make(Split, (question, left, right, self.labels, tally))
        leaf = self.leaves.get(tally)
        if leaf is None or leaf.tie:
            leaf = self.leaves[tally] = majority_leaf(self.labels, tally, ancestors)
        return leaf


class _Growth:
    def __init__(self, cards: Cards, criterion: Criterion, min_leaf: int, min_gain: float) -> None:
        self.cards, self.criterion = cards, criterion
        self.min_leaf, self.min_gain = min_leaf, min_gain
        self.search = Search(cards, range(len(cards.features)), criterion, min_leaf)
        # On these columns, comparing a card's value with the cut does not tell its side.
        self.irregular = [
            column in cards.incomplete or asks_subsets(feature)
            for column, feature in enumerate(cards.features)
        ]
        self.cells = cards.values.ravel("F")

    def forks(self, level: Level, max_depth: int) -> dict[int, _Fork]:
        """By address. Within a level, node n has the children 2n and 2n + 1 too."""
        features, y, labels = self.cards.features, self.cards.y, len(self.cards.labels)
        forks: dict[int, _Fork] = {}
        addresses = [_ROOT]
        for to_go in reversed(range(max_depth)):
            asked = self._worth_asking(level)
            child, sides = self._send_down(level, asked)
            children = 2 * level.nodes
            counts = np.bincount(y[level.rows] * children + child, None, labels * children)
            counts = counts.reshape(labels, children)
            tallies: list[Tally] = list(zip(*counts.tolist()))  # noqa: B905 (as in `by_label`)
            # The children that still hold more than one label, and their addresses.
            mixed, below = [], []
            for node, _, _, column, cut in asked:
                yes, no, address = tallies[2 * node], tallies[2 * node + 1], addresses[node]
                yes_size, no_size = sum(yes), sum(no)
                side = sides[node] if node in sides else larger_side(yes_size, no_size)
                forks[address] = question_for(features[column], cut, side), yes, no
                if yes_size not in yes:
                    mixed.append(2 * node)
                    below.append(2 * address)
                if no_size not in no:
                    mixed.append(2 * node + 1)
                    below.append(2 * address + 1)
            if not (mixed and to_go):
                break
            level, addresses = _only(mixed, Level(children, level.rows, child, counts)), below
        return forks

    def _worth_asking(self, level: Level) -> list[Contender]:
        margin = self.search.margin
        gaining = [best for best in self.search.best(level) if best and best[1] > margin]
        if not self.min_gain:
            return gaining
        needed = self.min_gain * level.counts.sum(axis=0)
        return [best for best in gaining if best[1] + margin >= needed[best[0]]]

    def _send_down(self, level: Level, asked: list[Contender]) -> tuple[Ints, dict[int, Answer]]:
        """Each card's child, and the missing side of the nodes where some lack a value."""
        rows, nodes, count, size = level.rows, level.node, level.nodes, len(self.cards.y)
        starts, limits = np.zeros(count, np.intp), np.zeros(count)
        irregular = []
        for node, _, _, column, cut in asked:
            starts[node], limits[node] = column * size, cut[0]
            if self.irregular[column]:
                irregular.append((node, column, cut))
        says_no = self.cells[starts[nodes] + rows] > limits[nodes]
        sides = {}
        if irregular:
            by_node = nodes.astype(np.min_scalar_type(count)).argsort(kind="stable")
            borders = [0, *level.counts.sum(axis=0).cumsum().tolist()]
            for node, column, cut in irregular:
                places = by_node[borders[node] : borders[node + 1]]
                here, question = rows[places], question_for(self.cards.features[column], cut)
                yes, missing = ask(question, self.cards, here)
                if missing.any():
                    sides[node] = self._missing_side(here, yes + 2 * missing)
                says_no[places] = ~(yes | missing) if sides.get(node) == "yes" else ~yes
        return nodes + nodes + says_no, sides

    def _missing_side(self, rows: Ints, answers: Ints) -> Answer:
        """`answers` is 0 for no, 1 for yes and 2 for missing."""
        labels = len(self.cards.labels)
        counts = np.bincount(answers * labels + self.cards.y[rows], minlength=3 * labels)
        no, yes, missing = counts.reshape(3, labels).tolist()
        return missing_side(yes, no, missing, self.criterion, self.min_leaf)


def _only(kept: list[int], level: Level) -> Level:
    """The level of some of these nodes, given in order, numbered afresh."""
    if len(kept) == level.nodes:
        return level
    numbers = [-1] * level.nodes
    for number, node in enumerate(kept):
        numbers[node] = number
    nodes = np.array(numbers)[level.node]
    staying = (nodes != _DONE).nonzero()[0]
    return Level(len(kept), level.rows[staying], nodes[staying], level.counts.take(kept, 1))
