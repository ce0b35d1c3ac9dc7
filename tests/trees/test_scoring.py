import numpy as np
import pytest
from scipy.stats import binomtest
from sklearn import metrics

import trees
from tests.trees.tables import dataset, make, messy
from trees import deal, score


def test_scores_agree_with_scikit_learns_metrics():
    cards = dataset("foods-large")
    tree = trees.grow(cards, max_depth=4)
    truth, said = np.array(cards.labels)[cards.y], np.array(trees.predict(tree, cards))

    result = score(tree, cards)

    precision, recall, _, _ = metrics.precision_recall_fscore_support(
        truth, said, zero_division=np.nan
    )
    np.testing.assert_array_equal(result.confusion, metrics.confusion_matrix(truth, said))
    np.testing.assert_allclose(np.array([*result.precision.values()], dtype=float), precision)
    np.testing.assert_allclose([*result.sensitivity.values()], recall)
    assert result.accuracy == metrics.accuracy_score(truth, said)
    assert result.wrong == tuple(np.flatnonzero(truth != said))
    assert result.correct == len(cards) - trees.errors(tree)


@pytest.mark.parametrize(("correct", "total"), [(0, 15), (12, 15), (15, 15), (1, 1), (700, 1000)])
def test_the_interval_is_wilsons(correct, total):
    expected = binomtest(correct, total).proportion_ci(method="wilson")

    assert trees.wilson_interval(correct, total) == pytest.approx(tuple(expected))


def test_test_cards_may_have_other_labels_categories_and_column_order():
    tree = trees.grow(make("BC", colour=["blue", "red"], x=[1, 1]))

    result = score(tree, make("AB", x=[1, 1], colour=["amber", "blue"]))

    assert (result.labels, result.confusion) == (("A", "B", "C"), ((0, 0, 1), (0, 1, 0), (0, 0, 0)))
    assert result.sensitivity == {"A": 0, "B": 1, "C": None}
    assert result.precision == {"A": None, "B": 1, "C": 0}


def test_no_cards_score_nothing():
    cards = make("AB", x=[1, 2])

    result = score(trees.grow(cards), cards.take([]))

    assert (result.correct, result.total, result.accuracy, result.interval) == (0, 0, 0, (0, 1))


@pytest.mark.parametrize("share", [0, 0.1, 0.3, 0.5, 0.95])
def test_a_deal_gives_each_card_out_once_and_each_label_its_share(share):
    for cards in [dataset("zoo"), *(messy(seed, 60) for seed in range(40))]:
        train, test = deal(cards, share, seed=3)

        assert sorted([*train, *test]) == list(range(len(cards)))
        assert len(train) > 0
        assert abs(len(test) - share * len(cards)) < 1
        for label in set(cards.y):
            fair = (cards.y == label).sum() * len(test) / len(cards)
            assert abs((cards.y[test] == label).sum() - fair) < 1


def test_a_seed_always_gives_the_same_deal_and_another_seed_another():
    cards = make("AAAAAABBBB")

    assert deal(cards, 0.3, seed=1)[1].tolist() == [1, 3, 7]
    assert deal(cards, 0.3, seed=2)[1].tolist() != [1, 3, 7]


def test_a_label_with_one_card_stays_in_training_where_it_can():
    for seed in range(10):
        assert 0 in deal(make("ABBB"), 0.5, seed)[0]


@pytest.mark.parametrize("share", [-0.1, 1, float("nan")])
def test_an_impossible_share_is_refused(share):
    with pytest.raises(ValueError, match="test share"):
        deal(make("AB"), share)
