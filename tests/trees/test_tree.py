import pickle

import pytest

import trees
from trees import AtMost, Leaf, Split, TreeError

INNER = Split(AtMost("energy_kcal", 220), Leaf("yes", chosen=True), Leaf())
TREE = Split(AtMost("fat_g", 8), Leaf(), INNER)


@pytest.mark.parametrize("value", [TREE, TREE.question, INNER.yes])
def test_nodes_and_questions_are_frozen_values(value):
    assert pickle.loads(pickle.dumps(value)) == value
    assert value in {value}
    with pytest.raises(AttributeError):
        setattr(value, value._fields[0], None)


def test_changing_the_counts_that_a_node_gives_leaves_the_tree_alone():
    leaf = trees.grow(trees.Cards.from_arrays([[1], [2]], ["a", "a"]))

    leaf.counts["a"] = 0

    assert leaf.counts == {"a": 2}


def test_a_path_spells_the_answers_from_the_root():
    assert [path for path, _ in trees.nodes(TREE)] == ["", "y", "n", "ny", "nn"]
    assert trees.node_at(TREE, "ny") == Leaf("yes", chosen=True)
    assert (trees.depth(TREE), trees.questions(TREE)) == (2, 2)


def test_replacing_a_node_keeps_the_rest():
    assert trees.replace_at(TREE, "ny", TREE).no == Split(INNER.question, TREE, Leaf())
    assert trees.replace_at(TREE, "y", INNER) == Split(TREE.question, INNER, INNER)
    assert trees.replace_at(TREE, "", Leaf()) == Leaf()


@pytest.mark.parametrize("path", ["yy", "x", "nny"])
def test_a_path_that_leads_nowhere_is_named(path):
    with pytest.raises(TreeError) as caught:
        trees.replace_at(TREE, path, Leaf())

    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.code, error.path) == ("no_such_node", path)


def test_pruning_drops_questions_too_deep_or_on_other_features():
    stump = Split(TREE.question, Leaf(), Leaf())

    assert trees.prune(TREE, 1, {"fat_g", "energy_kcal"}) == stump
    assert trees.prune(TREE, 3, {"fat_g"}) == stump
    assert trees.prune(TREE, 3, {"energy_kcal"}) == Leaf()
    assert trees.prune(TREE, 2) == TREE
