"""A board as it is sent: whole, with counts and majorities filled in."""

from typing import Any

import trees
from classroom.boards.models import Board
from classroom.lessons.models import Group
from classroom.lessons.terms import Terms, group_terms
from classroom.web.refusals import NotFound

# A BoardState, kept as a plain dict because every edit makes one.
Snapshot = dict[str, Any]


def snapshot(terms: Terms, tree: trees.Tree, revision: int, lesson_revision: int) -> Snapshot:
    settled = terms.settle(tree)
    return {
        "revision": revision,
        "lesson_revision": lesson_revision,
        "tree": trees.to_json(settled),
        "cards": len(terms.hand.training),
        "errors": trees.errors(settled),
    }


def snapshot_of(board: Board) -> Snapshot:
    group = board.group
    tree = trees.from_json(board.tree)
    return snapshot(group_terms(group), tree, board.revision, group.lesson.revision)


def board_of(group: Group) -> Board:
    """Read in one query with its lesson, so that the two revisions belong together."""
    board = Board.objects.select_related("group__lesson").filter(group_id=group.id).first()
    if board is None:
        raise NotFound("group")
    return board
