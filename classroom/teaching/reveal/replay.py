"""How the computer grew its tree. It needs no test card, but would give the task away."""

from functools import lru_cache
from math import isclose

import trees
from classroom.boards.shapes import TreeJson
from classroom.boards.splits import NodeSplits, node_splits
from classroom.grading.computer import best_depth, best_trees, greedy_tree
from classroom.grading.grades import grade
from classroom.lessons.models import Lesson
from classroom.lessons.terms import Terms
from classroom.teaching.seal import scored_cards
from classroom.web.shapes import Shape


class Visit(Shape):
    """What the computer did at one node."""

    path: str
    features: list[str]
    """Those in which it found a gap to try."""
    tied: bool
    """Another feature's best question was as good as the one that it picked."""
    stopped: trees.Stop | None


class Grown(Shape):
    tree: TreeJson
    train_correct: int
    test_correct: int | None
    """Of the test cards that the class has scores for."""


class Replay(Shape):
    sample_id: str
    train_cards: int
    scored_cards: int
    visits: list[Visit]
    """In the computer's order: parents first, yes before no."""
    greedy: Grown
    best: Grown | None
    """Null while it is being searched for."""
    best_depth: int
    proved: bool
    """Whether the search for the best tree was complete."""


def replay(lesson: Lesson, terms: Terms) -> Replay:
    scored = scored_cards(None, lesson, lesson.current_round())

    def grown(tree: TreeJson) -> Grown:
        graded = grade(terms, tree, scored)
        return Grown(
            tree=trees.to_json(graded.tree),
            train_correct=graded.train_correct,
            test_correct=graded.test.correct if graded.test else None,
        )

    best = best_trees(lesson.id, [terms]).get(terms)
    return Replay(
        sample_id=terms.sample_id,
        train_cards=len(terms.hand.training),
        scored_cards=scored or 0,
        visits=_visits(terms),
        greedy=grown(greedy_tree(terms)),
        best=grown(best.tree) if best else None,
        best_depth=best_depth(terms),
        proved=best is not None and best.proved,
    )


@lru_cache(maxsize=64)
def _visits(terms: Terms) -> list[Visit]:
    decisions = trees.trace(terms.hand.training, terms.criterion, terms.max_depth)
    return [
        Visit(path=d.path, features=list(d.candidates), tied=_is_tied(d), stopped=d.stopped)
        for d in decisions
    ]


def _is_tied(decision: trees.Decision) -> bool:
    if decision.winner is None:
        return False
    best = decision.candidates[decision.winner].gain
    return sum(isclose(gap.gain, best) for gap in decision.candidates.values()) > 1


def computer_splits(terms: Terms, path: str) -> NodeSplits:
    return node_splits(terms, trees.from_json(greedy_tree(terms)), path)
