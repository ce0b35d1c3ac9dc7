"""What a caller may reach. Every query for a lesson, group or pupil starts here."""

from django.db.models import QuerySet

from classroom.accounts.models import Teacher
from classroom.lessons.callers import Caller
from classroom.lessons.models import Group, Lesson, Projector, Pupil
from classroom.web.refusals import Forbidden, NotFound


def lessons_of(teacher: Teacher) -> QuerySet[Lesson]:
    return Lesson.objects.filter(school_class__teachers=teacher)


def lesson_for(caller: Caller, lesson_id: str) -> Lesson:
    lesson = None
    match caller:
        case Teacher():
            lesson = lessons_of(caller).filter(id=lesson_id).first()
        case Pupil() if caller.group.lesson_id == lesson_id:
            lesson = caller.group.lesson
        case Projector() if caller.lesson_id == lesson_id:
            lesson = Lesson.objects.filter(id=lesson_id).first()
    if lesson is None:
        raise NotFound("lesson")
    return lesson


def group_for(caller: Caller, group_id: str) -> Group:
    if isinstance(caller, Pupil) and caller.group_id == group_id:
        return caller.group
    if not isinstance(caller, Teacher):
        raise Forbidden("not_your_group", "This is not your group.")
    groups = Group.objects.select_related("lesson")
    group = groups.filter(id=group_id, lesson__school_class__teachers=caller).first()
    if group is None:
        raise NotFound("group")
    return group


def pupil_for(teacher: Teacher, pupil_id: str) -> Pupil:
    pupils = Pupil.objects.select_related("group__lesson")
    pupil = pupils.filter(id=pupil_id, group__lesson__school_class__teachers=teacher).first()
    if pupil is None:
        raise NotFound("pupil")
    return pupil
