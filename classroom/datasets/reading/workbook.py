"""xlsx, xls and ods."""

import datetime
import io
import zlib
from typing import Any
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile, ZipFile

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetVisibleEnum,
)
from xlrd import XLRDError

from classroom.datasets.errors import TableError, no_cards, not_a_table, unpacks_too_large
from classroom.datasets.reading.formats import ZIP, column_formats
from classroom.datasets.reading.sheet import Raw, Sheet, gather

COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
MEGABYTE = 1024 * 1024
# ods, the wordiest, spells the largest table in about 300 MB.
MAX_UNPACKED = 400 * MEGABYTE
# A sheet with fewer full rows is taken for a cover or for notes, if another has more.
ROWS_OF_A_TABLE = 10
ROWS_LOOKED_AT = 100


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP, COMPOUND_FILE))


def memory_for(data: bytes) -> int:
    """What an honest workbook of this size needs at most. Refuses one that unpacks to too much."""
    unpacked = 3 * len(data)
    if data.startswith(ZIP):
        try:
            with ZipFile(io.BytesIO(data)) as archive:
                unpacked = sum(entry.file_size for entry in archive.infolist())
        except (BadZipFile, NotImplementedError, ValueError):
            raise not_a_table() from None
    if unpacked > min(MAX_UNPACKED, 20 * MEGABYTE + 400 * len(data)):
        raise unpacks_too_large()
    return 250 * MEGABYTE + min(8 * unpacked, 1000 * MEGABYTE)


def read_sheet(data: bytes, name: str | None) -> Sheet:
    """The sheet of that name, or else the first that holds a table."""
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        names = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        if name is not None and name not in book.sheet_names:
            known = ", ".join(f"“{known}”" for known in names)
            raise TableError("unknown_sheet", f"No sheet is called “{name}”. There are: {known}.")
        sheet = _fullest(book, names if name is None else [name])
        cells: list[list[Any]] = sheet.to_python()
    except PasswordError:
        raise TableError("password", "The workbook has a password. Save it without.") from None
    except CalamineError as error:
        raise (unpacks_too_large() if "limit" in str(error) else not_a_table()) from None
    top, left = sheet.start or (0, 0)
    try:
        units = _apply_formats(data, sheet.name, cells, top, left)
    except (ParseError, XLRDError, BadZipFile, zlib.error, LookupError, ValueError):
        raise not_a_table() from None
    rows = gather(([_raw(cell) for cell in row] for row in cells), top + 1)
    if not rows:
        raise no_cards()
    return Sheet(rows, name=sheet.name, names=names, units=units)


def _apply_formats(
    data: bytes, sheet: str, cells: list[list[Any]], top: int, left: int
) -> dict[int, str]:
    """Scales the cells that are shown as percent, and returns each column's unit."""
    formats = column_formats(data, sheet)
    for column, (first_row, format) in formats.items():
        for row in cells[first_row - 1 - top :]:
            if type(row[column - left]) in (int, float):
                row[column - left] *= format.scale
    return {column - left: format.unit for column, (_, format) in formats.items()}


def _fullest(book: CalamineWorkbook, names: list[str]) -> CalamineSheet:
    best, most = None, 0
    for name in names:
        sheet = book.get_sheet_by_name(name, load_merged_cells=False)
        filled = [len(row) - row.count("") for row in sheet.to_python(nrows=ROWS_LOOKED_AT)]
        full = [cells for cells in filled if cells > 1]
        if len(full) >= ROWS_OF_A_TABLE:
            return sheet
        # A later sheet must be clearly fuller to win over an earlier one.
        if (size := sum(full) + any(filled)) > 2 * most:
            best, most = sheet, size
    if best is None:
        raise no_cards()
    return best


def _raw(cell: object) -> Raw:
    """The cell as the spreadsheet shows it."""
    match cell:
        case float() if -1e9 < cell < 1e9 and round(cell * 1e6) / 1e6 == cell:
            return cell  # most have few digits, and formatting them would be slow
        case str():
            return cell.strip()
        case bool():
            return "TRUE" if cell else "FALSE"
        case float() | int():
            # Spreadsheets show 15 digits, and so hide that 0.1 + 0.2 is 0.30000000000000004.
            return float(f"{cell:.15g}")
        case datetime.datetime():
            return cell.isoformat(" ", "seconds")
    return str(cell)
