"""Takes pupils' nicknames off lessons that have rested as long as their class allows."""

from datetime import timedelta

from django.db.models import Max
from django.utils import timezone

from classroom.events import AccessChanged, LessonChanged, announce
from classroom.lessons.locking import locked
from classroom.lessons.models import Lesson, Pupil


def forget_due_names() -> None:
    named = Pupil.objects.exclude(seen=None)
    lessons = Lesson.objects.exclude(school_class__forget_names_after=None)
    lessons = lessons.filter(id__in=named.values("group__lesson")).annotate(
        last_edit=Max("groups__board__changed"), last_visit=Max("groups__pupils__seen")
    )
    for id, days, *uses in lessons.values_list(
        "id", "school_class__forget_names_after", "last_edit", "last_visit"
    ):
        if max(uses) + timedelta(days=days or 0) < timezone.now():
            _forget(id)


def _forget(lesson_id: str) -> None:
    """A pupil becomes a number. Their group's work stays, and so does their seat in it."""
    with locked(lesson_id):
        pupils = list(Pupil.objects.filter(group__lesson=lesson_id))
        for pupil in pupils:
            pupil.nickname, pupil.seen = f"#{pupil.seat + 1}", None
        Pupil.objects.bulk_update(pupils, ["nickname", "seen"])
        announce(AccessChanged(lesson_id), LessonChanged(lesson_id))
