"""Handing in."""

import json
from collections.abc import Iterable
from typing import Any

import trees
from classroom.boards.log import Log
from classroom.boards.models import Board
from classroom.events import LessonChanged, announce
from classroom.grading.models import Submission
from classroom.lessons.locking import locked, require_work_allowed
from classroom.lessons.models import Group, Lesson
from classroom.lessons.terms import Terms, group_terms, terms_of
from classroom.web.errors import blaming
from classroom.web.refusals import Conflict, Forbidden, Refusal
from classroom.web.tokens import digest_of

MAX_SUBMISSIONS = 500


def counting(submissions: Iterable[Submission], group: Group) -> Submission | None:
    """Of a group's submissions in their order, the one that is ranked."""
    in_time = [s for s in submissions if s.sample_id == group.sample_id and not s.late]
    return in_time[-1] if in_time else None


def hands_in_once(lesson: Lesson) -> bool:
    """Pasta Land shows a group the test pictures when it hands in, so no later tree is ranked."""
    return lesson.game == "pasta"


def tries_left(lesson: Lesson, revealed: bool, in_round: Iterable[Submission]) -> int | None:
    """Live scores would let a group feel its way to the test cards, so they come with a cap."""
    if revealed or not lesson.live_scores:
        return None
    return max(0, lesson.submission_cap - sum(not s.collected for s in in_round))


def hand_in(
    group: Group, outside: dict[str, Any] | None, revision: int | None, retry_id: str
) -> Submission:
    """A tree from outside, or else the board: at the revision that the pupil saw, or as it is."""
    with locked(group.lesson_id) as lesson:
        board = Board.objects.select_related("group").get(group=group)
        group, round = board.group, lesson.current_round()
        retry_key = retry_id and _retry_key(retry_id, round.id, outside, revision)
        if retry_key and (repeat := _repeat_of(group, retry_key)):
            return repeat
        require_work_allowed(lesson.phase, lesson.paused)
        if revision is not None and revision != board.revision:
            if revision > board.revision:
                raise Refusal("no_such_revision", "The board has not come that far.", "revision")
            tree, table = Log(group.id).state_at(revision)
            board.revision, board.tree = revision, trees.to_json(tree)
            if lesson.game:
                board.table = table or {}
        in_round = list(group.submissions.filter(sample__round=round).defer("tree"))
        if outside is None and in_round and _is_copy_of(in_round[-1], board):
            return in_round[-1]  # a double tap
        if tries_left(lesson, round.revealed, in_round) == 0:
            raise Conflict("no_tries_left", f"A group may hand in {lesson.submission_cap} times.")
        if len(in_round) >= MAX_SUBMISSIONS:
            raise Conflict("no_tries_left", f"A round takes {MAX_SUBMISSIONS} trees of a group.")
        announce(
            LessonChanged(lesson.id, None if lesson.live_scores or lesson.game else [group.id])
        )
        late = round.revealed or (hands_in_once(lesson) and bool(in_round))
        return _freeze(lesson, board, outside, late=late, retry_key=retry_key)


def collect(lesson: Lesson, only_missing: bool) -> None:
    """Hands in the boards as they stand. The caller holds the lesson."""
    for_good = hands_in_once(lesson) and not only_missing
    boards = Board.objects.filter(group__lesson=lesson).select_related("group__lesson")
    for board in boards.prefetch_related("group__submissions"):
        last = counting(board.group.submissions.all(), board.group)
        # A group that has not begun keeps its one try.
        if for_good and (last or not trees.questions(trees.from_json(board.tree))):
            continue
        if last is None or (is_outdated(last, board) and not only_missing):
            _freeze(lesson, board, None, collected=True)


def _retry_key(id: str, *request: object) -> str:
    """One half stands for the caller's id, and the other for what was asked under it."""
    return digest_of(id)[:32] + digest_of(json.dumps(request, sort_keys=True))[:32]


def _repeat_of(group: Group, retry_key: str) -> Submission | None:
    earlier = group.submissions.filter(retry_key__startswith=retry_key[:32]).first()
    if earlier and earlier.retry_key != retry_key:
        raise Conflict("id_reused", "Another submission had this id.", "id")
    return earlier


def _is_copy_of(submission: Submission, board: Board) -> bool:
    same_cards = submission.sample_id == board.group.sample_id
    from_board = submission.board_revision is not None
    return same_cards and from_board and not is_outdated(submission, board)


def is_outdated(submission: Submission, board: Board) -> bool:
    """Whether the board has changed since. An idle board outdates no outside tree."""
    if submission.board_revision is None:
        return board.changed > submission.created
    if board.revision != submission.board_revision:
        return True
    # Looser rules bring back questions that were hidden when the board was handed in.
    terms = group_terms(board.group)
    return board.table is None and _asked(terms, board.tree) != _asked(terms, submission.tree)


def _asked(terms: Terms, tree: dict[str, Any]) -> int:
    return trees.questions(terms.lawful(trees.from_json(tree)))


def _freeze(
    lesson: Lesson, board: Board, outside: dict[str, Any] | None, **marks: Any
) -> Submission:
    group = board.group
    terms = terms_of(lesson, group.sample_id)
    if outside is None:
        tree = trees.from_json(board.tree)
    elif lesson.outside_trees and not lesson.game:
        with blaming("tree"):
            tree = trees.from_json(outside, terms.hand.training, terms.max_depth)
    else:
        raise Forbidden("outside_trees", "This lesson takes only trees built on the board.", "tree")
    return group.submissions.create(
        sample_id=group.sample_id,
        number=group.submissions.count() + 1,
        tree=trees.to_json(tree if lesson.game else terms.settle(tree)),
        table=board.table,
        board_revision=board.revision if outside is None else None,
        **marks,
    )
