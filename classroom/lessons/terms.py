"""The terms on which a tree is judged: a sample's cards under a lesson's rules."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import cast

import numpy as np
from numpy.typing import NDArray

import trees
from classroom.datasets.cards import cards_of
from classroom.datasets.table import Table
from classroom.lessons.models import Deck, Group, Lesson, Round, Sample
from classroom.web.memory import remembered
from classroom.web.refusals import NotFound

Rows = NDArray[np.intp]


@dataclass(frozen=True, eq=False)
class Hand:
    """A sample's training cards with its round's test cards, as they are labelled now."""

    table: Table
    target: str
    features: tuple[str, ...]
    # Those of the round's training cards, so that none gives a test card away.
    labels: tuple[str, ...]
    # The round's training cards, of which the sample's are all or some.
    dealt_rows: Rows
    training_rows: Rows
    test_rows: Rows

    @cached_property
    def training(self) -> trees.Cards:
        cards = self.cards(self.training_rows)
        positions = np.array([self.labels.index(label) for label in cards.labels], dtype=np.intp)
        return trees.Cards(cards.features, cards.values, self.labels, positions[cards.y])

    @cached_property
    def test(self) -> trees.Cards:
        return self.cards(self.test_rows)

    def first_tests(self, count: int) -> trees.Cards:
        return self.test if count >= len(self.test) else self.test.take(np.arange(count))

    def cards(self, rows: Rows, any_feature: bool = False) -> trees.Cards:
        return cards_of(self.table.take(rows), self.target, None if any_feature else self.features)


@dataclass(frozen=True)
class Terms:
    """Equal terms give equal results, so they key every cache."""

    sample_id: str
    labels_version: str
    features: tuple[str, ...]
    criterion: trees.Criterion
    max_depth: int

    @property
    def hand(self) -> Hand:
        return _hand(self.sample_id, self.labels_version, self.features)

    def lawful(self, tree: trees.Tree) -> trees.Tree:
        """Stricter rules hide questions without deleting them, so looser ones bring them back."""
        return trees.prune(tree, self.max_depth, self.features)

    def settle(self, tree: trees.Tree) -> trees.Tree:
        return trees.settle(self.lawful(tree), self.hand.training, self.criterion)


def terms_of(lesson: Lesson, sample_id: str) -> Terms:
    criterion = cast(trees.Criterion, lesson.criterion)
    return Terms(
        sample_id, lesson.labels_version, tuple(lesson.features), criterion, lesson.max_depth
    )


def group_terms(group: Group) -> Terms:
    return terms_of(group.lesson, group.sample_id)


def first_hand(lesson: Lesson, round: Round) -> Hand:
    """For what all of a round's samples share: the labels, the deal and the test cards."""
    return terms_of(lesson, round.samples.values_list("id", flat=True)[0]).hand


def current_table(deck: Deck) -> Table:
    """The deck's table with the labels that the class has given."""
    table = deck.table
    if not deck.relabelled:
        return table
    labels, cells = table.column(deck.target).values, table.cells.copy()
    rows = [int(card) for card in deck.relabelled]
    cells[rows, table.index(deck.target)] = [labels.index(x) for x in deck.relabelled.values()]
    return replace(table, cells=cells)


def _bytes_of(hand: Hand) -> int:
    """Roughly: the table, the cards made from it and what is worked out on them, and its texts."""
    texts = sum(len(column.values) for column in hand.table.columns)
    return 3 * hand.table.cells.nbytes + 100 * texts + 200_000


@remembered(300, _bytes_of)
def _hand(sample_id: str, labels_version: str, features: tuple[str, ...]) -> Hand:
    samples = Sample.objects.select_related("round__deck", "round__deal")
    sample = samples.filter(id=sample_id).first()
    if sample is None:
        raise NotFound("lesson")
    deck, deal = sample.round.deck, sample.round.deal
    table = current_table(deck)
    at = table.index(deck.target)
    # A label stays on offer after the class has taken it off every card.
    used = np.union1d(deck.table.cells[deal.training_rows, at], table.cells[deal.training_rows, at])
    return Hand(
        table,
        deck.target,
        features,
        tuple(table.columns[at].values[int(index)] for index in used),
        np.array(deal.training_rows, dtype=np.intp),
        np.array(deal.training_rows if sample.rows is None else sample.rows, dtype=np.intp),
        np.array(deal.test_rows, dtype=np.intp),
    )
