"""Deals a deck's cards into rounds and samples."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

import trees
from classroom.datasets.cards import cards_of
from classroom.datasets.table import Table, Text
from classroom.lessons.models import Deal, Deck, Lesson, Round, Sample
from classroom.lessons.templates import ReadyDeal
from classroom.lessons.terms import current_table
from classroom.web.refusals import Conflict, Refusal

MAX_SAMPLES = 60


@dataclass(frozen=True)
class Piles:
    """Where a round's cards go. A sample without rows is all the training cards."""

    training: list[int]
    test: list[int]
    samples: list[tuple[Text, list[int] | None]] = field(default_factory=lambda: [({}, None)])


def labelled_rows(table: Table, target: str) -> list[int]:
    return np.flatnonzero(~np.isnan(table.cells[:, table.index(target)])).tolist()


def piles_by_share(table: Table, target: str, rows: list[int], share: float, seed: int) -> Piles:
    training, test = trees.deal(cards_of(table.take(rows), target, []), share, seed)
    pool = np.array(rows, dtype=np.intp)
    # Shuffled, because a file sorted by label would make a dull reveal.
    turning_order = np.random.default_rng(seed).permutation(pool[test])
    return Piles(pool[training].tolist(), turning_order.tolist())


def piles_by_rows(table: Table, target: str, rows: list[int], test_rows: Sequence[int]) -> Piles:
    if beyond := [row for row in test_rows if row >= len(table)]:
        message = f"There is no row {beyond[0]}: rows run from 0 to {len(table) - 1}."
        raise Refusal("invalid", message, "test_rows")
    has_label, held_out = set(labelled_rows(table, target)), dict.fromkeys(test_rows)
    return Piles([r for r in rows if r not in held_out], [r for r in held_out if r in has_label])


def ready_piles(deal: ReadyDeal) -> Piles | None:
    if deal.test is None:
        return None
    samples = [(s.title, list(range(s.rows[0], s.rows[1] + 1))) for s in deal.samples]
    training = sorted({row for _, rows in samples for row in rows})
    return Piles(training, list(range(deal.test[0], deal.test[1] + 1)), list(samples))


def unseen_rows(deck: Deck) -> list[int]:
    seen: set[int] = set()
    for earlier in deck.rounds.select_related("deal"):
        seen.update(earlier.deal.training_rows, earlier.deal.test_rows[: earlier.turned])
    return [row for row in labelled_rows(current_table(deck), deck.target) if row not in seen]


def fresh_piles(last: Round, test_cards: int | None, seed: int) -> Piles:
    """The same samples, with test cards that no pupil has seen."""
    unseen = unseen_rows(last.deck)
    if not unseen:
        raise Conflict("no_cards_left", "The pupils have seen every card of this dataset.")
    shuffled = np.random.default_rng(seed).permutation(unseen)
    test = shuffled[: test_cards or last.test_cards].tolist()
    return Piles(last.deal.training_rows, test, [(s.title, s.rows) for s in last.samples.all()])


def open_round(lesson: Lesson, deck: Deck, piles: Piles, seed: int) -> list[Sample]:
    # A guessing game begins without any card.
    if not piles.training and not lesson.game:
        raise Refusal("no_training_cards", "No card with a label is left for training.")
    round = lesson.rounds.create(
        deck=deck, number=lesson.rounds.count() + 1, seed=seed, test_cards=len(piles.test)
    )
    Deal.objects.create(round=round, training_rows=piles.training, test_rows=piles.test)
    return [add_sample(round, title, rows) for title, rows in piles.samples]


def add_sample(round: Round, title: Text, rows: list[int] | None) -> Sample:
    number = round.samples.count() + 1
    if number > MAX_SAMPLES:
        raise Conflict("too_many_samples", f"A round has {MAX_SAMPLES} samples at most.")
    size = len(round.deal.training_rows if rows is None else rows)
    if not size and not round.lesson.game:
        raise Refusal("no_training_cards", "No training card fits this sample.")
    return round.samples.create(number=number, title=title, rows=rows, size=size)
