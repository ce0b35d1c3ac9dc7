"""Relabelling. Boards, grades and the computer follow, since all are worked out from the labels."""

from classroom.lessons import voting
from classroom.lessons.locking import require_dataset
from classroom.lessons.models import Lesson, Phase, Round
from classroom.lessons.terms import first_hand
from classroom.teaching.running.revising import revising
from classroom.web.ids import new_id
from classroom.web.refusals import Refusal


def relabel(lesson_id: str, labels: dict[int, str]) -> None:
    with revising(lesson_id) as lesson:
        require_dataset(lesson)
        round = lesson.current_round()
        hand = first_hand(lesson, round)
        dealt = {*hand.dealt_rows.tolist(), *hand.test_rows.tolist()}
        for card, label in labels.items():
            if card not in dealt:
                raise Refusal("unknown_card", f"Card {card} is not in this round.", "labels")
            if label not in hand.table.column(hand.target).values:
                raise Refusal("unknown_label", f"There is no label {label[:80]!r}.", "labels")
        _set_labels(lesson, round, labels)


def end_vote(lesson: Lesson, round: Round) -> None:
    """Call before the phase changes: the labelling ends with the class's majorities."""
    if lesson.phase == Phase.LABELLING:
        _set_labels(lesson, round, voting.majorities(round.deck))


def _set_labels(lesson: Lesson, round: Round, labels: dict[int, str]) -> None:
    if labels:
        round.deck.relabelled |= {str(card): label for card, label in labels.items()}
        round.deck.save(update_fields=["relabelled"])
        lesson.labels_version = new_id()
