import json
from dataclasses import asdict

import pytest

import trees
from tests.trees import brute_force
from tests.trees.tables import CARS, FOODS, dataset, make, messy, noisy
from trees import CRITERIA, AtMost, Cards, Leaf, OneOf, Split, split_table, try_question


def test_the_ten_gaps_in_fat_have_the_food_lessons_errors():
    table = split_table(Leaf(), FOODS, "", "errors")

    fat = table.features[1]
    assert [gap.errors for gap in fat.gaps] == [5, 4, 3, 2, 3, 4, 3, 4, 3, 4]
    best = fat.gaps[fat.best]
    assert (table.best, best.below, best.threshold, best.above) == ("fat_g", 4.9, 8, 11)


def test_the_gap_between_avocado_and_french_fries_has_three_errors():
    gap = try_question(Leaf(), FOODS, "", AtMost("fat_g", 13.5), "errors")

    assert (gap.errors, gap.below, gap.above) == (3, 13, 14)


@pytest.mark.parametrize(
    ("question", "yes", "no", "errors", "gini", "entropy"),
    [
        (AtMost("price_lakh", 99), (10, 10), (0, 0), 10, 0.5, 1),
        (AtMost("price_lakh", 15), (2, 6), (8, 4), 6, 0.4167, 0.8755),
        (OneOf("fuel_economy", ("low",)), (6, 4), (4, 6), 8, 0.48, 0.9710),
        (OneOf("automation", ("L1",)), (2, 8), (8, 2), 4, 0.32, 0.7219),
    ],
)
def test_the_car_lessons_figures(question, yes, no, errors, gini, entropy):
    for criterion, before, after in [
        ("errors", 0.5, errors / 20),
        ("gini", 0.5, gini),
        ("entropy", 1, entropy),
    ]:
        gap = try_question(Leaf(), CARS, "", question, criterion)

        assert [(s.counts["yes"], s.counts["no"]) for s in (gap.yes, gap.no)] == [yes, no]
        assert gap.errors == errors
        assert (gap.impurity, gap.gain) == pytest.approx((after, before - after), abs=5e-5)


@pytest.mark.parametrize("criterion", CRITERIA)
def test_each_feature_lists_the_brute_force_questions_and_marks_its_best(criterion):
    for seed in range(120):
        cards = messy(seed)
        table = split_table(Leaf(), cards, "", criterion)

        for feature, splits in zip(cards.features, table.features, strict=True):
            options = list(brute_force.options(feature, brute_force.pile_of(cards), criterion))
            listed = [trees.question_to_json(gap.question(feature.name)) for gap in splits.gaps]
            if not options:
                assert (listed, splits.best) == ([], None)
                continue
            assert listed[splits.best] == min(options, key=lambda option: option[0])[1], seed
            if feature.kind == "number" or feature.ordered:
                assert listed == [option[1] for option in options], seed


@pytest.mark.parametrize("criterion", CRITERIA)
def test_every_gap_shows_what_the_board_would_become(criterion):
    for seed in range(30):
        cards = messy(seed)
        tree = trees.grow(cards, criterion, 2)
        for path, _ in trees.nodes(tree):
            for splits in split_table(tree, cards, path, criterion, max_gaps=4).features:
                for gap in splits.gaps:
                    question = gap.question(splits.feature)
                    asked = trees.replace_at(tree, path, Split(question, Leaf(), Leaf()))
                    node = trees.node_at(trees.settle(asked, cards, criterion), path)

                    for side, leaf in ((gap.yes, node.yes), (gap.no, node.no)):
                        assert (side.label, side.tie) == (leaf.label, leaf.tie)
                        assert side.counts == leaf.counts
                    assert gap.errors == trees.errors(node)
                    assert gap == try_question(tree, cards, path, question, criterion)


@pytest.mark.parametrize("criterion", CRITERIA)
def test_following_the_tables_best_question_builds_the_computers_tree(criterion):
    for cards in [dataset("penguins"), dataset("zoo"), *map(messy, range(40))]:
        tree = trees.grow(cards, criterion)
        for path, node in trees.nodes(tree):
            table = split_table(tree, cards, path, criterion, max_gaps=1)

            best = [
                f.gaps[f.best].question(f.feature)
                for f in table.features
                if f.feature == table.best
            ]
            assert best == ([node.question] if isinstance(node, Split) else [])


def test_a_thinned_table_keeps_the_best_gap_and_both_ends():
    cards = Cards.from_arrays(*noisy(1000, 1, 3))

    (whole,), (thin,) = (split_table(Leaf(), cards, max_gaps=n).features for n in (999, 20))

    assert (whole.thinned, thin.thinned, len(thin.gaps)) == (False, True, 20)
    assert thin.gaps[thin.best] == whole.gaps[whole.best]
    assert [gap for gap in whole.gaps if gap in thin.gaps] == list(thin.gaps)
    assert (thin.gaps[0], thin.gaps[-1]) == (whole.gaps[0], whole.gaps[-1])


def test_categories_and_missing_cards_are_counted_at_the_node():
    cards = make("AABBA", x=[1, 1, 1, 1, 2], colour=["red", "red", "blue", None, "green"])

    colour = split_table(Split(AtMost("x", 1), Leaf(), Leaf()), cards, "y").features[1]

    assert colour.categories == {"blue": {"A": 0, "B": 1}, "red": {"A": 2, "B": 0}}
    assert colour.missing == {"A": 0, "B": 1}


def test_an_empty_node_has_no_gaps_and_its_parents_label():
    table = split_table(Split(AtMost("fat_g", 0), Leaf(), Leaf()), FOODS, "y")

    assert (table.node.label, table.node.tie, table.best) == ("yes", True, None)
    assert not any(feature.gaps for feature in table.features)


def test_a_table_holds_only_plain_values():
    text = repr(table := split_table(Leaf(), dataset("penguins")))

    assert "np." not in text
    assert json.dumps(asdict(table), allow_nan=False)
