"""Finds the table among titles, comments, totals and notes."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from statistics import median

from classroom.datasets.errors import TableError, check_size, no_cards, not_a_table
from classroom.datasets.reading.cells import MINUSES, MISSING, text_of
from classroom.datasets.reading.columns import RawColumn
from classroom.datasets.reading.findings import MAX_LISTED, Note
from classroom.datasets.reading.profile import Profile, is_number, profile_of
from classroom.datasets.reading.sheet import Row, Sheet
from classroom.datasets.reading.units import is_known

MAX_PREAMBLE = 60
MAX_NAME = 300

COMMENT = re.compile(r"#+\s*\S|//|```|\*|©")
REMARK = re.compile(
    r"[^:]{1,40}:$|(?:source|note|legend|quelle|hinweis|anmerkung|legende|stand)[^:]{0,10}:",
    re.IGNORECASE,
)
RULE = re.compile(r"[-: ]+")
SUM = re.compile(r"(?:grand )?totals?|sum|summe|gesamt(?:summe|ergebnis)?|insgesamt|[Σ∑]", re.I)
AVERAGE = re.compile(
    r"mean|average|median|durchschnitt|mittelwert|min(?:imum)?|max(?:imum)?|Ø", re.I
)


@dataclass(frozen=True)
class Found:
    columns: list[RawColumn]
    # Each card's row number.
    rows: list[int]
    header_row: int
    notes: list[Note]


def find_table(sheet: Sheet, header_row: int | None) -> Found:
    rows = _without_sentences(sheet)
    profile = profile_of(rows)
    if header_row is None:
        at, headed = _find_header(rows, profile)
    elif header_row == 0:
        at, headed = _find_header(rows, profile)[0], False
    else:
        at, headed = _row_at(rows, header_row), True
    header = rows[at] if headed else None
    body = rows[at + headed :]
    units = _units_in(body[0], profile) if header and len(body) > 1 else None
    below = body if units is None else body[1:]
    cards = _cards_among(below, header or rows[at], profile_of(body), headed)
    if not cards:
        raise not_a_table() if profile.width == 1 and len(_text(rows[0])) > 80 else no_cards()

    notes = [] if header or header_row == 0 else [Note("no_header")]
    if sheet.delimiter:
        notes += _check_widths(cards, header or cards[0], profile)
    rows_used = {row.number for row in (*cards, *rows[at : at + headed + bool(units)])}
    skipped = [row for row in rows if row.number not in rows_used][:MAX_LISTED]
    notes += [Note("skipped_row", row=row.number, text=_text(row)[:100]) for row in skipped]
    columns = _columns(header, cards, sheet.units | (units or {}))
    return Found(columns, [row.number for row in cards], header.number if header else 0, notes)


def _without_sentences(sheet: Sheet) -> list[Row]:
    """The rows, with the titles and notes that were split at their commas joined again."""
    if not sheet.sentences:
        return sheet.rows
    plain = [row for row in sheet.rows if row.number not in sheet.sentences]
    profile = profile_of(plain)
    wide = [row for row in plain if profile.is_wide(row)]
    set_apart = wide[-1].number + 1 not in sheet.sentences

    def is_sentence(row: Row) -> bool:
        if row.number not in sheet.sentences:
            return False
        if row.number < wide[0].number:
            # Above a card, it can only be the header.
            return profile.width > 1 and not profile.fits(wide[0])
        return row.number > wide[-1].number and (set_apart or not profile.is_typical(row))

    return [
        Row(row.number, [", ".join(map(str, row.cells))], 1, 1) if is_sentence(row) else row
        for row in sheet.rows
    ]


def _row_at(rows: list[Row], number: int) -> int:
    for at, row in enumerate(rows):
        if row.number == number:
            return at
    raise TableError("bad_header_row", f"Row {number} is empty, so it is no header.", row=number)


def _find_header(rows: list[Row], profile: Profile) -> tuple[int, bool]:
    """Where the table starts, and whether it does so with a header."""
    top = rows[:MAX_PREAMBLE]
    at = next((at for at, row in enumerate(top) if profile.is_wide(row)), 0)
    for later in range(at + 1, min(len(top), len(rows) - 1)):
        if profile.is_heading(top[later]) and _stands_above(top[at:later], top[later], profile):
            at = later
    if not profile.is_card(top[at]):
        return at, True
    # A header may leave most of its cells empty, but unlike a title it is no lone first cell.
    above = top[at - 1] if at else None
    if above and above.number + 1 == top[at].number and len(above.cells) > 1:
        return at - 1, True
    return at, False


def _stands_above(upper: list[Row], row: Row, profile: Profile) -> bool:
    """Whether all of `upper` could be titles and comments above the header `row`."""
    # A second table, or the header again, must not push the first cards out.
    cards = sum(profile.is_wide(o) and profile.fits(o) and not _is_remark(o) for o in upper)
    if upper[0].cells == row.cells or cards > (1 if upper[0].filled >= row.filled else 3):
        return False
    set_apart = row.number > upper[-1].number + 1 and bool(profile.numbers)
    return all(
        other.filled < row.filled
        or (other.filled == row.filled and set_apart)
        or (_is_remark(other) and (profile.is_wide(row) or row.filled >= other.filled))
        for other in upper
    )


def _units_in(row: Row, profile: Profile) -> dict[int, str] | None:
    """The units of a row that holds nothing else, by column."""
    texts = {
        at: text_of(cell).strip("()[]").removeprefix("in ") for at, cell in enumerate(row.cells)
    }
    units = {at: text for at, text in texts.items() if text not in MISSING}
    if units.get(0, "").lower() in ("unit", "units", "einheit"):
        del units[0]
    fitting = all(at in profile.numbers and not is_number(unit) for at, unit in units.items())
    bracketed = any(str(cell).startswith(("(", "[")) for cell in row.cells)
    # A dash under each column of numbers, and under no other, says that they have no unit.
    dashed = len(row.cells) > 1 and {at for at, text in texts.items() if text} == {*profile.numbers}
    dashed = dashed and {*texts.values()} <= {"", *MINUSES} and profile.width > len(profile.numbers)
    return (
        units if fitting and (bracketed or dashed or any(map(is_known, units.values()))) else None
    )


def _cards_among(rows: list[Row], first: Row, profile: Profile, headed: bool) -> list[Row]:
    end = len(rows)
    # Every row below the last empty one may be a note; above it, only the plain ones are.
    while end:
        block = end - 1
        while block and rows[block - 1].number + 1 == rows[block].number and end - block < 50:
            block -= 1
        set_apart = block > 0 and rows[block - 1].number + 1 < rows[block].number
        if not _ends_table(rows[end - 1], first, profile, set_apart):
            break
        end -= 1
    return [
        row
        for row in rows[:end]
        if not (row.filled == 1 and _is_lone_note(row, first, profile))
        and not (headed and row.cells == first.cells and (profile.numbers or row.filled > 2))
        and not (str(row.cells[-1]).strip(":").endswith("---") and RULE.fullmatch(_text(row)))
        and not (str(row.cells[0])[:1] == "#" and _is_remark(row) and not profile.fits(row))
    ]


def _ends_table(row: Row, header: Row, profile: Profile, set_apart: bool) -> bool:
    """Whether a row at the foot of the table is a total or a note."""
    at, label = next((at, text_of(cell)) for at, cell in enumerate(row.cells) if cell != "")
    narrow = row.filled < profile.width or row.written != header.written
    if row.filled == 1:
        return _is_lone_note(row, header, profile) or (set_apart and not profile.fits(row))
    if profile.repeats(at, label):
        return False
    if all(is_number(cell) or text_of(cell) in MISSING for cell in row.cells[at + 1 :]):
        label = label.rstrip(": ")
        if SUM.fullmatch(label) or (AVERAGE.fullmatch(label) and narrow and label != "Max"):
            return True
    if _is_remark(row) and (narrow or set_apart or not profile.fits(row)):
        return not (profile.is_wide(row) and profile.fits(row) and not REMARK.match(label))
    return set_apart and not profile.fits(row) and (narrow or bool(profile.numbers))


def _is_lone_note(row: Row, header: Row, profile: Profile) -> bool:
    """Whether a row's one cell is a note, rather than all that is known of a card."""
    text, at = text_of(row.cells[-1]), len(row.cells) - 1
    if profile.width == 1:
        return text.startswith("```")
    if text in MISSING or profile.fits(row):
        return False
    prose = _is_remark(row) or ":" in text or "=" in text or len(text.split()) > 3
    first_column = at == next(at for at, cell in enumerate(header.cells) if cell != "") or at == 0
    return prose or row.written == 1 or (first_column and profile.expects(at))


def _is_remark(row: Row) -> bool:
    text = str(row.cells[0])
    return bool(COMMENT.match(text) or REMARK.match(text))


def _check_widths(cards: list[Row], header: Row, profile: Profile) -> list[Note]:
    """A row with a cell too many has slipped sideways, usually on a comma that was not quoted."""
    long = [row for row in cards if len(row.cells) > header.written]
    short = [row for row in cards if row.written < len(header.cells)]
    words = median(len(_text(row).split()) for row in cards[:100])
    ragged = 2 * (len(long) + len(short)) > len(cards)
    prose = words > 2 if profile.width == 1 else ragged
    if prose and not profile.numbers and (words > 8 or not profile.categories):
        raise not_a_table()
    if long:
        message = (
            f"Row {long[0].number} has {len(long[0].cells)} cells, but the header has "
            f"{header.written}. Put quotation marks around a cell that holds the separator."
        )
        raise TableError("long_row", message, row=long[0].number)
    return [Note("short_row", row=row.number) for row in short[:MAX_LISTED]]


def _columns(header: Row | None, cards: list[Row], units: dict[int, str]) -> list[RawColumn]:
    headings = [text_of(cell)[:MAX_NAME].strip() for cell in header.cells] if header else []
    by_column = zip_longest(*(row.cells for row in cards), fillvalue="")
    empty: Sequence[str] = ("",) * len(cards)
    kept = [
        (at, heading or "", cells or empty)
        for at, (heading, cells) in enumerate(zip_longest(headings, by_column))
        if heading or (cells and cells.count("") < len(cells))
    ]
    check_size(len(cards), len(kept))
    names = _distinct([heading or f"Column {n}" for n, (_, heading, _) in enumerate(kept, 1)])
    return [
        RawColumn(name, heading, cells, units.get(at, ""))
        for name, (at, heading, cells) in zip(names, kept, strict=True)
    ]


def _distinct(names: list[str]) -> list[str]:
    """A repeated name gets a number: Score, Score 2."""
    taken = set(names)
    seen: Counter[str] = Counter()
    distinct = []
    for name in names:
        seen[name] += 1
        numbered = name
        while seen[name] > 1 and (numbered := f"{name} {seen[name]}") in taken:
            seen[name] += 1
        taken.add(numbered)
        distinct.append(numbered)
    return distinct


def _text(row: Row) -> str:
    return " ".join(text_of(cell) for cell in row.cells if cell != "")
