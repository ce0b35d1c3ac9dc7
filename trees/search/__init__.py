"""The split search: the best question for each node of a level.

Growing, split tables and the trace all ask it, so they cannot disagree.
"""

from collections.abc import Iterable

from trees.cards import Cards, Feature
from trees.criteria import TOLERANCE, Criterion
from trees.search.cuts import Cuts
from trees.search.level import Level
from trees.search.subsets import Subsets, asks_subsets
from trees.search.winners import Cut, Winners
from trees.thresholds import round_threshold
from trees.tree import Answer, AtMost, OneOf, Question, make

__all__ = ["Cut", "Level", "Search", "Winners", "asks_subsets", "question_for"]

_FEW_CATEGORIES = 4


class Search:
    """Prepares some columns of the cards once, for any number of levels."""

    __slots__ = ("margin", "searchers")

    def __init__(
        self,
        cards: Cards,
        columns: Iterable[int],
        criterion: Criterion,
        min_leaf: int = 1,
        margin: float | None = None,
    ) -> None:
        """Gains within `margin` are equal. For a part of a table, pass the whole table's."""
        self.margin = margin or TOLERANCE * len(cards.y)
        features = {column: cards.features[column] for column in columns}
        along, among = list(features), []
        if any(map(asks_subsets, features.values())):
            among = [column for column, feature in features.items() if _suits_subsets(feature)]
            along = sorted(features.keys() - among)
        self.searchers: list[Cuts | Subsets] = []
        if along:
            self.searchers.append(Cuts(cards, along, criterion, min_leaf, self.margin))
        if among:
            self.searchers.append(Subsets(cards, among, criterion, min_leaf, self.margin))

    def best(self, level: Level) -> Winners:
        """Each node's best question, even if it gains nothing. Each node needs two cards."""
        winners = self.searchers[0].best(level)
        for searcher in self.searchers[1:]:
            winners = winners.against(searcher.best(level), self.margin)
        return winners


def _suits_subsets(feature: Feature) -> bool:
    """Once subsets are searched anyway, a few categories are cheaper there, even in order."""
    return asks_subsets(feature) or 0 < len(feature.categories) <= _FEW_CATEGORIES


def question_for(feature: Feature, cut: Cut, missing: Answer | None = None) -> Question:
    if feature.kind == "number":
        return make(AtMost, (feature.name, round_threshold(cut[0], cut[1]), missing))
    if asks_subsets(feature):
        return OneOf(feature.name, tuple(feature.categories[int(code)] for code in cut), missing)
    return OneOf(feature.name, feature.categories[: int(cut[0]) + 1], missing)
