"""The text of a cell: tidied, missing, or another spelling of the same value."""

import re
import unicodedata
from collections import Counter, defaultdict

from classroom.datasets.reading.sheet import Raw
from classroom.datasets.table import number_text

# Letter case counts: Na is sodium, and Nan a grandmother.
MISSING = frozenset(
    {"", "?", "??", "???", "-", "--", "---", "–", "—", "−", ".", "...", "…"}
    | {"NA", "na", "N/A", "n/a", "N/a", "n.a.", "N.A.", "<NA>", "NaN", "nan", "NAN", "NULL", "null"}
    | {"k.A.", "k. A.", "k.a.", "k. a."}
    | {"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"}
    | {"#NV", "#WERT!", "#BEZUG!", "#ZAHL!"}
)
# In a column that also holds a plus, these are its opposite.
MINUSES = frozenset({"-", "--", "–", "−"})

# Terminal colours, control characters, soft hyphens, zero-width spaces and direction marks.
INVISIBLE = re.compile(
    r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1b\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]"
)
# Downloads put an apostrophe before a text that a spreadsheet would run as a formula.
FORMULA = re.compile(r"'*[=+\-@]")
# AA, Aa and aa are three genotypes.
GENOTYPE = re.compile(r"(?:([a-z])\1)+")


def text_of(cell: Raw) -> str:
    """On one line, without what cannot be seen, and with accents in their composed form."""
    if not isinstance(cell, str):
        return number_text(cell)
    if not (cell.isascii() and cell.isprintable()):
        cell = unicodedata.normalize("NFC", INVISIBLE.sub("", cell))
    elif " " not in cell and "'" not in cell:
        return cell
    if cell.startswith("'") and FORMULA.match(cell):
        cell = cell[1:]
    return " ".join(cell.split())


def folded(text: str) -> str:
    """What different spellings of one value have in common."""
    key = unicodedata.normalize("NFKC", text).casefold()
    if GENOTYPE.fullmatch(key):
        return text
    return key[:-1] if key.endswith(".") and key[-2:-1].isalpha() else key


def spellings_of_one_value(counts: Counter[str]) -> list[list[str]]:
    """Groups such as yes, Yes and YES, each led by its commonest spelling."""
    groups = defaultdict(list)
    for text in counts:
        groups[folded(text)].append(text)
    return [
        sorted(group, key=lambda text: (counts[text], -len(text), text), reverse=True)
        for group in groups.values()
        if len(group) > 1
    ]
