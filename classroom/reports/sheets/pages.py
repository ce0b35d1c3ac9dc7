"""Paper: its size, its margins, and the foot of every page."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from classroom.reports.sheets.figures import (
    BRAND,
    RULE,
    SOFT,
    Figure,
    Path,
    column,
    paragraph,
    phrase,
    rule,
    space,
)
from classroom.reports.sheets.lettering import printable
from classroom.reports.sheets.pdf import pdf_of
from classroom.reports.texts import Words
from classroom.web.languages import LanguageCode

PaperSize = Literal["a4", "letter"]
SIZES: dict[PaperSize, tuple[float, float]] = {"a4": (595.28, 841.89), "letter": (612, 792)}
MARGIN, FOOT = 36, 22


@dataclass(frozen=True)
class Paper:
    size: PaperSize
    language: LanguageCode
    # At the foot of each page, and the file's title.
    title: str
    landscape: bool = False

    @property
    def words(self) -> Words:
        return Words(self.language)

    @property
    def width(self) -> float:
        """Between the margins."""
        return SIZES[self.size][self.landscape] - 2 * MARGIN

    @property
    def height(self) -> float:
        return SIZES[self.size][not self.landscape] - 2 * MARGIN - FOOT

    def heading(self, title: str, subtitle: str) -> Figure:
        return column(
            [
                paragraph(title, self.width, 20, True, BRAND, lines=2),
                paragraph(subtitle, self.width, 10, colour=SOFT, lines=2),
                space(6),
                rule(self.width, BRAND, 1.2),
                space(10),
            ]
        )

    def flow(self, blocks: Iterable[Figure]) -> list[Figure]:
        """A block is never split: one that does not fit begins a page."""
        pages: list[list[Figure]] = [[]]
        room = self.height
        for block in blocks:
            if block.height > room and pages[-1]:
                pages.append([])
                room = self.height
            pages[-1].append(block)
            room -= block.height
        return [column(page) for page in pages]

    def bind(self, bodies: Sequence[Figure]) -> bytes:
        pages = [self._page(body, at, len(bodies)) for at, body in enumerate(bodies, 1)]
        return pdf_of(pages, self.title, self.language)

    def _page(self, body: Figure, number: int, pages: int) -> Figure:
        page = Figure(self.width + 2 * MARGIN, self.height + 2 * MARGIN + FOOT)
        page.put(body, MARGIN, MARGIN)
        foot = MARGIN + self.height + FOOT - 10
        page.put(phrase(f"Treeroom · {self.title}", 8, False, SOFT, self.width - 80), MARGIN, foot)
        if pages > 1:
            count = self.words("page", number=number, pages=pages)
            page.put(paragraph(count, self.width, 8, colour=SOFT, align="right"), MARGIN, foot)
        if not all(map(printable, {*page.texts()})):
            page.put(phrase(self.words("respelled"), 7, colour=SOFT), MARGIN, foot - 9)
        return page


def cutting_grid(pieces: Sequence[Figure], across: int) -> Figure:
    """Equal pieces that share their dashed lines, so that one cut parts two of them."""
    width, height, rows = pieces[0].width, pieces[0].height, -(-len(pieces) // across)
    grid = Figure(across * width, rows * height)
    for at, piece in enumerate(pieces):
        grid.put(piece, at % across * width, at // across * height)
    cuts = [f"M{x * width} 0L{x * width} {grid.height}" for x in range(across + 1)]
    cuts += [f"M0 {y * height}L{grid.width} {y * height}" for y in range(rows + 1)]
    return grid.put(Path("".join(cuts), stroke=RULE, weight=0.6, dashed=True))
