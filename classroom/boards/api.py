"""Changing a board, reading it now and as it was, and what could be asked on it."""

from datetime import datetime

from rest_framework.request import Request
from rest_framework.views import APIView

import trees
from classroom.accounts.rules import teacher_of
from classroom.boards import splits, writer
from classroom.boards.batch import Order
from classroom.boards.commands import AnyCommand, Asking, Path, TeachersRestore, parse_command
from classroom.boards.models import Board, Entry
from classroom.boards.own_table.shapes import TableState
from classroom.boards.own_table.terms import with_table
from classroom.boards.shapes import BoardState, TreeJson
from classroom.boards.snapshots import board_of, snapshot, snapshot_of
from classroom.boards.splits import BestQuestion, BoardSplits, Trial
from classroom.lessons.access import group_for
from classroom.lessons.callers import caller_of
from classroom.lessons.models import Pupil
from classroom.lessons.terms import group_terms
from classroom.web.endpoints import operation
from classroom.web.refusals import Refusal
from classroom.web.shapes import Page, Paging, Query, Shape, unless_null


class Revision(Shape):
    revision: int
    type: str
    path: str
    author: str | None
    """A pupil's nickname; null for a teacher, and for a pupil who was removed."""
    at: datetime
    tree: TreeJson
    errors: int
    table: TableState | None = unless_null()
    """A game's, in which `question` and `card` name what the command was about."""
    question: str | None = unless_null()
    card: int | None = unless_null()


class AtNode(Query):
    path: Path = ""


def own_board(request: Request, group_id: str) -> Board:
    return board_of(group_for(caller_of(request), group_id))


def _written(order: Order) -> BoardState:
    outcome = writer.write(order)
    if isinstance(outcome, Refusal):
        raise outcome
    return BoardState(**outcome)


class BoardView(APIView):
    @operation("A group's board")
    def get(self, request: Request, id: str) -> BoardState:
        return BoardState(**snapshot_of(own_board(request, id)))


class CommandsView(APIView):
    # As on the socket: what a command holds is sent on to the team and the wall.
    max_body = 64_000

    @operation("Change a board", request=AnyCommand)
    def post(self, request: Request, id: str) -> BoardState:
        caller = caller_of(request)
        group = group_for(caller, id)
        return _written(Order(group.lesson_id, group.id, caller.pk, parse_command(request.data)))


class RestoreView(APIView):
    @operation("As the teacher, bring back an earlier revision, during a pause too")
    def post(self, request: Request, id: str, body: TeachersRestore) -> BoardState:
        teacher = teacher_of(request)
        group = group_for(teacher, id)
        return _written(Order(group.lesson_id, group.id, teacher.pk, body))


class HistoryView(APIView):
    @operation("A board's revisions, the newest first")
    def get(self, request: Request, id: str, query: Paging) -> Page[Revision]:
        group = group_for(caller_of(request), id)
        terms = group_terms(group)
        pupils = Pupil.objects.filter(group__lesson=group.lesson)
        nicknames = dict(pupils.values_list("id", "nickname"))

        def describe(entry: Entry) -> Revision:
            board = snapshot(with_table(terms, entry.table), trees.from_json(entry.tree), 0, 0)
            return Revision(
                revision=entry.revision,
                type=entry.command["type"],
                path=entry.path,
                author=nicknames.get(entry.author_id),
                at=entry.at,
                tree=board["tree"],
                errors=board["errors"],
                table=board.get("table"),
                question=entry.command.get("question"),
                card=entry.command.get("card"),
            )

        # Revisions have no gaps, so a page is found without counting or skipping the others.
        count = board_of(group).revision
        page = Entry.objects.filter(
            board_id=group.id,
            revision__lte=count - query.span.start,
            revision__gt=count - query.span.stop,
        )
        return Page(**query.links(request, count), results=[*map(describe, page.reverse())])


class SplitsView(APIView):
    @operation("A node's cards, and what each gap of each feature would give")
    def get(self, request: Request, id: str, query: AtNode) -> BoardSplits:
        return splits.board_splits(own_board(request, id), query.path)


class TrialView(APIView):
    only_reads = True

    @operation("What a question would give at a node, without asking it")
    def post(self, request: Request, id: str, body: Asking) -> Trial:
        return splits.try_out(own_board(request, id), body)


class BestQuestionView(APIView):
    @operation("The question that the computer would ask at a node")
    def get(self, request: Request, id: str, query: AtNode) -> BestQuestion:
        return splits.best_question(caller_of(request), own_board(request, id), query.path)
