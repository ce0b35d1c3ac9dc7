"""Gives each column its kind, its unit and its values."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from classroom.datasets.choices import Choices, ColumnChoice, DecimalMark
from classroom.datasets.errors import no_cards
from classroom.datasets.reading import names
from classroom.datasets.reading.cells import MINUSES, MISSING, spellings_of_one_value, text_of
from classroom.datasets.reading.findings import MAX_LISTED, Doubt, DoubtCode, Note
from classroom.datasets.reading.numbers import marks_shown, spellings_of, units_of
from classroom.datasets.reading.plain import Plain, plain_numbers
from classroom.datasets.reading.sheet import Raw
from classroom.datasets.reading.units import is_known, unit_in
from classroom.datasets.table import (
    Cells,
    Column,
    Kind,
    Role,
    Table,
    index_texts,
    number_text,
    table_of,
)

# Beyond this, even the gap between two numbers may be infinite.
LARGEST = 1e300
# The end of a scale, such as 3+, >5 or 1-2.
OPEN_ENDED = re.compile(r"[<>≤≥]=? ?\d+|\d+ ?(?:\+|[-–] ?\d+|more|or more|oder mehr)")


@dataclass(frozen=True)
class RawColumn:
    name: str
    # As the file has it: perhaps empty, or the same as another's.
    heading: str
    cells: Sequence[Raw]
    unit: str = ""


def read_columns(
    columns: list[RawColumn], rows: Sequence[int], choices: Choices, delimiter: str | None = None
) -> tuple[Table, list[Doubt], list[Note]]:
    read: dict[str, tuple[Column, Cells]] = {}
    doubts: list[Doubt] = []
    notes: list[Note] = []
    marks: set[DecimalMark] = set()

    def finish(reader: ColumnReader) -> None:
        if reader.holds_numbers:
            mark = reader.choice.decimal or _mark(reader, marks, choices.decimal, delimiter)
            strays = reader.choice.strays or choices.strays
            read[reader.raw.name] = reader.as_numbers(mark, strays == "missing", len(columns) - 1)
        else:
            headings = [column.heading for column in columns]
            unique_from = names.unique_from(headings, [column for column, _ in read.values()])
            personal = names.are_personal(reader.raw.heading, headings)
            read[reader.raw.name] = reader.as_texts(unique_from, personal)
        doubts.extend(reader.doubts)
        notes.extend(reader.notes)

    # A file keeps to one decimal mark, so one column's 4,9 explains another's 1.234. Only the
    # columns that need this wait for the rest, since a reader takes far more memory than cells.
    waiting = []
    for raw in columns:
        if plain := _plain_feature(raw, choices.of(raw.name), len(columns) - 1):
            read[raw.name] = Column(raw.name, "number", unit=raw.unit), plain.cells
            marks |= plain.marks
            continue
        reader = ColumnReader(raw, choices.of(raw.name), rows)
        marks |= reader.marks if reader.holds_numbers else set()
        if reader.is_empty():
            notes.append(Note("empty_column", raw.name))
        elif reader.holds_numbers and reader.is_ambiguous() and not reader.marks:
            waiting.append(reader)
        else:
            finish(reader)
    for reader in waiting:
        finish(reader)
    if not read:
        raise no_cards()
    order = {raw.name: at for at, raw in enumerate(columns)}
    doubts.sort(key=lambda doubt: order[doubt.column])
    return table_of([read[name] for name in order if name in read]), doubts, notes


def _plain_feature(raw: RawColumn, choice: ColumnChoice, others: int) -> Plain | None:
    """The column's numbers, where a ColumnReader would have nothing to decide about them."""
    if choice.kind or choice.corrections or not (plain := plain_numbers(raw.cells)):
        return None
    present = plain.cells[~np.isnan(plain.cells)]
    return None if names.numbers_name(raw.heading, present, others) else plain


def _mark(
    reader: "ColumnReader",
    in_file: set[DecimalMark],
    chosen: DecimalMark | None,
    delimiter: str | None,
) -> DecimalMark | None:
    """The decimal mark for a column's ambiguous numbers, where there is evidence of one."""
    if len(reader.marks) == 1:
        return next(iter(reader.marks))
    if chosen or reader.marks:
        return chosen
    # Whoever separates cells with commas writes 1.234 with a decimal point.
    if delimiter == "," and not in_file and not any("," in text for text in reader.spellings):
        return "point"
    return next(iter(in_file)) if len(in_file) == 1 else None


class ColumnReader:
    """Works on each different cell once, however often it occurs."""

    def __init__(self, raw: RawColumn, choice: ColumnChoice, rows: Sequence[int]) -> None:
        self.raw, self.choice, self.rows = raw, choice, rows
        self.doubts: list[Doubt] = []
        self.notes: list[Note] = []
        occurrences = Counter(raw.cells)
        # The numbers that a workbook stores need no reading.
        self.stored = {c: n for c, n in occurrences.items() if not isinstance(c, str)}
        self.texts: dict[Raw, str] = {
            cell: text_of(cell) for cell in occurrences if isinstance(cell, str)
        }
        if corrections := choice.corrections:
            self.texts = {c: text_of(corrections.get(t, t)) for c, t in self.texts.items()}
        self.counts: Counter[str] = Counter()
        for cell, text in self.texts.items():
            self.counts[text] = self.counts.get(text, 0) + occurrences[cell]
        for text in MISSING - MINUSES if "+" in self.counts else MISSING:
            del self.counts[text]

        self.spellings = spellings_of(list(self.counts))
        self.marks = marks_shown(self.spellings.values())
        self.words = self.counts.keys() - self.spellings.keys()
        stated = raw.unit or unit_in(raw.heading)
        self.unit, self.other_units = units_of(self.spellings, self.counts, self.stored, stated)
        if raw.unit == "%" and self.stored:
            # Among cells formatted as percent, the text 0.5 could mean a half or half a percent.
            self.other_units |= {text for text, s in self.spellings.items() if not s.unit}
        self.holds_numbers = choice.kind == "number" if choice.kind else self._looks_numeric()

    def is_empty(self) -> bool:
        return not (self.counts or self.stored or self.choice.kind)

    def is_ambiguous(self) -> bool:
        return any(spelling.ambiguous for spelling in set(self.spellings.values()))

    def as_numbers(
        self, mark: DecimalMark | None, drop_strays: bool, others: int
    ) -> tuple[Column, Cells]:
        numbers = {text: spelling.number(text, mark) for text, spelling in self.spellings.items()}
        endless = {text for text, number in numbers.items() if abs(number) > LARGEST}
        unclear = set() if mark else {t for t, s in self.spellings.items() if s.ambiguous}
        self._doubt("ambiguous_number", unclear, listed=1)
        if not drop_strays:
            self._doubt("stray_text", self.words | endless)
            self._doubt("other_unit", self.other_units)
        for text in unclear | endless | self.other_units:
            del numbers[text]
        cells = self._cells({cell: numbers.get(text, np.nan) for cell, text in self.texts.items()})

        unit = self.unit or self.raw.unit
        present = cells[~np.isnan(cells)]
        guessing = not (self.choice.kind or unit or unclear) and len(present)
        if guessing and names.numbers_name(self.raw.heading, present, others):
            self.doubts.clear()
            return self._texts_as("name")
        return Column(self.raw.name, "number", unit=unit), cells

    def as_texts(self, unique_from: int, personal: bool) -> tuple[Column, Cells]:
        self._spell_stored()
        groups = spellings_of_one_value(self.counts)
        merged = {spelling: group[0] for group in groups for spelling in group[1:]}
        values = self.counts.copy()
        for spelling, value in merged.items():
            values[value] += values.pop(spelling)
        naming = names.naming_of_texts(self.raw.heading, values, unique_from) if values else None
        kind = self.choice.kind or ("name" if naming else "category")
        if kind == "name":
            if naming == "id" or not self.words or (personal and not self.choice.kind):
                return self._texts_as("name")
            return self._texts_as("name", naming or "caption")
        for group in groups[:MAX_LISTED]:
            text = ", ".join(f"“{spelling}”" for spelling in group[:MAX_LISTED])
            self.notes.append(Note("merged_spelling", self.raw.name, text=text))
        return self._texts_as("category", merged=merged)

    def _looks_numeric(self) -> bool:
        strays = self.words | self.other_units
        stray_cells = sum(self.counts[text] for text in strays)
        number_cells = self.counts.total() + sum(self.stored.values()) - stray_cells
        if not number_cells or names.CODE.search("\n".join(self.spellings)):
            return False
        if self.words and number_cells < sum(self.counts[text] for text in self.words):
            return False
        # "1 low", "2 middling" and "3 high" are no measurements, but "1 kg" and "500 g" are.
        if number_cells <= stray_cells and self.other_units and not self._in_known_units():
            return False
        # A short scale that ends in words, such as 0, 1, 2, more, is a set of categories.
        steps = len(self.spellings) - len(self.other_units) + len(self.stored)
        common = max(2, 0.15 * (number_cells + stray_cells))
        answers = all(OPEN_ENDED.fullmatch(text) or self.counts[text] >= common for text in strays)
        return not (self.words and answers and steps <= min(6, number_cells / 2))

    def _in_known_units(self) -> bool:
        units = {spelling.unit for spelling in self.spellings.values()}
        return all(is_known(unit) for unit in units if unit)

    def _spell_stored(self) -> None:
        for number, count in self.stored.items():
            self.texts[number] = number_text(number)
            self.counts[self.texts[number]] += count
        self.stored = {}

    def _texts_as(
        self, kind: Kind, role: Role | None = None, merged: Mapping[str, str] | None = None
    ) -> tuple[Column, Cells]:
        self._spell_stored()
        merged = merged or {}
        texts = [merged.get(t, t) if t in self.counts else None for t in self.texts.values()]
        values, indices = index_texts(texts)
        by_cell = dict(zip(self.texts, indices.tolist(), strict=True))
        return Column(self.raw.name, kind, values, role=role), self._cells(by_cell)

    def _cells(self, by_cell: Mapping[Raw, float]) -> Cells:
        """A cell that `by_cell` lacks is a stored number, and stands for itself."""
        cells = self.raw.cells
        return np.fromiter(map(by_cell.get, cells, cells), np.float64, len(cells))

    def _doubt(self, code: DoubtCode, texts: Collection[str], listed: int = MAX_LISTED) -> None:
        if not texts:
            return
        cells = sum(self.counts[text] for text in texts)
        first_rows: dict[str, int] = {}
        for row, cell in zip(self.rows, self.raw.cells, strict=True):
            if (text := self.texts.get(cell, "")) in texts and len(first_rows) < listed:
                first_rows.setdefault(text, row)
        name = self.raw.name
        self.doubts += [Doubt(code, name, row, text, cells) for text, row in first_rows.items()]
