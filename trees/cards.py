"""The cards that a tree learns from or is tested on."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Bools = NDArray[np.bool_]

_NO_COLUMNS: frozenset[int] = frozenset()


@dataclass(frozen=True)
class Feature:
    name: str
    kind: Literal["number", "category"] = "number"
    categories: tuple[str, ...] = ()
    ordered: bool = False

    @cached_property
    def codes(self) -> dict[str, int]:
        return {category: code for code, category in enumerate(self.categories)}


@dataclass(frozen=True, eq=False)
class Cards:
    """A table with labels. Don't change its arrays: answers to questions are remembered.

    Labels and unordered categories are put in code point order, and their indices follow.
    """

    features: tuple[Feature, ...]
    # A row per card: the number itself or an index into the categories, and NaN for missing. Each
    # column lies in one piece.
    values: Floats
    labels: tuple[str, ...]
    # An index into the labels for each card. A label may have no card.
    y: Ints
    columns: dict[str, int] = field(init=False, repr=False)
    # The columns in which some card has no value.
    incomplete: frozenset[int] = field(init=False, repr=False)

    def __post_init__(self) -> None:
        features, labels = list(self.features), tuple(self.labels)
        values, y = np.asarray(self.values, np.float64, "F"), np.asarray(self.y, np.intp)
        columns = {feature.name: column for column, feature in enumerate(features)}
        if len(columns) < len(features):
            raise ValueError("Two features have the same name.")
        if y.ndim != 1 or values.shape != (len(y), len(features)):
            raise ValueError(
                f"{y.size} cards with {len(features)} features cannot have values "
                f"of shape {values.shape}."
            )
        incomplete = _incomplete_columns(features, values)
        labels, y = _in_order(labels, y, "the labels", sort=True)
        for column, feature in enumerate(features):
            if feature.kind == "category":
                features[column], values = _checked_category(feature, values, column)
        vars(self).update(features=tuple(features), values=values, labels=labels, y=y)
        vars(self).update(columns=columns, incomplete=incomplete)

    def __len__(self) -> int:
        return len(self.y)

    def take(self, rows: Sequence[int] | Ints | Bools) -> "Cards":
        """Those rows, by number or as a mask, with the same features and labels."""
        picked = np.asarray(rows) if len(rows) else np.arange(0)
        return Cards(self.features, self.values[picked], self.labels, self.y[picked])

    @classmethod
    def from_arrays(
        cls, X: ArrayLike, y: ArrayLike, feature_names: Sequence[str] | None = None
    ) -> "Cards":
        """Cards of numbers, with NaN for missing. Features are x0, x1, … unless named."""
        values, targets = np.array(X, dtype=np.float64, order="F"), np.asarray(y)
        if values.ndim != 2 or targets.ndim != 1:
            raise ValueError("X needs a row for each card, and y a label for each card.")
        if targets.dtype.kind in "fO":
            unlabelled = (targets != targets) | (targets == None)  # noqa: E711
            if unlabelled.any():
                raise ValueError(f"Row {unlabelled.argmax()} has no label.")
        if targets.dtype.kind == "O":
            targets = np.array([label_text(target) for target in targets], dtype=object)
        distinct = sorted(set(targets.tolist()))
        if feature_names is None:
            features = _numbered_features(values.shape[1])
        else:
            features = tuple(Feature(str(name)) for name in feature_names)
        codes = np.array(distinct, targets.dtype).searchsorted(targets)
        return cls(features, values, tuple(map(label_text, distinct)), codes)


@lru_cache(maxsize=8)
def _numbered_features(count: int) -> tuple[Feature, ...]:
    return tuple(Feature(f"x{column}") for column in range(count))


def label_text(target: object) -> str:
    """Labels are strings, and a whole number is "1" whether it came as 1 or as 1.0."""
    return str(int(target) if isinstance(target, float) and target.is_integer() else target)


def _incomplete_columns(features: Sequence[Feature], values: Floats) -> frozenset[int]:
    """Refuses infinite values on the way."""
    finite = np.isfinite(values)
    if np.count_nonzero(finite) == finite.size:
        return _NO_COLUMNS
    if np.isinf(values).any():
        row, column = np.argwhere(np.isinf(values))[0]
        raise ValueError(f"{features[column].name!r} is infinite in row {row}.")
    return frozenset(np.flatnonzero(~finite.all(axis=0)).tolist())


def _in_order(
    names: tuple[str, ...], codes: Ints, what: str, sort: bool
) -> tuple[tuple[str, ...], Ints]:
    if len(set(names)) < len(names):
        raise ValueError(f"A name occurs twice in {what}.")
    if np.count_nonzero(codes.view(np.uintp) >= len(names)):  # unsigned, a negative one is huge
        raise ValueError(f"An index points outside {what}.")
    if not sort or (in_order := tuple(sorted(names))) == names:
        return names, codes
    places = {name: place for place, name in enumerate(in_order)}
    return in_order, np.array([places[name] for name in names])[codes]


def _checked_category(feature: Feature, values: Floats, column: int) -> tuple[Feature, Floats]:
    cells, what = values[:, column], f"the categories of {feature.name!r}"
    missing = np.isnan(cells)
    known = ~missing if np.count_nonzero(missing) else slice(None)
    cells = cells[known]
    if np.count_nonzero(cells != np.rint(cells)):
        raise ValueError(f"An index into {what} is not a whole number.")
    categories, codes = _in_order(
        tuple(feature.categories), cells.astype(np.intp), what, sort=not feature.ordered
    )
    if categories == feature.categories:
        return feature, values
    values = values.copy("F")
    values[known, column] = codes
    return replace(feature, categories=categories), values
