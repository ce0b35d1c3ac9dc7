import numpy as np
import pytest

import trees
from tests.trees.tables import FOODS, as_dicts, dataset, make, messy
from trees import Cards, grow, to_python, to_rules, to_text

AWKWARD = [
    '"""',
    "it's\\",
    "a\nTHEN b",
    "\x1b[2J\u202e\u2028",
    "{x}, y",
    "",
    "class",
    "Größe 🍎",
    "\0",
]


def compiled(tree):
    exec(to_python(tree), names := {})
    return names["classify"]


def test_the_food_tree_as_an_outline():
    assert to_text(grow(FOODS, "errors")).splitlines() == [
        "fat_g ≤ 8?  [no: 5, yes: 6] (missing: no)",
        "├─ yes: yes  [yes: 4]",
        "└─ no: energy_kcal ≤ 220?  [no: 5, yes: 2] (missing: no)",
        "   ├─ yes: yes  [yes: 2]",
        "   └─ no: no  [no: 5]",
    ]


def test_the_food_tree_as_rules():
    assert to_rules(grow(FOODS, "errors")).splitlines() == [
        "IF fat_g ≤ 8 THEN yes",
        "IF (fat_g > 8 or missing) AND energy_kcal ≤ 220 THEN yes",
        "IF (fat_g > 8 or missing) AND (energy_kcal > 220 or missing) THEN no",
    ]


def test_categories_and_a_lone_leaf_as_rules():
    cards = make("AABB", colour=["blue", "dark red", "green", "green"])

    assert to_rules(grow(cards)).splitlines() == [
        'IF (colour is one of {blue, "dark red"} or missing) THEN A',
        'IF colour is none of {blue, "dark red"} THEN B',
    ]
    assert to_rules(grow(cards, max_depth=0)) == "ALWAYS A"


def test_the_python_function_agrees_with_the_tree_on_every_card():
    deepest = Cards.from_arrays(np.arange(200)[:, None] / 3, np.arange(200) % 2)
    for cards in [dataset("penguins"), dataset("mushroom"), deepest, *map(messy, range(60))]:
        tree = grow(cards.take(range(0, len(cards), 3)))

        assert list(map(compiled(tree), as_dicts(cards))) == trees.predict(tree, cards)


@pytest.mark.parametrize("card", [{}, {"x": None}, {"x": float("nan")}])
def test_the_python_function_knows_each_way_of_being_missing(card):
    assert compiled(grow(make("AAB", x=[1, 1, 2])))(card) == "A"


@pytest.mark.parametrize("name", AWKWARD)
def test_any_name_stays_a_name(name):
    cards = make([name + "1", name + "2"], **{name: [name, name + "z"]})
    tree = grow(cards)

    assert list(map(compiled(tree), as_dicts(cards))) == [name + "1", name + "2"]
    for text, lines in ((to_rules(tree), 2), (to_text(tree), 3)):
        assert len(text.splitlines()) == lines
        assert text.replace("\n", "").isprintable()
