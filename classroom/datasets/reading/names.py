"""Tells names, ids, row counters and timestamps from features.

A tree that asks about one of them learns the cards by heart. The values decide where they can;
in a small table, where a real feature may differ on every card too, the header does.
"""

import re
import unicodedata
from collections import Counter
from itertools import islice
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from classroom.datasets.table import Column


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


# A header that ends in one of these identifies, whatever its values.
ID = _set("id uid uuid guid isbn ean email mail plz zip zipcode postcode postleitzahl")
# These do so if no value repeats: a lucky number may.
NUMBERING = _set("no nr num number nummer code key kennung phone telefon #")
COUNTER = _set(
    "# no nr n° num number nummer index idx row counter zähler zeile lfd lfd_nr "
    "unnamed_0 s_no sr_no"
)
# What a row may be, so that "Pupil: 1, 2, 3" counts rows while "Hours: 1, 2, 3" measures.
THING = _set("""card case child customer day entry example instance item obs observation
    participant passenger patient person pupil rank record respondent response sample serial
    student subject trial animal car beispiel fall karte kind kunde lfd laufende platz proband
    probe rang schüler schülerin tag teilnehmer versuch tier auto who wer n i""")
QUANTITY = _set("""x y z age hours hour minutes years year size length height weight mass price
    score points level count distance temperature value alter stunden minuten jahre jahr größe
    länge höhe gewicht preis punkte anzahl wert temperatur cm mm m km g kg h min s""")
NAME = _set("""name names surname firstname lastname nickname username title vorname nachname
    spitzname benutzername bezeichnung titel nom nombre""")
REMARK = _set("""comment comments note notes remark remarks description feedback kommentar
    kommentare bemerkung bemerkungen anmerkung anmerkungen notiz beschreibung""")
PERSON = _set("""surname firstname lastname nickname username vorname nachname familienname
    spitzname benutzername pupil student child respondent participant schüler schülerin kind
    teilnehmer your you dein deinen du""")
# What a form adds to each answer.
FORM = re.compile(r"timestamp|zeitstempel|(?:start|completion) time|startzeit|.*e-?mail.*", re.I)
PICTURE = _set("emoji icon picture bild")
EVENT = _set("time created updated submitted started zeit erstellt")
TIME = _set("""timestamp date datetime when born birthday dob zeitstempel datum wann geburtsdatum
    geburtstag""")

_MONTH = r"(?:jan|feb|m[aä]r|mrz|apr|ma[iy]|ju[nl]|aug|sep|o[ck]t|nov|de[cz])[a-z]*\.?"
DATE = re.compile(
    r"(?:[a-z]{2,10}\.?,? )?(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.] ?\d\d?[-/.] ?\d\d(?:\d\d)?"
    rf"|\d\d?\.?[ -]{_MONTH}[ -]\d\d(?:\d\d)?|{_MONTH} \d\d?,? \d{{4}})(?:,?[ T].*\d:\d\d.*)?",
    re.IGNORECASE,
)
ADDRESS = re.compile(r"[^@\s]+@[^@\s]+|https?://\S+|[0-9a-f]{8}-[0-9a-f-]{27}", re.IGNORECASE)
DIGITS = re.compile(r"\d{3,}")
# Leading zeros, and more digits than a number can hold, belong to a code.
CODE = re.compile(r"^(?:0\d{2,}|\d{16,})$", re.MULTILINE)

# From this many cards on, it is no chance that no two share a value.
MANY_CARDS = 8
LONG_COUNT = 12
MAX_CATEGORIES = 500
SAMPLE = 200

Naming = Literal["caption", "picture", "id"]


def words_of(header: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", header)
    return re.findall(r"[^\W_]+°?|#", spaced.lower())


def _is_named_in(header: str) -> bool:
    words = words_of(header)
    return len(words) <= 6 and any(word in NAME or word.endswith("name") for word in words)


def are_personal(header: str, headers: list[str]) -> bool:
    """Whether a column of names is likely to name the people who answered, such as the class."""
    words = words_of(header)
    if words in (["name"], ["full", "name"]):
        return any(map(FORM.fullmatch, headers))
    if words in (["first", "name"], ["last", "name"]):
        return True
    # "Name of your pet" names the pet, and "Kind" alone is English.
    fillers = NAME | _set("what is s first last full and of the wie heißt ist vor und des der")
    return words != ["kind"] and bool(PERSON.intersection(words)) and {*words} <= PERSON | fillers


def unique_from(headers: list[str], earlier: list[Column]) -> int:
    """From how many cards on the next column is taken for names if all its texts differ.

    A table has one column of names as a rule, and it comes first.
    """
    named = any(map(_is_named_in, headers)) or any(c.role == "caption" for c in earlier)
    if named or len(headers) == 1:
        return MANY_CARDS
    return 3 if all(column.kind == "name" for column in earlier) else 6


def naming_of_texts(header: str, counts: Counter[str], unique_from: int) -> Naming | None:
    """What a column of texts names, or None for a category."""
    words = words_of(header)
    cards, distinct = counts.total(), len(counts)
    sample = [text[:100] for text in islice(counts, SAMPLE)]

    def mostly(pattern: re.Pattern[str]) -> bool:
        return sum(bool(pattern.fullmatch(text)) for text in sample) >= 0.8 * len(sample)

    if _identifies(words) or mostly(DATE) or mostly(ADDRESS):
        return "id"
    varied = distinct > cards / 2
    pictured = PICTURE.intersection(words) or (varied and distinct >= MANY_CARDS)
    if pictured and all(map(_is_emoji, sample)):
        return "picture"
    if _is_named_in(header) and (varied or distinct > max(20, cards / 10)):
        return "caption"
    prose = sum(len(text.split()) for text in sample) > 6 * len(sample)
    if varied and (REMARK.intersection(words) or (prose and distinct == cards)):
        return "id"
    numbered = NUMBERING.intersection(words[-1:])
    if varied and (mostly(DIGITS) or (numbered and any(c.isdigit() for c in sample[0]))):
        return "id"
    is_thing = len(words) == 1 and words[0] in THING - {"day", "tag", "rank", "rang"}
    unique = distinct >= 0.9 * cards and (cards >= unique_from or (is_thing and cards > 1))
    if unique or (varied and distinct > 30) or distinct > MAX_CATEGORIES:
        return "caption"
    return None


def numbers_name(header: str, numbers: NDArray[np.float64], others: int) -> bool:
    """Whether numbers without a unit are ids, row counters or timestamps.

    `header` is empty where the file gives none, and `others` counts the other columns.
    """
    words = words_of(header)
    if TIME.intersection(words[-1:]) or words[:1] == ["date"]:
        # Days as spreadsheets count them, 20240131, or seconds since 1970.
        return bool((((numbers > 15_000) & (numbers < 70_000)) | (numbers > 1e7)).all())
    if EVENT.intersection(words) and numbers.min() > 1e9:
        return True
    if (numbers % 1).any():
        return False
    if _identifies(words):
        return True
    if len(np.unique(numbers)) < len(numbers) or len(numbers) < 2:
        return False
    if "_".join(words) in COUNTER:
        return True
    consecutive = np.ptp(numbers) == len(numbers) - 1
    counts_rows = numbers[0] in (0, 1) and bool((np.diff(numbers) == 1).all())
    if words and (words[-1] in NUMBERING or words[-1].endswith(("nummer", "nr"))):
        return bool(consecutive or THING.intersection(words) or numbers.min() >= 1000)
    if not words or (len(words) == 1 and words[0] in THING):
        return bool(consecutive)
    measures = QUANTITY.intersection(words) or "(" in header
    return counts_rows and len(numbers) >= LONG_COUNT and others >= 2 and not measures


def _identifies(words: list[str]) -> bool:
    # A longer header is a form's question: "Do you carry an ID?"
    if not 0 < len(words) <= 3:
        return False
    return (
        words[-1] in ID or words[0] == "id" or "_".join(words[-2:]) in ("zip_code", "postal_code")
    )


def _is_emoji(text: str) -> bool:
    return len(text) <= 8 and unicodedata.category(text[0]) == "So" and not text[-1].isalnum()
