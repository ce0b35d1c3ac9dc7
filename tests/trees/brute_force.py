"""The rules of a tree once more, slowly and exactly, sharing no code with `trees`."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, pairwise
from math import ceil, floor, prod

from tests.trees.tables import as_dicts


def threshold(below, above):
    low, high = Fraction(repr(below)), Fraction(repr(above))
    first, last = low + (high - low) / 4, high - (high - low) / 4
    step = Fraction(10) ** len(str(ceil(max(abs(low), abs(high)))))
    while not (inside := range(ceil(first / step), floor(last / step) + 1)):
        step /= 10
    return float(min((n * step for n in inside), key=lambda t: (abs(2 * t - low - high), t)))


def cost(piles, criterion):
    """Exact, and in the criterion's order. For entropy, that is 2 to the power of the bits."""
    counts = [Counter(label for _, label in pile).values() for pile in piles if pile]
    if criterion == "errors":
        return sum(sum(c) - max(c) for c in counts)
    if criterion == "gini":
        return sum(sum(c) - Fraction(sum(n * n for n in c), sum(c)) for c in counts)
    return prod(Fraction(sum(c) ** sum(c), prod(n**n for n in c)) for c in counts)


def questions(feature, pile):
    """Each question as JSON with the values that say yes, in the order that breaks ties."""
    present = {card[feature.name] for card, _ in pile} - {None}
    if feature.kind == "number":
        for below, above in pairwise(sorted(present)):
            yield {"threshold": threshold(below, above)}, {v for v in present if v <= below}
        return
    names = [name for name in feature.categories if name in present]
    if feature.ordered:
        sides = [feature.categories[: feature.categories.index(name) + 1] for name in names[:-1]]
    else:
        sides = sorted(
            (names[0], *rest) for n in range(len(names) - 1) for rest in combinations(names[1:], n)
        )
    for side in sides:
        yield {"values": list(side)}, set(side)


def options(feature, pile, criterion, min_leaf=1):
    """(rank, JSON, yes cards, no cards) for each question, with its missing side."""
    name = feature.name
    missing = [item for item in pile if item[0][name] is None]
    for question, says_yes in questions(feature, pile):
        yes = [item for item in pile if item[0][name] in says_yes]
        no = [item for item in pile if item[0][name] not in says_yes | {None}]
        ways = [("yes", yes + missing, no), ("no", yes, no + missing)]
        ranked = [
            (
                (cost(sides, criterion), cost(sides, "gini")),
                {"feature": name, **question, "missing": side},
                *sides,
            )
            for side, *sides in (ways if len(yes) >= len(no) else ways[::-1])
            if min(map(len, sides)) >= min_leaf
        ]
        if ranked:
            yield min(ranked, key=lambda option: option[0])


def pile_of(cards):
    return list(zip(as_dicts(cards), (cards.labels[y] for y in cards.y), strict=True))


def grow(cards, criterion, max_depth, min_leaf=1):
    def node(pile, above):
        counts = {label: sum(own == label for _, own in pile) for label in cards.labels}
        line = [counts, *above]
        if len(above) < max_depth:
            every = [o for f in cards.features for o in options(f, pile, criterion, min_leaf)]
            best = min(every, key=lambda option: option[0], default=None)
            if best and best[0][0] < cost([pile], criterion):
                _, question, yes, no = best
                return {**question, "counts": counts, "yes": node(yes, line), "no": node(no, line)}
        label = max(cards.labels, key=lambda label: [each[label] for each in line])
        tie = {"tie": True} if list(counts.values()).count(counts[label]) > 1 else {}
        return {"label": label, "chosen": False, "counts": counts, **tie}

    return node(pile_of(cards), [])


def best(cards, max_depth):
    """The fewest errors and then questions of any tree, whatever it does with missing cards."""
    pile, sides = pile_of(cards), set()
    for feature in cards.features:
        cells = [card[feature.name] for card, _ in pile]
        for says_yes in [set(), *(says_yes for _, says_yes in questions(feature, pile))]:
            for values in (says_yes, says_yes | {None}):
                sides.add(frozenset(row for row, cell in enumerate(cells) if cell in values))

    @cache
    def solve(rows, depth):
        found = (cost([[pile[row] for row in rows]], "errors"), 0)
        for yes in {rows & side for side in sides} if depth and found[0] else ():
            (a, b), (c, d) = solve(yes, depth - 1), solve(rows - yes, depth - 1)
            found = min(found, (a + c, b + d + 1))
        return found

    return solve(frozenset(range(len(pile))), max_depth)
