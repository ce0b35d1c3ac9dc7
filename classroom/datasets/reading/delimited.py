"""CSV, TSV and text pasted from a spreadsheet."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

import chardet

from classroom.datasets.errors import MAX_BYTES, TableError, no_cards, not_a_table
from classroom.datasets.reading.numbers import spelling_of
from classroom.datasets.reading.sheet import Raw, Sheet, gather

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
# The rarer a delimiter is in ordinary text, the earlier it stands: the first wins a tie.
DELIMITERS = "\t;,"
SAMPLE_CHARACTERS = 100_000
SAMPLE_ROWS = 200
MAX_LINE = 1_000_000

DECLARED = re.compile(r'"?sep=(.)"?[;,\t]*(?:\r\n?|\n)', re.IGNORECASE)
OTHER_FORMAT = re.compile(r'\s*(?:<[?!]|<\w+(?:>\s*<|\s+\w+=)|\{\s*["\\]|\[\s*[{\[]|%PDF|%!PS)')
# A delimiter left inside a cell, which a decimal comma is not.
UNSPLIT = re.compile(r"[\t;]|(?<!\d),|,(?!\d)")


def read_sheet(data: bytes) -> Sheet:
    encoding = chardet.detect(data, max_bytes=MAX_BYTES, include_encodings=ENCODINGS)["encoding"]
    if encoding is None or OTHER_FORMAT.match(text := data.decode(encoding, "replace")):
        raise not_a_table()
    if declared := DECLARED.match(text):
        delimiter, text = declared[1], text[declared.end() :]
    else:
        delimiter = _delimiter_of(text.lstrip("\r\n")[:SAMPLE_CHARACTERS])
    if delimiter in '"\r ':
        raise not_a_table()
    first = 2 if declared else 1
    rows = gather(_records(text, delimiter, first), first)
    if not rows:
        raise no_cards()
    return Sheet(rows, delimiter)


def _delimiter_of(sample: str) -> str:
    """The one that cuts the most rows into equally many cells, and leaves the cells clean."""
    heading, *lines = sample.splitlines() or [""]
    if not set(heading) & set(DELIMITERS) and _is_one_column_of_numbers(lines[:SAMPLE_ROWS]):
        return DELIMITERS[0]

    def fit(delimiter: str) -> float:
        reader = csv.reader(
            io.StringIO(sample, newline=""), delimiter=delimiter, skipinitialspace=True
        )
        records = islice(filter(None, reader), SAMPLE_ROWS)
        rows = [row for row in records if len(row) > 1 and not row[0].startswith("# ")]
        if not rows:
            return 0
        widths = Counter(map(len, rows))
        width = max(widths, key=lambda width: widths[width] * width)
        cells = [cell for row in rows if len(row) == width for cell in row]
        clean = sum(not UNSPLIT.search(cell) and '"' not in cell for cell in cells)
        return widths[width] * (1 - 1 / width) * (0.25 + clean / len(cells))

    return max(DELIMITERS, key=fit)


def _is_one_column_of_numbers(lines: list[str]) -> bool:
    """Its decimal commas would pass for delimiters."""
    return all(spelling_of(line.strip()) for line in lines if "," in line) and not any(
        "\t" in line or ";" in line for line in lines
    )


def _records(text: str, delimiter: str, first: int) -> Iterator[list[Raw]]:
    record_lines: list[str] = []

    def lines() -> Iterator[str]:
        stream = io.StringIO(text, newline="")
        while line := stream.readline(MAX_LINE):
            if len(line) == MAX_LINE:
                raise not_a_table()
            record_lines.append(line)
            yield line

    number = first
    try:
        for record in csv.reader(lines(), delimiter=delimiter, skipinitialspace=True):
            # A stray quote is harmless within a line. Across lines it would swallow cards.
            if len(record_lines) > 1:
                next(
                    csv.reader(
                        record_lines, delimiter=delimiter, skipinitialspace=True, strict=True
                    )
                )
            record_lines.clear()
            yield [cell.strip() for cell in record]
            number += 1
    except csv.Error:
        if len(record_lines) == 1:
            raise not_a_table() from None
        message = f"Row {number} opens a quotation mark that is never closed."
        raise TableError("unclosed_quote", message, row=number) from None
