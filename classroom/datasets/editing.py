"""Changes, adds and removes the cards of a table."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

import numpy as np

from classroom.datasets.errors import TableError, check_size, unknown_column
from classroom.datasets.reading.cells import folded, text_of
from classroom.datasets.table import Cell, Cells, Column, Table, index_texts, reindexed, table_of

# A card's values by column.
Values = Mapping[str, Cell]


def edited(
    table: Table,
    change: Mapping[int, Values] | None = None,
    add: Sequence[Values] = (),
    remove: Collection[int] = (),
    keep_unused: bool = False,
) -> Table:
    """Rows count from 0, as they stand before the edit.

    A category that loses its last card goes with it, unless `keep_unused`.
    """
    change = change or {}
    if beyond := [row for row in (*change, *remove) if not 0 <= row < len(table)]:
        raise TableError("no_such_card", f"The table has no row {beyond[0]}.")
    kept = np.delete(np.arange(len(table) + len(add)), list(remove))
    check_size(len(kept), len(table.columns))
    news: dict[str, dict[int, Cell]] = {column.name: {} for column in table.columns}
    for row, values in (*change.items(), *enumerate(add, len(table))):
        for name, value in values.items():
            if name not in news:
                raise unknown_column(name, list(news))
            news[name][row] = value

    columns = []
    for column, before in zip(table.columns, table.cells.T, strict=True):
        cells = np.append(before, np.full(len(add), np.nan))
        if column.kind == "number":
            for row, value in news[column.name].items():
                cells[row] = _number(column, value)
            columns.append((column, cells[kept]))
            continue
        texts = _write_texts(column, cells, news[column.name])
        unused = set() if keep_unused else _used(before) - _used(cells[kept])
        columns.append(_tidied(column, texts, cells[kept], unused))
    return table_of(columns)


def _number(column: Column, value: Cell) -> float:
    if isinstance(value, str):
        raise TableError("not_a_number", f"“{column.name}” takes numbers.", column.name)
    return np.nan if value is None else value


def _write_texts(column: Column, cells: Cells, news: dict[int, Cell]) -> list[str]:
    """Returns the column's values, with the new ones at the end."""
    values = list(column.values)
    if not news:
        return values
    key = folded if column.kind == "category" else str
    alike = {key(value): at for at, value in enumerate(values)}
    exact = {value: at for at, value in enumerate(values)}
    for row, value in news.items():
        if not (text := "" if value is None else text_of(value)):
            cells[row] = np.nan
            continue
        cells[row] = exact.get(text, alike.setdefault(key(text), len(values)))
        if cells[row] == len(values):
            values.append(text)
    return values


def _used(cells: Cells) -> set[float]:
    return set(np.unique(cells[~np.isnan(cells)]).tolist())


def _tidied(
    column: Column, values: list[str], cells: Cells, unused: set[float]
) -> tuple[Column, Cells]:
    if not unused and len(values) == len(column.values):
        return column, cells
    texts = [None if at in unused else value for at, value in enumerate(values)]
    order = [text for text in texts if text is not None] if column.ordered else None
    tidy, positions = index_texts(texts, order)
    return replace(column, values=tidy), reindexed(cells, positions)
