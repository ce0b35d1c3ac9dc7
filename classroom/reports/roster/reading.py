"""A roster file as groups of nicknames. Of a school's list, only those two columns are kept."""

import re
from dataclasses import dataclass
from functools import partial

from classroom.datasets.errors import TableError
from classroom.datasets.reading import guarded, sheet_of
from classroom.datasets.reading.cells import text_of
from classroom.datasets.reading.layout import MAX_PREAMBLE, find_table
from classroom.datasets.reading.sheet import Row

MAX_ROWS = 2000


def _heading(words: str) -> re.Pattern[str]:
    return re.compile(rf"(?:{words})[ _.-]*(?:name|nr|no|number|nummer)?[ _.#-]*\d*:?", re.I)


GROUP = _heading("groups?|gruppen?|teams?|table|tisch")
# The first kind of column that a file has is used, so that surnames are left out where they can be.
PUPIL = [
    _heading("nick[ _-]?names?|spitznamen?"),
    _heading("(?:first|given)[ _-]?names?|forenames?|vornamen?|rufnamen?"),
    _heading(
        r"name[sn]?|pupils?|students?|members?|child|kind(?:er)?|mitglied(?:er)?"
        r"|sch(?:ü|ue)ler(?:[*:_/]?-?in(?:nen)?)?"
    ),
]


@dataclass(frozen=True)
class Seat:
    row: int
    group: str
    # Empty in a row that only names a group.
    nickname: str


@dataclass(frozen=True)
class Roster:
    seats: list[Seat]
    # Titles, notes and totals, as the file has them.
    skipped: list[str]


def read_roster(data: bytes) -> Roster:
    return guarded(data, partial(_read, data))


def _read(data: bytes) -> Roster:
    sheet = sheet_of(data)
    if len(sheet.rows) > MAX_ROWS:
        raise TableError("long_roster", f"A roster has {MAX_ROWS:,} rows at most.")
    top = sheet.rows[:MAX_PREAMBLE]
    headers = [row for row in top if _has(row, GROUP) and any(_has(row, p) for p in PUPIL)]
    if all(row.filled == 1 for row in top):
        headers = [row for row in top if _has(row, GROUP)]
    if not headers:
        message = "A roster needs a header row with the columns Group and Name."
        raise TableError("no_roster_header", message)
    found = find_table(sheet, headers[0].number)
    groups = next(column for column in found.columns if GROUP.fullmatch(column.heading))
    kinds = ([c for c in found.columns if kind.fullmatch(c.heading)] for kind in PUPIL)
    # A pupil without a nickname goes by their name.
    by_kind = [columns for columns in kinds if columns]
    seats = []
    for at, row in enumerate(found.rows):
        group = text_of(groups.cells[at])
        spelled = ([t for c in columns if (t := text_of(c.cells[at]))] for columns in by_kind)
        nicknames = next(filter(None, spelled), [])
        if nicknames and not group:
            message = f"Row {row} gives {nicknames[0][:40]!r} no group."
            raise TableError("no_group", message, row=row)
        if group and group != groups.heading:
            seats += [Seat(row, group, nickname) for nickname in nicknames or [""]]
    return Roster(seats, [n.text for n in found.notes if n.code == "skipped_row" and n.text])


def _has(row: Row, heading: re.Pattern[str]) -> bool:
    return any(heading.fullmatch(text_of(cell)) for cell in row.cells)
