"""The best subsets of categories, for all nodes of a level at once.

A *case* is one feature in one node, and a *cell* is one category that has cards there. Cases are
judged in batches, those with fewer cells padded with empty ones.
"""

from bisect import bisect_right
from collections.abc import Iterator
from functools import cache
from itertools import combinations
from operator import neg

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
# Up to this many counts, padding a batch with smaller cases is quicker than judging them apart.
_PADDED_BATCH = 1 << 14


@cache
def all_subsets(size: int) -> Bools:
    """A row for each proper subset that holds the first item, in dictionary order."""
    subsets = sorted(
        (0, *rest) for n in range(size - 1) for rest in combinations(range(1, size), n)
    )
    masks = np.array([sum(1 << item for item in subset) for subset in subsets])
    return np.asarray(masks[:, None] >> np.arange(size) & 1, dtype=np.bool_)


class Subsets:
    def __init__(
        self, cards: Cards, columns: list[int], criterion: Criterion, min_leaf: int, margin: float
    ) -> None:
        self.columns, self.labels = columns, len(cards.labels)
        self.criterion, self.min_leaf, self.margin = criterion, min_leaf, margin
        # Each feature has a run of codes, the last of which stands for missing.
        self.span = max(len(cards.features[column].categories) for column in columns) + 1
        self.ordered = np.array([cards.features[column].ordered for column in columns])
        codes = cards.values.T[columns]
        keys = np.fmin(codes, self.span - 1, out=codes).astype(np.intp)
        keys += np.arange(len(columns))[:, None] * self.span
        keys *= self.labels
        keys += cards.y
        # With a row per card, neighbouring keys differ, and that makes counting them quicker.
        self.keys = keys.T.copy()

    def contenders(self, level: Level) -> Iterator[Contender]:
        """Per node, at least the first best subset of each feature that gains the most."""
        cases, codes, counts = self._cells(level)
        every_case = level.nodes * len(self.columns)
        absent = codes == self.span - 1
        missing = np.zeros((self.labels, every_case))
        missing[:, cases[absent]] = counts[:, :-1][:, absent]
        firsts = cases.searchsorted(np.arange(every_case))
        sizes = np.bincount(cases[~absent], minlength=every_case)
        floor = np.full(level.nodes, -np.inf)
        for size, batch in self._batches(sizes):
            ranks = np.arange(size)
            cells = np.where(ranks < sizes[batch, None], firsts[batch, None] + ranks, -1)
            nodes, features = np.divmod(batch, len(self.columns))
            table, unknown = counts.take(cells, 1), missing.take(batch, 1)
            if size <= EXACT_CATEGORIES:
                gains, ginis, members = self._try_all(table, unknown, self.ordered[features])
            else:
                gains, ginis, members = self._try_line_ups(table, unknown)
            np.maximum.at(floor, nodes, gains - self.margin)
            for at in (gains > floor[nodes]).nonzero()[0].tolist():
                cut = tuple(codes[cells[at, members[at]]].tolist())
                cut = cut[-1:] if self.ordered[features[at]] else cut
                column = self.columns[features[at]]
                yield nodes.item(at), gains.item(at), ginis.item(at), column, cut

    def _cells(self, level: Level) -> tuple[Ints, Ints, Floats]:
        """Each cell's case and category, and its counts with a row per label.

        The counts have one more column, for an empty cell.
        """
        per_node = len(self.columns) * self.span * self.labels
        keys = self.keys.take(level.rows, axis=0)
        if level.nodes > 1:
            keys += (level.node * per_node)[:, None]
        if level.nodes * per_node <= keys.size:
            tallies = np.bincount(keys.ravel())
            keys = tallies.nonzero()[0]
            tallies = tallies[keys]
        else:  # most cells are empty
            keys, tallies = np.unique(keys, return_counts=True)
        owners, labels = np.divmod(keys, self.labels)
        cells = owners[np.append(True, owners[1:] != owners[:-1])]
        counts = np.zeros((self.labels, len(cells) + 1))
        counts[labels, cells.searchsorted(owners)] = tallies
        return cells // self.span, cells % self.span, counts

    def _batches(self, sizes: Ints) -> Iterator[tuple[int, Ints]]:
        """The cases that can be split, largest first, with the most cells in each batch."""
        cases = (-sizes).argsort()[: np.count_nonzero(sizes > 1)]
        falling: list[int] = sizes[cases].tolist()
        start = 0
        while start < len(cases):
            size, step = falling[start], 1
            if size <= EXACT_CATEGORIES:
                alike, work = bisect_right(falling, -size, key=neg) - start, self.labels << size
                step = max(min(alike, _BATCH // work), _PADDED_BATCH // work, 1)
            yield size, cases[start : start + step]
            start += step

    def _try_all(
        self, counts: Floats, missing: Floats, ordered: Bools
    ) -> tuple[Floats, Floats, Bools]:
        """`counts` is by label, case and cell. Per case: the gains, and the cells that say yes."""
        size = counts.shape[2]
        subsets = all_subsets(size)
        yes, known = counts @ subsets.T, counts.sum(axis=2)
        # With padding, a subset may hold every cell that has cards.
        ruled_out = yes.sum(axis=0) == known.sum(axis=0)[:, None]
        ruled_out[ordered, size - 1 :] = True  # the cuts along the order are listed first
        gains, ginis, is_best = self._judge(yes, known, missing, ruled_out)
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
        gains, ginis, is_best = self._judge(yes[:, None], totals[:, None], missing, np.False_)

        def members(candidate: int) -> Bools:
            line_up, last = divmod(candidate - size, size - 1)
            side = np.zeros(size, dtype=np.bool_)
            side[candidate if candidate < size else line_ups[line_up, : last + 1]] = True
            return side if side[0] else ~side

        # The first category alone precedes every other subset, however many tie with it.
        tied = [0] if is_best[0, 0] or gains[0] == -np.inf else np.flatnonzero(is_best).tolist()
        first = min(map(members, tied), key=lambda side: np.flatnonzero(side).tolist())
        return gains, ginis, first[None]

    def _judge(
        self, yes: Floats, known: Floats, missing: Floats, ruled_out: Bools | np.bool_
    ) -> tuple[Floats, Floats, Bools]:
        """`yes` is by label, case and candidate. Per case: the best gains, and who has them."""
        everyone = (known + missing)[:, None, :, None]
        yes = np.stack([yes, yes + missing[:, :, None]], axis=1) if missing.any() else yes[:, None]
        no = everyone - yes

        def gains_by(criterion: Criterion) -> Floats:
            return costs(everyone, criterion) - costs(yes, criterion) - costs(no, criterion)

        gains = ginis = gains_by(self.criterion)
        if self.min_leaf > 1:
            ruled_out = ruled_out | (np.minimum(yes.sum(axis=0), no.sum(axis=0)) < self.min_leaf)
        np.copyto(gains, -np.inf, where=ruled_out)
        best = best_gini = gains.max(axis=(0, 2))
        is_best = gains >= best[:, None] - self.margin
        if self.criterion != "gini":
            ginis = np.where(is_best, gains_by("gini"), -np.inf)
            best_gini = ginis.max(axis=(0, 2))
            is_best = ginis >= best_gini[:, None] - self.margin
        return best, best_gini, is_best.any(axis=0)
