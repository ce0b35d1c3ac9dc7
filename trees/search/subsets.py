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

from trees.cards import Bools, Cards, Feature, Floats, Ints
from trees.criteria import Criterion, costs
from trees.search.level import Level
from trees.search.winners import Cut, Winners

# Up to this many categories in a node, every subset is tried.
EXACT_CATEGORIES = 12
# Beyond, the categories are lined up by their share of each of this many most frequent labels.
_LEADING_LABELS = 8
# The most counts judged in one go.
_BATCH = 1 << 17
# Up to this many counts, padding a batch with smaller cases is quicker than judging them apart.
_PADDED_BATCH = 1 << 14


def asks_subsets(feature: Feature) -> bool:
    """Two categories can be parted in one way only, so they count as if in order."""
    return len(feature.categories) > 2 and not feature.ordered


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
        self.columns, self.labels = np.array(columns), len(cards.labels)
        self.criterion, self.min_leaf, self.margin = criterion, min_leaf, margin
        # Each feature has a run of codes, the last of which stands for missing.
        self.span = max(len(cards.features[column].categories) for column in columns) + 1
        self.ordered = np.array([not asks_subsets(cards.features[column]) for column in columns])
        codes = cards.values.T[columns]
        keys = np.fmin(codes, self.span - 1, out=codes).astype(np.intp)
        keys += np.arange(len(columns))[:, None] * self.span
        keys *= self.labels
        keys += cards.y
        # With a row per card, neighbouring keys differ, and that makes counting them quicker.
        self.keys = keys.T.copy()

    def best(self, level: Level) -> Winners:
        width = len(self.columns)
        cases, codes, counts = self._cells(level)
        every_case = len(level.sizes) * width
        absent = codes == self.span - 1
        missing = np.zeros((self.labels, every_case))
        missing[:, cases[absent]] = counts[:, :-1][:, absent]
        firsts = cases.searchsorted(np.arange(every_case))
        sizes = np.bincount(cases[~absent], minlength=every_case)
        scores, says_yes = np.full((2, every_case), -np.inf), np.zeros(len(codes) + 1, np.bool_)
        for size, batch in self._batches(sizes):
            ranks = np.arange(size)
            cells = np.where(ranks < sizes[batch, None], firsts[batch, None] + ranks, -1)
            table, unknown = counts.take(cells, 1), missing.take(batch, 1)
            if size <= EXACT_CATEGORIES:
                found = self._try_all(table, unknown, self.ordered[batch % width])
            else:
                found = self._try_line_ups(table, unknown)
            scores[0][batch], scores[1][batch], says_yes[cells] = found
        return self._winners(scores, cases[says_yes[:-1]], codes[says_yes[:-1]])

    def _winners(self, scores: Floats, cases: Ints, codes: Ints) -> Winners:
        """From each case's gain and tie-break, and the cells that say yes."""
        width = len(self.columns)
        gains, tie_breaks = scores.reshape(2, -1, width)
        features = self._is_best(np.where(self._is_best(gains), tie_breaks, -np.inf)).argmax(axis=1)
        won = np.arange(0, gains.size, width) + features
        gain, tie_break = np.where(gains.take(won) > -np.inf, scores.take(won, 1), np.nan)
        starts, ends = cases.searchsorted((won, won + 1)).tolist()
        last_yes, subsets = np.zeros(len(won)), {}
        for node in (gain == gain).nonzero()[0].tolist():
            cut: Cut = tuple(codes[starts[node] : ends[node]].tolist())
            if self.ordered[features[node]]:
                last_yes[node] = cut[-1]
            else:
                subsets[node] = cut
        return Winners(gain, tie_break, self.columns[features], last_yes, last_yes, subsets)

    def _is_best(self, scores: Floats) -> Bools:
        return np.asarray(scores >= scores.max(axis=1, keepdims=True) - self.margin)

    def _cells(self, level: Level) -> tuple[Ints, Ints, Floats]:
        """Each cell's case and category, and its counts with a row per label.

        The counts have one more column, for an empty cell.
        """
        per_node = len(self.columns) * self.span * self.labels
        keys = self.keys.take(level.rows, axis=0)
        if len(level.sizes) > 1:
            keys += (level.node * per_node)[:, None]
        if len(level.sizes) * per_node <= keys.size:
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
        """`counts` is by label, case and cell. Per case: the scores, and the cells that say yes."""
        size = counts.shape[2]
        subsets = all_subsets(size)
        yes, known = counts @ subsets.T, counts.sum(axis=2)
        # With padding, a subset may hold every cell that has cards.
        ruled_out = yes.sum(axis=0) == known.sum(axis=0)[:, None]
        ruled_out[ordered, size - 1 :] = True  # the cuts along the order are listed first
        gains, tie_breaks, is_best = self._judge(yes, known, missing, ruled_out)
        return gains, tie_breaks, subsets[is_best.argmax(axis=1)]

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
        gains, tie_breaks, is_best = self._judge(yes[:, None], totals[:, None], missing, np.False_)

        def members(candidate: int) -> Bools:
            line_up, last = divmod(candidate - size, size - 1)
            side = np.zeros(size, dtype=np.bool_)
            side[candidate if candidate < size else line_ups[line_up, : last + 1]] = True
            return side if side[0] else ~side

        # The first category alone precedes every other subset, however many tie with it.
        tied = [0] if is_best[0, 0] or gains[0] == -np.inf else np.flatnonzero(is_best).tolist()
        first = min(map(members, tied), key=lambda side: np.flatnonzero(side).tolist())
        return gains, tie_breaks, first[None]

    def _judge(
        self, yes: Floats, known: Floats, missing: Floats, ruled_out: Bools | np.bool_
    ) -> tuple[Floats, Floats, Bools]:
        """`yes` is by label, case and candidate. Per case: the best scores, and who has them."""
        everyone = (known + missing)[:, None, :, None]
        yes = np.stack([yes, yes + missing[:, :, None]], axis=1) if missing.any() else yes[:, None]
        no = everyone - yes
        gains = costs(everyone, self.criterion) - _costs(yes, no, self.criterion)
        if self.min_leaf > 1:
            ruled_out = ruled_out | (np.minimum(yes.sum(axis=0), no.sum(axis=0)) < self.min_leaf)
        np.copyto(gains, -np.inf, where=ruled_out)
        best = tie_break = gains.max(axis=(0, 2))
        is_best = gains >= best[:, None] - self.margin
        if self.criterion != "gini":
            likeness = everyone.sum(axis=0) - 2 - _costs(yes, no, "gini")
            likeness[~is_best] = -np.inf
            tie_break = likeness.max(axis=(0, 2))
            is_best = likeness >= tie_break[:, None] - self.margin
        return best, tie_break, is_best.any(axis=0)


def _costs(yes: Floats, no: Floats, criterion: Criterion) -> Floats:
    return costs(yes, criterion) + costs(no, criterion)
