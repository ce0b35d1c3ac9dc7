"""What the teacher sees of a lesson."""

from datetime import datetime

from classroom.grading.leaderboard import Leaderboard
from classroom.lessons.shapes import GroupInfo, PhaseName, PupilInfo, SampleInfo, Stage
from classroom.teaching.screens.class_view import LessonState, WallGroup, lesson_state, wall_group
from classroom.teaching.screens.standing import Standing
from classroom.web.shapes import Shape, Text


class LessonSummary(Shape):
    id: str
    class_id: str
    title: Text
    template: str
    code: str
    phase: PhaseName
    archived: bool
    created: datetime


class SeatedPupil(PupilInfo):
    seen: datetime | None
    """When their tablet last polled; one with a socket shows in the presence instead."""


class WatchedGroup(GroupInfo, WallGroup):
    pupils: list[SeatedPupil]
    changed: datetime


class LessonInfo(LessonState, LessonSummary):
    address: str
    """Where tablets find the server."""
    projector_token: str
    joining_locked: bool
    group_size: int | None
    stage: Stage
    samples: list[SampleInfo]
    groups: list[WatchedGroup]
    leaderboard: Leaderboard


def lesson_info(standing: Standing, address: str) -> LessonInfo:
    lesson = standing.lesson
    groups = [
        vars(group)
        | dict(wall_group(standing, group))
        | {"pupils": standing.pupils[group.id], "changed": standing.boards[group.id].changed}
        for group in standing.groups
    ]
    return LessonInfo.model_validate(
        vars(lesson)
        | dict(lesson_state(standing))
        | {
            "class_id": lesson.school_class_id,
            "address": address,
            "samples": list(standing.round.samples.defer("rows")),
            "groups": groups,
            "leaderboard": standing.leaderboard,
        }
    )
