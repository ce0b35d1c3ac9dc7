"""Copying a lesson: its cards, deal and rules, without pupils, trees or votes."""

from typing import Literal

from pydantic import Field

from classroom.accounts.models import Teacher
from classroom.classes.rules import class_of
from classroom.grading.computer import best_trees
from classroom.lessons import dealing
from classroom.lessons.locking import locked, require_dataset
from classroom.lessons.models import Deck, Lesson
from classroom.lessons.shapes import MAX_GROUPS, RuleChange
from classroom.lessons.terms import current_table, terms_of
from classroom.teaching.groups import create_group
from classroom.things.decks import copy_deck
from classroom.web.codes import LESSON_CODE, unused_code
from classroom.web.shapes import Body, Id

COPIED = ("title", "template", "script", *RuleChange.model_fields)


class LessonCopy(Body):
    class_id: Id
    groups: int | None = Field(None, ge=1, le=MAX_GROUPS)
    """As many as in the original, if left out."""
    keep_labels: bool = True
    """Whether the copy starts from the labels as they are now, or as they were at first."""
    phase: Literal["labelling", "building"] = "building"


def copy_lesson(teacher: Teacher, lesson_id: str, wanted: LessonCopy) -> Lesson:
    """The copy gets the deck's first test cards, which are those that a guide speaks of."""
    school_class = class_of(teacher, wanted.class_id, "class_id")
    with locked(lesson_id) as original:
        lesson = school_class.lessons.create(
            code=unused_code(Lesson, LESSON_CODE),
            phase=wanted.phase,
            **{name: getattr(original, name) for name in COPIED},
        )
        if wanted.phase == "labelling":
            require_dataset(original, "phase")
        latest = original.current_round()
        first = latest.deck.rounds.earliest("number")
        deck = Deck(lesson=lesson, target=latest.deck.target)
        table = current_table(latest.deck) if wanted.keep_labels else latest.deck.table
        deck.set_table(copy_deck(table, original, lesson) if lesson.game else table)
        deck.save(force_insert=True)
        samples = [(sample.title, sample.rows) for sample in latest.samples.all()]
        piles = dealing.Piles(first.deal.training_rows, first.deal.test_rows, samples)
        sample, *_ = dealing.open_round(lesson, deck, piles, first.seed)
        for _ in range(wanted.groups or original.groups.count()):
            create_group(lesson, sample.id)
    if not lesson.game:
        best_trees(lesson.id, [terms_of(lesson, sample.id)])
    return lesson
