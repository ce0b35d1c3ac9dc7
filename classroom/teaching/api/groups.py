"""A group, what it sees, and what it hands in."""

from typing import Any

from pydantic import Field
from rest_framework.request import Request
from rest_framework.views import APIView

from classroom.accounts.rules import teacher_of
from classroom.grading.actions import hand_in
from classroom.lessons.access import group_for, lesson_for
from classroom.lessons.callers import caller_of
from classroom.lessons.joining import note_visit
from classroom.lessons.models import Lesson, Pupil
from classroom.lessons.shapes import GroupInfo
from classroom.teaching.running import groups
from classroom.teaching.running.groups import GroupChange
from classroom.teaching.screens.class_view import PupilView, pupil_views
from classroom.teaching.screens.standing import Standing
from classroom.teaching.screens.submissions import SubmissionInfo, describe_submission
from classroom.web.endpoints import operation
from classroom.web.shapes import Body, Name, Page, Paging, paged


class NewGroup(Body):
    name: Name | None = None


class NewSubmission(Body):
    tree: dict[str, Any] | None = None
    """Left out, the board is handed in."""
    revision: int | None = Field(None, ge=0)
    """Hands in the board as it was at this revision."""
    id: str = Field("", max_length=64)
    """Any text that is unique in this group. A repeat is answered again and not stored."""


class GroupsView(APIView):
    @operation("Add a group", 201)
    def post(self, request: Request, id: str, body: NewGroup) -> GroupInfo:
        lesson = lesson_for(teacher_of(request), id)
        return GroupInfo.model_validate(groups.add_group(lesson.id, body.name))


class GroupView(APIView):
    @operation("Ask for help; or, as the teacher, change a group")
    def patch(self, request: Request, id: str, body: GroupChange) -> GroupInfo:
        caller = (
            caller_of(request) if body.given().keys() <= {"needs_help"} else teacher_of(request)
        )
        return GroupInfo.model_validate(groups.change_group(group_for(caller, id), body))

    @operation("Delete a group that has no pupils and has built nothing", 204)
    def delete(self, request: Request, id: str) -> None:
        groups.delete_group(group_for(teacher_of(request), id))


class TabletView(APIView):
    @operation("The lesson as this group's pupils see it")
    def get(self, request: Request, id: str) -> PupilView:
        caller = caller_of(request)
        group = group_for(caller, id)
        if isinstance(caller, Pupil):
            note_visit(caller)
        return pupil_views(Standing(group.lesson, None), [group.id])[group.id]


class SubmissionsView(APIView):
    # Room for a full tree of the greatest depth, with its counts.
    max_body = 1_000_000

    @operation("A group's submissions in this round, the newest first")
    def get(self, request: Request, id: str, query: Paging) -> Page[SubmissionInfo]:
        group = group_for(caller_of(request), id)
        standing = Standing(group.lesson, caller_of(request))
        submissions = group.submissions.filter(sample__round=standing.round).reverse()
        return paged(request, query, submissions, lambda one: describe_submission(standing, one))

    @operation("Hand in the board, or a tree from outside", 201)
    def post(self, request: Request, id: str, body: NewSubmission) -> SubmissionInfo:
        group = group_for(caller_of(request), id)
        submission = hand_in(group, body.tree, body.revision, body.id)
        standing = Standing(Lesson.objects.get(id=group.lesson_id), caller_of(request))
        return describe_submission(standing, submission)
