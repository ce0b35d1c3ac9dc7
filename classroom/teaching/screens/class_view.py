"""What pupils and the projector see of a lesson. Built for the class, so under the seal."""

from collections.abc import Collection
from datetime import datetime

from django.utils import timezone

from classroom.boards.shapes import BoardState
from classroom.boards.snapshots import snapshot_of
from classroom.grading.actions import counting, hands_in_once, is_outdated, tries_left
from classroom.grading.leaderboard import Leaderboard
from classroom.lessons.models import Group, Lesson
from classroom.lessons.shapes import (
    Language,
    PhaseName,
    PupilInfo,
    RoundInfo,
    Rules,
    SampleInfo,
    Script,
    Stage,
)
from classroom.teaching.screens.standing import Standing
from classroom.teaching.screens.submissions import SubmissionInfo, describe_submission
from classroom.web.shapes import Shape, Text
from classroom.web.tokens import digest_of


class LessonState(Shape):
    id: str
    title: Text
    template: str
    phase: PhaseName
    paused: bool
    revision: int
    cards_version: str
    """Changes whenever the cards that the caller sees do."""
    training_version: str
    """The same for the training cards alone, which turning a test card leaves as they are."""
    rules: Rules
    language: Language
    message: str
    countdown_ends: datetime | None
    now: datetime
    """The server's clock, since a tablet's may be wrong."""
    step: int
    poll_card: int | None
    script: Script
    round: RoundInfo


class OwnGroup(Shape):
    id: str
    name: str
    number: int
    note: str
    needs_help: bool
    sample: SampleInfo
    pupils: list[PupilInfo]


class PupilView(Shape):
    lesson: LessonState
    group: OwnGroup
    samples: list[SampleInfo]
    """Those in use, by any group."""
    submission: SubmissionInfo | None
    """The group's latest."""
    submissions_left: int | None
    leaderboard: Leaderboard | None
    """Null while there are no scores to show."""


class WallGroup(Shape):
    id: str
    name: str
    number: int
    sample_id: str
    pupil_count: int
    board: BoardState
    handed_in: bool
    changed_since: bool


class ProjectorView(Shape):
    lesson: LessonState
    code: str
    address: str
    joining_locked: bool
    stage: Stage
    samples: list[SampleInfo]
    groups: list[WallGroup]
    leaderboard: Leaderboard


def lesson_state(standing: Standing) -> LessonState:
    lesson, round = standing.lesson, standing.round
    training = digest_of(repr((lesson.labels_version, round.id, *lesson.features)))[:16]
    return LessonState.model_validate(
        vars(lesson)
        | {
            "cards_version": f"{training}.{round.turned}.",
            "training_version": f"{training}.",
            "rules": lesson,
            "round": round,
            "now": timezone.now(),
        }
    )


def pupil_views(standing: Standing, group_ids: Collection[str] | None) -> dict[str, PupilView]:
    """By group; None asks for all."""
    assert standing.caller is None
    lesson, round, state = standing.lesson, standing.round, lesson_state(standing)
    in_use = sorted({group.sample for group in standing.groups}, key=lambda sample: sample.number)
    samples = [SampleInfo.model_validate(sample) for sample in in_use]
    scores = None if standing.scored_cards is None else standing.leaderboard

    def view(group: Group) -> PupilView:
        handed_in = standing.submissions[group.id]
        current = [s for s in handed_in if s.sample_id == group.sample_id]
        own = {"sample": group.sample, "pupils": standing.pupils[group.id]}
        return PupilView(
            lesson=state.model_copy(
                update={
                    "cards_version": state.cards_version + group.sample_id,
                    "training_version": state.training_version + group.sample_id,
                }
            ),
            group=OwnGroup.model_validate(vars(group) | own),
            samples=samples,
            submission=describe_submission(standing, current[-1]) if current else None,
            submissions_left=tries_left(lesson, round.revealed, handed_in),
            leaderboard=scores,
        )

    wanted = [g for g in standing.groups if group_ids is None or g.id in group_ids]
    return {group.id: view(group) for group in wanted}


def wall_group(standing: Standing, group: Group) -> WallGroup:
    board, handed_in = standing.boards[group.id], counting(standing.submissions[group.id], group)
    return WallGroup.model_validate(
        vars(group)
        | {
            "pupil_count": len(standing.pupils[group.id]),
            "board": snapshot_of(board),
            "handed_in": handed_in is not None,
            "changed_since": handed_in is not None
            and not hands_in_once(standing.lesson)
            and is_outdated(handed_in, board),
        }
    )


def projector_view(lesson: Lesson, address: str) -> ProjectorView:
    standing = Standing(lesson, None)
    return ProjectorView(
        lesson=lesson_state(standing),
        code=lesson.code,
        address=address,
        joining_locked=lesson.joining_locked,
        stage=Stage(**lesson.stage),
        samples=[SampleInfo.model_validate(s) for s in standing.round.samples.defer("rows")],
        groups=[wall_group(standing, group) for group in standing.groups],
        leaderboard=standing.leaderboard,
    )
