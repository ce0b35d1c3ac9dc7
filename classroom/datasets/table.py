"""A dataset in memory: typed columns over one matrix of cells."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

import numpy as np
from numpy.typing import NDArray

Kind = Literal["number", "category", "name"]
Role = Literal["caption", "picture"]
Cell = float | str | None
Cells = NDArray[np.float64]
# A text in each language that has one, by language code.
Text = dict[str, str]


@dataclass(frozen=True)
class Column:
    name: str
    kind: Kind
    # What the cells of a category or name column index: in code point order unless `ordered`.
    values: tuple[str, ...] = ()
    ordered: bool = False
    unit: str = ""
    # Screens fall back to the name, and to the value, where these have no text.
    title: Text = field(default_factory=dict)
    value_titles: dict[str, Text] = field(default_factory=dict)
    # A name column may give a card its heading, or its emoji or picture.
    role: Role | None = None


@dataclass(frozen=True, eq=False)
class Table:
    columns: tuple[Column, ...]
    # A row per card: the number itself or an index into the column's values, and NaN for missing.
    cells: Cells

    def __len__(self) -> int:
        return len(self.cells)

    def index(self, name: str) -> int:
        return [column.name for column in self.columns].index(name)

    def column(self, name: str) -> Column:
        return self.columns[self.index(name)]

    def take(self, rows: Sequence[int] | NDArray[np.intp]) -> "Table":
        return Table(self.columns, self.cells[np.asarray(rows, dtype=np.intp)])

    def read(self, name: str) -> list[Cell]:
        """One column as numbers or texts, with None where a cell is missing."""
        column = self.column(name)
        cells: list[float] = self.cells[:, self.index(name)].tolist()
        if column.kind == "number":
            return [cell if cell == cell else None for cell in cells]
        return [column.values[int(cell)] if cell == cell else None for cell in cells]

    def rows(self) -> list[list[Cell]]:
        return [list(row) for row in zip(*(self.read(c.name) for c in self.columns), strict=True)]


def number_text(number: float) -> str:
    """The shortest plain spelling that reads back as the number: "1", not "1.0"."""
    return np.format_float_positional(number + 0.0, trim="-")


def index_texts(
    texts: Sequence[str | None], order: Sequence[str] | None = None
) -> tuple[tuple[str, ...], Cells]:
    """A column's values, in code point order unless `order` lists them all, and its cells."""
    values = tuple(sorted({text for text in texts if text is not None}) if order is None else order)
    positions: dict[str | None, float] = {value: float(i) for i, value in enumerate(values)}
    positions[None] = np.nan
    return values, np.fromiter(map(positions.__getitem__, texts), np.float64, len(texts))


def table_of(columns: Sequence[tuple[Column, Cells]]) -> Table:
    """Columns, each with its cells, set side by side."""
    return Table(tuple(c for c, _ in columns), np.column_stack([cells for _, cells in columns]))


def reindexed(cells: Cells, positions: Cells) -> Cells:
    """The cells of a column whose values have moved to `positions`."""
    return np.append(positions, np.nan)[np.nan_to_num(cells, nan=-1).astype(np.intp)]
