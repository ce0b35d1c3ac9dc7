from collections import Counter

import numpy as np
import pytest

import trees
from tests.trees.tables import FOODS, make, noisy
from trees import AtMost, Cards, Leaf, Split, TreeError, settle


def cut(threshold, yes=None, no=None, missing=None):
    return Split(AtMost("x", threshold, missing), yes or Leaf(), no or Leaf())


def test_the_first_food_question_gets_avocado_and_fried_egg_wrong():
    tree = settle(Split(AtMost("fat_g", 8), Leaf(), Leaf()), FOODS, "errors")

    assert (tree.yes.label, tree.yes.counts) == ("yes", {"yes": 4, "no": 0})
    assert (tree.no.label, tree.no.counts) == ("no", {"yes": 2, "no": 5})
    assert (trees.errors(tree), trees.score(tree, FOODS).wrong) == (2, (6, 8))


@pytest.mark.parametrize(
    ("labels", "tree", "path", "expected"),
    [
        ("ABBB", cut(1), "y", "B"),
        ("ABBB", cut(-1), "y", "B"),
        ("ABCCCB", cut(1), "y", "B"),
        ("ABABB", cut(3, cut(1)), "yy", "B"),
        ("ABBAAA", cut(2, cut(1)), "yy", "B"),
        ("aBaB", cut(1), "y", "B"),
    ],
    ids=["parent", "empty", "among the tied", "grandparent", "nearest first", "code point"],
)
def test_a_tie_goes_to_the_nearest_ancestor_and_then_the_first_label(labels, tree, path, expected):
    leaf = trees.node_at(settle(tree, make(labels, x=range(len(labels)))), path)

    assert (leaf.label, leaf.tie) == (expected, True)


def test_relabelling_moves_only_the_leaves_that_nobody_chose():
    before = settle(cut(1, Leaf("A", chosen=True)), make("AAAAB", x=range(5)))

    after = settle(before, make("BBBBA", x=range(5)))

    assert (before.no.label, after.no.label, after.yes.label) == ("A", "B", "A")
    assert trees.errors(after) == 3


@pytest.mark.parametrize("criterion", trees.CRITERIA)
@pytest.mark.parametrize(
    ("labels", "x", "side"),
    [
        ("ABBA", [0, 2, 2, None], "yes"),
        ("AABB", [0, 0, 2, None], "no"),
        ("AAAA", [0, 2, 2, None], "no"),
        ("ABB", [0, 2, 2], "no"),
        ("ABAB", [0, 2, None, None], "yes"),
    ],
    ids=["better", "better though smaller", "no difference", "none missing", "all equal"],
)
def test_missing_cards_take_the_better_side_then_the_larger_then_yes(labels, x, side, criterion):
    assert settle(cut(1), make(labels, x=x), criterion).question.missing == side


def test_a_missing_side_that_was_given_stays():
    tree = settle(cut(1, missing="no"), make("ABA", x=[0, 2, None]))

    assert (tree.question.missing, tree.no.counts) == ("no", {"A": 1, "B": 1})


@pytest.mark.parametrize("labels", [2, 200])
def test_counts_agree_with_walking_each_card_however_many_questions_were_asked(labels):
    X, y = noisy(801, 1, labels)
    X[::7] = np.nan
    cards = Cards.from_arrays(X, y, ["x"])

    for threshold in np.linspace(-2, 2, trees.settling.REMEMBERED_QUESTIONS + 2):
        tree = settle(cut(0, cut(threshold)), cards)

    walked = Counter(zip(trees.leaf_paths(tree, cards), map(str, y), strict=True))
    for path, leaf in trees.leaves(tree):
        assert leaf.counts == {label: walked[path, label] for label in cards.labels}


def test_a_table_without_cards_or_labels_settles():
    cards = make("", x=[])

    assert settle(cut(1), cards) == cut(1, missing="yes")
    assert trees.grow(cards) == trees.best_tree(cards) == Leaf()
    assert trees.split_table(Leaf(), cards).best is None


def test_a_feature_that_the_cards_lack_is_named_with_its_path():
    with pytest.raises(TreeError, match="At path \"n\": there is no feature 'x'"):
        settle(Split(AtMost("fat_g", 1), Leaf(), cut(1)), FOODS)
