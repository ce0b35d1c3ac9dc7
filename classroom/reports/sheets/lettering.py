"""Which font prints which character, and where lines break. Text is never read as markup."""

import re
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby

from anyascii import anyascii
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont

REGULAR, BOLD = "Nunito-Regular", "Nunito-ExtraBold"
EMOJI, OTHER_SCRIPTS = "NotoEmoji-Regular", "DejaVuSans"

# Controls, joiners, direction marks, variation selectors and skin tones leave no ink of their own.
INKLESS = re.compile(
    "[\x00-\x1f\x7f-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff\ufffe\uffff"
    "\U0001f3fb-\U0001f3ff\U000e0000-\U000e01ef]"
)
BREAK = re.compile(r"[^\S\xa0\u202f]+")


@cache
def _font(name: str) -> TTFont:
    with (files(__package__) / "fonts" / f"{name}.ttf").open("rb") as file:
        font = TTFont(name, file)
    registerFont(font)
    return font


@cache
def _font_for(character: str, bold: bool) -> str | None:
    # A PDF gets its letters from left to right and unjoined, which would garble these scripts.
    if unicodedata.bidirectional(character) in ("R", "AL", "AN"):
        return None
    choices = (BOLD if bold else REGULAR, EMOJI, OTHER_SCRIPTS)
    return next(
        (name for name in choices if _font(name).face.charToGlyph.get(ord(character))), None
    )


def printable(text: str) -> bool:
    return all(_font_for(character, False) for character in INKLESS.sub("", text))


@lru_cache(maxsize=50_000)
def runs(text: str, bold: bool) -> list[tuple[str, str]]:
    """Fonts and their stretches of the text. What no font has is spelled in Latin letters."""
    found = []
    for font, characters in groupby(INKLESS.sub("", text), lambda c: _font_for(c, bold)):
        stretch = "".join(characters)
        if font is None:
            latin = "".join(anyascii(c) or ("" if _is_accent(c) else "?") for c in stretch)
            found += runs(f"[{latin}]", bold)
        else:
            found.append((font, stretch))
    return found


def _is_accent(character: str) -> bool:
    return unicodedata.category(character)[0] in "LM"


@lru_cache(maxsize=50_000)
def width_of(text: str, size: float, bold: bool = False) -> float:
    return sum(stringWidth(stretch, font, size) for font, stretch in runs(text, bold))


def words_of(text: str) -> list[str]:
    return [word for word in BREAK.split(unicodedata.normalize("NFC", text)) if word]


def wrapped(text: str, width: float, size: float, bold: bool, most: int) -> list[str]:
    """At most `most` lines. If more is left, the last ends in an ellipsis."""

    def fits(line: str) -> bool:
        return width_of(line, size, bold) <= width + 0.01

    lines, room, space = [""], width, width_of(" ", size, bold)
    for word in words_of(text[: most * 400]):
        needed = width_of(word, size, bold)
        if lines[-1] and space + needed <= room + 0.01:
            lines[-1] += f" {word}"
            room -= space + needed
            continue
        lines += [""] if lines[-1] else []
        for piece in [word] if fits(word) else word:
            lines += [] if fits(lines[-1] + piece) else [""]
            lines[-1] += piece
        room = width - width_of(lines[-1], size, bold)
        if len(lines) > most:
            last = " ".join(lines[most - 1 : most + 1])
            while last and not fits(f"{last}…"):
                last = last[:-1]
            return [*lines[: most - 1], f"{last.rstrip()}…"]
    return lines
