"""The units that a workbook keeps in its cell formats: it shows 45 % but stores 0.45.

calamine reads no formats, so this looks at the first cells of the sheet itself.
"""

import io
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple
from xml.etree.ElementTree import Element, iterparse, parse
from zipfile import ZipFile

import xlrd

from classroom.datasets.reading.units import is_known, unit_key

ZIP = b"PK\x03\x04"
SAMPLE_CELLS = 4000
BUILT_IN_FORMATS = {"9": "0%", "10": "0.00%"}
# What a format prints as it stands: "kg", [$€-407], \g or a bare currency sign.
LITERAL = re.compile(r'"([^"]*)"|\[\$([^\]-]*)[^\]]*\]|\\(.)|([€$£¥])|[_*].|\[[^\]]*\]')


class Format(NamedTuple):
    unit: str = ""
    # The cell shows its number times this.
    scale: int = 1


PERCENT = Format("%", 100)
# The row (from 1), column (from 0) and format of each cell that stores a number.
NumberCells = Iterator[tuple[int, int, Format]]


def column_formats(data: bytes, sheet: str) -> dict[int, tuple[int, Format]]:
    """By column, the format of most of its numbers, and the first row that has it."""
    cells = _zipped_cells(data, sheet) if data.startswith(ZIP) else _xls_cells(data, sheet)
    counts: dict[int, Counter[Format]] = defaultdict(Counter)
    first_rows: dict[tuple[int, Format], int] = {}
    for row, column, format in islice(cells, SAMPLE_CELLS):
        counts[column][format] += 1
        first_rows.setdefault((column, format), row)
    usual = {column: formats.most_common(1)[0][0] for column, formats in counts.items()}
    return {column: (first_rows[column, f], f) for column, f in usual.items() if f.unit}


def _xls_cells(data: bytes, name: str) -> NumberCells:
    # xlrd reports oddities on standard output unless it is given a log.
    book = xlrd.open_workbook(
        file_contents=data,
        formatting_info=True,
        on_demand=True,
        ragged_rows=True,
        ignore_workbook_corruption=True,
        logfile=io.StringIO(),
    )
    formats = [_format_of(book.format_map[xf.format_key].format_str or "") for xf in book.xf_list]
    if not any(format.unit for format in formats):
        return
    for row, cells in enumerate(book.sheet_by_name(name).get_rows(), 1):
        for column, cell in enumerate(cells):
            if cell.ctype == xlrd.XL_CELL_NUMBER:
                yield row, column, formats[cell.xf_index]


def _zipped_cells(data: bytes, sheet: str) -> NumberCells:
    archive = ZipFile(io.BytesIO(data))
    parts = archive.namelist()
    if "content.xml" in parts:
        yield from _ods_cells(archive, sheet)
    elif {"xl/styles.xml", "xl/workbook.xml"}.issubset(parts):
        yield from _xlsx_cells(archive, sheet)


def _xlsx_cells(archive: ZipFile, sheet: str) -> NumberCells:
    def elements(part: str, path: str) -> list[Element]:
        return parse(archive.open(f"xl/{part}")).findall(path)

    custom = elements("styles.xml", "{*}numFmts/*")
    codes = BUILT_IN_FORMATS | {e.get("numFmtId", ""): e.get("formatCode", "") for e in custom}
    styles = elements("styles.xml", "{*}cellXfs/*")
    formats = {
        str(at): _format_of(codes.get(style.get("numFmtId", ""), ""))
        for at, style in enumerate(styles)
    }
    if not any(format.unit for format in formats.values()):
        return
    sheets = {e.get("name"): _plain(e).get("id") for e in elements("workbook.xml", "{*}sheets/*")}
    links = {e.get("Id"): e.get("Target", "") for e in elements("_rels/workbook.xml.rels", "*")}
    target = links[sheets[sheet]]
    for _, cell in iterparse(archive.open(target[1:] if target[0] == "/" else f"xl/{target}")):
        if _tag(cell) == "row":
            cell.clear()
        place = _tag(cell) == "c" and re.fullmatch(r"([A-Z]+)(\d+)", cell.get("r", ""))
        if place and cell.get("t", "n") == "n" and cell.find("{*}v") is not None:
            column = sum((ord(c) - 64) * 26**i for i, c in enumerate(reversed(place[1]))) - 1
            yield int(place[2]), column, formats.get(cell.get("s", "0"), Format())


def _format_of(code: str) -> Format:
    positive = code.split(";")[0]
    if "%" in LITERAL.sub("", positive):
        return PERCENT
    unit = "".join("".join(groups) for groups in LITERAL.findall(positive)).strip()
    return Format(unit if is_known(unit) else "")


def _ods_cells(archive: ZipFile, sheet: str) -> NumberCells:
    name, row = None, 1
    for event, element in iterparse(archive.open("content.xml"), ("start", "end")):
        if (event, _tag(element)) == ("start", "table"):
            if name == sheet:
                return
            name = _plain(element).get("name")
        if (event, _tag(element)) != ("end", "table-row"):
            continue
        if name == sheet:
            column = 0
            for cell in map(_plain, element):
                repeats = int(cell.get("number-columns-repeated", 1))
                if cell.get("value-type") in ("float", "percentage", "currency"):
                    currency = Format(unit_key(cell.get("currency", "")))
                    format = PERCENT if cell["value-type"] == "percentage" else currency
                    yield from ((row, column + i, format) for i in range(repeats))
                column += repeats
            row += int(_plain(element).get("number-rows-repeated", 1))
        element.clear()


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _plain(element: Element) -> dict[str, str]:
    """Its attributes, without their namespaces."""
    return {key.rpartition("}")[2]: value for key, value in element.items()}
