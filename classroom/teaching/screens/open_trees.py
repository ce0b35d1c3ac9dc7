"""The one look-up of a tree that the caller may see."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import trees
from classroom.boards.models import Board
from classroom.boards.own_table.terms import OwnTerms, board_terms, with_table
from classroom.boards.snapshots import board_of
from classroom.grading.actions import counting
from classroom.grading.computer import best_trees, greedy_tree
from classroom.grading.games.computer import planned_tree
from classroom.grading.models import Submission
from classroom.lessons.access import group_for
from classroom.lessons.callers import Caller
from classroom.lessons.locking import require_dataset
from classroom.lessons.models import Group, Lesson
from classroom.lessons.terms import Terms, terms_of
from classroom.teaching.seal import computer_terms
from classroom.web.refusals import Conflict, NotFound

WHICH_TREE = (
    "`board`, `submission` (the one that is ranked), `computer`, `best`, or the id of one of the "
    "group's submissions in this round."
)


@dataclass(frozen=True)
class OpenTree:
    kind: Literal["board", "submission", "computer", "best"]
    terms: Terms
    stored: trees.Tree
    submission: Submission | None = None
    # For the best tree: whether its search was complete.
    proved: bool = False

    @cached_property
    def settled(self) -> trees.Tree:
        return self.terms.settle(self.stored)


def open_tree(caller: Caller, group_id: str, which: str) -> tuple[Group, OpenTree]:
    board = board_of(group_for(caller, group_id))
    group, lesson = board.group, board.group.lesson
    if which == "board":
        return group, board_tree(board)
    if which in ("computer", "best"):
        return group, _computers(caller, board, best=which == "best")
    in_round = list(group.submissions.filter(sample__round=lesson.current_round()).defer("tree"))
    if which == "submission":
        if not (submission := counting(in_round, group)):
            raise Conflict("not_handed_in", "This group has not handed in a tree.", "tree")
    elif not (submission := next((one for one in in_round if one.id == which), None)):
        raise NotFound("tree", "tree")
    return group, submitted_tree(lesson, submission)


def board_tree(board: Board) -> OpenTree:
    return OpenTree("board", board_terms(board), trees.from_json(board.tree))


def submitted_tree(lesson: Lesson, submission: Submission) -> OpenTree:
    terms = with_table(terms_of(lesson, submission.sample_id), submission.table)
    return OpenTree("submission", terms, trees.from_json(submission.tree), submission)


def _computers(caller: Caller, board: Board, best: bool) -> OpenTree:
    lesson = board.group.lesson
    # A game's computer knows only the group's own table, so it gives nothing away.
    if not best and isinstance(own := board_terms(board), OwnTerms):
        return OpenTree("computer", own, planned_tree(own))
    require_dataset(lesson, "tree")
    terms = computer_terms(caller, lesson, board.group.sample_id)
    if not best:
        return OpenTree("computer", terms, trees.from_json(greedy_tree(terms)))
    if not (found := best_trees(lesson.id, [terms]).get(terms)):
        raise Conflict("searching", "The search for the best tree ends in a few seconds.", "tree")
    return OpenTree("best", terms, trees.from_json(found.tree), proved=found.proved)
