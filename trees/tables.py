"""The split table of a node: what every question there would do."""

from dataclasses import dataclass

import numpy as np

from trees.cards import Cards, Feature, Floats, Ints
from trees.criteria import TOLERANCE, Criterion
from trees.pile import Gap, Pile, Side
from trees.search import Cut, Level, Search, asks_subsets, question_for
from trees.tree import Counts, Tree


@dataclass(frozen=True)
class FeatureSplits:
    feature: str
    # In ascending order; for unordered categories, just the best.
    gaps: tuple[Gap, ...]
    # An index into the gaps; None where there are none.
    best: int | None
    # Whether gaps were left out, evenly. The best is never among them.
    thinned: bool
    # The cards without a value.
    missing: Counts
    # The cards of each category that is present.
    categories: dict[str, Counts]


@dataclass(frozen=True)
class SplitTable:
    node: Side
    features: tuple[FeatureSplits, ...]
    # The feature that the computer would ask about; None if nothing gains.
    best: str | None


def split_table(
    tree: Tree, cards: Cards, path: str = "", criterion: Criterion = "gini", max_gaps: int = 200
) -> SplitTable:
    """For the node at `path`, with at most `max_gaps` gaps a feature."""
    if max_gaps < 1:
        raise ValueError("max_gaps must be at least 1.")
    pile = Pile.at(tree, cards, path, criterion)
    here = cards.take(pile.rows) if path else cards
    level = Level.single(here, np.arange(len(here)))
    features: list[FeatureSplits] = []
    margin, leader = TOLERANCE * len(cards), None
    for column, feature in enumerate(here.features):
        cells, cut = here.values[:, column], None
        if len(here) > 1:
            best = Search(here, [column], criterion, margin=margin).best(level)
            cut, leader = best.cut(0), leader.against(best, margin) if leader else best
        features.append(_splits(pile, feature, cells, cut, max_gaps))
    asked = here.features[leader.column[0]].name if leader and leader.gain[0] > margin else None
    return SplitTable(pile.node, tuple(features), asked)


def _splits(
    pile: Pile, feature: Feature, cells: Floats, best: Cut | None, max_gaps: int
) -> FeatureSplits:
    known = ~np.isnan(cells)
    missing = pile.count(pile.y[~known])
    values, ranks = np.unique(cells[known], return_inverse=True)

    def tally(bins: Ints, size: int) -> Ints:
        labels = len(pile.counts)
        counts = np.bincount(bins * labels + pile.y[known], minlength=size * labels)
        return counts.reshape(size, labels)

    categories = {}
    if feature.kind == "category":
        for code, counts in zip(values.tolist(), tally(ranks, len(values)).tolist(), strict=True):
            categories[feature.categories[int(code)]] = pile.named(counts)
    gaps: tuple[Gap, ...] = ()
    index, total = None, len(values) - 1
    if best and asks_subsets(feature):
        gaps, index = (pile.attempt(question_for(feature, best)),), 0
        total = 1
    elif best:
        best_gap = int(values.searchsorted(best[0]))
        shown = _thin(total, best_gap, max_gaps)
        # Each card is counted at the first gap shown above its value, and at all after that.
        first_above = shown.searchsorted(np.arange(len(values)))
        yes = tally(first_above[ranks], len(shown) + 1).cumsum(axis=0)[:-1].tolist()
        cuts = zip(values[shown].tolist(), values[shown + 1].tolist(), strict=True)
        gaps = tuple(
            pile.gap(question_for(feature, cut), counts, missing, *cut)
            for cut, counts in zip(cuts, yes, strict=True)
        )
        index = int(shown.searchsorted(best_gap))
    thinned = len(gaps) < total
    return FeatureSplits(feature.name, gaps, index, thinned, pile.named(missing), categories)


def _thin(gaps: int, best: int, max_gaps: int) -> Ints:
    if gaps <= max_gaps:
        return np.arange(gaps)
    return np.union1d(np.linspace(0, gaps - 1, max_gaps - 1).round().astype(np.intp), [best])
