"""Which mistakes the ranked trees made on the test cards that lie face up."""

import numpy as np

import trees
from classroom.grading.leaderboard import Contestant, Kind
from classroom.lessons.models import Lesson
from classroom.lessons.terms import Terms, terms_of
from classroom.teaching.reveal.turning import revealed_standing
from classroom.web.shapes import Shape


class Confusion(Shape):
    labels: list[str]
    confusion: list[list[int]]
    """A row per true label, a column per label that the tree says."""


class RankedConfusion(Confusion):
    kind: Kind
    group_id: str | None
    sample_id: str


class Confusions(Shape):
    trees: list[RankedConfusion]


def confusion_of(score: trees.Score, terms: Terms) -> Confusion:
    """Without the labels that only cards have which are still face down."""
    matrix = np.array(score.confusion)
    known = np.isin(score.labels, terms.hand.labels) | matrix.any(axis=1)
    labels = [label for label, keep in zip(score.labels, known, strict=True) if keep]
    return Confusion(labels=labels, confusion=matrix[known][:, known].tolist())


def confusions(lesson: Lesson) -> Confusions:
    def describe(one: Contestant) -> RankedConfusion:
        assert one.grade.test
        return RankedConfusion(
            **dict(confusion_of(one.grade.test, terms_of(lesson, one.sample_id))),
            kind=one.kind,
            group_id=one.group.id if one.group else None,
            sample_id=one.sample_id,
        )

    field = revealed_standing(lesson).contestants
    return Confusions(trees=[describe(one) for one in field if one.kind in ("group", "computer")])
