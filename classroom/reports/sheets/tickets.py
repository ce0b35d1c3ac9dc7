"""A ticket for each group's table, with the QR code that joins it."""

from collections.abc import Sequence
from dataclasses import dataclass

import segno

from classroom.reports.sheets.figures import (
    BRAND,
    SOFT,
    Figure,
    Path,
    column,
    paragraph,
    phrase,
    row,
    space,
)
from classroom.reports.sheets.pages import Paper, cutting_grid

ACROSS, DOWN = 2, 4
# The white around the code is its quiet zone: four modules of a link's code.
QR_SIDE, PADDING = 100, 14


@dataclass(frozen=True)
class Ticket:
    group: str
    code: str
    pupils: Sequence[str]


def tickets_pdf(paper: Paper, lesson: str, address: str, tickets: Sequence[Ticket]) -> bytes:
    pieces = [_ticket(paper, lesson, address, ticket) for ticket in tickets]
    starts = range(0, len(pieces), ACROSS * DOWN)
    return paper.bind([cutting_grid(pieces[at : at + ACROSS * DOWN], ACROSS) for at in starts])


def _ticket(paper: Paper, lesson: str, address: str, ticket: Ticket) -> Figure:
    piece, words = Figure(paper.width / ACROSS, paper.height / DOWN), paper.words
    inner = piece.width - 2 * PADDING
    beside = inner - QR_SIDE - PADDING
    name = phrase(ticket.group, 18, True, BRAND, room=inner * 1.8)
    about = " · ".join(filter(None, [lesson, ", ".join(ticket.pupils)]))
    heading = [_within(name, inner), paragraph(about, inner, 9, colour=SOFT, lines=2)]
    typed = [
        paragraph(words("scan_or_open"), beside, 9, colour=SOFT),
        _address(address, beside),
        space(6),
        paragraph(words("type_code"), beside, 9, colour=SOFT),
        _within(row([phrase(character, 21, True) for character in ticket.code], 2), beside),
    ]
    joining = row([_qr(f"{address}/join/{ticket.code}"), column(typed)], PADDING)
    piece.put(column(heading), PADDING, PADDING - 3)
    return piece.put(joining, PADDING, piece.height - PADDING - joining.height)


def _address(address: str, width: float) -> Figure:
    line = phrase(address, 10.5, True)
    return _within(line, width) if line.width < 1.3 * width else paragraph(address, width, 8, True)


def _within(figure: Figure, width: float) -> Figure:
    return figure.scaled(width / figure.width) if figure.width > width else figure


def _qr(url: str) -> Figure:
    modules = segno.make_qr(url, error="m").matrix
    squares = (
        f"M{x} {y}L{x + 1} {y}L{x + 1} {y + 1}L{x} {y + 1}Z"
        for y, line in enumerate(modules)
        for x, dark in enumerate(line)
        if dark
    )
    code = Figure(len(modules), len(modules)).put(Path("".join(squares), "#000000"))
    return code.scaled(QR_SIDE / len(modules))
