from datetime import timedelta

from django.db import transaction
from django.db.models import Count, QuerySet
from django.utils import timezone
from pydantic import Field

from classroom.accounts.models import Teacher
from classroom.classes.models import Class
from classroom.events import AccessChanged, announce
from classroom.web.refusals import NotFound
from classroom.web.shapes import Body, Id, Name, optional

TRIAL_LIFE = timedelta(hours=12)


class ClassChange(Body):
    name: Name = optional()
    archived: bool = optional()
    """While a class is archived, no pupil gets into its lessons."""
    teacher_ids: list[Id] = optional(min_length=1, max_length=100)
    """Everybody who teaches the class. All have the same rights."""
    forget_names_after: int | None = Field(None, ge=1, le=3650)
    """Days from a lesson's last use until its pupils' nicknames are removed. Null is never."""


@transaction.atomic
def create_class(teacher: Teacher, name: str, trial: bool = False) -> Class:
    if trial:
        delete_classes(teacher.classes.filter(trial=True))
    return teacher.classes.create(name=name, trial=trial)


@transaction.atomic
def change_class(class_id: str, change: ClassChange) -> Class:
    school_class = Class.objects.select_for_update().filter(id=class_id).first()
    if school_class is None:
        raise NotFound("class")
    fields = change.given()
    if ids := fields.pop("teacher_ids", None):
        if Teacher.objects.filter(id__in=ids).count() < len({*ids}):
            raise NotFound("teacher", "teacher_ids")
        announce(*(AccessChanged(gone.id) for gone in school_class.teachers.exclude(id__in=ids)))
        school_class.teachers.set(ids)
    if fields.get("archived"):
        announce(*map(AccessChanged, school_class.lessons.values_list("id", flat=True)))
    vars(school_class).update(fields)
    school_class.save()
    return school_class


@transaction.atomic
def delete_classes(classes: QuerySet[Class]) -> None:
    for school_class in classes:
        # Locked in the writer's order, so that no command lands in a lesson while it is deleted.
        lessons = school_class.lessons.select_for_update().order_by("id")
        announce(*map(AccessChanged, lessons.values_list("id", flat=True)))
        school_class.delete()


def delete_old_trials() -> None:
    delete_classes(Class.objects.filter(trial=True, created__lt=timezone.now() - TRIAL_LIFE))


@transaction.atomic
def remove_teacher(teacher: Teacher) -> None:
    """A class that has another teacher stays."""
    taught = Class.objects.filter(id__in=teacher.classes.values("id"))
    delete_classes(taught.annotate(staff=Count("teachers")).filter(staff=1))
    announce(AccessChanged(teacher.id))
    teacher.delete()
