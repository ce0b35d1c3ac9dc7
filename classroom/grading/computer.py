"""The trees that groups are measured against."""

import logging
from collections.abc import Collection, Iterable
from concurrent.futures import ThreadPoolExecutor, wait
from functools import lru_cache, partial
from typing import Any

import numpy as np
from cachetools import LRUCache
from django.db import connection

import trees
from classroom.events import LessonChanged, announce
from classroom.grading.models import BestTree
from classroom.lessons.locking import locked
from classroom.lessons.models import Lesson
from classroom.lessons.terms import Terms, terms_of
from classroom.web.apart import apart
from classroom.web.refusals import NotFound
from classroom.web.tokens import digest_of

BEST_DEPTH = 3
BEST_SECONDS = 5
FEW_CELLS = 1000

logger = logging.getLogger(__name__)

# One at a time, so that searching never takes more than one core from the lessons.
searcher = ThreadPoolExecutor(1, "best-tree")
_under_way: set[str] = set()
_proved: LRUCache[object, trees.Best] = LRUCache(100)


@lru_cache(maxsize=256)
def greedy_tree(terms: Terms) -> dict[str, Any]:
    tree = trees.grow(terms.hand.training, criterion=terms.criterion, max_depth=terms.max_depth)
    return trees.to_json(tree)


def best_depth(terms: Terms) -> int:
    return min(terms.max_depth, BEST_DEPTH)


def best_trees(lesson_id: str, all_terms: Iterable[Terms]) -> dict[Terms, BestTree]:
    """Those that are ready. The others are searched for, and announced when they are found."""
    wanted = {_key(terms): terms for terms in all_terms}
    ready = {best.key: best for best in BestTree.objects.filter(key__in=wanted)}
    for key in wanted.keys() - ready.keys() - _under_way:
        _under_way.add(key)
        searcher.submit(_search, lesson_id, wanted[key], key)
    return {wanted[key]: best for key, best in ready.items()}


def await_best_trees(lesson_id: str, all_terms: Collection[Terms], seconds: float) -> None:
    """For a program that asks once, and has no socket to tell it when the search has ended."""
    if len(best_trees(lesson_id, all_terms)) < len(all_terms):
        wait([searcher.submit(lambda: None)], seconds)


def _key(terms: Terms) -> str:
    depth = best_depth(terms)
    return digest_of(repr((terms.sample_id, terms.labels_version, terms.features, depth)))


def _best(cards: trees.Cards, depth: int) -> trees.Best:
    if cards.values.size > FEW_CELLS:
        return _best_apart(cards, depth)
    # A ready lesson deals the same cards to every class.
    key = cards.features, cards.labels, cards.values.tobytes(), cards.y.tobytes(), depth
    # A deck of class size is mostly done before another process could start.
    best = _proved.get(key) or trees.search_best(cards, depth, 0.2)
    if not best.proved:
        best = _best_apart(cards, depth)
    if best.proved:
        _proved[key] = best
    return best


def _best_apart(cards: trees.Cards, depth: int) -> trees.Best:
    bare = cards.take(np.arange(len(cards)))  # without the caches that other threads are filling
    return apart(partial(trees.search_best, bare, depth, BEST_SECONDS), "best tree")


def _search(lesson_id: str, terms: Terms, key: str) -> None:
    try:
        lesson = Lesson.objects.filter(id=lesson_id).first()
        if lesson is None or _key(terms_of(lesson, terms.sample_id)) != key:
            return  # the labels or rules have changed again, and other lessons are waiting
        best = _best(terms.hand.training, best_depth(terms))
        found = {"tree": trees.to_json(best.tree), "proved": best.proved}
        with locked(lesson_id):
            BestTree.objects.get_or_create(key=key, sample_id=terms.sample_id, defaults=found)
            announce(LessonChanged(lesson_id))
    except NotFound:
        pass  # the lesson was deleted meanwhile
    except Exception:
        logger.exception("The search for the best tree failed")
    finally:
        _under_way.discard(key)
        connection.close()
