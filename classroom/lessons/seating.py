"""What a teacher changes about pupils."""

from classroom.events import AccessChanged, LessonChanged, announce
from classroom.lessons.joining import namesake
from classroom.lessons.locking import locked_with
from classroom.lessons.models import Pupil
from classroom.web.refusals import Conflict, NotFound


def change_pupil(pupil: Pupil, nickname: str | None, group_id: str | None) -> Pupil:
    with locked_with(pupil) as (lesson, pupil):
        left = pupil.group_id
        group = lesson.groups.filter(id=group_id or left).first()
        if group is None:
            raise NotFound("group", "group_id")
        pupil.group, pupil.nickname = group, nickname or pupil.nickname
        if namesake(group, pupil.nickname) not in (None, pupil):
            raise Conflict("nickname_taken", "That group has a pupil of this name.", "nickname")
        pupil.save(update_fields=["group", "nickname"])
        announce(AccessChanged(pupil.id), LessonChanged(lesson.id, [left, group.id]))
    return pupil


def remove_pupil(pupil: Pupil) -> None:
    with locked_with(pupil) as (lesson, pupil):
        announce(AccessChanged(pupil.id), LessonChanged(lesson.id, [pupil.group_id]))
        pupil.delete()
