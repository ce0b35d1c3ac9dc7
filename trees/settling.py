"""Filling in what the training cards decide about a tree: counts, majorities, missing sides.

This runs on every live edit. A set of cards is one Python integer with a bit per card, so a node
costs a few `&` and `bit_count` whether there are 40 cards or 100,000.
"""

from collections.abc import Sequence
from operator import add, sub
from weakref import WeakKeyDictionary

import numpy as np

from trees.asking import ask
from trees.cards import Bools, Cards
from trees.criteria import Criterion, check_criterion, missing_side
from trees.tree import Answer, AtMost, Leaf, OneOf, Question, Split, Tally, Tree, make

REMEMBERED_QUESTIONS = 512
# With more labels than this, unpacking a set is quicker than intersecting it with each label.
_MANY_LABELS = 64

# The counts of a node's ancestors, nearest first.
Ancestors = tuple[Sequence[int], ...]


def majority(counts: Sequence[int], ancestors: Ancestors = ()) -> tuple[int, bool]:
    """The index of the label that a leaf says, and whether it took a tie-break."""
    most = max(counts)
    if counts.count(most) == 1:
        return counts.index(most), not most
    leader = counts.index(most)
    for label in range(leader + 1, len(counts)):
        if counts[label] == most:
            for above in ancestors:
                if above[label] != above[leader]:
                    leader = label if above[label] > above[leader] else leader
                    break
    return leader, True


def majority_leaf(labels: tuple[str, ...], tally: Tally, ancestors: Ancestors) -> Leaf:
    if not labels:
        return Leaf()
    label, tie = majority(tally, ancestors)
    return make(Leaf, (labels[label], False, labels, tally, tie))


def with_missing(question: Question, side: Answer) -> Question:
    if isinstance(question, AtMost):
        return AtMost(question.feature, question.threshold, side)
    return OneOf(question.feature, question.values, side)


def settle(tree: Tree, cards: Cards, criterion: Criterion = "gini") -> Tree:
    """The tree with its counts, the majority on each unchosen leaf, and every missing side."""
    check_criterion(criterion)
    sets = _sets_of.get(cards) or _sets_of.setdefault(cards, _CardSets(cards))
    labels = cards.labels

    def fill(node: Tree, path: str, here: int, counts: Tally, ancestors: Ancestors) -> Tree:
        if isinstance(node, Leaf):
            if node.chosen:
                return Leaf(node.label, True, labels, counts)
            return majority_leaf(labels, counts, ancestors)
        question = node.question
        says_yes, lacks_value = sets.answers(question, cards, path)
        yes, missing = here & says_yes, here & lacks_value
        yes_counts = sets.count(yes)
        no_counts = tuple(map(sub, counts, yes_counts))
        missing_counts = sets.count(missing) if missing else ()
        if question.missing is None:
            known_no = tuple(map(sub, no_counts, missing_counts)) if missing else no_counts
            side = missing_side(yes_counts, known_no, missing_counts, criterion)
            question = with_missing(question, side)
        if missing and question.missing == "yes":
            yes |= missing
            yes_counts = tuple(map(add, yes_counts, missing_counts))
            no_counts = tuple(map(sub, no_counts, missing_counts))
        ancestors = (counts, *ancestors)
        return Split(
            question,
            fill(node.yes, path + "y", yes, yes_counts, ancestors),
            fill(node.no, path + "n", here ^ yes, no_counts, ancestors),
            labels,
            counts,
        )

    return fill(tree, "", sets.everyone, sets.counts, ())


def _as_bits(members: Bools) -> int:
    return int.from_bytes(np.packbits(members, bitorder="little").tobytes(), "little")


class _CardSets:
    """The cards of each label, and those that said yes to recent questions."""

    def __init__(self, cards: Cards) -> None:
        self.y = cards.y
        self.everyone = (1 << len(cards)) - 1
        self.counts: Tally = tuple(np.bincount(cards.y, minlength=len(cards.labels)).tolist())
        few = len(cards.labels) <= _MANY_LABELS
        self.labelled = [_as_bits(cards.y == label) for label in range(len(cards.labels)) if few]
        self.asked: dict[tuple[str, object], tuple[int, int]] = {}

    def answers(self, question: Question, cards: Cards, path: str) -> tuple[int, int]:
        """The cards whose value says yes, and those without a value."""
        key = (
            question.feature,
            (question.threshold if isinstance(question, AtMost) else question.values),
        )
        known = self.asked.get(key)
        if known is None:
            if len(self.asked) >= REMEMBERED_QUESTIONS:
                self.asked.clear()  # unlike evicting one by one, this is safe between threads
            yes, missing = ask(question, cards, path=path)
            known = self.asked[key] = _as_bits(yes), _as_bits(missing)
        return known

    def count(self, members: int) -> Tally:
        if self.labelled:
            return tuple([(members & others).bit_count() for others in self.labelled])
        packed = np.frombuffer(members.to_bytes(len(self.y) // 8 + 1, "little"), dtype=np.uint8)
        mask = np.unpackbits(packed, count=len(self.y), bitorder="little")
        return tuple(np.bincount(self.y.compress(mask), minlength=len(self.counts)).tolist())


_sets_of: WeakKeyDictionary[Cards, _CardSets] = WeakKeyDictionary()
