"""From a table to the cards that trees grow on."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

import trees
from classroom.datasets.table import Cells, Column, Table, index_texts, number_text

# The share of the cards that a lesson holds out, unless its teacher says otherwise.
TEST_SHARE = 0.3


def labelled(table: Table, target: str) -> Table:
    """The table with `target` as a category column in code point order, as labels always are."""
    column = table.column(target)
    if column.kind == "category" and not column.ordered:
        return table
    at = table.index(target)
    cells = table.cells.copy()
    present = ~np.isnan(cells[:, at])
    if column.kind == "number":
        numbers, positions = np.unique(cells[present, at], return_inverse=True)
        texts = [number_text(number) for number in numbers]
    else:
        texts, positions = list(column.values), cells[present, at].astype(np.intp)
    values, moved = index_texts(texts)
    cells[present, at] = moved[positions]
    labels = replace(column, kind="category", values=values, ordered=False, role=None)
    return Table((*table.columns[:at], labels, *table.columns[at + 1 :]), cells)


def feature_names(table: Table, target: str) -> list[str]:
    """The columns that a tree may ask about."""
    return [c.name for c in table.columns if c.kind != "name" and c.name != target]


def without_hidden(table: Table, target: str) -> Table:
    """Without the names that no card shows: they are often those of the pupils who answered."""
    columns = table.columns
    kept = [at for at, c in enumerate(columns) if c.kind != "name" or c.role or c.name == target]
    return Table(tuple(columns[at] for at in kept), table.cells[:, kept])


def cards_of(table: Table, target: str, features: Sequence[str] | None = None) -> trees.Cards:
    """Every row as a card, knowing only the labels and categories that these rows hold.

    Features keep the table's order, whatever the order of `features`: it decides ties.
    """
    names = feature_names(table, target)
    if features is not None:
        if unknown := set(features).difference(names):
            raise ValueError(f"Not a feature of this table: {', '.join(sorted(unknown))}")
        names = [name for name in names if name in features]
    table = labelled(table, target)
    labels, y = _present(table.column(target), table.cells[:, table.index(target)])
    if np.isnan(y).any():
        raise ValueError(f"Every card needs a label in {target}")

    values = table.cells[:, [table.index(name) for name in names]]
    described = []
    for at, column in enumerate(map(table.column, names)):
        if column.kind == "number":
            described.append(trees.Feature(column.name))
        else:
            categories, values[:, at] = _present(column, values[:, at])
            described.append(trees.Feature(column.name, "category", categories, column.ordered))
    return trees.Cards(tuple(described), values, labels, y.astype(np.intp))


def _present(column: Column, cells: Cells) -> tuple[tuple[str, ...], Cells]:
    """The values that occur, in the column's order, and the cells as indices into them."""
    known = ~np.isnan(cells)
    used, positions = np.unique(cells[known], return_inverse=True)
    indices = np.full(len(cells), np.nan)
    indices[known] = positions
    return tuple(column.values[int(i)] for i in used), indices
