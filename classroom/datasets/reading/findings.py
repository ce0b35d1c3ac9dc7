"""What the reader hands back: a table, what it could not decide, and what it decided aloud."""

from dataclasses import dataclass, field
from typing import Literal

from classroom.datasets.choices import Choices
from classroom.datasets.errors import TableError
from classroom.datasets.shaping import finished, shaped
from classroom.datasets.table import Table

DoubtCode = Literal["ambiguous_number", "stray_text", "other_unit"]
NoteCode = Literal["skipped_row", "short_row", "no_header", "empty_column", "merged_spelling"]

# Of each kind, and for doubts in each column, only the first few are listed.
MAX_LISTED = 10

DOUBTS: dict[DoubtCode, str] = {
    "ambiguous_number": "“{text}” could have a decimal mark or a thousands separator.",
    "stray_text": "“{text}” is not a number, unlike the rest of the column.",
    "other_unit": "“{text}” is not in the same unit as the rest of the column.",
}
NOTES: dict[NoteCode, str] = {
    "skipped_row": "Row {row} is not a card and was left out: {text}",
    "short_row": "Row {row} has fewer cells than the header; the last ones count as missing.",
    "no_header": "The first row looks like a card, so the columns are numbered.",
    "empty_column": "Column “{column}” has no values and was left out.",
    "merged_spelling": "Column “{column}”: {text} count as one value.",
}


@dataclass(frozen=True)
class Doubt:
    """Something that only the teacher can settle. `row` is the first one that holds `text`."""

    code: DoubtCode
    column: str
    row: int
    text: str
    # How many cells of the column share this kind of doubt.
    cells: int

    def error(self) -> TableError:
        where = f"Column “{self.column}”, row {self.row}: "
        message = where + DOUBTS[self.code].format(text=self.text[:80])
        return TableError(self.code, message, self.column, self.row)


@dataclass(frozen=True)
class Note:
    code: NoteCode
    column: str | None = None
    row: int | None = None
    text: str = ""

    def __str__(self) -> str:
        return NOTES[self.code].format_map(vars(self))


@dataclass(frozen=True)
class Reading:
    # Until they are settled, the cells in doubt are missing.
    table: Table
    doubts: list[Doubt] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    sheets: list[str] = field(default_factory=list)
    sheet: str | None = None
    header_row: int | None = None

    def open_doubts(self, choices: Choices) -> list[Doubt]:
        return [doubt for doubt in self.doubts if not choices.of(doubt.column).drop]

    def settled(self, choices: Choices) -> Table:
        """The finished table. Raises the first doubt that is still open."""
        table = shaped(self.table, choices)
        if doubts := self.open_doubts(choices):
            raise doubts[0].error()
        return finished(table, choices)
