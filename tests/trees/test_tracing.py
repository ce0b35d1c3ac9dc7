import numpy as np
import pytest

import trees
from tests.trees.tables import FOODS, make, messy
from trees import Split, trace


def test_the_food_trace_shows_each_features_best_and_the_winner():
    root, *others = trace(FOODS, "errors", 3)

    assert list(root.candidates) == [feature.name for feature in FOODS.features]
    assert (root.winner, root.candidates["fat_g"].errors, root.stopped) == ("fat_g", 2, None)
    assert [(step.path, step.winner or step.stopped) for step in others] == [
        ("y", "pure"),
        ("n", "energy_kcal"),
        ("ny", "pure"),
        ("nn", "pure"),
    ]


@pytest.mark.parametrize(
    ("x", "rules", "why"),
    [
        ([1, 2, 3, 4], {"max_depth": 0}, "max_depth"),
        ([1, 1, 1, 1], {}, "no_question"),
        ([1, 2, 3, 4], {"min_leaf": 3}, "no_question"),
        ([1, 1, 2, 2], {}, "no_gain"),
        ([1, 2, 3, 4], {"min_gain": 0.4}, "min_gain"),
    ],
)
def test_it_says_why_the_computer_stopped(x, rules, why):
    (only,) = trace(make("ABAB", x=x), **rules)

    assert (only.winner, only.stopped) == (None, why)


@pytest.mark.parametrize("criterion", trees.CRITERIA)
def test_the_winners_are_the_grown_trees_questions(criterion):
    for seed in range(60):
        rules = messy(seed), criterion, 4, 1 + seed % 3

        for step, (path, node) in zip(trace(*rules), trees.nodes(trees.grow(*rules)), strict=True):
            assert (step.path, step.node.counts) == (path, node.counts)
            if isinstance(node, Split):
                assert step.candidates[step.winner].question(step.winner) == node.question
            else:
                assert (step.node.label, step.node.tie) == (node.label, node.tie)


def test_a_gain_within_rounding_is_none_for_tree_trace_and_split_table_alike():
    repeats = [500, 499, 501, 500, 30_000]
    X = np.repeat([[0, 0], [0, 0], [0, 1], [0, 1], [1, 0]], repeats, axis=0)
    cards = trees.Cards.from_arrays(X, np.repeat(list("ABABC"), repeats))

    tree = trees.grow(cards)

    assert trees.questions(tree) == 1
    assert trees.trace(cards)[1].stopped == "no_gain"
    assert trees.split_table(tree, cards, "y").best is None
