"""Lessons on generated points."""

from rest_framework.request import Request
from rest_framework.views import APIView

import trees
from classroom.lessons.access import lesson_for
from classroom.lessons.callers import caller_of
from classroom.teaching.api.lessons import describe, own_lesson
from classroom.teaching.planes import NewData, PlaneStudy, deal_new_data, lesson_study
from classroom.teaching.screens.teacher_view import LessonInfo
from classroom.web.endpoints import operation
from classroom.web.shapes import Id, Query


class StudyChoice(Query):
    criterion: trees.Criterion = "gini"
    sample_id: Id | None = None


class DataView(APIView):
    @operation("Generate new points, and deal them as a new round", 201)
    def post(self, request: Request, id: str, body: NewData) -> LessonInfo:
        return describe(request, deal_new_data(own_lesson(request, id).id, body))


class PlaneView(APIView):
    @operation("The hidden rule, the flipped points and the computer's tree at every depth")
    def get(self, request: Request, id: str, query: StudyChoice) -> PlaneStudy:
        caller = caller_of(request)
        return lesson_study(caller, lesson_for(caller, id), query.criterion, query.sample_id)
