"""What a sheet's cards look like, judged from its first rows, so that other rows stand out."""

from collections import Counter
from dataclasses import dataclass
from itertools import pairwise, zip_longest

from classroom.datasets.reading.cells import MISSING, text_of
from classroom.datasets.reading.numbers import spelling_of
from classroom.datasets.reading.sheet import Raw, Row

SAMPLE_CELLS = 3000
MIN_SAMPLE_ROWS = 80


def is_number(cell: Raw) -> bool:
    return not isinstance(cell, str) or spelling_of(text_of(cell)) is not None


def _has_unit(text: str) -> bool:
    spelling = spelling_of(text)
    return bool(spelling and spelling.unit)


@dataclass(frozen=True)
class Profile:
    # How many cells a card usually fills.
    width: int
    # The columns that hold numbers.
    numbers: frozenset[int]
    # Whether units stand beside them.
    measured: bool
    # The columns whose few values repeat, each with those that do.
    categories: dict[int, set[str]]

    def is_wide(self, row: Row) -> bool:
        return 2 * row.filled > self.width

    def expects(self, at: int) -> bool:
        return at in self.numbers or at in self.categories

    def repeats(self, at: int, text: str) -> bool:
        return text.casefold() in self.categories.get(at, ())

    def fits(self, row: Row) -> bool:
        """Whether any cell is what its column usually holds."""
        return any(self._number_votes(row)) or any(self._category_votes(row))

    def is_typical(self, row: Row) -> bool:
        """Whether all are."""
        votes = self._number_votes(row) + self._category_votes(row)
        return row.filled == self.width and bool(votes) and all(votes)

    def is_heading(self, row: Row) -> bool:
        """Whether no cell is."""
        if self.numbers:
            votes = self._number_votes(row)
            return bool(votes) and not any(votes) and not any(self._category_votes(row))
        if self.categories:
            return not any(self._category_votes(row))
        return row.filled == self.width > 2

    def is_card(self, row: Row) -> bool:
        """Whether the row is so like a card that it can be no header."""
        numbers, categories = self._number_votes(row), self._category_votes(row)
        if not numbers:
            return len(categories) > 1 and all(categories)
        # Years, counts and distances make good headers: name, 2023, 2024.
        texts = [text_of(row.cells[at]) for at in sorted(self.numbers) if at < len(row.cells)]
        whole = [int(text) for text in texts if text.isdecimal() and len(text) <= 4]
        steps = {after - before for before, after in pairwise(whole)}
        years = len(whole) == len(texts) and all(1800 < year < 2200 for year in whole)
        counted = len(whole) == len(texts) and steps == {1} and (whole[0] == 0 or len(whole) > 3)
        distances = not self.measured and all(map(_has_unit, texts))
        if (years or counted or distances) and not any(categories):
            return False
        return all(numbers) and (not categories or any(categories) or len(numbers) > 2)

    def _number_votes(self, row: Row) -> list[bool]:
        cells = (row.cells[at] for at in self.numbers if at < len(row.cells))
        return [is_number(cell) for cell in cells if text_of(cell) not in MISSING]

    def _category_votes(self, row: Row) -> list[bool]:
        texts = ((at, text_of(row.cells[at])) for at in self.categories if at < len(row.cells))
        return [self.repeats(at, text) for at, text in texts if text not in MISSING]


def profile_of(rows: list[Row]) -> Profile:
    widest = max((len(row.cells) for row in rows[:MIN_SAMPLE_ROWS]), default=1)
    sample = rows[: max(MIN_SAMPLE_ROWS, SAMPLE_CELLS // widest)]
    widths = Counter(row.filled for row in sample)
    # A few full rows outweigh as many titles and notes.
    width = max(widths, key=lambda filled: (widths[filled] * filled**2, filled), default=1)
    if widths[width] == 1 and len(sample) > 2:
        width = max(widths, key=lambda filled: (widths[filled] * filled, filled))
    cards = [row.cells for row in sample if 2 * row.filled > width]
    numbers, measured, categories = set(), False, {}
    for at, cells in enumerate(zip_longest(*cards, fillvalue="")):
        counts = Counter(text.casefold() for text in map(text_of, cells) if text not in MISSING)
        # One of the cells is the header's.
        others = counts.total() - 1
        repeated = {text for text, count in counts.items() if count > 1}
        if 2 * sum(count for text, count in counts.items() if is_number(text)) > max(others, 0):
            numbers.add(at)
            measured = measured or sum(n for text, n in counts.items() if _has_unit(text)) > 1
        elif repeated and 4 * sum(counts[text] for text in repeated) >= 3 * others:
            categories[at] = repeated
    return Profile(width, frozenset(numbers), measured, categories)
