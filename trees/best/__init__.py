"""The best tree: the fewest training errors, and then the fewest questions."""

from dataclasses import dataclass
from time import monotonic

from trees.asking import rows_at
from trees.best.solver import Solver, least_price, price
from trees.best.stack import Stack
from trees.cards import Cards
from trees.criteria import CRITERIA
from trees.growing import grow
from trees.settling import settle
from trees.tree import Leaf, Split, Tree, node_at, nodes, replace_at

MAX_BEST_DEPTH = 3
DEFAULT_SECONDS = 5.0


@dataclass(frozen=True)
class Best:
    tree: Tree
    # Whether the search showed that no tree of that depth is better.
    proved: bool


def best_tree(cards: Cards, max_depth: int = MAX_BEST_DEPTH) -> Tree:
    return search_best(cards, max_depth).tree


def search_best(
    cards: Cards, max_depth: int = MAX_BEST_DEPTH, seconds: float = DEFAULT_SECONDS
) -> Best:
    """The best settled tree found in that time, at most 3 deep.

    It is never worse than the greedy tree of any criterion: those are grown first, in any case.
    """
    start = monotonic()
    depth = min(max_depth, MAX_BEST_DEPTH)
    tree = min((grow(cards, criterion, depth) for criterion in CRITERIA), key=price)
    # Building the tree that was found takes about as long again as growing these.
    deadline = start + seconds - (monotonic() - start)
    least = least_price(tree.tally, depth)
    if price(tree) == least or not cards.features:
        return Best(tree, proved=True)
    if depth == MAX_BEST_DEPTH and isinstance(tree, Split):
        # On a large table the time runs out long before a proof. Mending each half comes first.
        for path, share in (("y", 1 / 3), ("n", 1 / 2)):
            now, half = monotonic(), cards.take(rows_at(tree, cards, path))
            mended = _improve(node_at(tree, path), half, depth - 1, now + (deadline - now) * share)
            tree = replace_at(tree, path, mended.tree)
    best = _improve(tree, cards, depth, deadline)
    tree = _with_usual_missing_sides(best.tree, cards)
    return Best(tree, best.proved or price(tree) == least)


def _improve(tree: Tree, cards: Cards, depth: int, deadline: float) -> Best:
    if monotonic() >= deadline:
        return Best(tree, proved=False)
    solver = Solver(deadline)
    found = solver.solve(Stack.of(cards), depth, price(tree))
    if found.price < price(tree):
        tree = min(tree, settle(found.build(), cards, "errors"), key=price)
    return Best(tree, solver.complete)


def _with_usual_missing_sides(tree: Tree, cards: Cards) -> Tree:
    """Missing cards go where `settle` would send them, unless the tree is worse for it."""
    tree = settle(tree, cards, "errors")
    for path, _ in list(nodes(tree)):
        node = node_at(tree, path)
        if not isinstance(node, Leaf):
            opened = node._replace(question=node.question._replace(missing=None))
            tree = min(settle(replace_at(tree, path, opened), cards, "errors"), tree, key=price)
    return tree
