"""Stores and changes datasets. A lesson has its own copy, so nothing here reaches one."""

from collections.abc import Callable

from classroom.accounts.models import Teacher
from classroom.datasets.choices import Choices
from classroom.datasets.errors import unknown_column
from classroom.datasets.models import Dataset
from classroom.datasets.reading import Reading, read_again
from classroom.datasets.shaping import final_name
from classroom.datasets.table import Table
from classroom.web.refusals import Conflict


def create_dataset(
    teacher: Teacher, name: str, reading: Reading, choices: Choices, target: str | None
) -> Dataset:
    dataset = Dataset(owner=teacher, name=name)
    dataset.set_table(reading.settled(choices))
    dataset.target = _final_target(reading.table, choices, target)
    dataset.save(force_insert=True)
    return dataset


def reshape(dataset: Dataset, choices: Choices, target: str | None, revision: int | None) -> None:
    """Applies the choices. `target` goes by its name before them."""
    target = _final_target(dataset.table, choices, target)
    if choices.columns:
        change_table(dataset, lambda t: read_again(t, choices).settled(choices), revision, target)
    else:
        update(dataset, target=target)


def change_table(
    dataset: Dataset, change: Callable[[Table], Table], revision: int | None, target: str
) -> None:
    """Works outside a transaction, since on SQLite a long one would hold up every live edit."""
    revision = dataset.revision if revision is None else revision
    while dataset.revision == revision:
        table = dataset.table
        dataset.set_table(change(table))
        dataset.revision, dataset.target = revision + 1, target
        fields = ("columns", "cells", "card_count", "column_count", "revision", "target")
        # A card that a pupil has added meanwhile is not overwritten: the change is made again.
        unchanged = Dataset.objects.filter(id=dataset.id, revision=revision, card_count=len(table))
        if unchanged.update(**{field: getattr(dataset, field) for field in fields}):
            return
        try:
            dataset.refresh_from_db(fields=fields)
        except Dataset.DoesNotExist:
            break
    raise Conflict("dataset_changed", "The dataset has changed meanwhile. Load it again.")


def update(dataset: Dataset, **fields: object) -> None:
    Dataset.objects.filter(id=dataset.id).update(**fields)
    vars(dataset).update(fields)


def _final_target(table: Table, choices: Choices, target: str | None) -> str:
    names = [column.name for column in table.columns]
    if target and target not in names:
        raise unknown_column(target, names)
    return final_name(target, choices) if target and not choices.of(target).drop else ""
