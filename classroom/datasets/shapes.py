"""Datasets as the API describes them."""

from datetime import datetime

from classroom.datasets.table import Cell, Column, Kind, Role, Table
from classroom.web.shapes import Shape, Text

MAX_CATEGORIES_LISTED = 500


class ColumnInfo(Shape):
    name: str
    kind: Kind
    unit: str
    title: Text
    role: Role | None
    """What a name column gives a card."""
    ordered: bool
    categories: list[str]
    """The first 500."""
    value_titles: dict[str, Text]


def column_info(column: Column) -> ColumnInfo:
    categories = column.values[:MAX_CATEGORIES_LISTED] if column.kind == "category" else ()
    return ColumnInfo.model_validate({**vars(column), "categories": categories})


class DatasetRow(Shape):
    row: int
    """Counted from 0."""
    values: dict[str, Cell]


def dataset_rows(table: Table, rows: range | list[int]) -> list[DatasetRow]:
    names = [column.name for column in table.columns]
    return [
        DatasetRow(row=row, values=dict(zip(names, cells, strict=True)))
        for row, cells in zip(rows, table.take(rows).rows(), strict=True)
    ]


class DatasetSummary(Shape):
    id: str
    name: str
    title: Text
    """The name, in each language that a built-in set has."""
    builtin: bool = False
    credit: Text | None = None
    owner: str | None = None
    mine: bool = False
    shared: bool = False
    collecting: bool = False
    target: str | None
    card_count: int
    column_count: int
    created: datetime | None = None


class DatasetInfo(DatasetSummary):
    columns: list[ColumnInfo]
    revision: int
    code: str | None
    """For the owner, while the class collects cards."""
    address: str
    """Where pupils type the code."""
