import math

import pytest

import trees
from tests.trees.tables import make
from trees import AtMost, Leaf, OneOf, Split, TreeError


def stump(question):
    return Split(question, Leaf("yes"), Leaf("no"))


@pytest.mark.parametrize("threshold", [4.9, 0.1 + 0.2, 1e-9, 1e15, -0.0])
def test_a_card_exactly_on_the_threshold_answers_yes(threshold):
    cards = make("AAA", x=[threshold - 1, threshold, math.nextafter(threshold, math.inf)])

    assert trees.predict(stump(AtMost("x", threshold)), cards) == ["yes", "yes", "no"]


@pytest.mark.parametrize("side", ["yes", "no"])
def test_an_unseen_category_answers_no_and_a_missing_one_follows_its_side(side):
    cards = make("AAA", colour=["red", "mauve", None])

    tree = stump(OneOf("colour", ("green", "red"), side))

    assert trees.predict(tree, cards) == ["yes", "no", side]
    assert trees.leaf_paths(tree, cards) == ["y", "n", side[0]]
    assert trees.rows_at(tree, cards, "y").tolist() == ([0, 2] if side == "yes" else [0])


@pytest.mark.parametrize("tree", [Leaf(), stump(AtMost("x", 1))])
def test_an_unsettled_tree_does_not_guess(tree):
    with pytest.raises(TreeError, match="settle the tree first"):
        trees.predict(tree, make("AB", x=[1, None]))
