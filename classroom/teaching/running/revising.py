from collections.abc import Iterator
from contextlib import contextmanager

from classroom.events import LessonChanged, announce
from classroom.lessons.locking import locked
from classroom.lessons.models import Lesson


@contextmanager
def revising(lesson_id: str) -> Iterator[Lesson]:
    """Holds a lesson, then saves it under a new revision and tells every screen."""
    with locked(lesson_id) as lesson:
        yield lesson
        lesson.revision += 1
        lesson.save()
        announce(LessonChanged(lesson.id))
