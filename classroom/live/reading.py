"""Reads what tablets show, off the event loop."""

from channels.db import database_sync_to_async

from classroom.boards.snapshots import Snapshot, snapshot_of
from classroom.lessons.models import Lesson
from classroom.live.messages import ViewMessage
from classroom.teaching.screens.class_view import pupil_views
from classroom.teaching.screens.standing import Standing


def _read_tablets(lesson_id: str, group_ids: set[str]) -> dict[str, tuple[Snapshot, str]]:
    """Each group's board and view. Built once for the lesson, however many tablets there are."""
    lesson = Lesson.objects.filter(id=lesson_id).first()
    if lesson is None:
        return {}
    standing = Standing(lesson, None)
    return {
        id: (snapshot_of(standing.boards[id]), ViewMessage(**dict(view)).model_dump_json())
        for id, view in pupil_views(standing, group_ids).items()
    }


read_tablets = database_sync_to_async(_read_tablets, thread_sensitive=False)
