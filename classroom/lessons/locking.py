"""Changes to one lesson take turns: each holds the lesson's row until it commits."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from django.db import connection, transaction

from classroom.lessons.models import Lesson, Phase, Pupil
from classroom.web.refusals import Conflict, NotFound


@contextmanager
def locked(lesson_id: str) -> Iterator[Lesson]:
    """A transaction, and the lesson as it stands once nobody else can change it."""
    with transaction.atomic():
        lesson = Lesson.objects.select_for_update().filter(id=lesson_id).first()
        if lesson is None:
            raise NotFound("lesson")
        yield lesson


@contextmanager
def locked_with(pupil: Pupil) -> Iterator[tuple[Lesson, Pupil]]:
    """Also the pupil as they are by then: a teacher may have moved or removed them."""
    with locked(pupil.group.lesson_id) as lesson:
        current = Pupil.objects.select_related("group").filter(id=pupil.id).first()
        if current is None:
            raise NotFound("pupil")
        yield lesson, current


def lock_all(lesson_ids: Collection[str]) -> None:
    # On SQLite the transaction itself is the lock. One order everywhere rules out deadlock.
    if connection.features.has_select_for_update:
        lessons = Lesson.objects.select_for_update().filter(id__in=lesson_ids)
        list(lessons.order_by("id").values_list("id"))


def require_work_allowed(phase: str, paused: bool) -> None:
    if paused:
        raise Conflict("paused", "The lesson is paused.")
    if phase in (Phase.LABELLING, Phase.CLOSED):
        raise Conflict("not_building", f"Trees cannot change while the lesson is {phase}.")


def require_dataset(lesson: Lesson, field: str | None = None) -> None:
    if lesson.game:
        raise Conflict("is_a_game", "This needs a table of features, and a game has none.", field)
