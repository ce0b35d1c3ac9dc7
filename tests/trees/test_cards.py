import numpy as np
import pytest

from trees import Cards, Feature


def test_arrays_give_numbered_features_and_labels_as_strings_in_code_point_order():
    cards = Cards.from_arrays([[1, 2], [3, np.nan], [5, 6]], [10.0, 2.0, 10.0])

    assert [feature.name for feature in cards.features] == ["x0", "x1"]
    assert (cards.labels, cards.y.tolist()) == (("10", "2"), [0, 1, 0])


def test_changing_the_array_afterwards_leaves_the_cards_alone():
    X = np.ones((2, 1))
    cards = Cards.from_arrays(X, ["a", "b"])

    X[0] = 7

    assert cards.values.tolist() == [[1], [1]]


def test_unordered_categories_are_sorted_and_ordered_ones_are_not():
    colour = Feature("colour", "category", ("red", "Blue"))
    size = Feature("size", "category", ("small", "large"), ordered=True)

    cards = Cards((colour, size), np.array([[0, 0], [1, 1]]), ("a",), np.array([0, 0]))

    assert [f.categories for f in cards.features] == [("Blue", "red"), ("small", "large")]
    assert cards.values.tolist() == [[1, 0], [0, 1]]


def test_taking_rows_keeps_labels_that_lose_all_their_cards():
    cards = Cards.from_arrays([[1], [2]], ["a", "b"]).take([1])

    assert (len(cards), cards.labels, cards.y.tolist()) == (1, ("a", "b"), [1])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (([[1], [np.inf]], [0, 1]), "'x0' is infinite in row 1"),
        (([[1], [2]], [0, np.nan]), "Row 1 has no label"),
        (([[1], [2]], [None, "a"]), "Row 0 has no label"),
        (([[1], [2]], [0]), "shape"),
        (([1, 2], [0, 1]), "a row for each card"),
        (([[1, 2]], [0], ["a", "a"]), "same name"),
    ],
)
def test_bad_arrays_are_refused_with_the_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        Cards.from_arrays(*arguments)


@pytest.mark.parametrize("code", [-1, 2, 0.5])
def test_a_category_index_must_point_at_a_category(code):
    with pytest.raises(ValueError, match="categories of 'c'"):
        Cards((Feature("c", "category", ("a", "b")),), np.array([[code]]), ("A",), np.array([0]))


@pytest.mark.parametrize(
    ("rows", "expected"),
    [([2, 0], [7, 5]), (range(2), [5, 6]), ([], []), (np.array([False, True, True]), [6, 7])],
)
def test_rows_are_taken_by_number_or_by_mask(rows, expected):
    cards = Cards.from_arrays([[5], [6], [7]], ["a", "b", "a"])

    assert cards.take(rows).values[:, 0].tolist() == expected
