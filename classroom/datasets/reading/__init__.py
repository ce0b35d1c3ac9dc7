"""Reads a teacher's file as it is. Nothing here needs Django.

`delimited` or `workbook` makes rows of the bytes, `layout` finds the table among them, and
`columns` gives each column its kind and values, with the help of `cells`, `numbers` and `names`.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from classroom.datasets.choices import Choices
from classroom.datasets.errors import TableError, check_bytes, not_a_table, unpacks_too_large
from classroom.datasets.reading import delimited, workbook
from classroom.datasets.reading.columns import RawColumn, read_columns
from classroom.datasets.reading.findings import Doubt, Note, Reading
from classroom.datasets.reading.layout import find_table
from classroom.datasets.reading.sheet import Sheet
from classroom.datasets.table import Table, table_of
from classroom.web.apart import apart

__all__ = ["Doubt", "Note", "Reading", "TableError", "read", "read_again", "read_table"]

# Text up to this size is read in a few hundredths of a second, less than a new process takes.
# A workbook of any size may unpack to gigabytes, so it is always read apart.
SMALL_FILE = 100_000

T = TypeVar("T")


def read_table(data: bytes, choices: Choices | None = None) -> Table:
    """Raises TableError for a file that is refused, and for a doubt that `choices` leaves open."""
    choices = choices or Choices()
    return read(data, choices).settled(choices)


def read(data: bytes, choices: Choices) -> Reading:
    """The file as far as it can be read, with what is in doubt."""
    return guarded(data, partial(_read, data, choices))


def guarded(data: bytes, job: Callable[[], T]) -> T:
    """Runs a job that reads `data`, apart unless it is sure to be quick and small."""
    check_bytes(len(data))
    memory = workbook.memory_for(data) if workbook.is_workbook(data) else None
    if len(data) <= SMALL_FILE and not memory:
        return job()
    try:
        return apart(job, "small file" if len(data) <= SMALL_FILE else "large file", memory=memory)
    except (MemoryError, TimeoutError):
        raise unpacks_too_large() from None
    except ChildProcessError:  # a damaged workbook can make calamine panic
        raise not_a_table() from None


def read_again(table: Table, choices: Choices) -> Reading:
    """A stored table, in which the columns that are to change their kind are read anew."""
    columns, doubts, notes = [], [], []
    for column, cells in zip(table.columns, table.cells.T, strict=True):
        if choices.of(column.name).kind in (None, column.kind):
            columns.append((column, cells))
            continue
        raw = ["" if cell is None else cell for cell in table.read(column.name)]
        anew, its_doubts, its_notes = read_columns(
            [RawColumn(column.name, column.name, raw)], range(1, len(table) + 1), choices
        )
        columns.append((replace(anew.columns[0], title=column.title), anew.cells[:, 0]))
        doubts += its_doubts
        notes += its_notes
    return Reading(table_of(columns), doubts, notes)


def sheet_of(data: bytes, name: str | None = None) -> Sheet:
    if workbook.is_workbook(data):
        return workbook.read_sheet(data, name)
    return delimited.read_sheet(data)


def _read(data: bytes, choices: Choices) -> Reading:
    sheet = sheet_of(data, choices.sheet)
    found = find_table(sheet, choices.header_row)
    table, doubts, notes = read_columns(found.columns, found.rows, choices, sheet.delimiter)
    return Reading(table, doubts, found.notes + notes, sheet.names, sheet.name, found.header_row)
