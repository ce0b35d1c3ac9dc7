"""A table as the teacher sees it before deciding: its columns, some cards, and what is amiss."""

import numpy as np
from numpy.typing import NDArray

from classroom.datasets.cards import labelled
from classroom.datasets.choices import Choices
from classroom.datasets.errors import unknown_column
from classroom.datasets.reading import Doubt, Note, Reading
from classroom.datasets.shapes import ColumnInfo, DatasetRow, column_info, dataset_rows
from classroom.datasets.shaping import finished, shaped
from classroom.datasets.spoilers import MANY_LABELS, Spoiler, spoilers
from classroom.datasets.table import Cells, Column, Table
from classroom.web.shapes import Shape

BARS = 12
CARDS_SHOWN = 12


class Bar(Shape):
    value: str | None
    """The category; numbers fall into equal steps from `lowest` to `highest`."""
    counts: list[int]
    """Cards by label, and last those without one."""


class PreviewColumn(ColumnInfo):
    missing: int
    distinct: int
    lowest: float | None
    middle: float | None
    highest: float | None
    bars: list[Bar]


class Preview(Shape):
    """Columns go by the names that they were read with, and the dropped ones are still here."""

    columns: list[PreviewColumn]
    card_count: int
    cards: list[DatasetRow]
    """A few, from all over the table."""
    target: str | None
    labels: list[str]
    """Empty when there are too many to tell apart."""
    doubts: list[Doubt]
    """The table can be stored once none is left."""
    notes: list[Note]
    spoilers: list[Spoiler]
    sheets: list[str]
    sheet: str | None
    header_row: int | None


def preview(reading: Reading, choices: Choices, target: str | None) -> Preview:
    """Without a target that is kept, it suggests one."""
    table = shaped(reading.table, choices)
    finished(table, choices)  # refuses what could not be stored
    names = [column.name for column in table.columns]
    if target and target not in names:
        raise unknown_column(target, names)
    kept = [at for at, name in enumerate(names) if not choices.of(name).drop]
    lesson = Table(tuple(table.columns[at] for at in kept), table.cells[:, kept])
    if not target or choices.of(target).drop:
        target = _likely_target(lesson)

    labels: tuple[str, ...] = ()
    y = np.zeros(len(table), np.intp)
    if target:
        lesson = labelled(lesson, target)
        if len(lesson.column(target).values) <= MANY_LABELS:
            labels = lesson.column(target).values
            y = np.nan_to_num(lesson.cells[:, lesson.index(target)], nan=len(labels)).astype(
                np.intp
            )
    dealt = np.flatnonzero(y < len(labels)) if labels else np.arange(len(table))
    shown = dealt[np.linspace(0, len(dealt) - 1, min(len(dealt), CARDS_SHOWN)).round().astype(int)]
    # Of a table that is sorted by its labels, the first cards in sight then show several.
    shown = shown[np.argsort(np.arange(len(shown)) % 4, kind="stable")]
    return Preview(
        columns=[
            _described(column, cells, y, len(labels) + 1)
            for column, cells in zip(table.columns, table.cells.T, strict=True)
        ],
        card_count=len(table),
        cards=dataset_rows(table, shown.tolist()),
        target=target,
        labels=list(labels),
        doubts=reading.open_doubts(choices),
        notes=reading.notes,
        spoilers=spoilers(lesson, target) if target and len(table) else [],
        sheets=reading.sheets,
        sheet=reading.sheet,
        header_row=reading.header_row,
    )


def _likely_target(table: Table) -> str | None:
    """Tables tend to end in their labels, unless a header says otherwise."""
    fitting = [c.name for c in table.columns if c.kind == "category" and len(c.values) > 1]
    said = [name for name in fitting if name.lower() in ("label", "class", "target", "species")]
    few = [name for name in fitting if len(table.column(name).values) <= MANY_LABELS]
    last = table.columns[-1]
    if last.kind == "number" and set(np.unique(table.cells[:, -1])) == {0, 1}:
        few.append(last.name)
    return next(reversed(said or few or fitting), None)


def _described(column: Column, cells: Cells, y: NDArray[np.intp], labels: int) -> PreviewColumn:
    known = ~np.isnan(cells)
    cells, y = cells[known], y[known]
    distinct = np.unique(cells)
    lowest = middle = highest = None
    values: list[str | None] = []
    bars = cells.astype(np.intp) if column.kind == "category" else y[:0]
    if column.kind == "category":
        values = list(column.values)
    elif column.kind == "number" and len(cells):
        lowest, highest = float(distinct[0]), float(distinct[-1])
        middle = float(np.quantile(cells, 0.5, method="lower"))
        # Halved, so that the span between the largest numbers stays finite.
        span = highest / 2 - lowest / 2
        steps = BARS if (distinct % 1).any() else int(min(BARS, 2 * span + 1))
        bars = np.minimum((cells / 2 - lowest / 2) / (span or 1) * steps, steps - 1).astype(np.intp)
        values = [None] * steps
    counts = np.bincount(bars * labels + y[: len(bars)], minlength=len(values) * labels)
    counts = counts.reshape(-1, labels)
    largest = np.sort(np.argsort(-counts.sum(axis=1), kind="stable")[:BARS])
    return PreviewColumn(
        **dict(column_info(column)),
        missing=int((~known).sum()),
        distinct=len(distinct),
        lowest=lowest,
        middle=middle,
        highest=highest,
        bars=[Bar(value=values[at], counts=counts[at].tolist()) for at in largest],
    )
