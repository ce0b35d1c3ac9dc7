import pytest
from sklearn.tree import DecisionTreeClassifier

import trees
from tests.trees.tables import CARS, dataset, make, noisy
from trees import AtMost, Cards, Leaf, PathLengths, Split, Step


def test_a_new_car_at_18_lakh_is_luxury_with_a_confidence_of_8_in_12():
    tree = trees.settle(Split(AtMost("price_lakh", 15), Leaf(), Leaf()), CARS)

    walk = trees.explain(tree, make(["no"], price_lakh=[18]), 0)

    assert (walk.path, walk.label, walk.confidence) == ("n", "yes", 8 / 12)
    assert walk.counts == {"yes": 8, "no": 4}
    assert walk.steps == (Step(tree.question, 18, "no"),)


def test_each_walk_ends_in_its_cards_leaf():
    cards = dataset("penguins")
    tree = trees.grow(cards)

    walks = [trees.explain(tree, cards, row) for row in range(len(cards))]

    assert [walk.path for walk in walks] == trees.leaf_paths(tree, cards)
    assert {None, "Biscoe"} <= {step.value for walk in walks for step in walk.steps}


def test_a_label_chosen_against_the_majority_has_low_confidence():
    cards = make("AAAB")

    assert trees.explain(trees.settle(Leaf("B", chosen=True), cards), cards, 0).confidence == 0.25


@pytest.mark.parametrize("criterion", ["gini", "entropy"])
def test_importance_is_scikit_learns_for_the_same_tree(criterion):
    X, y = noisy(500, 4, 3)
    fitted = DecisionTreeClassifier(criterion=criterion, max_depth=5, random_state=0).fit(X, y)

    shares = trees.importance(
        trees.settle(trees.from_sklearn(fitted), Cards.from_arrays(X, y)), criterion
    )

    assert [shares[f"x{n}"] for n in range(4)] == pytest.approx(fitted.feature_importances_)
    assert list(shares.values()) == sorted(shares.values(), reverse=True)


def test_a_question_that_gains_nothing_has_no_importance():
    tree = trees.settle(Split(AtMost("x", 1), Leaf(), Leaf()), make("ABAB", x=[1, 1, 2, 2]))

    assert trees.importance(tree) == {"x": 0}


def test_path_lengths_count_cards_and_skip_empty_leaves():
    deep = Split(AtMost("x", 2), Split(AtMost("x", -5), Leaf(), Leaf()), Leaf())
    tree = trees.settle(Split(AtMost("x", 1), Leaf(), deep), make("AAAB", x=[0, 0, 0, 3]))

    assert trees.path_lengths(tree) == PathLengths(average=1.25, longest=2)


@pytest.mark.parametrize(
    ("things", "average", "longest"), [(0, 0, 0), (1, 0, 0), (3, 5 / 3, 2), (8, 3, 3), (10, 3.4, 4)]
)
def test_halving_needs_the_fewest_questions(things, average, longest):
    assert trees.shortest_path_lengths(things) == PathLengths(average, longest)
