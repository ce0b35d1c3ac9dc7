"""The computer's search, node by node."""

from dataclasses import dataclass
from typing import Literal

from trees.asking import visits
from trees.cards import Cards
from trees.criteria import Criterion
from trees.growing import depth_limit, grow
from trees.pile import Gap, Pile, Side
from trees.search import Level, Search, question_for
from trees.tree import Split, Tree, nodes

# All cards have one label; the depth limit; no question leaves enough cards on both sides; no
# question gains anything; the best gains less than `min_gain`.
Stop = Literal["pure", "max_depth", "no_question", "no_gain", "min_gain"]


@dataclass(frozen=True)
class Decision:
    """What the computer saw and did at one node."""

    path: str
    node: Side
    # The best question of each feature that has one; empty where there was no need to search.
    candidates: dict[str, Gap]
    # The feature asked about, or else why the node stays a leaf.
    winner: str | None
    stopped: Stop | None


def trace(
    cards: Cards,
    criterion: Criterion = "gini",
    max_depth: int | None = None,
    min_leaf: int = 1,
    min_gain: float = 0.0,
) -> tuple[Decision, ...]:
    """The decisions that make `grow`'s tree: parents first, yes before no."""
    tree = grow(cards, criterion, max_depth, min_leaf, min_gain)
    columns = range(len(cards.features) if len(cards) else 0)
    searches = [Search(cards, [column], criterion, min_leaf) for column in columns]
    counts = {path: node.tally for path, node in nodes(tree)}

    def decide(path: str, node: Tree, pile: Pile) -> Decision:
        if pile.node.errors == 0:
            return Decision(path, pile.node, {}, None, "pure")
        if len(path) >= depth_limit(max_depth):
            return Decision(path, pile.node, {}, None, "max_depth")
        level = Level.single(cards, pile.rows)
        candidates = {
            feature.name: pile.attempt(question_for(feature, cut))
            for feature, search in zip(cards.features, searches, strict=True)
            if (cut := search.best(level).cut(0))
        }
        if isinstance(node, Split):
            return Decision(path, pile.node, candidates, node.question.feature, None)
        gains = any(gap.gain for gap in candidates.values())
        stop: Stop = "min_gain" if gains else "no_gain" if candidates else "no_question"
        return Decision(path, pile.node, candidates, None, stop)

    decisions = []
    for path, node, rows in visits(tree, cards):
        ancestors = tuple(counts[path[:depth]] for depth in reversed(range(len(path))))
        decisions.append(decide(path, node, Pile(cards, rows, ancestors, criterion, min_leaf)))
    return tuple(decisions)
