from rest_framework.request import Request
from rest_framework.views import APIView

from classroom.accounts.rules import teacher_of
from classroom.teaching.api.lessons import describe, own_lesson
from classroom.teaching.screens.teacher_view import LessonInfo
from classroom.teaching.setting_up.copying import LessonCopy, copy_lesson
from classroom.web.endpoints import operation


class CopyView(APIView):
    @operation("Copy a lesson's cards and rules to a class, without pupils or trees", 201)
    def post(self, request: Request, id: str, body: LessonCopy) -> LessonInfo:
        copy = copy_lesson(teacher_of(request), own_lesson(request, id).id, body)
        return describe(request, copy)
