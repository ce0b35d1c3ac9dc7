from rest_framework.request import Request
from rest_framework.views import APIView

from classroom.accounts.api import TeacherInfo
from classroom.accounts.rules import admin_of, colleague_of, teacher_of
from classroom.classes import actions
from classroom.classes.actions import ClassChange
from classroom.classes.models import Class
from classroom.classes.rules import class_of
from classroom.web.endpoints import operation
from classroom.web.shapes import Body, Name, Page, Paging, Shape, paged


class NewClass(Body):
    name: Name
    trial: bool = False
    """For trying a lesson out: unlisted, and deleted by the next trial or after half a day."""


class ClassFilter(Paging):
    archived: bool | None = None


class ClassInfo(Shape):
    id: str
    name: str
    archived: bool
    trial: bool
    forget_names_after: int | None
    teachers: list[TeacherInfo]


def describe(school_class: Class) -> ClassInfo:
    teachers = sorted(school_class.teachers.all(), key=lambda teacher: teacher.name.casefold())
    return ClassInfo.model_validate(vars(school_class) | {"teachers": teachers})


class ClassesView(APIView):
    @operation("The teacher's classes")
    def get(self, request: Request, query: ClassFilter) -> Page[ClassInfo]:
        classes = teacher_of(request).classes.filter(trial=False).prefetch_related("teachers")
        if query.archived is not None:
            classes = classes.filter(archived=query.archived)
        return paged(request, query, classes, describe)

    @operation("Make a class", 201)
    def post(self, request: Request, body: NewClass) -> ClassInfo:
        return describe(actions.create_class(teacher_of(request), body.name, body.trial))


class ClassView(APIView):
    @operation("A class")
    def get(self, request: Request, id: str) -> ClassInfo:
        return describe(class_of(teacher_of(request), id))

    @operation("Rename or archive a class, or change its teachers")
    def patch(self, request: Request, id: str, body: ClassChange) -> ClassInfo:
        return describe(actions.change_class(class_of(teacher_of(request), id).id, body))

    @operation("Delete a class with its lessons, their pupils and their work")
    def delete(self, request: Request, id: str) -> None:
        actions.delete_classes(Class.objects.filter(id=class_of(teacher_of(request), id).id))


class TeacherView(APIView):
    @operation("Remove a colleague, with their datasets and the classes that only they teach")
    def delete(self, request: Request, id: str) -> None:
        actions.remove_teacher(colleague_of(admin_of(request), id))
