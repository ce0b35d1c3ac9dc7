"""How the computer grew its tree. It needs no test card, but would give the task away."""

from functools import lru_cache
from math import isclose

import trees
from classroom.accounts.models import Teacher
from classroom.boards.shapes import TreeJson
from classroom.boards.splits_api import NodeSplits, node_splits
from classroom.grading.computer import best_depth, best_trees, greedy_tree
from classroom.grading.grades import grade
from classroom.lessons.callers import Caller
from classroom.lessons.locking import require_dataset
from classroom.lessons.models import Lesson, Projector, Pupil
from classroom.lessons.shapes import COMPUTER, Stage
from classroom.lessons.terms import Terms, terms_of
from classroom.teaching.seal import scored_cards
from classroom.web.refusals import Conflict, NotFound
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


def replay_terms(caller: Caller, lesson: Lesson, sample_id: str | None) -> Terms:
    """The class sees the computer at work after the reveal, or when the teacher shows it."""
    require_dataset(lesson)
    round, stage = lesson.current_round(), Stage(**lesson.stage)
    staged = stage.screen == COMPUTER or (stage.screen == "trees" and COMPUTER in stage.groups)
    shown = isinstance(caller, Projector) and staged
    if not (round.revealed or shown or isinstance(caller, Teacher)):
        raise Conflict("sealed", "The computer's tree is hidden until the reveal.")
    if isinstance(caller, Pupil):
        return terms_of(lesson, caller.group.sample_id)
    if sample_id is not None and not round.samples.filter(id=sample_id).exists():
        raise NotFound("sample", "sample_id")
    return terms_of(lesson, sample_id or lesson.groups.values_list("sample", flat=True)[0])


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
