import json
import math

import pytest

import trees
from tests.trees.tables import make, messy
from trees import AtMost, Leaf, Split, TreeError, from_json, settle, to_json

CARDS = make(
    ["yes"] * 6 + ["no"] * 5,
    {"size": ["S", "M", "L"]},
    fat_g=[1] * 4 + [20] * 7,
    colour=["green"] * 6 + ["red"] * 5,
    size=["S"] * 11,
)
EXAMPLE = json.loads("""
{"feature": "fat_g", "threshold": 8, "missing": "no", "counts": {"yes": 6, "no": 5},
 "yes": {"label": "yes", "chosen": false, "counts": {"yes": 4, "no": 0}},
 "no": {"feature": "colour", "values": ["green"], "missing": "no", "counts": {"yes": 2, "no": 5},
        "yes": {"label": "yes", "chosen": false, "counts": {"yes": 2, "no": 0}},
        "no": {"label": "no", "chosen": true, "counts": {"yes": 0, "no": 5}}}}
""")


def test_the_public_form_is_read_and_written():
    assert to_json(settle(from_json(EXAMPLE, CARDS), CARDS)) == EXAMPLE


def test_grown_and_bare_trees_round_trip_through_text():
    for seed in range(100):
        cards = messy(seed)
        grown = trees.grow(cards)

        bare = from_json(json.loads(json.dumps(to_json(grown), allow_nan=False)), cards)

        assert settle(bare, cards) == grown
        assert from_json(to_json(bare)) == bare


def test_a_bare_tree_leaves_out_what_is_not_decided():
    tree = Split(AtMost("x", 8.0), Leaf(), Leaf("a", chosen=True))

    assert json.dumps(to_json(tree)) == json.dumps(
        {"feature": "x", "threshold": 8, "yes": {}, "no": {"label": "a", "chosen": True}}
    )


@pytest.mark.parametrize(
    ("data", "leaf"),
    [
        ({}, Leaf()),
        ({"label": None}, Leaf()),
        ({"label": "yes", "chosen": False, "counts": "ignored"}, Leaf()),
        ({"label": "yes"}, Leaf("yes", chosen=True)),
    ],
)
def test_a_label_is_kept_unless_it_was_just_the_majority(data, leaf):
    assert from_json(data, CARDS) == leaf


def asking(**question):
    return {"feature": "fat_g", "yes": {}, "no": {}, **question}


@pytest.mark.parametrize(
    ("node", "code"),
    [
        (asking(feature="salt", threshold=1), "unknown_feature"),
        ({"label": "maybe"}, "unknown_label"),
        *(
            (asking(threshold=bad), "bad_question")
            for bad in (math.nan, math.inf, 10**400, "8", True, None)
        ),
        (asking(threshold=1, values=["a"]), "bad_question"),
        (asking(threshold=1, missing=["yes"]), "bad_question"),
        (asking(values=["a"]), "bad_question"),
        (asking(feature=["colour"], threshold=1), "bad_question"),
        (asking(feature="colour", threshold=1), "bad_question"),
        (asking(feature="colour", values="red"), "bad_question"),
        (asking(feature="size", values=["S", "L"]), "bad_question"),
        ([], "bad_node"),
        (None, "bad_node"),
        ({"label": 1}, "bad_node"),
        ({"lable": "yes"}, "bad_node"),
    ],
)
def test_a_fault_is_reported_with_its_path(node, code):
    with pytest.raises(TreeError, match='"ny"') as caught:
        from_json(asking(threshold=1, no=asking(threshold=2, yes=node)), CARDS)

    assert (caught.value.code, caught.value.path) == (code, "ny")


@pytest.mark.parametrize(("allowed", "limit"), [(3, 3), (10**6, trees.MAX_DEPTH)])
def test_nesting_past_the_limit_is_refused_there(allowed, limit):
    node = {}
    for _ in range(5000):
        node = asking(threshold=1, no=node)

    with pytest.raises(TreeError) as caught:
        from_json(node, CARDS, allowed)

    assert (caught.value.code, caught.value.path) == ("too_deep", "n" * limit)
