"""The best subsets of unordered categories, for all nodes of a level at once.

A *case* is one feature in one node, and a *cell* is one category that has cards there. Cases with
equally many cells are judged together.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

import numpy as np

from trees.cards import Bools, Cards, Floats, Ints
from trees.criteria import Criterion, costs
from trees.search.level import Contender, Level

# Up to this many categories in a node, every subset is tried.
EXACT_CATEGORIES = 12
# Beyond, the categories are lined up by their share of each of this many most frequent labels.
_LEADING_LABELS = 8
# The most counts judged in one go.
_BATCH = 1 << 17


@cache
def all_subsets(size: int) -> Bools:
    """A row for each proper subset that holds the first item, in dictionary order."""
    subsets = sorted(
        (0, *rest) for n in range(size - 1) for rest in combinations(range(1, size), n)
    )
    return np.array([[item in subset for item in range(size)] for subset in subsets])


class Subsets:
    def __init__(
        self, cards: Cards, columns: list[int], criterion: Criterion, min_leaf: int, margin: float
    ) -> None:
        self.columns, self.labels = columns, len(cards.labels)
        self.criterion, self.min_leaf, self.margin = criterion, min_leaf, margin
        # Each feature has a run of codes, the last of which stands for missing.
        self.span = max(len(cards.features[column].categories) for column in columns) + 1
        codes = np.nan_to_num(cards.values.T[columns], nan=self.span - 1).astype(np.intp)
        self.keys = (codes + np.arange(len(columns))[:, None] * self.span) * self.labels + cards.y

    def contenders(self, level: Level) -> Iterator[Contender]:
        """Per node, at least the first best subset of each feature that gains the most."""
        cases, codes, counts = self._cells(level)
        absent = codes == self.span - 1
        missing = np.zeros((self.labels, len(level.counts) * len(self.columns)))
        missing[:, cases[absent]] = counts[:, absent]
        known = np.flatnonzero(~absent)
        cases, firsts, sizes = np.unique(cases[known], return_index=True, return_counts=True)
        floor = np.full(len(level.counts), -np.inf)
        for size, batch in self._batches(sizes):
            cells = known[firsts[batch, None] + np.arange(size)]
            nodes, features = np.divmod(cases[batch], len(self.columns))
            search = self._try_all if size <= EXACT_CATEGORIES else self._try_line_ups
            gains, ginis, members = search(counts[:, cells], missing[:, cases[batch]])
            np.maximum.at(floor, nodes, gains - self.margin)
            for at in np.flatnonzero(gains > floor[nodes]).tolist():
                cut = tuple(codes[cells[at, members[at]]].tolist())
                column = self.columns[features[at]]
                yield nodes.item(at), gains.item(at), ginis.item(at), column, cut

    def _cells(self, level: Level) -> tuple[Ints, Ints, Floats]:
        """Each cell's case and category, and its counts with a row per label."""
        per_node = len(self.columns) * self.span * self.labels
        keys = self.keys.take(level.rows, axis=1) + level.node * per_node
        if len(level.counts) * per_node <= keys.size:
            tallies = np.bincount(keys.ravel())
            keys, tallies = np.flatnonzero(tallies), tallies[tallies > 0]
        else:  # most cells are empty
            keys, tallies = np.unique(keys, return_counts=True)
        cells, places = np.unique(keys // self.labels, return_inverse=True)
        counts = np.zeros((self.labels, len(cells)))
        counts[keys % self.labels, places] = tallies
        return cells // self.span, cells % self.span, counts

    def _batches(self, sizes: Ints) -> Iterator[tuple[int, Ints]]:
        for size in np.unique(sizes[sizes > 1]).tolist():
            alike = np.flatnonzero(sizes == size)
            step = max(_BATCH // (self.labels << size), 1) if size <= EXACT_CATEGORIES else 1
            for start in range(0, len(alike), step):
                yield size, alike[start : start + step]

    def _try_all(self, counts: Floats, missing: Floats) -> tuple[Floats, Floats, Bools]:
        """`counts` is by label, case and cell. Per case: the gains, and the cells that say yes."""
        subsets = all_subsets(counts.shape[2])
        gains, ginis, is_best = self._judge(counts @ subsets.T, counts.sum(axis=2), missing)
        return gains, ginis, subsets[is_best.argmax(axis=1)]

    def _try_line_ups(self, counts: Floats, missing: Floats) -> tuple[Floats, Floats, Bools]:
        """For one case: each category alone, and every cut through each line-up.

        With two labels the best subset is among these (Breiman et al., 1984).
        """
        present = np.flatnonzero(counts.sum(axis=(1, 2)) + missing[:, 0])
        table, missing = counts[present, 0], missing[present]
        totals, size = table.sum(axis=1), table.shape[1]
        leading = np.argsort(-totals, kind="stable")[: _LEADING_LABELS if len(totals) > 2 else 1]
        line_ups = (table[leading] / table.sum(axis=0)).argsort(kind="stable")
        yes = np.hstack([table, *(table[:, line_up[:-1]].cumsum(axis=1) for line_up in line_ups)])
        gains, ginis, is_best = self._judge(yes[:, None], totals[:, None], missing)

        def members(candidate: int) -> Bools:
            line_up, last = divmod(candidate - size, size - 1)
            side = np.zeros(size, dtype=np.bool_)
            side[candidate if candidate < size else line_ups[line_up, : last + 1]] = True
            return side if side[0] else ~side

        # The first category alone precedes every other subset, however many tie with it.
        tied = [0] if is_best[0, 0] or gains[0] == -np.inf else np.flatnonzero(is_best).tolist()
        first = min(map(members, tied), key=lambda side: np.flatnonzero(side).tolist())
        return gains, ginis, first[None]

    def _judge(self, yes: Floats, known: Floats, missing: Floats) -> tuple[Floats, Floats, Bools]:
        """`yes` is by label, case and candidate. Per case: the best gains, and who has them."""
        everyone = (known + missing)[:, None, :, None]
        yes = np.stack([yes, yes + missing[:, :, None]], axis=1) if missing.any() else yes[:, None]
        no = everyone - yes

        def gains_by(criterion: Criterion) -> Floats:
            return costs(everyone, criterion) - costs(yes, criterion) - costs(no, criterion)

        gains = ginis = gains_by(self.criterion)
        if self.min_leaf > 1:
            gains[np.minimum(yes.sum(axis=0), no.sum(axis=0)) < self.min_leaf] = -np.inf
        best = best_gini = gains.max(axis=(0, 2))
        is_best = gains >= best[:, None] - self.margin
        if self.criterion != "gini":
            ginis = np.where(is_best, gains_by("gini"), -np.inf)
            best_gini = ginis.max(axis=(0, 2))
            is_best = ginis >= best_gini[:, None] - self.margin
        return best, best_gini, is_best.any(axis=0)
