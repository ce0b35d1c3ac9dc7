from rest_framework.request import Request
from rest_framework.views import APIView

from classroom.accounts.rules import teacher_of
from classroom.classes import actions
from classroom.web.endpoints import operation
from classroom.web.shapes import Body, Name, Page, Paging, Shape, paged


class NewClass(Body):
    name: Name


class ClassInfo(Shape):
    id: str
    name: str
    archived: bool


class ClassesView(APIView):
    @operation("The teacher's classes")
    def get(self, request: Request, query: Paging) -> Page[ClassInfo]:
        return paged(request, query, teacher_of(request).classes.all(), ClassInfo.model_validate)

    @operation("Make a class", 201)
    def post(self, request: Request, body: NewClass) -> ClassInfo:
        return ClassInfo.model_validate(actions.create_class(teacher_of(request), body.name))
