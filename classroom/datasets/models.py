from typing import Any, Self

import numpy as np
from django.conf import settings
from django.db import models

from classroom.datasets.table import Column, Table
from classroom.web.ids import IdField

CELL = np.dtype("<f8")


class HoldsTable(models.Model):
    """Stores a table. Defer `columns` and `cells` in queries that don't need it: they are large."""

    columns = models.JSONField(default=list)
    cells = models.BinaryField(default=bytes)

    class Meta:
        abstract = True

    @property
    def table(self) -> Table:
        """Its cells are a read-only view of the stored bytes."""
        columns = tuple(stored_column(stored) for stored in self.columns)
        return Table(columns, np.frombuffer(self.cells, CELL).reshape(-1, len(columns)))

    def set_table(self, table: Table) -> None:
        self.columns = [{**vars(column), "values": list(column.values)} for column in table.columns]
        self.cells = table.cells.astype(CELL, copy=False).tobytes()


def stored_column(stored: dict[str, Any]) -> Column:
    return Column(**{**stored, "values": tuple(stored["values"])})


class DatasetQuerySet(models.QuerySet["Dataset"]):
    def usable_by(self, teacher: models.Model) -> Self:
        """The teacher's own datasets, and those that colleagues share."""
        return self.filter(models.Q(owner=teacher) | models.Q(shared=True))


class Dataset(HoldsTable):
    id = IdField()
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="datasets")
    name = models.CharField(max_length=100)
    shared = models.BooleanField(default=False)
    # The column that the teacher last chose for the labels, if any.
    target = models.TextField(blank=True, default="")
    # Kept beside the table, so that a list need not load it.
    card_count = models.PositiveIntegerField(default=0)
    column_count = models.PositiveIntegerField(default=0)
    # Raised whenever a row or column may have moved, so that a stale edit hits no other card.
    revision = models.PositiveIntegerField(default=0)
    # Set while the class may add cards.
    code = models.CharField(max_length=8, null=True, unique=True)  # noqa: DJ001 (unique)
    created = models.DateTimeField(auto_now_add=True)

    objects = DatasetQuerySet.as_manager()

    def set_table(self, table: Table) -> None:
        super().set_table(table)
        self.card_count, self.column_count = table.cells.shape


class Contribution(models.Model):
    """That a tablet has added a card. Its key makes a retry harmless; nothing says who sent it."""

    dataset = models.ForeignKey(Dataset, models.CASCADE, related_name="contributions")
    key = models.CharField(max_length=64)
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["dataset", "key"], name="one_card_per_key")]
