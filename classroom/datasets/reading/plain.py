"""The short way through a column of nothing but bare numbers, which large files mostly are.

A column of texts is taken as one text, in which each shape is judged once.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple, cast

import numpy as np

from classroom.datasets.choices import DecimalMark
from classroom.datasets.reading.cells import MISSING
from classroom.datasets.reading.names import CODE
from classroom.datasets.reading.numbers import SHAPE, marks_shown, spellings_of
from classroom.datasets.reading.sheet import Raw
from classroom.datasets.table import Cells

BARE = re.compile(r"-?[0-9]{1,15}(?:[.,][0-9]{1,20})?")


class Plain(NamedTuple):
    cells: Cells
    # The decimal mark, if the column has one.
    marks: set[DecimalMark]


def plain_numbers(cells: Sequence[Raw]) -> Plain | None:
    """None unless every cell is missing, or a bare number that reads only one way."""
    try:
        text = "\n".join(cast(Sequence[str], cells))
    except TypeError:
        return _stored_numbers(cells)
    shapes = set(text.translate(SHAPE).split("\n"))
    filled = list(shapes - MISSING)
    if not filled or not all(BARE.fullmatch(shape) and not CODE.match(shape) for shape in filled):
        return None
    marks = marks_shown(spellings_of(filled).values())
    separators = {".", ","}.intersection("".join(filled))
    numbers = text.replace(",", ".").split("\n")
    # One kind of separator, shown to be the decimal mark; and no line break within a cell.
    if len(separators) > min(1, len(marks)) or len(numbers) != len(cells):
        return None
    if gaps := dict.fromkeys(shapes & MISSING, "nan"):
        numbers = list(map(gaps.get, numbers, numbers))
    return Plain(np.fromiter(map(float, numbers), np.float64, len(cells)) + 0.0, marks)


def _stored_numbers(cells: Sequence[Raw]) -> Plain | None:
    if not all(cell in MISSING for cell in cells if isinstance(cell, str)):
        return None
    return Plain(np.array([np.nan if isinstance(cell, str) else cell for cell in cells]), set())
