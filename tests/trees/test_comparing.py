import pytest

import trees
from tests.trees.tables import FOODS, make
from trees import AtMost, Leaf, OneOf, Split

INNER = Split(AtMost("energy_kcal", 220), Leaf(), Leaf())
TREE = Split(AtMost("fat_g", 8), Leaf(), INNER)


@pytest.mark.parametrize(
    ("path", "node", "expected"),
    [
        ("", Split(AtMost("fat_g", 5), Leaf(), INNER), []),
        ("", Split(AtMost("fat_g", 12), Leaf(), INNER), [""]),
        ("n", Leaf(), ["n"]),
        ("n", Split(AtMost("sugar_g", 220), Leaf(), Leaf()), ["n"]),
        ("nn", Leaf("yes", chosen=True), ["nn"]),
    ],
)
def test_trees_depart_where_they_first_treat_the_cards_differently(path, node, expected):
    other = trees.settle(trees.replace_at(TREE, path, node), FOODS)

    assert trees.departures(trees.settle(TREE, FOODS), other) == expected


@pytest.mark.parametrize(
    ("values", "expected"),
    [(("blue", "mauve"), []), (("green", "red"), []), (("green",), [""]), (("blue", "red"), [""])],
    ids=["an absent category more", "mirrored", "equal counts of other cards", "more cards"],
)
def test_category_questions_agree_if_they_part_the_cards_alike(values, expected):
    cards = make("AABB", colour=["blue", "green", "red", "red"])
    ours, theirs = (
        trees.settle(Split(OneOf("colour", asked), Leaf(), Leaf()), cards)
        for asked in (values, ("blue",))
    )

    assert trees.departures(ours, theirs) == expected


def test_missing_cards_cannot_stand_in_for_others_of_their_label():
    cards = make("AAAB", x=[1, 2, None, 3])
    low, high = (
        trees.settle(Split(question, Leaf(), Leaf()), cards)
        for question in (AtMost("x", 1.5, "yes"), AtMost("x", 2.5, "no"))
    )

    assert low.yes.counts == high.yes.counts
    assert trees.departures(low, high) == [""]


def test_unsettled_trees_are_compared_as_written():
    assert trees.departures(TREE, trees.replace_at(TREE, "n", TREE)) == ["n"]
