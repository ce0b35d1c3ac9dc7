"""A ready lesson's guide for the teacher, on one page."""

from collections.abc import Sequence
from dataclasses import dataclass

from classroom.reports.sheets.figures import (
    BRAND,
    SOFT,
    Figure,
    column,
    padded,
    paragraph,
    row,
    rule,
    space,
)
from classroom.reports.sheets.pages import Paper

# The type shrinks until the guide fits. One that is too long even for the last runs on.
SIZES = (11, 10.5, 10, 9.5, 9, 8.5, 8)


@dataclass(frozen=True)
class Guide:
    title: str
    facts: str
    aim: str
    summary: str
    steps: Sequence[str]
    timing: Sequence[tuple[int, str]]
    answers: Sequence[tuple[str, str]]
    reflection: Sequence[str]
    credit: str


def guide_pdf(paper: Paper, guide: Guide) -> bytes:
    for size in SIZES:
        if len(pages := paper.flow(_blocks(paper, guide, size))) == 1:
            break
    return paper.bind(pages)


def _blocks(paper: Paper, guide: Guide, size: float) -> list[Figure]:
    width, words, gap = paper.width, paper.words, size / 4

    def heading(key: str) -> Figure:
        return column(
            [space(size), paragraph(words(key), width, size + 2, True, BRAND), space(gap)]
        )

    def item(lead: str, indent: float, text: str) -> Figure:
        both = [paragraph(lead, indent, size, True), paragraph(text, width - indent, size)]
        return padded(row(both, middle=False), 0, gap / 2)

    blocks = [
        paper.heading(guide.title, guide.facts),
        paragraph(guide.aim, width, size + 0.5, True),
        space(gap),
        paragraph(guide.summary, width, size),
        heading("timing"),
    ]
    for minutes, text in guide.timing:
        blocks += [rule(width), item(words("minutes_short", count=minutes), size * 4.6, text)]
    steps = "  ".join(f"({n})\xa0{title}" for n, title in enumerate(guide.steps, 1))
    blocks += [space(gap), paragraph(f"{words('steps')} {steps}", width, size - 1, colour=SOFT)]
    blocks.append(heading("expected_answers"))
    for question, answer in guide.answers:
        both = [paragraph(question, width, size, True), paragraph(answer, width, size)]
        blocks.append(column([*both, space(gap * 1.5)]))
    if guide.reflection:
        blocks.append(heading("reflections"))
        blocks += [item(f"{n}.", size * 1.6, text) for n, text in enumerate(guide.reflection, 1)]
    return [*blocks, column([space(size), paragraph(guide.credit, width, 8, colour=SOFT)])]
