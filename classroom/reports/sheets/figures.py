"""Shapes on a rectangle, in points, with y running down. PDF and SVG both draw these."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from classroom.reports.sheets.lettering import width_of, wrapped

INK, SOFT, RULE, SHADE, WHITE = "#22302b", "#56625c", "#b9b4a6", "#f3f1ea", "#ffffff"
BRAND = "#1d5c4e"
LEADING = 1.28

Align = Literal["left", "centre", "right"]


@dataclass(frozen=True)
class Box:
    width: float
    height: float
    fill: str | None = None
    stroke: str | None = None
    weight: float = 0.8
    radius: float = 0


@dataclass(frozen=True)
class Path:
    # As in SVG, but only M, L, C and Z. Filled by the even-odd rule.
    steps: str
    fill: str | None = None
    stroke: str | None = None
    weight: float = 0.8
    dashed: bool = False


@dataclass(frozen=True)
class Lettering:
    """One line, placed by the left end of its baseline."""

    text: str
    size: float
    bold: bool
    colour: str


@dataclass(frozen=True)
class Bitmap:
    # A PNG or a JPEG, fitted into a square.
    data: bytes
    side: float


@dataclass
class Figure:
    width: float
    height: float
    parts: list[tuple[float, float, "Part"]] = field(default_factory=list)
    # The parts are drawn this much larger. Width and height already allow for it.
    zoom: float = 1

    def put(self, part: "Part", x: float = 0, y: float = 0) -> "Figure":
        self.parts.append((x, y, part))
        return self

    def centre(self, figure: "Figure", y: float | None = None) -> "Figure":
        top = (self.height - figure.height) / 2 if y is None else y
        return self.put(figure, (self.width - figure.width) / 2, top)

    def scaled(self, zoom: float) -> "Figure":
        return Figure(self.width * zoom, self.height * zoom, [(0, 0, self)], zoom)

    def texts(self) -> Iterator[str]:
        for _, _, part in self.parts:
            if isinstance(part, Figure):
                yield from part.texts()
            elif isinstance(part, Lettering):
                yield part.text


Part = Box | Path | Lettering | Bitmap | Figure


def paragraph(
    text: str,
    width: float,
    size: float = 10,
    bold: bool = False,
    colour: str = INK,
    align: Align = "left",
    lines: int = 45,
) -> Figure:
    broken = wrapped(text, width, size, bold, lines)
    figure = Figure(width, len(broken) * size * LEADING)
    for at, line in enumerate(broken):
        x = _offset(width - width_of(line, size, bold), align)
        figure.put(Lettering(line, size, bold, colour), x, (at * LEADING + 0.98) * size)
    return figure


def phrase(
    text: str, size: float = 10, bold: bool = False, colour: str = INK, room: float = 1000
) -> Figure:
    """One line that is as wide as its text, and cut short at `room`."""
    [line] = wrapped(text, room, size, bold, 1)
    return paragraph(line, width_of(line, size, bold), size, bold, colour)


def rule(width: float, colour: str = RULE, weight: float = 0.5) -> Figure:
    return Figure(width, 0).put(Path(f"M0 0L{width} 0", stroke=colour, weight=weight))


def space(height: float) -> Figure:
    return Figure(0, height)


def column(figures: Sequence[Figure], gap: float = 0, align: Align = "left") -> Figure:
    whole = Figure(max((figure.width for figure in figures), default=0), -gap if figures else 0)
    for figure in figures:
        whole.put(figure, _offset(whole.width - figure.width, align), whole.height + gap)
        whole.height += gap + figure.height
    return whole


def row(figures: Sequence[Figure], gap: float = 0, middle: bool = True) -> Figure:
    whole = Figure(-gap if figures else 0, max((figure.height for figure in figures), default=0))
    for figure in figures:
        whole.put(figure, whole.width + gap, (whole.height - figure.height) / 2 if middle else 0)
        whole.width += gap + figure.width
    return whole


def shelves(figures: Iterable[Figure], width: float, gap: float) -> list[Figure]:
    """The figures in their order, as many to a row as fit."""
    rows: list[list[Figure]] = []
    room = 0.0
    for figure in figures:
        if not rows or figure.width > room:
            rows.append([])
            room = width
        rows[-1].append(figure)
        room -= figure.width + gap
    return [row(figures, gap, middle=False) for figures in rows]


def padded(figure: Figure, across: float, down: float) -> Figure:
    return Figure(figure.width + 2 * across, figure.height + 2 * down).put(figure, across, down)


def framed(
    figure: Figure, fill: str, stroke: str | None, radius: float, weight: float = 1
) -> Figure:
    box = Box(figure.width, figure.height, fill, stroke, weight, radius)
    return Figure(figure.width, figure.height).put(box).put(figure)


def _offset(room: float, align: Align) -> float:
    return room * {"left": 0, "centre": 0.5, "right": 1}[align]
