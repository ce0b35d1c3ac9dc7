"""The games' own calls. Their boards change through the same commands as any other."""

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from pydantic import Field
from rest_framework.request import Request
from rest_framework.views import APIView

import trees
from classroom.accounts.rules import teacher_of
from classroom.boards.own_table.commands import CardId, QuestionId
from classroom.boards.own_table.table import MAX_QUESTIONS
from classroom.boards.snapshots import board_of
from classroom.grading.games.testing import hand_back, observe
from classroom.lessons.access import group_for, lesson_for
from classroom.lessons.callers import caller_of
from classroom.lessons.models import Group, Lesson, Projector
from classroom.teaching import games
from classroom.teaching.games import Correction, GameTree, RecordSheet
from classroom.web.endpoints import operation
from classroom.web.refusals import NotFound
from classroom.web.shapes import Body, Id, Query


class OnTree(Query):
    of: Id | None = None
    """The group whose tree is tested; left out, the group's own."""


class Observed(Body):
    card: CardId
    answers: dict[QuestionId, trees.Answer | None] = Field(max_length=MAX_QUESTIONS)
    """Added to the earlier ones. Null takes one back."""


def group_in(lesson: Lesson, id: str) -> Group:
    if group := lesson.groups.filter(id=id).first():
        return group
    raise NotFound("group")


def tester_and_owner(request: Request, id: str, of: str | None) -> tuple[Group, Group]:
    tester = group_for(caller_of(request), id)
    games.require_game(tester.lesson)
    return tester, group_in(tester.lesson, of or id)


class OwnComputerView(APIView):
    @operation("The tree that the computer builds from a group's own table")
    def get(self, request: Request, id: str) -> GameTree:
        caller = caller_of(request)
        if isinstance(caller, Projector):
            group = group_in(lesson_for(caller, caller.lesson_id), id)
        else:
            group = group_for(caller, id)
        return games.own_computer(board_of(group))


class RecordSheetView(APIView):
    @operation("A game's test cards, and where they have landed in a tree that was handed in")
    def get(self, request: Request, id: str, query: OnTree) -> RecordSheet:
        return games.record_sheet(*tester_and_owner(request, id, query.of))

    @operation("Answer a tree's questions for a test card")
    def patch(self, request: Request, id: str, query: OnTree, body: Observed) -> RecordSheet:
        tester, owner = tester_and_owner(request, id, query.of)
        observe(tester, owner, body.card, body.answers)
        return games.record_sheet(tester, owner)


class HandBackView(APIView):
    @operation("Give a frozen Pasta Land tree back, so that its group can hand in again", 204)
    def post(self, request: Request, id: str) -> None:
        hand_back(group_for(teacher_of(request), id))


class CorrectionsView(APIView):
    @operation("Edit or remove something that a group has typed, in its whole history")
    def post(self, request: Request, id: str, body: Correction) -> None:
        games.correct(group_for(teacher_of(request), id), body)


class PhotoView(APIView):
    @operation(
        "A photo, for its owner or its lesson's class",
        responses={(200, "image/jpeg"): OpenApiTypes.BINARY},
    )
    def get(self, request: Request, id: str) -> HttpResponse:
        photo = games.open_photo(caller_of(request), id)
        # Another class may use this tablet next.
        return HttpResponse(bytes(photo.jpeg), "image/jpeg", headers={"Cache-Control": "no-store"})
