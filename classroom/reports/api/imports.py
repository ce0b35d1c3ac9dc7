"""Lesson files and rosters on their way in."""

from typing import Literal

from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request

from classroom.accounts.rules import teacher_of
from classroom.classes.rules import class_of
from classroom.datasets.api.base import TableView
from classroom.reports.roster.reading import read_roster
from classroom.reports.roster.seating import Seating, seat_pupils
from classroom.reports.sharing.lessons import lesson_in_file
from classroom.teaching.api.lessons import describe, own_lesson
from classroom.teaching.screens.teacher_view import LessonInfo
from classroom.teaching.setting_up.blueprints import build_lesson
from classroom.web.endpoints import operation
from classroom.web.refusals import Refusal
from classroom.web.shapes import Query

FORM = {
    "multipart/form-data": {
        "type": "object",
        "required": ["file"],
        "properties": {"file": {"type": "string", "format": "binary"}},
    }
}


class ImportQuery(Query):
    phase: Literal["labelling", "building"] = "building"


class RosterQuery(Query):
    preview: bool = False
    """Answers as if the roster were applied, and changes nothing."""


def uploaded(request: Request) -> bytes:
    if (file := request.FILES.get("file")) is None:
        raise Refusal("invalid", "Send the file as the multipart field “file”.", "file")
    content: bytes = file.read()
    return content


class LessonImportView(TableView):
    parser_classes = [MultiPartParser]

    @operation("Start a lesson in this class from a lesson file", 201, request=FORM)
    def post(self, request: Request, id: str, query: ImportQuery) -> LessonInfo:
        school_class = class_of(teacher_of(request), id)
        plan = lesson_in_file(uploaded(request))
        return describe(request, build_lesson(school_class, plan, query.phase))


class RosterView(TableView):
    parser_classes = [MultiPartParser]

    @operation("Set up named groups and their pupils from a CSV or a workbook", request=FORM)
    def post(self, request: Request, id: str, query: RosterQuery) -> Seating:
        lesson = own_lesson(request, id)
        return seat_pupils(lesson.id, read_roster(uploaded(request)), query.preview)
