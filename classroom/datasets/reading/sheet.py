"""The rows of a file, before anything is known about what they mean."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from classroom.datasets.errors import MAX_CELLS, MAX_COLUMNS, MAX_ROWS, check_size

# A cell's stripped text, "" when empty, or a number that a workbook stores as one.
Raw = str | float

# The limits apply to the table. Titles, notes and empty columns around it get this much room.
SPARE_ROWS = 1000
SPARE_COLUMNS = 1000
# A spreadsheet may export all of its million rows, most of them empty.
MAX_RECORDS = 1_100_000


class Row(NamedTuple):
    # As a spreadsheet shows it, from 1.
    number: int
    # Up to the last one that is filled.
    cells: list[Raw]
    filled: int
    # How many the file spells out, the empty ones at the end included.
    written: int


@dataclass(frozen=True)
class Sheet:
    rows: list[Row]
    delimiter: str | None = None
    name: str | None = None
    names: list[str] = field(default_factory=list)
    # The rows that have a space after each comma, as a sentence has and this file's cards have not.
    sentences: set[int] = field(default_factory=set)
    # By column, from a workbook's cell formats.
    units: dict[int, str] = field(default_factory=dict)


def gather(records: Iterable[list[Raw]], first: int = 1) -> list[Row]:
    """The rows that hold anything. Stops reading as soon as a limit is clearly passed."""
    rows: list[Row] = []
    cells_kept = 0
    for number, cells in enumerate(records, first):
        written = len(cells)
        filled = written - cells.count("")
        if number > MAX_RECORDS:
            check_size(number, 0)
        if not filled:
            continue
        while cells[-1] == "":
            cells.pop()
        rows.append(Row(number, cells, filled, written))
        cells_kept += len(cells)
        if len(rows) > MAX_ROWS + SPARE_ROWS or len(cells) > MAX_COLUMNS + SPARE_COLUMNS:
            check_size(len(rows), len(cells))
        if filled > MAX_COLUMNS or cells_kept > 2 * MAX_CELLS:
            check_size(len(rows), max(filled, cells_kept // len(rows)))
    return rows
