"""The grading service: scores a tree on the test cards that may be looked at."""

import json
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import trees
from classroom.lessons.terms import Terms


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


@lru_cache(maxsize=2048)
def _grade(terms: Terms, tree: str, open_cards: int | None) -> Grade:
    settled, hand = terms.settle(trees.from_json(json.loads(tree))), terms.hand
    test = None if open_cards is None else trees.score(settled, hand.first_tests(open_cards))
    return Grade(settled, len(hand.training), len(hand.training) - trees.errors(settled), test)
