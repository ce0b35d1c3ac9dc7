"""What would spoil a lesson on a table, found before the class does."""

from dataclasses import dataclass, field
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from classroom.datasets.cards import TEST_SHARE, feature_names
from classroom.datasets.table import Cells, Column, Table

# With fewer, one lucky card moves a score by more than a tenth.
ENOUGH_TEST_CARDS = 10
# With more, pupils can no longer tell the labels' marks apart.
MANY_LABELS = 8
MAX_NAMED = 10

SpoilerCode = Literal[
    "one_label",
    "no_features",
    "many_labels",
    "gives_away",
    "lone_label",
    "unlabelled",
    "few_test_cards",
]


@dataclass(frozen=True)
class Spoiler:
    code: SpoilerCode
    count: int = 0
    # The features or labels concerned.
    names: list[str] = field(default_factory=list)


def spoilers(table: Table, target: str) -> list[Spoiler]:
    """The worst first. `target` is a category column."""
    labels = table.column(target).values
    has_label = ~np.isnan(table.cells[:, table.index(target)])
    y = table.cells[has_label, table.index(target)].astype(np.intp)
    counts = np.bincount(y, minlength=len(labels))
    used = int(np.count_nonzero(counts))
    features = feature_names(table, target)

    found = []
    if used < 2:
        found.append(Spoiler("one_label", used))
    if not features:
        found.append(Spoiler("no_features"))
    if used > MANY_LABELS:
        found.append(Spoiler("many_labels", used))
    if 2 <= used <= len(y) / 3:
        telling = [
            name
            for name in features
            if _gives_away(table.column(name), table.cells[has_label, table.index(name)], y)
        ]
        if telling:
            found.append(Spoiler("gives_away", len(telling), telling[:MAX_NAMED]))
    if lone := [labels[at] for at in np.flatnonzero(counts == 1)]:
        found.append(Spoiler("lone_label", len(lone), lone[:MAX_NAMED]))
    if unlabelled := len(table) - len(y):
        found.append(Spoiler("unlabelled", unlabelled))
    if (test_cards := round(TEST_SHARE * len(y))) < ENOUGH_TEST_CARDS:
        found.append(Spoiler("few_test_cards", test_cards))
    return found


def _gives_away(column: Column, cells: Cells, y: NDArray[np.intp]) -> bool:
    """Whether the feature alone tells the label of every card that has a value."""
    known = ~np.isnan(cells)
    if known.mean() < 0.8:
        return False
    order = np.lexsort((y[known], cells[known]))
    value_changes, label_changes = np.diff(cells[known][order]) != 0, np.diff(y[known][order]) != 0
    if not label_changes.any() or (label_changes & ~value_changes).any():
        return False
    if column.kind == "number":
        return int(label_changes.sum()) < len(np.unique(y))
    # Categories with a card each tell the labels too, but only of these cards.
    return bool(value_changes.sum() < known.sum() / 2)
