"""The computer's greedy tree."""

from dataclasses import dataclass
from typing import Literal

from trees.cards import Cards
from trees.criteria import Criterion
from trees.scoring import score
from trees.settling import settle
from trees.tables import Gap, Pile, Side, table_of
from trees.tree import MAX_DEPTH, Leaf, Split, Tree, prune, questions, replace_at

Stop = Literal["pure", "max_depth", "no_question", "no_gain"]


@dataclass(frozen=True)
class Decision:
    """What the computer saw and did at one node."""

    path: str
    node: Side
    # The best question of each feature that has one; none where the computer did not search.
    candidates: dict[str, Gap]
    winner: str | None
    stopped: Stop | None


@dataclass(frozen=True)
class DepthScore:
    depth: int
    questions: int
    train_correct: int
    test_correct: int
    train_accuracy: float
    test_accuracy: float


@dataclass(frozen=True)
class Best:
    tree: Tree
    proved: bool


def trace(
    cards: Cards,
    criterion: Criterion = "gini",
    max_depth: int = MAX_DEPTH,
    min_leaf: int = 1,
    min_gain: float = 0.0,
) -> tuple[Decision, ...]:
    """The computer's decisions: parents first, yes before no."""
    tree: Tree = Leaf()
    decisions, waiting = [], [""]
    while waiting:
        path = waiting.pop()
        pile = Pile.at(tree, cards, path, criterion)
        if pile.node.errors == 0 or len(path) >= max_depth:
            stop: Stop = "max_depth" if pile.node.errors else "pure"
            decisions.append(Decision(path, pile.node, {}, None, stop))
            continue
        table = table_of(pile, 1, min_leaf)
        bests = {f.feature: f.gaps[f.best] for f in table.features if f.best is not None}
        if table.best is None or bests[table.best].gain < min_gain:
            stop = "no_gain" if bests else "no_question"
            decisions.append(Decision(path, pile.node, bests, None, stop))
            continue
        decisions.append(Decision(path, pile.node, bests, table.best, None))
        tree = replace_at(tree, path, Split(bests[table.best].question(table.best), Leaf(), Leaf()))
        waiting += [path + "n", path + "y"]
    return tuple(decisions)


def grow(
    cards: Cards,
    criterion: Criterion = "gini",
    max_depth: int = MAX_DEPTH,
    min_leaf: int = 1,
    min_gain: float = 0.0,
) -> Tree:
    tree: Tree = Leaf()
    for step in trace(cards, criterion, max_depth, min_leaf, min_gain):
        if step.winner is not None:
            question = step.candidates[step.winner].question(step.winner)
            tree = replace_at(tree, step.path, Split(question, Leaf(), Leaf()))
    return settle(tree, cards, criterion)


def depth_curve(
    train: Cards, test: Cards, criterion: Criterion = "gini", max_depth: int = 8
) -> tuple[DepthScore, ...]:
    """The computer's results at each depth from 0 to `max_depth`, from a single growth."""
    tree, curve = grow(train, criterion, max_depth), []
    for depth in range(max_depth + 1):
        cut = settle(prune(tree, depth), train, criterion)
        a, b = score(cut, train), score(cut, test)
        curve.append(
            DepthScore(depth, questions(cut), a.correct, b.correct, a.accuracy, b.accuracy)
        )
    return tuple(curve)


def search_best(cards: Cards, max_depth: int = 3, seconds: float = 5.0) -> Best:
    from trees.criteria import CRITERIA
    from trees.tree import errors

    greedy = [grow(cards, criterion, max_depth) for criterion in CRITERIA]
    return Best(min(greedy, key=lambda tree: (errors(tree), questions(tree))), proved=False)


def best_tree(cards: Cards, max_depth: int = 3) -> Tree:
    return search_best(cards, max_depth).tree
