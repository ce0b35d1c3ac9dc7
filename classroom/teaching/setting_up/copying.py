"""Copying a lesson: its cards, deal and rules, without pupils, trees or votes."""

from dataclasses import replace
from typing import Literal

from pydantic import Field

from classroom.accounts.models import Teacher
from classroom.classes.rules import class_of
from classroom.lessons import dealing
from classroom.lessons.locking import locked
from classroom.lessons.models import Lesson
from classroom.lessons.shapes import MAX_GROUPS, RuleChange
from classroom.lessons.terms import current_table
from classroom.teaching.setting_up.blueprints import Blueprint, build_lesson
from classroom.things.decks import photos_of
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
    school_class = class_of(teacher, wanted.class_id, "class_id")
    plan = blueprint_of(lesson_id, wanted.keep_labels)
    plan = replace(plan, groups=wanted.groups or plan.groups)
    return build_lesson(school_class, plan, wanted.phase)


def blueprint_of(lesson_id: str, keep_labels: bool) -> Blueprint:
    """It has the deck's first test cards, which are those that a guide speaks of."""
    with locked(lesson_id) as lesson:
        latest = lesson.current_round()
        first = latest.deck.rounds.earliest("number")
        samples = [(sample.title, sample.rows) for sample in latest.samples.all()]
        return Blueprint(
            fields={name: getattr(lesson, name) for name in COPIED},
            table=current_table(latest.deck) if keep_labels else latest.deck.table,
            target=latest.deck.target,
            piles=dealing.Piles(first.deal.training_rows, first.deal.test_rows, samples),
            seed=first.seed,
            groups=lesson.groups.count(),
            photos=photos_of(lesson),
        )
