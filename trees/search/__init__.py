"""The split search: the best question for each node of a level.

Growing, split tables and the trace all ask it, so they cannot disagree.
"""

from collections.abc import Iterable

from trees.cards import Cards, Feature
from trees.criteria import TOLERANCE, Criterion
from trees.search.cuts import Cuts
from trees.search.level import Contender, Cut, Level
from trees.search.subsets import Subsets
from trees.thresholds import round_threshold
from trees.tree import Answer, AtMost, OneOf, Question, make

__all__ = ["Contender", "Cut", "Level", "Search", "asks_subsets", "question_for", "winners"]

_FEW_CATEGORIES = 4


class Search:
    """Prepares some columns of the cards once, for any number of levels."""

    def __init__(
        self, cards: Cards, columns: Iterable[int], criterion: Criterion, min_leaf: int = 1
    ) -> None:
        # Gains closer than this are equal.
        self.margin = TOLERANCE * len(cards)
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

    def best(self, level: Level) -> list[Contender | None]:
        """Each node's best question, even if it gains nothing; None where there is no question."""
        contenders: list[Contender] = []
        for searcher in self.searchers:
            contenders += searcher.contenders(level)
        return winners(contenders, level.nodes, self.margin)


def winners(contenders: Iterable[Contender], nodes: int, margin: float) -> list[Contender | None]:
    """Per node: the greatest gain, then Gini gain, then the leftmost column and the lowest cut."""
    leaders: list[Contender | None] = [None] * nodes
    for contender in contenders:
        leader = leaders[contender[0]]
        if leader is not None:
            lead = contender[1] - leader[1]
            if -margin <= lead <= margin:
                lead = contender[2] - leader[2]
            if lead < -margin or (lead <= margin and contender[3:] >= leader[3:]):
                continue
        leaders[contender[0]] = contender
    return leaders


def asks_subsets(feature: Feature) -> bool:
    """Two categories can be parted in one way only, so they count as if in order."""
    return len(feature.categories) > 2 and not feature.ordered


def _suits_subsets(feature: Feature) -> bool:
    """Once subsets are searched anyway, a few categories in order come cheaper there too."""
    return asks_subsets(feature) or 0 < len(feature.categories) <= _FEW_CATEGORIES


def question_for(feature: Feature, cut: Cut, missing: Answer | None = None) -> Question:
    if feature.kind == "number":
        return make(AtMost, (feature.name, round_threshold(cut[0], cut[1]), missing))
    if asks_subsets(feature):
        return OneOf(feature.name, tuple(feature.categories[int(code)] for code in cut), missing)
    return OneOf(feature.name, feature.categories[: int(cut[0]) + 1], missing)
