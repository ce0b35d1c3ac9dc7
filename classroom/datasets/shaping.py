"""Applies a teacher's choices to a table that has been read."""

import math
from dataclasses import replace

import numpy as np

from classroom.datasets.choices import Choices, ColumnChoice, Cut
from classroom.datasets.errors import TableError, unknown_column
from classroom.datasets.table import Cells, Column, Role, Table, index_texts, reindexed, table_of


def shaped(table: Table, choices: Choices) -> Table:
    """With the chosen units, cut-offs, orders and roles. Every column is there, by its old name."""
    names = [column.name for column in table.columns]
    for name in choices.columns:
        if name not in names:
            raise unknown_column(name, names)
    return table_of(
        [
            _shaped(column, cells, choices.of(column.name))
            for column, cells in zip(_with_roles(table, choices), table.cells.T, strict=True)
        ]
    )


def _with_roles(table: Table, choices: Choices) -> list[Column]:
    """A card has one heading and one picture: the column that was chosen, or else the leftmost."""
    roles: dict[Role | None, str] = {}
    names = [column for column in table.columns if column.kind == "name"]
    for column in sorted(names, key=lambda column: not choices.of(column.name).shown):
        choice = choices.of(column.name)
        if not choice.drop and choice.shown is not False:
            roles.setdefault(column.role or ("caption" if choice.shown else None), column.name)
    role_of = {name: role for role, name in roles.items()}
    return [replace(column, role=role_of.get(column.name)) for column in table.columns]


def finished(table: Table, choices: Choices) -> Table:
    """A shaped table without its dropped columns, and with the new names."""
    kept: dict[str, tuple[Column, Cells]] = {}
    for column, cells in zip(table.columns, table.cells.T, strict=True):
        if choices.of(column.name).drop:
            continue
        name = final_name(column.name, choices)
        if name in kept:
            raise TableError("same_name", f"Two columns are called “{name}”.", name)
        title = column.title if name == column.name else {}
        kept[name] = replace(column, name=name, title=title), cells
    if not kept:
        raise TableError("no_columns", "Keep at least one column.")
    return table_of(list(kept.values()))


def final_name(name: str, choices: Choices) -> str:
    return " ".join((choices.of(name).name or "").split()) or name


def _shaped(column: Column, cells: Cells, choice: ColumnChoice) -> tuple[Column, Cells]:
    if choice.cut:
        return _cut(column, cells, choice.cut)
    if choice.unit is not None and column.kind == "number":
        return replace(column, unit=choice.unit.strip()), cells
    if choice.order is not None and column.kind == "category":
        return ordered(column, cells, choice.order)
    return column, cells


def _cut(column: Column, cells: Cells, cut: Cut) -> tuple[Column, Cells]:
    labels = cut.low.strip(), cut.high.strip()
    usable = all(labels) and labels[0] != labels[1] and math.isfinite(cut.threshold)
    if column.kind != "number" or not usable:
        message = f"A cut-off on “{column.name}” needs numbers, and two different labels."
        raise TableError("bad_cut", message, column.name)
    sides = np.where(np.isnan(cells), np.nan, cells > cut.threshold)
    return replace(column, kind="category", values=labels, ordered=True, unit=""), sides


def ordered(column: Column, cells: Cells, order: list[str]) -> tuple[Column, Cells]:
    values = tuple(order or sorted(column.values))
    if sorted(values) != sorted(column.values):
        message = f"The order of “{column.name}” must list each of its categories once."
        raise TableError("bad_order", message, column.name)
    _, positions = index_texts(column.values, values)
    return replace(column, values=values, ordered=bool(order)), reindexed(cells, positions)
