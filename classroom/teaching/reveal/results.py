"""What a group learns about its tree from the test cards that lie face up."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

import trees
from classroom.boards.shapes import TreeJson
from classroom.grading.actions import counting
from classroom.grading.computer import greedy_tree
from classroom.grading.grades import grade
from classroom.lessons.models import Group
from classroom.lessons.terms import Terms, group_terms
from classroom.teaching.reveal.confusions import Confusion, confusion_of
from classroom.teaching.reveal.turning import revealed_standing
from classroom.teaching.screens.cards import Card, open_cards
from classroom.teaching.screens.classifying import Verdict, verdicts
from classroom.teaching.seal import visible_cards
from classroom.web.shapes import Shape

# Deep enough to show overfitting, whatever depth the lesson allows.
CURVE_DEPTH = 8


class Examined(Shape):
    tree: TreeJson
    depth: int
    train_correct: int
    test_correct: int
    importance: dict[str, float]
    """Each asked feature's share of the impurity that the tree removes, largest first."""


class Results(Confusion):
    """The confusion matrix is that of the group's tree."""

    train_cards: int
    scored_cards: int
    own: Examined
    computer: Examined
    """On the group's own sample."""
    departures: list[str]
    """The paths at which the two trees first differ."""
    depths: list[trees.DepthScore]
    """The computer's results at each depth."""


class WalkedCard(Shape):
    number: int
    """Its place in the order of turning, from 1."""
    card: Card
    verdict: Verdict


@dataclass(frozen=True)
class Exam:
    """A group's ranked tree, and how many test cards it has met."""

    group: Group
    terms: Terms
    tree: TreeJson
    turned: int

    def results(self) -> Results:
        own = grade(self.terms, self.tree, self.turned)
        computer = grade(self.terms, greedy_tree(self.terms), self.turned)
        assert own.test
        assert computer.test
        examined = [
            Examined(
                tree=trees.to_json(one.tree),
                depth=trees.depth(one.tree),
                train_correct=one.train_correct,
                test_correct=test.correct,
                importance=trees.importance(one.tree, self.terms.criterion),
            )
            for one, test in ((own, own.test), (computer, computer.test))
        ]
        return Results(
            **dict(confusion_of(own.test, self.terms)),
            train_cards=own.train_cards,
            scored_cards=self.turned,
            own=examined[0],
            computer=examined[1],
            departures=list(trees.departures(own.tree, computer.tree)),
            depths=list(_depths(self.terms, self.turned)),
        )

    def places(self, right: bool | None, label: str | None, said: str | None) -> list[int]:
        """Of the turned cards that fit, the last turned first."""
        cards = self.terms.hand.first_tests(self.turned)
        truths = (cards.labels[index] for index in cards.y)
        pairs = zip(truths, trees.predict(self._settled, cards), strict=True)
        return [
            place
            for place, (truth, guess) in enumerate(pairs)
            if right in (None, truth == guess) and label in (None, truth) and said in (None, guess)
        ][::-1]

    def walk(self, places: list[int]) -> list[WalkedCard]:
        hand, at = self.terms.hand, np.array(places, dtype=np.intp)
        faces = open_cards(None, self.group.lesson, self.terms.sample_id).describe(
            hand.test_rows[at]
        )
        found = zip(places, faces, verdicts(self._settled, hand.test.take(at)), strict=True)
        return [WalkedCard(number=p + 1, card=card, verdict=verdict) for p, card, verdict in found]

    @property
    def _settled(self) -> trees.Tree:
        return grade(self.terms, self.tree, self.turned).tree


def exam_of(group: Group) -> Exam:
    """A group that was added after the reveal has no ranked tree, so its board stands in."""
    standing = revealed_standing(group.lesson)
    ranked = counting(standing.submissions[group.id], group)
    tree = (ranked or standing.boards[group.id]).tree
    return Exam(group, group_terms(group), tree, visible_cards(None, standing.round))


@lru_cache(maxsize=64)
def _depths(terms: Terms, turned: int) -> tuple[trees.DepthScore, ...]:
    hand, deepest = terms.hand, max(CURVE_DEPTH, terms.max_depth)
    return trees.depth_curve(hand.training, hand.first_tests(turned), terms.criterion, deepest)
