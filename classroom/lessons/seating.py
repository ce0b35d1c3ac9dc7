"""What a teacher changes about pupils."""

from classroom.events import AccessChanged, LessonChanged, announce
from classroom.lessons.joining import namesake
from classroom.lessons.locking import locked
from classroom.lessons.models import Pupil
from classroom.web.refusals import Conflict, NotFound


def change_pupil(pupil: Pupil, nickname: str | None, group_id: str | None) -> Pupil:
    with locked(pupil.group.lesson_id) as lesson:
        left = pupil.group_id
        group = lesson.groups.filter(id=group_id or left).first()
        if group is None:
            raise NotFound("group", "group_id")
        pupil.group, pupil.nickname = group, nickname or pupil.nickname
        if namesake(group, pupil.nickname) not in (None, pupil):
            raise Conflict("nickname_taken", "That group has a pupil of this name.", "nickname")
        Pupil.objects.filter(id=pupil.id).update(group=group, nickname=pupil.nickname)
        announce(AccessChanged(pupil.id), LessonChanged(lesson.id, [left, group.id]))
    return pupil


def remove_pupil(pupil: Pupil) -> None:
    with locked(pupil.group.lesson_id) as lesson:
        announce(AccessChanged(pupil.id), LessonChanged(lesson.id, [pupil.group_id]))
        pupil.delete()
