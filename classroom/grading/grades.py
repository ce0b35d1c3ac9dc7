"""The grading service: scores a tree on the test cards that may be looked at."""

import json
from dataclasses import dataclass
from typing import Any

import trees
from classroom.lessons.terms import Terms
from classroom.web.memory import INT_BYTES, remembered


@dataclass(frozen=True)
class Grade:
    tree: trees.Tree
    train_cards: int
    train_correct: int
    # Over the open test cards, or None while all are sealed.
    test: trees.Score | None


def grade(terms: Terms, tree: dict[str, Any], open_cards: int | None) -> Grade:
    """`open_cards` is how many test cards count, in the order of turning."""
    return _grade(terms, json.dumps(tree), open_cards)


def _bytes_of(graded: Grade) -> int:
    nodes = (2 * trees.questions(graded.tree) + 1) * (600 + INT_BYTES * len(graded.tree.tally))
    test = graded.test
    return 2000 + nodes + (INT_BYTES * len(test.wrong) + 8 * len(test.labels) ** 2 if test else 0)


@remembered(50, _bytes_of)
def _grade(terms: Terms, tree: str, open_cards: int | None) -> Grade:
    settled, hand = terms.settle(trees.from_json(json.loads(tree))), terms.hand
    test = None if open_cards is None else trees.score(settled, hand.first_tests(open_cards))
    return Grade(settled, len(hand.training), len(hand.training) - trees.errors(settled), test)
