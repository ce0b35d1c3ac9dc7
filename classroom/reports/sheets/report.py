"""The class report: the leaderboard, every tree, a game's tests, and what the pupils wrote."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from classroom.reports.sheets.figures import (
    BRAND,
    INK,
    SHADE,
    SOFT,
    Figure,
    column,
    framed,
    padded,
    paragraph,
    row,
    rule,
    shelves,
    space,
)
from classroom.reports.sheets.marks import Picture, picture
from classroom.reports.sheets.pages import Paper
from classroom.reports.sheets.tree import MIN_ZOOM, TreeSheet, key_of, tree_parts
from classroom.reports.texts import joined

# Of one tree. Its own printout has them all.
MAX_PARTS = 6
GUTTER, TREE_HEADING = 12, 80
RANK, FIGURE = 34, 92
THUMBNAIL, NAME, OUTCOME = 24, 84, 140


@dataclass(frozen=True)
class Line:
    rank: str
    name: str
    about: str
    figures: Sequence[str]
    is_group: bool


@dataclass(frozen=True)
class Answer:
    group: str
    nickname: str
    text: str


@dataclass(frozen=True)
class Trial:
    picture: Picture | None
    name: str
    way: str
    outcome: str
    remark: str


@dataclass(frozen=True)
class Results:
    """Of one round, which has a name where there are several."""

    round: str
    title: str
    headings: Sequence[str]
    lines: Sequence[Line]
    remarks: Sequence[str]
    # The trees of one set stand side by side where they fit, and no other set's among them.
    trees: Sequence[Sequence[TreeSheet]]


@dataclass(frozen=True)
class Report:
    title: str
    subtitle: str
    current: Results
    earlier: Sequence[Results]
    record_sheets: Sequence[tuple[str, Sequence[Trial]]]
    reflections: Sequence[tuple[str, Sequence[Answer]]]


def report_pdf(paper: Paper, report: Report) -> bytes:
    blocks = [
        paper.heading(report.title, report.subtitle),
        *_results(paper, report.current),
        *section(paper, paper.words("record_sheets"), [*_record_sheets(paper, report)]),
        *section(paper, paper.words("reflections"), [*_reflections(paper, report)]),
        *(block for results in report.earlier for block in _results(paper, results)),
    ]
    return paper.bind(paper.flow(blocks))


def section(paper: Paper, heading: str, blocks: Sequence[Figure]) -> list[Figure]:
    """The heading stays with the first block. An empty section is left out."""
    title = padded(paragraph(heading, paper.width, 14, True, BRAND), 0, 6)
    return [column([title, blocks[0]]), *blocks[1:], space(8)] if blocks else []


def _results(paper: Paper, results: Results) -> list[Figure]:
    return [
        *section(paper, joined(results.round, results.title), [*_leaderboard(paper, results)]),
        *section(paper, joined(results.round, paper.words("trees")), _trees(paper, results.trees)),
    ]


def _leaderboard(paper: Paper, results: Results) -> Iterator[Figure]:
    wide = paper.width - 2 - RANK - FIGURE * len(results.headings)

    def cells(rank: str, name: Figure, figures: Sequence[str], size: float, colour: str) -> Figure:
        right = row(
            [paragraph(text, FIGURE - 10, size, False, colour, "right") for text in figures], 10
        )
        return padded(row([paragraph(rank, RANK, size, colour == INK, colour), name, right]), 6, 4)

    if results.lines:
        ranked = any(line.rank for line in results.lines)
        top = cells(paper.words("rank") * ranked, Figure(wide, 0), results.headings, 8.5, SOFT)
        yield column([top, rule(paper.width, INK, 0.8)])
    for line in results.lines:
        name = [paragraph(line.name, wide, 10.5, line.is_group, lines=2)]
        name += [paragraph(line.about, wide, 8.5, colour=SOFT, lines=4)] if line.about else []
        entry = cells(line.rank, column(name), line.figures, 10.5, INK)
        yield column([entry if line.is_group else framed(entry, SHADE, None, 0), rule(paper.width)])
    for remark in results.remarks:
        yield column([space(5), paragraph(remark, paper.width, 9, colour=SOFT)])


def _trees(paper: Paper, sets: Sequence[Sequence[TreeSheet]]) -> list[Figure]:
    key = key_of([sheet.root for sheets in sets for sheet in sheets], paper.words, paper.width)
    above, below = (key, []) if len(key) <= 4 else ([], key)
    room = paper.height - TREE_HEADING - column(above).height - 50

    def panels(sheet: TreeSheet, zoom: float) -> Iterator[Figure]:
        # Two trees share a row if both fit it whole.
        for width in ((paper.width - GUTTER) // 2, paper.width):
            first, *rest = tree_parts(sheet.root, paper.words, width, room, zoom, MAX_PARTS)
            if not rest:
                break
        title = paragraph(sheet.title, width, 11, True, lines=2)
        about = paragraph(sheet.subtitle, width, 8.5, colour=SOFT, lines=2)
        heading = column([title, about, space(3), rule(width), space(8)])
        yield column([heading, first], 0, "centre")
        yield from (Figure(width, r.height).centre(r) for r in shelves(rest, width, 20))

    rows = []
    for sheets in sets:
        # A pair is there to be compared, and so has to share a page.
        zoom = MIN_ZOOM if len(sheets) == 2 else 0.8
        drawn = (panel for sheet in sheets for panel in panels(sheet, zoom))
        rows += [column([shelf, space(16)]) for shelf in shelves(drawn, paper.width, GUTTER)]
    return [column([*above, rows[0]]), *rows[1:], *below] if rows else []


def _record_sheets(paper: Paper, report: Report) -> Iterator[Figure]:
    wide = paper.width - THUMBNAIL - NAME - OUTCOME - 3 * 8
    for group, trials in report.record_sheets:
        lines = [space(4), paragraph(group, paper.width, 11, True, lines=2), space(3)]
        for trial in trials:
            outcome = [paragraph(trial.outcome, OUTCOME, 9, lines=3)]
            outcome += [paragraph(trial.remark, OUTCOME, 8, colour=SOFT)] if trial.remark else []
            cells = [
                picture(trial.picture, THUMBNAIL) or Figure(THUMBNAIL, 0),
                paragraph(trial.name, NAME, 9, True, lines=3),
                paragraph(trial.way, wide, 8.5, colour=SOFT, lines=12),
                column(outcome),
            ]
            lines.append(column([rule(paper.width), padded(row(cells, 8), 0, 2)]))
            # A usual sheet stays on one page.
            if column(lines).height > paper.height / 2:
                yield column(lines)
                lines = []
        yield column([*lines, space(6)])


def _reflections(paper: Paper, report: Report) -> Iterator[Figure]:
    for question, answers in report.reflections:
        lead = [space(4), paragraph(question, paper.width, 10.5, True, lines=6), space(3)]
        for answer in answers:
            who = [
                paragraph(answer.nickname, 100, 9, True, lines=3),
                paragraph(answer.group, 100, 8, colour=SOFT, lines=2),
            ]
            text = paragraph(answer.text, paper.width - 110, 9.5)
            entry = padded(row([column(who), text], 10, middle=False), 0, 3)
            yield column([*lead, rule(paper.width), entry])
            lead = []
        yield space(6)
