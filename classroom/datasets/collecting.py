"""The class fills a dataset: each pupil adds cards from a tablet, knowing only its code."""

from collections.abc import Sequence
from datetime import timedelta

import numpy as np
from django.db import transaction
from django.utils import timezone

from classroom.accounts.models import Teacher
from classroom.datasets.actions import create_dataset, update
from classroom.datasets.choices import Choices
from classroom.datasets.editing import Values, edited
from classroom.datasets.errors import TableError, unknown_column
from classroom.datasets.models import Dataset
from classroom.datasets.reading import Reading
from classroom.datasets.table import Column, Table
from classroom.web.codes import COLLECTION_CODE, clean_code, unused_code
from classroom.web.refusals import Conflict, TooMany, UnknownCode

# Each card rewrites the table, so it has to stay small.
MAX_CARDS = 2000
MAX_QUESTIONS = 30
MAX_ANSWERS = 30
CARDS_PER_MINUTE = 300


@transaction.atomic
def start_collection(
    teacher: Teacher, name: str, columns: Sequence[Column], target: str | None
) -> Dataset:
    empty = Reading(Table(tuple(columns), np.empty((0, len(columns)))))
    dataset = create_dataset(teacher, name, empty, Choices(), target)
    set_collecting(dataset, True)
    return dataset


def set_collecting(dataset: Dataset, collecting: bool) -> None:
    """Opening it again gives a new code, so that the old one stays useless."""
    if not collecting:
        update(dataset, code=None)
    elif dataset.code is None:
        table = dataset.table
        answers = max((len(c.values) for c in table.columns if c.kind == "category"), default=0)
        if len(table) >= MAX_CARDS or len(table.columns) > MAX_QUESTIONS or answers > MAX_ANSWERS:
            raise Conflict(
                "too_large_to_collect",
                f"A class can fill a dataset of up to {MAX_CARDS:,} cards and {MAX_QUESTIONS} "
                f"columns, with up to {MAX_ANSWERS} categories in each.",
            )
        update(dataset, code=unused_code(Dataset, COLLECTION_CODE))


def collection_with(code: str) -> Dataset | None:
    return Dataset.objects.filter(code=clean_code(code)).defer("cells").first()


def questions_of(table: Table) -> list[Column]:
    """Ids and timestamps are not asked for."""
    return [c for c in table.columns if c.kind != "name" or c.role == "caption"]


@transaction.atomic
def add_card(collection: Dataset, key: str, values: Values) -> None:
    dataset = Dataset.objects.select_for_update().filter(code=collection.code).first()
    if dataset is None:
        raise UnknownCode
    if dataset.contributions.filter(key=key).exists():
        return
    table = dataset.table
    if len(table) >= MAX_CARDS:
        raise Conflict("collection_full", f"A class can collect {MAX_CARDS:,} cards at most.")
    recent = dataset.contributions.filter(created__gt=timezone.now() - timedelta(minutes=1))
    if recent.count() >= CARDS_PER_MINUTE:
        raise TooMany("throttled", "Too many cards at once. Try again in a minute.")
    _check_answers(table, values)
    dataset.set_table(edited(table, add=[values]))
    dataset.save(update_fields=["columns", "cells", "card_count"])
    dataset.contributions.create(key=key)


def _check_answers(table: Table, values: Values) -> None:
    questions = {column.name: column for column in questions_of(table)}
    for name, value in values.items():
        if name not in questions:
            raise unknown_column(name, list(questions))
        if questions[name].kind == "category" and value not in (None, *questions[name].values):
            raise TableError("unknown_answer", f"“{name}” has no such answer.", name)
    if all(value is None or not str(value).strip() for value in values.values()):
        raise TableError("empty_card", "A card needs at least one value.")
