"""Reads what tablets show."""

from classroom.boards.snapshots import as_event, snapshot_of
from classroom.events import BoardChanged
from classroom.lessons.models import Lesson
from classroom.live.messages import ViewMessage
from classroom.teaching.screens.class_view import pupil_views
from classroom.teaching.screens.standing import Standing
from classroom.web.refusals import NotFound
from classroom.web.second_look import with_second_look


def _read_tablets(lesson_id: str, group_ids: set[str]) -> dict[str, tuple[BoardChanged, str]]:
    lesson = Lesson.objects.filter(id=lesson_id).first()
    if lesson is None:
        return {}
    standing = Standing(lesson, None)
    return {
        id: (
            as_event(lesson_id, id, snapshot_of(standing.boards[id]), []),
            ViewMessage(**dict(view)).model_dump_json(),
        )
        for id, view in pupil_views(standing, group_ids).items()
    }


def read_tablets(lesson_id: str, group_ids: set[str]) -> dict[str, tuple[BoardChanged, str]]:
    """Each group's board and view. Built once for the lesson, however many tablets there are."""
    try:
        return with_second_look(lambda: _read_tablets(lesson_id, group_ids))
    except NotFound:  # the lesson is gone, and its sockets are about to be closed
        return {}
