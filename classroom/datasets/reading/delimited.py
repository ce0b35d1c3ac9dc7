"""CSV, TSV and text pasted from a spreadsheet."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import TextIO

import chardet

from classroom.datasets.errors import MAX_BYTES, TableError, no_cards, not_a_table
from classroom.datasets.reading.numbers import spelling_of
from classroom.datasets.reading.sheet import Raw, Sheet, gather

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
# The first wins a tie.
DELIMITERS = "\t;,|"
SAMPLE_CHARACTERS = 100_000
SAMPLE_ROWS = 200
MAX_LINE = 1_000_000

DECLARED = re.compile(r'"?sep=(.)"?[;,\t]*(?:\r\n?|\n)', re.IGNORECASE)
OTHER_FORMAT = re.compile(r'\s*(?:<[?!]|<\w+(?:>\s*<|\s+\w+=)|\{\s*["\\]|\[\s*[{\[]|%PDF|%!PS)')
# A delimiter left inside a cell, which a decimal comma is not.
UNSPLIT = re.compile(r"[\t;|]|(?<!\d),|,(?!\d)")


def read_sheet(data: bytes) -> Sheet:
    encoding = chardet.detect(data, max_bytes=MAX_BYTES, include_encodings=ENCODINGS)["encoding"]
    if encoding is None:
        raise not_a_table()
    text = io.TextIOWrapper(io.BytesIO(data), encoding, "replace", newline="")
    sample = text.read(SAMPLE_CHARACTERS)
    text.seek(0)
    declared = DECLARED.match(sample)
    delimiter = declared[1] if declared else _delimiter_of(sample.lstrip("\r\n"))
    if OTHER_FORMAT.match(sample) or delimiter in '"\r ':
        raise not_a_table()
    if declared:
        text.readline()
    first = 2 if declared else 1
    sentences: set[int] = set()
    rows = gather(_records(text, delimiter, first, sentences), first)
    if not rows:
        raise no_cards()
    return Sheet(rows, delimiter, sentences=sentences if 2 * len(sentences) <= len(rows) else set())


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
        UNSPLIT.search(line) for line in lines
    )


def _records(text: TextIO, delimiter: str, first: int, sentences: set[int]) -> Iterator[list[Raw]]:
    """Adds to `sentences` the rows that were only split because they have commas."""
    record_lines: list[str] = []

    def lines() -> Iterator[str]:
        while line := text.readline(MAX_LINE):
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
            line = record_lines[0]
            if delimiter == "," and 0 < line.count(", ") == line.count(",") < line.count(" ") - 1:
                sentences.add(number)
            record_lines.clear()
            yield list(map(str.strip, record))
            number += 1
    except csv.Error:
        if len(record_lines) == 1:
            raise not_a_table() from None
        message = f"Row {number} opens a quotation mark that is never closed."
        raise TableError("unclosed_quote", message, row=number) from None
