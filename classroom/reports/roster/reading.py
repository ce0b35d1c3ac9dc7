"""A roster file as groups of nicknames. Of a school's list, only those two columns are kept."""

import re
from dataclasses import dataclass
from functools import partial

from classroom.datasets.errors import TableError, no_cards
from classroom.datasets.reading import guarded, sheet_of
from classroom.datasets.reading.cells import MISSING, text_of
from classroom.datasets.reading.findings import MAX_LISTED
from classroom.datasets.reading.layout import COMMENT, MAX_PREAMBLE, REMARK, SUM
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
    try:
        return guarded(data, partial(_read, data))
    except TableError as error:
        if error.code == "no_cards":
            raise TableError("empty_roster", "The roster has no row below a header.") from None
        raise


def _read(data: bytes) -> Roster:
    sheet = sheet_of(data)
    if len(sheet.rows) > MAX_ROWS:
        raise TableError("long_roster", f"A roster has {MAX_ROWS:,} rows at most.")
    top = sheet.rows[:MAX_PREAMBLE]
    headers = [row for row in top if _columns(row, GROUP) and any(_columns(row, p) for p in PUPIL)]
    if all(row.filled == 1 for row in top):
        headers = [row for row in top if _columns(row, GROUP)]
    if not headers:
        message = "A roster needs a header row with the columns Group and Name."
        raise TableError("no_roster_header", message)
    header = headers[0]
    [group_at, *_], by_kind = _columns(header, GROUP), [_columns(header, kind) for kind in PUPIL]
    seats, skipped = [], []
    for row in sheet.rows:
        cells = [text_of(cell) for cell in row.cells]
        if row.cells == header.cells:
            continue
        if row.number < header.number or _is_note(cells):
            skipped.append(" ".join(filter(None, cells))[:100])
            continue
        if sheet.delimiter and len(cells) > header.written:
            message = f"Row {row.number} has more cells than the header. Quote names with commas."
            raise TableError("long_row", message, row=row.number)
        cells += [""] * len(header.cells)
        # A pupil without a nickname goes by their name.
        spelled = ([cells[at] for at in columns if cells[at] not in MISSING] for columns in by_kind)
        nicknames = next(filter(None, spelled), [])
        if cells[group_at] not in MISSING:
            seats += [Seat(row.number, cells[group_at], name) for name in nicknames or [""]]
        elif nicknames:
            message = f"Row {row.number} gives {nicknames[0][:40]!r} no group."
            raise TableError("no_group", message, row=row.number)
    if not seats:
        raise no_cards()
    return Roster(seats, skipped[:MAX_LISTED])


def _columns(row: Row, heading: re.Pattern[str]) -> list[int]:
    return [at for at, cell in enumerate(row.cells) if heading.fullmatch(text_of(cell))]


def _is_note(cells: list[str]) -> bool:
    """Unlike in a dataset, a lone word is none: it is an empty group, or a pupil without one."""
    first, *rest = [cell for cell in cells if cell] or [""]
    if SUM.fullmatch(first.rstrip(": ")) or REMARK.match(first) or first.startswith("# "):
        return True
    return not rest and (":" in first or len(first.split()) > 4 or bool(COMMENT.match(first)))
