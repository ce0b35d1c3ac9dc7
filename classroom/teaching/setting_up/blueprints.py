"""All that it takes to set up a lesson. Starting, copying and importing one each make this."""

from dataclasses import dataclass, field
from typing import Any

from django.db import transaction

from classroom.classes.models import Class
from classroom.datasets.cards import without_hidden
from classroom.datasets.table import Table
from classroom.grading.computer import best_trees
from classroom.lessons import dealing
from classroom.lessons.locking import require_dataset
from classroom.lessons.models import Deck, Lesson, Phase
from classroom.lessons.terms import terms_of
from classroom.teaching.running.groups import create_group
from classroom.things.decks import with_photos
from classroom.web.codes import LESSON_CODE, unused_code


@dataclass(frozen=True)
class Blueprint:
    # The lesson's title, template, script and rules.
    fields: dict[str, Any]
    table: Table
    target: str
    piles: dealing.Piles
    seed: int
    groups: int
    # A game's JPEGs, by what the table's pictures call them.
    photos: dict[str, bytes] = field(default_factory=dict)


def build_lesson(school_class: Class, plan: Blueprint, phase: str) -> Lesson:
    with transaction.atomic():
        code = unused_code(Lesson, LESSON_CODE)
        lesson = school_class.lessons.create(code=code, phase=phase, **plan.fields)
        if phase == Phase.LABELLING:
            require_dataset(lesson, "phase")
        deck = Deck(lesson=lesson, target=plan.target)
        table = without_hidden(plan.table, plan.target)
        deck.set_table(with_photos(table, plan.photos, lesson) if plan.photos else table)
        deck.save(force_insert=True)
        sample, *_ = dealing.open_round(lesson, deck, plan.piles, plan.seed)
        for _ in range(plan.groups):
            create_group(lesson, sample.id)
    if not lesson.game:
        best_trees(lesson.id, [terms_of(lesson, sample.id)])
    return lesson
