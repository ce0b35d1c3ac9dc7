"""What a teacher does to a running lesson: phases, the reveal, rules, messages."""

from datetime import timedelta
from typing import Any

from django.utils import timezone
from pydantic import Field

from classroom.events import AccessChanged, LessonChanged, announce
from classroom.grading.actions import collect
from classroom.lessons.dealing import MAX_SAMPLES
from classroom.lessons.locking import locked, require_dataset
from classroom.lessons.models import Lesson, Phase, Round, new_projector_token
from classroom.lessons.shapes import PhaseName, RuleChange, Script, Stage
from classroom.lessons.terms import first_hand
from classroom.teaching.running.groups import share_out
from classroom.teaching.running.labels import end_vote
from classroom.teaching.running.revising import revising
from classroom.teaching.running.rules import set_rules
from classroom.web.codes import LESSON_CODE, unused_code
from classroom.web.refusals import Conflict, Refusal
from classroom.web.shapes import Body, Name, Note, optional


class Announcements(Body):
    """Settings that are stored as they come."""

    paused: bool = optional()
    joining_locked: bool = optional()
    archived: bool = optional()
    step: int = optional(ge=0, le=100)
    message: Note = optional()


class LessonChange(RuleChange, Announcements):
    title: Name = optional()
    phase: PhaseName = optional()
    """`revealed` turns all test cards, unless `turned` is given too. It cannot be undone."""
    turned: int = optional(ge=0)
    """How many test cards lie face up. It can only grow."""
    countdown: int | None = Field(None, ge=1, le=86_400)
    """Seconds from now; null ends it."""
    poll_card: int | None = None
    """A card whose label is put to the class."""
    stage: Stage = optional()
    share_out: int = optional(ge=1, le=MAX_SAMPLES)
    """Gives the groups this many of the round's samples in turn. With 1, all get the first."""
    renew_code: bool = False
    renew_projector: bool = False
    """Replaces the projector's token, and shuts out every screen that has the old one."""


def change_lesson(lesson_id: str, change: LessonChange) -> Lesson:
    given = change.given()

    def part(shape: type[Body]) -> dict[str, Any]:
        return {name: value for name, value in given.items() if name in shape.model_fields}

    with revising(lesson_id) as lesson:
        round = lesson.current_round()
        set_rules(lesson, round, part(RuleChange))
        if "share_out" in given:
            share_out(lesson, change.share_out)
        if "phase" in given:
            _enter(lesson, round, change.phase)
        if "turned" in given or given.get("phase") == Phase.REVEALED:
            _turn(lesson, round, given.get("turned", round.test_cards))
        vars(lesson).update(part(Announcements))  # after turning, which may move the step
        if "poll_card" in given:
            _poll(lesson, round, change.poll_card)
        if "countdown" in given:
            seconds = change.countdown
            lesson.countdown_ends = timezone.now() + timedelta(seconds=seconds) if seconds else None
        if "stage" in given:
            lesson.stage = change.stage.model_dump() | {"since": timezone.now().timestamp()}
        if "title" in given:
            lesson.title = {"en": change.title}
        if change.renew_projector:
            lesson.projector_token = new_projector_token()
        if given.get("archived") or change.renew_projector:
            announce(AccessChanged(lesson.id))
        if change.renew_code:
            lesson.code = unused_code(Lesson, LESSON_CODE)
    return lesson


def _enter(lesson: Lesson, round: Round, phase: str) -> None:
    if round.revealed and phase in (Phase.LABELLING, Phase.BUILDING):
        raise Conflict("revealed", "A reveal cannot be undone. Deal a new round.", "phase")
    if phase == Phase.LABELLING:
        require_dataset(lesson, "phase")
    else:
        end_vote(lesson, round)
    if phase == Phase.REVEALED and not round.revealed:
        collect(lesson, only_missing=True)
        round.revealed = True
    lesson.phase = phase


def _turn(lesson: Lesson, round: Round, turned: int) -> None:
    if not round.revealed:
        raise Conflict("sealed", "Test cards are turned in the phase `revealed`.", "turned")
    if turned < round.turned:
        raise Conflict("revealed", "A turned card cannot be sealed again.", "turned")
    if round.turned < round.test_cards <= turned:
        steps = Script.model_validate(lesson.script).steps
        first = next((at for at, step in enumerate(steps) if step.after_reveal), 0)
        lesson.step = max(lesson.step, first)
    round.turned = min(turned, round.test_cards)
    round.save()


def _poll(lesson: Lesson, round: Round, card: int | None) -> None:
    if card is not None:
        require_dataset(lesson, "poll_card")
    hand = first_hand(lesson, round)
    if card is not None and card not in {*hand.dealt_rows, *hand.test_rows[: round.turned]}:
        raise Refusal("sealed", "The class can vote only on cards that it may see.", "poll_card")
    lesson.poll_card = card


def collect_boards(lesson_id: str) -> None:
    with locked(lesson_id) as lesson:
        if lesson.current_round().revealed:
            raise Conflict("revealed", "The trees were collected before the reveal.")
        collect(lesson, only_missing=False)
        announce(LessonChanged(lesson.id))


def delete_lesson(lesson_id: str) -> None:
    with locked(lesson_id) as lesson:
        lesson.delete()
        announce(AccessChanged(lesson_id))
