"""Labels' marks, which are those of the screens, and cards' pictures."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from classroom.reports.sheets.figures import INK, Bitmap, Figure, Path, phrase, row
from classroom.reports.sheets.lettering import printable

MARKS = json.loads((files("fixtures") / "marks.json").read_text("utf-8"))
# Of a drawn picture: 300 to the inch on a card.
PIXELS = 560

# An emoji, the path of a drawing under fixtures/pictures/, or a JPEG.
Picture = str | bytes


@dataclass(frozen=True)
class Label:
    title: str
    # Fits −10…10 on both axes.
    shape: str
    colour: str

    @property
    def tint(self) -> str:
        return "#" + bytes(round(c * 0.1 + 229) for c in bytes.fromhex(self.colour[1:])).hex()

    def mark(self, side: float) -> Figure:
        return Figure(20, 20).put(Path(self.shape, self.colour), 10, 10).scaled(side / 20)

    def tag(self, size: float, room: float, bold: bool = False) -> Figure:
        return row([self.mark(size), phrase(self.title, size, bold, INK, room - size - 4)], 4)


def marked(labels: Sequence[str], titles: Sequence[str]) -> dict[str, Label]:
    shapes, colours = MARKS["shapes"], MARKS["colours"]
    yes_or_no = {*labels} <= MARKS["clips"].keys()

    def look(at: int, label: str) -> tuple[str, str]:
        if yes_or_no:
            return shapes[label == "no"], MARKS["clips"][label]
        hole = MARKS["hole"] if at // len(shapes) % 2 else ""
        return shapes[at % len(shapes)] + hole, colours[at % len(colours)]

    return {label: Label(titles[at], *look(at, label)) for at, label in enumerate(labels)}


def picture(source: Picture | None, side: float) -> Figure | None:
    if isinstance(source, bytes):
        return Figure(side, side).put(Bitmap(source, side))
    if source in drawings():
        return Figure(side, side).put(Bitmap(_drawn(source), side))
    if not source or not printable(source):
        return None
    emoji = phrase(source, 10, room=40)
    return Figure(side, side).centre(emoji.scaled(side / max(emoji.width, emoji.height)))


@cache
def drawings() -> frozenset[str]:
    folders = (folder for folder in (files("fixtures") / "pictures").iterdir() if folder.is_dir())
    return frozenset(f"{folder.name}/{f.name}" for folder in folders for f in folder.iterdir())


@cache
def _drawn(path: str) -> bytes:
    from resvg_py import svg_to_bytes  # few pages need it, and each is drawn by a new process

    source = (files("fixtures") / "pictures" / path).read_text("utf-8")
    return svg_to_bytes(source, width=PIXELS, skip_system_fonts=True)
