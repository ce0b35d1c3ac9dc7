"""The cards that a caller may see, described for the screen."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from classroom.accounts.models import Teacher
from classroom.datasets.cards import feature_names
from classroom.datasets.table import Cell, Column, Table
from classroom.lessons.callers import Caller
from classroom.lessons.models import Lesson, Pupil
from classroom.lessons.terms import Hand, Rows, Terms, terms_of
from classroom.teaching.seal import visible_cards
from classroom.web.refusals import NotFound
from classroom.web.shapes import Shape, Text

CardSet = Literal["training", "test"]


class Card(Shape):
    id: int
    set: CardSet
    caption: Text | None
    picture: str | None
    """An emoji, or a path under /pictures/."""
    label: str
    values: dict[str, float | str | None]


class FeatureInfo(Shape):
    name: str
    kind: Literal["number", "category"]
    unit: str
    title: Text
    ordered: bool
    categories: list[str]
    value_titles: dict[str, Text]


class LabelInfo(Shape):
    value: str
    title: Text


class Legend(Shape):
    target: Text
    features: list[FeatureInfo]
    """For a teacher, also those that are not on offer."""
    labels: list[LabelInfo]


@dataclass(frozen=True)
class OpenCards:
    """Even the names of categories and labels come from these rows alone."""

    hand: Hand
    features: list[str]
    # The training cards, then the test cards in the order of turning.
    rows: Rows
    training: int

    def only(self, card_set: CardSet | None) -> Rows:
        if card_set is None:
            return self.rows
        return self.rows[: self.training] if card_set == "training" else self.rows[self.training :]

    def legend(self) -> Legend:
        table = self.hand.table
        target = table.column(self.hand.target)
        labels = sorted({*self.hand.labels, *self._values(target)})
        return Legend(
            target={"en": target.name} | target.title,
            features=[self._feature(table.column(name)) for name in self.features],
            labels=[LabelInfo(value=x, title=target.value_titles.get(x, {})) for x in labels],
        )

    def describe(self, rows: Rows) -> list[Card]:
        table = self.hand.table.take(rows)
        is_test = np.isin(rows, self.only("test")).tolist()
        pictures = _read(table, _with_role(table, "picture"))
        columns = [table.read(name) for name in self.features]
        values = zip(*columns, strict=True) if columns else [()] * len(rows)
        return [
            Card(
                id=id,
                set="test" if test else "training",
                caption=caption,
                picture=picture,
                label=label,
                values=dict(zip(self.features, cells, strict=True)),
            )
            for id, test, caption, picture, label, cells in zip(
                *(rows.tolist(), is_test, self._captions(table), pictures),
                *(table.read(self.hand.target), values),
                strict=True,
            )
        ]

    def _captions(self, table: Table) -> list[Text | None]:
        # Never another name column: those hold e-mail addresses, ids and timestamps.
        column = _with_role(table, "caption")
        titles = column.value_titles if column else {}
        return [
            None if text is None else {"en": str(text)} | titles.get(str(text), {})
            for text in _read(table, column)
        ]

    def _values(self, column: Column) -> list[str]:
        cells = self.hand.table.cells[self.rows, self.hand.table.index(column.name)]
        return [column.values[int(index)] for index in np.unique(cells[~np.isnan(cells)])]

    def _feature(self, column: Column) -> FeatureInfo:
        categories = [] if column.kind == "number" else self._values(column)
        titles = {x: column.value_titles[x] for x in categories if x in column.value_titles}
        return FeatureInfo.model_validate(
            vars(column) | {"categories": categories, "value_titles": titles}
        )


def _with_role(table: Table, role: str) -> Column | None:
    return next((column for column in table.columns if column.role == role), None)


def _read(table: Table, column: Column | None) -> list[Cell]:
    return table.read(column.name) if column else [None] * len(table)


@dataclass(frozen=True)
class Sight:
    """Which cards somebody may see. Equal sights show equal cards, so one can key a cache."""

    terms: Terms
    all_samples: bool
    all_features: bool
    test_cards: int

    def cards(self) -> OpenCards:
        hand = self.terms.hand
        training = hand.dealt_rows if self.all_samples else hand.training_rows
        rows = np.concatenate([training, hand.test_rows[: self.test_cards]])
        everything = feature_names(hand.table, hand.target)
        features = everything if self.all_features else list(self.terms.features)
        return OpenCards(hand, features, rows, len(training))


def sight_of(caller: Caller | None, lesson: Lesson, sample_id: str | None = None) -> Sight:
    """A pupil gets their group's sample; others get the one they name, or all samples' cards."""
    round = lesson.current_round()
    samples = list(round.samples.values_list("id", flat=True))
    if isinstance(caller, Pupil):
        sample_id = caller.group.sample_id
    if sample_id is not None and sample_id not in samples:
        raise NotFound("sample", "sample_id")
    return Sight(
        terms_of(lesson, sample_id or samples[0]),
        all_samples=sample_id is None,
        all_features=isinstance(caller, Teacher),
        test_cards=visible_cards(caller, round),
    )


def open_cards(caller: Caller | None, lesson: Lesson, sample_id: str | None = None) -> OpenCards:
    return sight_of(caller, lesson, sample_id).cards()
