"""Numbers as people write them: 4,9 g, −3, 1.234,50 €, 12 %."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import median

from classroom.datasets.choices import DecimalMark
from classroom.datasets.reading.units import CURRENCIES, is_known, unit_key

MAX_LENGTH = 60

_CURRENCY = "|".join(map(re.escape, sorted(CURRENCIES, key=len, reverse=True)))
NUMBER = re.compile(
    rf"""(?P<bracket>\()?
    (?P<sign>[-+−‐‑‒–－]\ ?)? (?:(?P<currency>{_CURRENCY})\.?\ ?)?? (?P<inner_sign>[-−‐‑‒–])?
    (?P<digits>(?:\d+(?:[.,'’\ ．]\d+)*|[.,]\d+)(?:[eE][-+]?\d{{1,3}})?)
    (?P<no_cents>[.,][-–]{{1,2}}|\.(?=$))?
    (?:(?P<space>\ )?(?P<unit>[^\d\s.,:;+\-−–/()<>=*?!][^\s()]*(?:\ ?/\ ?\d*\ ?\w+)?))?
    (?(bracket)\))""",
    re.VERBOSE,
)
# Plain digits, or digits in threes or as India groups them, and then perhaps decimals.
GRAMMAR: dict[DecimalMark, re.Pattern[str]] = {
    "point": re.compile(
        r"(?:\d*|(?!0)\d{1,3}(?:[,'’ ]\d{3})+|(?!0)\d\d?(?:,\d\d)+,\d{3})(?:[.．]\d+)?(?:[eE].*)?"
    ),
    "comma": re.compile(r"(?:\d*|(?!0)\d{1,3}(?:[.'’ ]\d{3})+)(?:,\d+)?(?:[eE].*)?"),
}
TO_PLAIN: dict[DecimalMark, dict[int, int | None]] = {
    "point": str.maketrans("．", ".", ",'’ "),
    "comma": str.maketrans(",", ".", ".'’ "),
}
SHAPE = str.maketrans("23456789", "11111111")


@dataclass(frozen=True, eq=False)
class Spelling:
    """Where a text keeps its number. All texts of one shape, as 4,9 g and 3,2 g are, share it."""

    digits: slice
    sign: int
    unit: str
    # The one decimal mark that it can be read with, if there is only one.
    mark: DecimalMark | None
    # 1,234 reads with either mark, and differently.
    ambiguous: bool

    def number(self, text: str, mark: DecimalMark | None) -> float:
        plain = text[self.digits].translate(TO_PLAIN[self.mark or mark or "point"])
        return self.sign * float(plain) + 0.0


def spelling_of(text: str) -> Spelling | None:
    found = NUMBER.fullmatch(text) if len(text) <= MAX_LENGTH else None
    if not found:
        return None
    digits, unit = found["digits"], found["unit"] or ""
    signs = [found[sign] for sign in ("bracket", "sign", "inner_sign") if found[sign]]
    # 7a is a school class and 1st a place.
    glued_word = unit and not found["space"] and not is_known(unit)
    if glued_word or len(signs) > 1 or (unit and found["currency"]):
        return None
    marks = [mark for mark, grammar in GRAMMAR.items() if grammar.fullmatch(digits)]
    if not marks:
        return None
    either = len(marks) == 2
    if either and (found["no_cents"] or "").startswith(","):
        marks, either = ["comma"], False
    elif either and "e" in digits.lower() and not digits[1:2].isalnum():
        marks, either = ["comma" if "," in digits else "point"], False
    return Spelling(
        slice(*found.span("digits")),
        -1 if signs and signs[0].strip() != "+" else 1,
        unit or found["currency"] or "",
        None if either else marks[0],
        either and ("," in digits or "." in digits),
    )


def spellings_of(texts: list[str]) -> dict[str, Spelling]:
    """The texts that are numbers. Each shape is parsed once, which makes large columns quick."""
    shapes = "\n".join(texts).translate(SHAPE).split("\n") if texts else []
    examples = dict(zip(shapes, texts, strict=True))
    parsed = {shape: spelling_of(text) for shape, text in examples.items()}
    return {
        text: spelling
        for text, spelling in zip(texts, map(parsed.get, shapes), strict=True)
        if spelling
    }


def marks_shown(spellings: Iterable[Spelling]) -> set[DecimalMark]:
    return {spelling.mark for spelling in set(spellings) if spelling.mark}


def units_of(
    spellings: dict[str, Spelling], counts: Counter[str], stored: dict[float, int], stated: str
) -> tuple[str, set[str]]:
    """The column's unit, and the texts that are in another.

    `stored` counts a workbook's numbers, and `stated` is the unit that the header gives, if any.
    """
    keys = {spelling: unit_key(spelling.unit) for spelling in set(spellings.values())}
    if not any(keys.values()):
        return "", set()
    written: Counter[str] = Counter()
    texts: dict[str, list[str]] = defaultdict(list)
    for text, spelling in spellings.items():
        written[spelling.unit] += counts[text]
        texts[keys[spelling]].append(text)
    cells = Counter({key: sum(counts[text] for text in texts[key]) for key in texts})
    bare = cells.pop("", 0) + sum(stored.values())

    def size(key: str, *more: float) -> float:
        numbers = (*more, *(spellings[text].number(text, None) for text in texts[key]))
        return median([abs(number) for number in numbers if number] or [math.nan])

    def is_unlike(key: str) -> bool:
        """Bare numbers share a unit if they are of its size: 152 beside 148 cm, not 1,48 m."""
        if stated and key != unit_key(stated):
            return True
        ratio = size(key) / size("", *stored)
        return ratio > 8 or ratio < 1 / 8

    unlike = {key: bool(bare) and is_unlike(key) for key, _ in cells.most_common(5)}
    key = max(unlike, key=lambda key: (cells[key], not unlike[key]))
    unit = max((u for u in written if unit_key(u) == key), key=lambda u: (written[u], u))
    kept = {key} if unlike[key] else {key, ""}
    mostly_bare = bare >= cells[key] or (stored and unlike[key])
    if mostly_bare and (unlike[key] or not is_known(unit)):
        unit, kept = "", {""}
    return unit, {text for other in texts.keys() - kept for text in texts[other]}
