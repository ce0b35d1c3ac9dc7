"""A board as it is sent: whole, with counts and majorities filled in."""

from typing import Any

from pydantic_core import to_json

import trees
from classroom.boards.models import Board
from classroom.boards.own_table.state import table_state
from classroom.boards.own_table.terms import OwnTerms, board_terms
from classroom.events import BoardChanged
from classroom.lessons.models import Group
from classroom.lessons.terms import Terms
from classroom.web.refusals import NotFound

# A BoardState, kept as a plain dict because every edit makes one.
Snapshot = dict[str, Any]


def snapshot(terms: Terms, tree: trees.Tree, revision: int, lesson_revision: int) -> Snapshot:
    settled = terms.settle(tree)
    board: Snapshot = {
        "revision": revision,
        "lesson_revision": lesson_revision,
        "tree": trees.to_json(settled),
        "cards": sum(settled.tally),
        "errors": trees.errors(settled),
    }
    if isinstance(terms, OwnTerms):
        board["table"] = table_state(terms, tree, settled)
    return board


def as_event(lesson_id: str, group_id: str, board: Snapshot, commands: list[str]) -> BoardChanged:
    revisions = board["lesson_revision"], board["revision"]
    return BoardChanged(lesson_id, group_id, revisions, to_json(board).decode(), commands)


def snapshot_of(board: Board) -> Snapshot:
    tree = trees.from_json(board.tree)
    return snapshot(board_terms(board), tree, board.revision, board.group.lesson.revision)


def board_of(group: Group) -> Board:
    """Read in one query with its lesson, so that the two revisions belong together."""
    board = Board.objects.select_related("group__lesson").filter(group_id=group.id).first()
    if board is None:
        raise NotFound("group")
    return board
