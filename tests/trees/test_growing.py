import math
from collections import Counter

import numpy as np
import pytest
from sklearn.tree import DecisionTreeClassifier

import trees
from tests.trees import brute_force
from tests.trees.memory import peak_memory
from tests.trees.tables import DATASETS, FOODS, dataset, make, messy, noisy
from trees import CRITERIA, AtMost, Cards, Feature, Leaf, OneOf, Split, grow

each_criterion = pytest.mark.parametrize("criterion", CRITERIA)


def test_the_food_lesson_asks_about_fat_and_then_energy():
    tree = grow(FOODS, "errors", max_depth=3)

    assert tree.question == AtMost("fat_g", 8, "no")
    assert (tree.yes.counts, tree.no.counts) == ({"yes": 4, "no": 0}, {"yes": 2, "no": 5})
    assert tree.no.question == AtMost("energy_kcal", 220, "no")
    assert (trees.errors(tree), trees.questions(tree)) == (0, 2)


@each_criterion
def test_generated_tables_give_exactly_the_brute_force_tree(criterion):
    for seed in range(250):
        cards, min_leaf = messy(seed), [1, 1, 1, 2, 4][seed % 5]

        tree = grow(cards, criterion, 5, min_leaf)

        assert trees.to_json(tree) == brute_force.grow(cards, criterion, 5, min_leaf), seed


@each_criterion
@pytest.mark.parametrize("name", DATASETS)
def test_each_dataset_gives_exactly_the_brute_force_tree(name, criterion):
    cards = dataset(name)
    rows = np.random.default_rng(0).permutation(len(cards))[: 500 // len(cards.features)]
    cards = cards.take(rows)

    assert trees.to_json(grow(cards, criterion, 3)) == brute_force.grow(cards, criterion, 3)


@each_criterion
def test_the_ways_kept_for_large_tables_give_the_same_trees(criterion, monkeypatch):
    tables = [messy(seed, most_cards=60, most_features=8) for seed in range(60)]
    expected = [grow(cards, criterion) for cards in tables]
    monkeypatch.setattr("trees.search.cuts._BLOCK", 1)
    monkeypatch.setattr("trees.search.block._SHORT_LIMIT", 1)
    monkeypatch.setattr("trees.search.running._FEW_PLACES", 0)
    monkeypatch.setattr("trees.search.subsets._BATCH", 1)
    monkeypatch.setattr("trees.search.subsets._PADDED_BATCH", 1)

    assert [grow(cards, criterion) for cards in tables] == expected


@each_criterion
def test_with_two_labels_lining_up_categories_is_as_good_as_trying_all(criterion, monkeypatch):
    tables = [messy(seed, most_cards=50, most_categories=12) for seed in range(200)]
    tables = [cards for cards in tables if len(cards.labels) == 2]
    expected = [grow(cards, criterion) for cards in tables]
    monkeypatch.setattr("trees.search.subsets.EXACT_CATEGORIES", 1)
    monkeypatch.setattr("trees.search._FEW_CATEGORIES", 1)

    assert [grow(cards, criterion) for cards in tables] == expected


def as_numbers(cards):
    """What scikit-learn can take: no missing values, a column per category, float32."""
    columns = []
    for feature, cells in zip(cards.features, cards.values.T, strict=True):
        categories = [cells == code for code in range(len(feature.categories))]
        columns += categories or [np.nan_to_num(cells)]
    return np.array(columns, dtype=np.float32).T, cards.y


@pytest.mark.parametrize("criterion", ["gini", "entropy"])
@pytest.mark.parametrize("name", [*DATASETS, "generated"])
def test_each_node_gains_as_much_as_scikit_learn_can_there(name, criterion):
    X, y = as_numbers(
        Cards.from_arrays(*noisy(20_000, 3, 5)) if name == "generated" else dataset(name)
    )
    X = X.round(4)  # scikit-learn takes values within 1e-7 for equal
    cards = Cards.from_arrays(X, y)
    tree = grow(cards, criterion, 5)

    for path, node in trees.nodes(tree):
        if len(path) < 5:
            rows = trees.rows_at(tree, cards, path)
            stump = (
                DecisionTreeClassifier(criterion=criterion, max_depth=1).fit(X[rows], y[rows]).tree_
            )
            theirs = stump.impurity * stump.n_node_samples
            sides = (node.yes, node.no) if isinstance(node, Split) else (node,)
            ours = sum(
                trees.impurity(s.counts.values(), criterion) * sum(s.counts.values()) for s in sides
            )
            assert ours == pytest.approx(theirs[-2:].sum(), abs=1e-7), path


@each_criterion
def test_row_order_never_matters(criterion):
    for cards in [*(messy(seed, 200, 5, 16) for seed in range(30)), dataset("penguins")]:
        shuffled = cards.take(np.random.default_rng(1).permutation(len(cards)))

        assert grow(shuffled, criterion) == grow(cards, criterion)


@each_criterion
def test_training_errors_never_rise_with_depth(criterion):
    for seed in range(30):
        errors = [trees.errors(grow(messy(seed, 80), criterion, depth)) for depth in range(7)]

        assert errors == sorted(errors, reverse=True)


@each_criterion
@pytest.mark.parametrize("name", DATASETS)
def test_settling_the_bare_questions_gives_the_grown_tree_again(name, criterion):
    def bare(node):
        keep = {key: node[key] for key in ("feature", "threshold", "values") if key in node}
        return keep and {**keep, "yes": bare(node["yes"]), "no": bare(node["no"])}

    cards = dataset(name)
    tree = grow(cards, criterion, 8)

    assert trees.settle(trees.from_json(bare(trees.to_json(tree))), cards, criterion) == tree


def test_equal_errors_are_decided_by_gini_before_the_column():
    cards = make("AAAABBBB", left=[0, 0, 0, 1, 0, 1, 1, 1], right=[0, 0, 1, 1, 1, 1, 1, 1])

    assert grow(cards, "errors", 1).question.feature == "right"


@each_criterion
def test_equal_questions_go_to_the_leftmost_column_and_the_lowest_threshold(criterion):
    cards = make("ABBA", z=[1, 2, 3, 4], a=[1, 2, 3, 4])

    assert grow(cards, criterion, 1).question == AtMost("z", 1.5, "no")


def test_the_values_are_the_side_with_the_first_category_by_code_point():
    cards = make("ABBB", colour=["red", "green", "Yellow", "blue"])

    assert grow(cards).question == OneOf("colour", ("Yellow", "blue", "green"), "yes")


def test_ordered_categories_split_only_along_their_order():
    sizes = ["small", "medium", "medium", "large"]

    tree = grow(make("ABBA", {"size": ["tiny", "small", "medium", "large"]}, size=sizes))

    assert tree.question.values == ("tiny", "small")
    assert tree.no.question.values == ("tiny", "small", "medium")


@each_criterion
@pytest.mark.parametrize(
    "cards",
    [
        make("A", x=[1]),
        make("AAA", x=[1, 2, 3]),
        make("AAB", x=[5, 5, 5], c=["k", "k", "k"]),
        make("AAB", x=[None, None, None]),
        make("AAB"),
        make("ABBAA", x=[0, 0, 1, 1, None], y=[None] * 5).take([0, 1, 2, 3]),
        make("ABBA", x=[0, 0, 1, 1], y=[0, 1, 0, 1]),
        make("AB", x=[1, 2]).take([]),
    ],
    ids=[
        "one card",
        "one label",
        "constant",
        "all missing",
        "no features",
        "equal cards",
        "xor",
        "no cards",
    ],
)
def test_where_nothing_gains_the_tree_is_a_leaf(cards, criterion):
    tree = grow(cards, criterion)

    assert isinstance(tree, Leaf)
    assert tree.label == "A"
    assert trees.trace(cards, criterion)[0].winner is None
    assert trees.split_table(tree, cards, "", criterion).best is None


@pytest.mark.parametrize(
    "pair",
    [
        (1.0, math.nextafter(1, 2)),
        (1e-9, 2e-9),
        (1e15, 1e15 + 0.125),
        (0.0, 5e-324),
        (-1.7e308, 1.7e308),
        (1e-9, 1e15),
    ],
)
def test_any_two_different_numbers_can_be_parted(pair):
    cards = make("AB", x=pair)

    assert trees.predict(grow(cards), cards) == ["A", "B"]


def test_a_question_must_gain_at_least_min_gain():
    cards = make("AABB", x=[1, 2, 3, 4])

    assert isinstance(grow(cards, "gini", min_gain=0.5), Split)
    assert isinstance(grow(cards, "gini", min_gain=0.51), Leaf)


def test_min_gain_is_measured_at_each_node_and_may_be_met_exactly():
    assert trees.questions(grow(make("AAAABC", x=range(6)), min_gain=0.3)) == 2
    assert trees.questions(grow(make("ABABA", x=range(5)), max_depth=1, min_gain=0.08)) == 1


def test_no_tree_is_deeper_than_can_be_read_back():
    cards = Cards.from_arrays(np.arange(300)[:, None], np.arange(300) % 2)

    tree = grow(cards, max_depth=1000)

    assert trees.depth(trees.from_json(trees.to_json(tree))) == trees.MAX_DEPTH


def test_entropy_halves_ten_things_with_a_label_each():
    bits = {f"bit{b}": ["ny"[thing >> b & 1] for thing in range(10)] for b in range(4)}

    tree = grow(make("ABCDEFGHIJ", **bits), "entropy")

    assert trees.errors(tree) == 0
    assert trees.path_lengths(tree) == trees.PathLengths(average=3.4, longest=4)


@each_criterion
def test_thousands_of_categories_are_sorted_into_their_25_labels(criterion):
    codes = np.random.default_rng(0).integers(3000, size=10_000)
    town = Feature("town", "category", tuple(f"{n:04}" for n in range(3000)))
    cards = Cards((town,), codes[:, None], tuple("ABCDEFGHIJKLMNOPQRSTUVWXY"), codes % 25)

    tree = grow(cards, criterion)

    assert trees.errors(tree) == 0
    assert trees.questions(tree) == 24


@pytest.mark.parametrize("size", [2**16 - 1, 2**16 + 500])
@each_criterion
def test_pairs_of_like_cards_are_counted_right_around_32_bits(size, criterion):
    x = np.arange(size)
    cards = Cards.from_arrays(np.column_stack([x, x]), x >= size - 3)

    tree = grow(cards, criterion)

    assert (tree.question.feature, tree.no.counts) == ("x0", {"False": 0, "True": 3})
    assert (trees.errors(tree), trees.questions(tree)) == (0, 1)


@pytest.mark.parametrize("labels", [2, 5])
@pytest.mark.parametrize("criterion", ["gini", "entropy"])
@pytest.mark.parametrize(
    ("size", "features", "depth"), [(40, 7, 3), (140, 2, 8), (400, 30, 5), (2000, 10, 8)]
)
def test_growing_takes_at_most_ten_times_the_tables_memory(
    size, features, depth, criterion, labels
):
    X, y = noisy(size, features, labels)

    assert peak_memory(X, y, criterion, depth) <= 10 * (X.nbytes + y.nbytes)


def test_growing_leaves_numpys_buffer_size_as_it_was():
    with np.errstate():
        np.setbufsize(4096)

        grow(FOODS)

        assert np.getbufsize() == 4096


def test_many_features_of_a_few_labels_give_the_brute_force_tree():
    cards = Cards.from_arrays(*noisy(20, 60, 5))

    assert trees.to_json(grow(cards, "gini", 2)) == brute_force.grow(cards, "gini", 2)


def categories(size, features, kinds, labels, seed=0):
    random = np.random.default_rng(seed)
    names = tuple("abcdefghijkl"[:kinds])
    return Cards(
        tuple(Feature(f"x{n}", "category", names) for n in range(features)),
        random.integers(kinds, size=(size, features)),
        tuple("ABCDE"[:labels]),
        random.integers(labels, size=size),
    )


def test_every_subset_of_twelve_categories_is_tried():
    for seed in range(6):
        cards = categories(60, 1, 12, 5, seed)

        assert trees.to_json(grow(cards, "gini", 1)) == brute_force.grow(cards, "gini", 1), seed


@pytest.mark.parametrize(
    "cards",
    [categories(8000, 6, 6, 3), Cards.from_arrays(np.arange(257)[:, None], np.arange(257) == 256)],
    ids=["nodes in a level", "cards of a label"],
)
def test_counts_past_255_stay_right(cards):
    tree = grow(cards)

    assert trees.settle(tree, cards) == tree


def test_hundreds_of_labels_are_counted_right():
    X, y = noisy(33_000, 1, 300)
    cards = Cards.from_arrays(X, y)

    tree = grow(cards, "entropy", 8)

    sizes = {path: sum(leaf.counts.values()) for path, leaf in trees.leaves(tree)}
    assert sizes == Counter(trees.leaf_paths(tree, cards))
    for path in ("y" * 7, "n" * 7, "nynynyn"):
        alone = grow(cards.take(trees.rows_at(tree, cards, path)), "entropy", 1)
        assert trees.node_at(tree, path).question == alone.question


@pytest.mark.parametrize(
    "wrong",
    [
        {"criterion": "luck"},
        {"max_depth": -1},
        {"min_leaf": 0},
        {"min_leaf": 2.0},
        {"min_gain": math.nan},
    ],
)
def test_impossible_settings_are_refused_by_name(wrong):
    with pytest.raises(ValueError, match=next(iter(wrong))):
        grow(FOODS, **wrong)
