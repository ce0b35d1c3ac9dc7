"""The teacher starts and steers a lesson."""

from rest_framework.request import Request
from rest_framework.views import APIView

from classroom.accounts.rules import teacher_of
from classroom.lessons.access import lesson_for, lessons_of
from classroom.lessons.callers import caller_of
from classroom.lessons.dealing import unseen_rows
from classroom.lessons.models import Lesson
from classroom.lessons.shapes import PhaseName, SampleInfo
from classroom.teaching.running import labels, rounds, steering
from classroom.teaching.running.rounds import NewRound, NewSample
from classroom.teaching.running.steering import LessonChange
from classroom.teaching.screens.past_rounds import RoundResults, round_results, standing_in
from classroom.teaching.screens.standing import Standing
from classroom.teaching.screens.teacher_view import LessonInfo, LessonSummary, lesson_info
from classroom.teaching.setting_up.starting import NewLesson, start_lesson
from classroom.web.addresses import public_url
from classroom.web.endpoints import operation
from classroom.web.guessing import mark_familiar
from classroom.web.shapes import Body, Id, Page, Paging, Shape, paged


class LessonFilter(Paging):
    class_id: Id | None = None
    phase: PhaseName | None = None
    archived: bool | None = None


class NewLabel(Body):
    card_id: int
    label: str


class Relabelling(Body):
    labels: list[NewLabel]


def own_lesson(request: Request, id: str) -> Lesson:
    return lesson_for(teacher_of(request), id)


def describe(request: Request, lesson: Lesson) -> LessonInfo:
    mark_familiar(request, lesson.id)
    return lesson_info(Standing(lesson, teacher_of(request)), public_url(request))


class LessonsView(APIView):
    @operation("The teacher's lessons, the newest first")
    def get(self, request: Request, query: LessonFilter) -> Page[LessonSummary]:
        wanted = {"school_class": query.class_id, "phase": query.phase, "archived": query.archived}
        lessons = lessons_of(teacher_of(request)).filter(school_class__trial=False).defer("script")
        lessons = lessons.filter(**{k: value for k, value in wanted.items() if value is not None})
        return paged(
            request,
            query,
            lessons,
            lambda one: LessonSummary.model_validate(vars(one) | {"class_id": one.school_class_id}),
        )

    @operation("Start a lesson", 201)
    def post(self, request: Request, body: NewLesson) -> LessonInfo:
        return describe(request, start_lesson(teacher_of(request), body))


class LessonView(APIView):
    @operation("A lesson with its groups, boards and scores")
    def get(self, request: Request, id: str) -> LessonInfo:
        return describe(request, own_lesson(request, id))

    @operation("Change a lesson's phase, rules or messages")
    def patch(self, request: Request, id: str, body: LessonChange) -> LessonInfo:
        return describe(request, steering.change_lesson(own_lesson(request, id).id, body))

    @operation("Delete a lesson with its pupils and their work")
    def delete(self, request: Request, id: str) -> None:
        steering.delete_lesson(own_lesson(request, id).id)


class CollectView(APIView):
    @operation("Hand in every group's board as it stands")
    def post(self, request: Request, id: str) -> None:
        steering.collect_boards(own_lesson(request, id).id)


class LabelsView(APIView):
    @operation("Change cards' labels; boards, grades and the computer follow")
    def patch(self, request: Request, id: str, body: Relabelling) -> None:
        labels.relabel(own_lesson(request, id).id, {x.card_id: x.label for x in body.labels})


class RoundsView(APIView):
    @operation("Deal a new round, with test cards that no pupil has seen", 201)
    def post(self, request: Request, id: str, body: NewRound) -> LessonInfo:
        return describe(request, rounds.deal_round(own_lesson(request, id).id, body))


class RoundView(APIView):
    @operation("A round's leaderboard, also after the next round has begun")
    def get(self, request: Request, id: str, number: int) -> RoundResults:
        caller = caller_of(request)
        return round_results(standing_in(caller, lesson_for(caller, id), number))


class SpareCards(Shape):
    count: int


class SpareCardsView(APIView):
    @operation("How many cards no pupil has seen, from which a new round is dealt")
    def get(self, request: Request, id: str) -> SpareCards:
        return SpareCards(count=len(unseen_rows(own_lesson(request, id).current_round().deck)))


class SamplesView(APIView):
    @operation("Draw another sample of the training cards, to give to some groups", 201)
    def post(self, request: Request, id: str, body: NewSample) -> SampleInfo:
        return SampleInfo.model_validate(rounds.draw_sample(own_lesson(request, id).id, body))
