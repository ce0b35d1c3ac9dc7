from itertools import count

import numpy as np
import pytest
from pycontree import ConTree

import trees
from tests.trees import brute_force
from tests.trees.tables import DATASETS, FOODS, dataset, make, messy, noisy
from trees import CRITERIA, AtMost, Cards, Split, best_tree, grow, search_best

AMPLE = 600


def size(tree):
    return trees.errors(tree), trees.questions(tree)


@pytest.mark.parametrize("depth", [0, 1, 2, 3])
@pytest.mark.parametrize("batch", [1, 1 << 18], ids=["one by one", "in batches"])
def test_generated_tables_match_brute_force_in_errors_and_questions(depth, batch, monkeypatch):
    monkeypatch.setattr("trees.best.solver.BATCH", batch)
    monkeypatch.setattr("trees.best.stack.BATCH", batch)
    for seed in range(batch % 100, batch % 100 + 60):
        cards = messy(seed, most_cards=24, most_features=3, most_categories=4)

        best = search_best(cards, depth, AMPLE)

        assert best.proved, seed
        assert size(best.tree) == brute_force.best(cards, depth), seed
        assert trees.depth(best.tree) <= depth
        assert trees.settle(trees.from_json(trees.to_json(best.tree), cards), cards) == best.tree


def contree_errors(X, y, depth):
    return int((ConTree(max_depth=depth).fit(X, y).predict(X) != y).sum())


@pytest.mark.parametrize("name", DATASETS)
@pytest.mark.parametrize(("depth", "cells"), [(2, 6000), (3, 500)])
def test_each_dataset_has_as_few_errors_as_with_contree(name, depth, cells):
    cards = dataset(name)
    rows = np.random.default_rng(0).permutation(len(cards))[: cells // len(cards.features)]
    X, y = np.nan_to_num(cards.values[rows]), np.unique(cards.y[rows], return_inverse=True)[1]

    best = search_best(Cards.from_arrays(X, y), depth, AMPLE)

    assert best.proved
    assert trees.errors(best.tree) == contree_errors(X, y, depth)


@pytest.mark.parametrize("shape", [(40, 7, 2), (140, 2, 2), (80, 3, 4)])
def test_generated_tables_have_as_few_errors_as_with_contree(shape):
    X, y = noisy(*shape)

    best = search_best(Cards.from_arrays(X, y), 3, AMPLE)

    assert best.proved
    assert trees.errors(best.tree) == contree_errors(X, y, 3)


def test_it_sees_past_a_first_question_that_gains_nothing():
    cards = make("ABBA", x=[0, 0, 3, 3], y=[4.9, 11, 4.9, 11])

    tree = best_tree(cards)

    assert size(tree) == (0, 3)
    assert (tree.question, tree.yes.question) == (AtMost("x", 1, "yes"), AtMost("y", 8, "yes"))


def test_the_greedy_tree_stays_when_nothing_beats_it():
    assert best_tree(FOODS) == grow(FOODS, "errors", 3)


def test_it_is_at_most_three_deep():
    assert trees.depth(best_tree(make("ABABABABABAB", x=range(12)), max_depth=8)) == 3


def test_it_parts_the_missing_cards_from_the_rest_as_a_group_could():
    cards = make("AABB", x=[1.5, 2.5, None, None])

    assert best_tree(cards).question == AtMost("x", 3, "no")


def test_row_order_never_matters():
    for seed in range(25):
        cards = messy(seed)

        assert best_tree(cards.take(np.arange(len(cards))[::-1])) == best_tree(cards), seed


@pytest.mark.parametrize("looks", [0, 1, 3, 10, 30, 100, 300])
def test_whenever_time_runs_out_it_stops_and_is_no_worse_than_greedy(looks, monkeypatch):
    clock = count()
    for module in ("trees.best", "trees.best.solver"):
        monkeypatch.setattr(f"{module}.monotonic", lambda: next(clock))
    cards = Cards.from_arrays(*noisy(2000, 6, 3))

    best = search_best(cards, 3, seconds=looks)

    assert next(clock) < looks + 15
    assert not best.proved
    assert size(best.tree) <= min(size(grow(cards, criterion, 3)) for criterion in CRITERIA)
    assert trees.score(best.tree, cards).correct == len(cards) - trees.errors(best.tree)


def test_a_label_for_each_card_is_proved_without_searching():
    cards = Cards.from_arrays(noisy(200, 5, 2)[0], np.arange(200))

    best = search_best(cards, seconds=0)

    assert best.proved
    assert size(best.tree) == (192, 7)


def test_it_claims_no_proof_where_it_left_out_subsets_or_labels():
    random = np.random.default_rng(0)
    towns = make(
        random.choice(list("ABC"), 200), town=[f"t{n}" for n in random.integers(20, size=200)]
    )
    crowd = Cards.from_arrays(random.random((200, 1)), random.integers(50, size=200))

    for cards in (towns, crowd):
        best = search_best(cards, 2, AMPLE)
        assert isinstance(best.tree, Split)
        assert not best.proved


@pytest.mark.parametrize("flipped", [0, 5, 20])
def test_the_food_lessons_is_proved_however_the_class_labels(flipped):
    foods = dataset("foods").take(range(40))
    y = foods.y ^ (np.random.default_rng(0).permutation(40) < flipped)

    best = search_best(Cards.from_arrays(foods.values, y), 3, AMPLE)

    assert best.proved
    assert trees.errors(best.tree) == contree_errors(foods.values, y, 3)
