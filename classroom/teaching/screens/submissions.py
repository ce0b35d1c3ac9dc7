"""A submission with as much of its grade as the seal allows."""

from datetime import datetime

import trees
from classroom.boards.own_table.terms import with_table
from classroom.boards.shapes import TreeJson
from classroom.grading.games.leaderboard import figures, own_answers
from classroom.grading.games.testing import entrant_of
from classroom.grading.grades import grade
from classroom.grading.models import Submission
from classroom.lessons.terms import terms_of
from classroom.teaching.screens.standing import Standing
from classroom.web.shapes import Shape


class SubmissionInfo(Shape):
    id: str
    number: int
    created: datetime
    tree: TreeJson
    board_revision: int | None
    """Null for a tree from outside."""
    late: bool
    """Handed in after the group could see test cards: graded, but not ranked."""
    collected: bool
    questions: int
    train_cards: int
    train_correct: int
    test_correct: int | None
    scored_cards: int


def describe_submission(standing: Standing, submission: Submission) -> SubmissionInfo:
    lesson, scored = standing.lesson, standing.scored_cards
    terms = with_table(terms_of(lesson, submission.sample_id), submission.table)
    graded = grade(terms, submission.tree, None if lesson.game else scored)
    test_correct = graded.test.correct if graded.test else None
    if lesson.game:
        answers = own_answers(standing.observations[submission.group_id])
        test_correct = figures(entrant_of(lesson, submission), answers, scored, 0).test_correct
    return SubmissionInfo.model_validate(
        vars(submission)
        | {
            "tree": trees.to_json(graded.tree),
            "questions": trees.questions(graded.tree),
            "train_cards": graded.train_cards,
            "train_correct": graded.train_correct,
            "test_correct": test_correct,
            "scored_cards": scored or 0,
        }
    )
