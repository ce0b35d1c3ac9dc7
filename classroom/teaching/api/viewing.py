"""What teacher, pupils and projector all read, each under their own seal."""

import gzip
from typing import Any

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from pydantic import Field
from rest_framework.request import Request
from rest_framework.views import APIView

from classroom.accounts.models import Teacher
from classroom.grading.computer import BEST_SECONDS, await_best_trees
from classroom.grading.leaderboard import Leaderboard
from classroom.lessons import voting
from classroom.lessons.access import lesson_for
from classroom.lessons.callers import caller_of
from classroom.lessons.models import Lesson, Pupil
from classroom.lessons.terms import group_terms
from classroom.teaching.screens.cards import Card, CardSet, Legend, Sight, sight_of
from classroom.teaching.screens.class_view import ProjectorView, projector_view
from classroom.teaching.screens.classifying import Values, Verdict, classify
from classroom.teaching.screens.open_trees import WHICH_TREE
from classroom.teaching.screens.standing import Standing
from classroom.web.addresses import public_url
from classroom.web.endpoints import operation
from classroom.web.memory import remembered
from classroom.web.qr import qr_response
from classroom.web.refusals import Forbidden
from classroom.web.shapes import Body, Id, Page, Paging, Shape

MAX_CARDS = 20_000


class CardFilter(Paging):
    page_size: int = Field(1000, ge=1, le=MAX_CARDS)
    set: CardSet | None = None
    sample_id: Id | None = None


class CardPage(Page[Card], Legend):
    pass


class Unclassified(Body):
    tree: Id = Field("board", description=WHICH_TREE)
    cards: list[Values] = Field([], max_length=MAX_CARDS)
    """Invented cards. A feature that is left out is missing."""
    card_ids: list[int] = Field([], max_length=MAX_CARDS)
    """Cards of the lesson. Their verdicts follow those of the invented ones."""


class Verdicts(Shape):
    results: list[Verdict]


class Votes(Shape):
    cards: list[voting.CardVotes]


def wall_lesson(request: Request, id: str) -> Lesson:
    caller = caller_of(request)
    if isinstance(caller, Pupil):
        raise Forbidden("teachers_only", "This is for the teacher and the projector.")
    return lesson_for(caller, id)


@remembered(20, len)
def _packed_page(sight: Sight, set: CardSet | None, start: int, stop: int, **links: Any) -> bytes:
    """Every tablet of a class asks for the same cards at the same moment."""
    cards = sight.cards()
    results = cards.describe(cards.only(set)[start:stop])
    page = CardPage(**links, **dict(cards.legend()), results=results)
    return gzip.compress(page.model_dump_json().encode(), compresslevel=6)


class CardsView(APIView):
    @operation("The cards that the caller may see", responses={200: CardPage})
    def get(self, request: Request, id: str, query: CardFilter) -> HttpResponse:
        caller = caller_of(request)
        sight = sight_of(caller, lesson_for(caller, id), query.sample_id)
        links = query.links(request, len(sight.cards().only(query.set)))
        packed = _packed_page(sight, query.set, query.span.start, query.span.stop, **links)
        headers = {"Content-Type": "application/json", "Vary": "Accept-Encoding"}
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            return HttpResponse(packed, headers=headers | {"Content-Encoding": "gzip"})
        return HttpResponse(gzip.decompress(packed), headers=headers)


class ClassifyView(APIView):
    only_reads = True

    @operation("Walk cards down a group's tree, or the computer's")
    def post(self, request: Request, id: str, body: Unclassified) -> Verdicts:
        results = classify(caller_of(request), id, body.tree, body.cards, body.card_ids)
        return Verdicts(results=results)


class LeaderboardView(APIView):
    @operation("The groups and the computer, ranked once the caller may see test scores")
    def get(self, request: Request, id: str) -> Leaderboard:
        caller = caller_of(request)
        standing = Standing(lesson_for(caller, id), caller)
        if not standing.lesson.game:
            in_use = {group_terms(group) for group in standing.groups}
            # A class's many notebooks must not hold all of the server's threads for long.
            patience = BEST_SECONDS + 2 if isinstance(caller, Teacher) else 1
            await_best_trees(id, in_use, patience)
        return standing.leaderboard


class WallView(APIView):
    @operation("The lesson as the projector shows it: no names, and nothing sealed")
    def get(self, request: Request, id: str) -> ProjectorView:
        return projector_view(wall_lesson(request, id), public_url(request))


class QrView(APIView):
    @operation(
        "The QR code that joins a lesson", responses={(200, "image/svg+xml"): OpenApiTypes.STR}
    )
    def get(self, request: Request, id: str) -> HttpResponse:
        return qr_response(f"{public_url(request)}/join/{wall_lesson(request, id).code}")


class VotesView(APIView):
    @operation("How the class has voted on each card")
    def get(self, request: Request, id: str) -> Votes:
        return Votes(cards=voting.votes_by_card(wall_lesson(request, id)))
