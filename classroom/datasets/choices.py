"""What a teacher may decide about a table. Columns go by the names that they were read with."""

from dataclasses import dataclass, field, replace
from typing import Literal

from classroom.datasets.table import Kind

DecimalMark = Literal["point", "comma"]


@dataclass(frozen=True)
class Cut:
    """Turns numbers into two labels: `low` up to the threshold, and `high` above it."""

    threshold: float
    low: str
    high: str


@dataclass(frozen=True)
class ColumnChoice:
    kind: Kind | None = None
    # Decides numbers such as 1,234, which read both ways.
    decimal: DecimalMark | None = None
    # What becomes of the cells of a number column that are no number in its unit.
    strays: Literal["missing"] | None = None
    # Corrections, from a cell's text to the text to read in its place.
    corrections: dict[str, str] = field(default_factory=dict)
    name: str | None = None
    drop: bool = False
    unit: str | None = None
    # Every category, lowest first; empty for no order.
    order: list[str] | None = None
    # Whether a column of names is the heading of the cards that pupils get.
    shown: bool | None = None
    cut: Cut | None = None


@dataclass(frozen=True)
class Choices:
    sheet: str | None = None
    # Counted from 1; 0 says that the table has no header.
    header_row: int | None = None
    # For the columns that make no choice of their own.
    decimal: DecimalMark | None = None
    strays: Literal["missing"] | None = None
    columns: dict[str, ColumnChoice] = field(default_factory=dict)

    def of(self, column: str) -> ColumnChoice:
        return self.columns.get(column) or ColumnChoice()

    def for_reading(self) -> "Choices":
        """Without those that only shape a table once it is read."""
        columns = {
            name: ColumnChoice(choice.kind, choice.decimal, choice.strays, choice.corrections)
            for name, choice in self.columns.items()
        }
        return replace(self, columns={n: c for n, c in columns.items() if c != ColumnChoice()})
