"""Pupils write their reflections, and the teacher reads them."""

from django.db.models import F
from pydantic import Field
from rest_framework.request import Request
from rest_framework.views import APIView

from classroom.accounts.rules import teacher_of
from classroom.lessons.access import lesson_for
from classroom.lessons.callers import device_of
from classroom.lessons.models import Reflection
from classroom.teaching.running import reflecting
from classroom.web.endpoints import operation
from classroom.web.shapes import Body, Id, Page, Paging, Shape, paged

MAX_ANSWER = 1000


class NewAnswer(Body):
    text: str = Field(max_length=MAX_ANSWER, pattern=r"^[^\x00]*$")
    version: int = Field(ge=1, le=10**9)
    """Saved only if this is above the stored one, so a delayed request overwrites nothing."""


class AnswerFilter(Paging):
    group_id: Id | None = None
    prompt_id: Id | None = None


class OwnAnswer(Shape):
    prompt_id: str
    text: str
    version: int


class PupilsAnswer(Shape):
    id: str
    prompt_id: str
    text: str
    group_id: str
    nickname: str


class OwnAnswersView(APIView):
    @operation("This pupil's answers to the reflection questions")
    def get(self, request: Request, query: Paging) -> Page[OwnAnswer]:
        own = device_of(request).reflections.order_by("prompt_id")
        return paged(request, query, own, OwnAnswer.model_validate)


class OwnAnswerView(APIView):
    @operation("Answer a reflection question; the reply is what is stored now")
    def put(self, request: Request, prompt_id: str, body: NewAnswer) -> OwnAnswer:
        stored = reflecting.answer(device_of(request), prompt_id, body.text, body.version)
        return OwnAnswer.model_validate(stored)


class AnswersView(APIView):
    @operation("The class's answers to the reflection questions, by group")
    def get(self, request: Request, id: str, query: AnswerFilter) -> Page[PupilsAnswer]:
        answers = (
            Reflection.objects.filter(pupil__group__lesson=lesson_for(teacher_of(request), id))
            .exclude(text="")
            .annotate(group_id=F("pupil__group"), nickname=F("pupil__nickname"))
            .filter(**query.model_dump(include={"group_id", "prompt_id"}, exclude_none=True))
            .order_by("pupil__group__number", "pupil__seat", "prompt_id", "device__joined")
        )
        return paged(request, query, answers, PupilsAnswer.model_validate)


class AnswerView(APIView):
    @operation("Remove a pupil's answer")
    def delete(self, request: Request, id: str) -> None:
        reflecting.remove_answer(teacher_of(request), id)
