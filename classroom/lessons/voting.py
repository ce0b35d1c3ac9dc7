"""The class agrees on its labels by vote."""

from collections import Counter, defaultdict

from classroom.events import LessonChanged, announce
from classroom.lessons.locking import locked_with
from classroom.lessons.models import Deck, Lesson, Phase, Pupil, Vote
from classroom.lessons.terms import terms_of
from classroom.web.refusals import Conflict, Refusal
from classroom.web.shapes import Shape

# About five minutes' reading, and enough for eight shared tablets to cover forty cards twice.
BALLOT_SIZE = 12


class CardVotes(Shape):
    card_id: int
    votes: dict[str, int]
    majority: str | None
    disputed: bool
    settled: bool
    """The card has been given its label, and more votes will not change it."""


def ballot(lesson: Lesson, pupil: Pupil) -> list[int]:
    """The cards that this pupil is asked about. Each seat takes up where the last one stops."""
    if lesson.poll_card is not None:
        return [lesson.poll_card]
    if lesson.phase != Phase.LABELLING:
        return []
    rows = terms_of(lesson, pupil.group.sample_id).hand.training_rows
    start = pupil.seat * BALLOT_SIZE
    return [int(rows[(start + i) % len(rows)]) for i in range(min(BALLOT_SIZE, len(rows)))]


def vote(pupil: Pupil, card: int, label: str) -> None:
    with locked_with(pupil) as (lesson, pupil):
        if lesson.paused:
            raise Conflict("paused", "The lesson is paused.")
        if card not in ballot(lesson, pupil):
            raise Conflict("not_on_ballot", "You are not being asked about this card.", "card_id")
        if label not in terms_of(lesson, pupil.group.sample_id).hand.labels:
            raise Refusal("unknown_label", "This lesson has no such label.", "label")
        deck_id = lesson.current_round().deck_id
        pupil.votes.update_or_create(deck_id=deck_id, card=card, defaults={"label": label})
        announce(LessonChanged(lesson.id, []))


def tally(deck_id: str) -> dict[int, Counter[str]]:
    votes: dict[int, Counter[str]] = defaultdict(Counter)
    for card, label in Vote.objects.filter(deck_id=deck_id).values_list("card", "label"):
        votes[card][label] += 1
    return dict(sorted(votes.items()))


def majority(votes: Counter[str]) -> str | None:
    (label, most), *others = votes.most_common(2)
    return None if others and others[0][1] == most else label


def is_disputed(votes: Counter[str]) -> bool:
    """More than a quarter of the class disagrees with the rest."""
    return max(votes.values()) < 0.75 * votes.total()


def majorities(deck: Deck) -> dict[int, str]:
    """What the class decided about cards that the teacher has not settled."""
    decided = {card: majority(votes) for card, votes in tally(deck.id).items()}
    return {c: label for c, label in decided.items() if label and str(c) not in deck.relabelled}


def votes_by_card(lesson: Lesson) -> list[CardVotes]:
    deck = Deck.objects.only("relabelled").get(id=lesson.current_round().deck_id)
    return [
        CardVotes(
            card_id=card,
            votes=votes,
            majority=majority(votes),
            disputed=is_disputed(votes),
            settled=str(card) in deck.relabelled,
        )
        for card, votes in tally(deck.id).items()
    ]
