"""A table as a file, in which no text can run as a formula."""

import csv
import io
import re
from functools import partial
from typing import Literal

import xlsxwriter

from classroom.datasets.choices import DecimalMark
from classroom.datasets.reading.cells import FORMULA
from classroom.datasets.table import Cell, Table, number_text
from classroom.web.apart import apart

Extension = Literal["csv", "xlsx"]
MEDIA_TYPES: dict[Extension, str] = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
SMALL_TABLE = 5000
# Labels such as -1, + and - must reach a notebook as they are, and are no formulas.
HARMLESS = re.compile(r"-[0-9]+(?:\.[0-9]+)?|[+-]")


def file_of(table: Table, extension: Extension, decimal: DecimalMark = "point") -> bytes:
    """A spreadsheet that writes decimal commas expects semicolons, and takes 3.4 for a date."""
    job = partial(_csv, table, decimal == "comma") if extension == "csv" else partial(_xlsx, table)
    return job() if table.cells.size <= SMALL_TABLE else apart(job, "download")


def _csv(table: Table, decimal_comma: bool) -> bytes:
    def text(cell: Cell) -> str:
        if isinstance(cell, float):
            return number_text(cell).replace(".", "," if decimal_comma else ".")
        runs = cell and FORMULA.match(cell) and not HARMLESS.fullmatch(cell)
        return f"'{cell}" if runs else cell or ""

    out = io.StringIO()
    # Quotes also keep a text in one cell where a spreadsheet splits at semicolons.
    writer = csv.writer(out, delimiter=";" if decimal_comma else ",", quoting=csv.QUOTE_ALL)
    writer.writerow(text(column.name) for column in table.columns)
    writer.writerows(map(text, row) for row in table.rows())
    return out.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def _xlsx(table: Table) -> bytes:
    out = io.BytesIO()
    options = {"strings_to_formulas": False, "strings_to_urls": False, "in_memory": True}
    with xlsxwriter.Workbook(out, options) as book:
        sheet = book.add_worksheet()
        sheet.freeze_panes(1, 0)
        sheet.set_landscape()
        sheet.fit_to_pages(1, 0)
        sheet.repeat_rows(0)
        for at, column in enumerate(table.columns):
            unit = column.unit.replace('"', "″")
            format = book.add_format({"num_format": f'General" {unit}"'}) if unit else None
            longest = max(map(len, (column.name, *column.values)))
            sheet.set_column(at, at, min(40, max(12, longest + 2)), format)
            align = "right" if column.kind == "number" else "left"
            sheet.write(0, at, column.name, book.add_format({"bold": True, "align": align}))
            sheet.write_column(1, at, table.read(column.name))
    return out.getvalue()
