"""The reveal, a group's results, and the replay of the computer's method."""

from rest_framework.request import Request
from rest_framework.views import APIView

from classroom.boards.api import AtNode
from classroom.boards.splits import NodeSplits
from classroom.lessons.access import group_for, lesson_for
from classroom.lessons.callers import caller_of
from classroom.teaching.api.viewing import wall_lesson
from classroom.teaching.reveal.confusions import Confusions, confusions
from classroom.teaching.reveal.replay import Replay, computer_splits, replay
from classroom.teaching.reveal.results import Results, WalkedCard, exam_of
from classroom.teaching.reveal.turning import Turn, last_turn
from classroom.teaching.seal import computer_terms
from classroom.web.endpoints import operation
from classroom.web.shapes import Id, Page, Paging, Query


class WalkFilter(Paging):
    right: bool | None = None
    label: str | None = None
    """The card's own."""
    said: str | None = None
    """The label that the tree gives it."""


class OnSample(Query):
    sample_id: Id | None = None
    """Left out, the first group's. A pupil always gets their own."""


class AtComputersNode(OnSample, AtNode):
    pass


class TurnView(APIView):
    @operation("The test card that was turned last, and where it ends in every ranked tree")
    def get(self, request: Request, id: str) -> Turn:
        return last_turn(wall_lesson(request, id))


class ConfusionsView(APIView):
    @operation("Every ranked tree's confusion matrix, over the turned test cards")
    def get(self, request: Request, id: str) -> Confusions:
        return confusions(wall_lesson(request, id))


class ResultsView(APIView):
    @operation("A group's ranked tree beside the computer's, over the turned test cards")
    def get(self, request: Request, id: str) -> Results:
        return exam_of(group_for(caller_of(request), id)).results()


class WalksView(APIView):
    @operation("The turned test cards and where each ends in a group's ranked tree, newest first")
    def get(self, request: Request, id: str, query: WalkFilter) -> Page[WalkedCard]:
        exam = exam_of(group_for(caller_of(request), id))
        places = exam.places(query.right, query.label, query.said)
        return Page(**query.links(request, len(places)), results=exam.walk(places[query.span]))


class ReplayView(APIView):
    @operation("How the computer grew its tree, and the best tree beside it")
    def get(self, request: Request, id: str, query: OnSample) -> Replay:
        caller = caller_of(request)
        lesson = lesson_for(caller, id)
        return replay(lesson, computer_terms(caller, lesson, query.sample_id))


class ReplaySplitsView(APIView):
    @operation("What the computer weighed at a node of its tree")
    def get(self, request: Request, id: str, query: AtComputersNode) -> NodeSplits:
        caller = caller_of(request)
        terms = computer_terms(caller, lesson_for(caller, id), query.sample_id)
        return computer_splits(terms, query.path)
