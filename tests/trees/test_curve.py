import pytest

import trees
from tests.trees.tables import dataset, make, messy


@pytest.mark.parametrize("criterion", trees.CRITERIA)
def test_one_growth_gives_what_growing_to_each_depth_would(criterion):
    for cards in [dataset("penguins"), dataset("mushroom"), *(messy(n, 80) for n in range(20))]:
        train, test = map(cards.take, trees.deal(cards, 0.3, seed=1))

        expected = []
        for depth in range(7):
            tree = trees.grow(train, criterion, depth)
            known, new = trees.score(tree, train), trees.score(tree, test)
            figures = known.correct, new.correct, known.accuracy, new.accuracy
            expected.append(trees.DepthScore(depth, trees.questions(tree), *figures))

        assert list(trees.depth_curve(train, test, criterion, 6)) == expected


def test_test_cards_may_have_other_labels():
    curve = trees.depth_curve(make("BBC", x=[1, 2, 3]), make("AC", x=[1, 3]), max_depth=1)

    assert [point.test_correct for point in curve] == [0, 1]
