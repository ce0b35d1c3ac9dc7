import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from classroom.cli import main

ROOT = Path(__file__).parents[2]
FOODS = str(ROOT / "tests" / "golden" / "foods-11.csv")


def run(*arguments, input=None):
    return CliRunner().invoke(main, arguments, input=input, catch_exceptions=False)


def test_inspect_prints_how_a_file_is_read():
    result = run("inspect", "-", "--json", input="Title\nname;fat\nEgg;4,9 g\nTea;?\n")

    assert json.loads(result.stdout) == {
        "columns": [
            {"name": "name", "kind": "name"},
            {"name": "fat", "kind": "number", "unit": "g"},
        ],
        "rows": [["Egg", 4.9], ["Tea", None]],
    }
    assert result.stderr == "Row 1 is not a card and was left out: Title\n"


def test_inspect_shows_a_person_the_first_cards():
    lines = run("inspect", FOODS).stdout.splitlines()

    assert lines[1].split() == ["name", *["number"] * 4, "category"]
    assert lines[3].split() == ["apple", "52", "0.2", "10.4", "0.3", "yes"]
    assert lines[-1] == "11 cards, 10 shown"


def test_grow_finds_the_worked_example():
    result = run("grow", FOODS, "--target", "recommended", "--criterion", "errors", "--json")

    answer = json.loads(result.stdout)
    asked = [
        (node["feature"], node["threshold"]) for node in (answer["tree"], answer["tree"]["no"])
    ]
    assert asked == [("fat_g", 8), ("energy_kcal", 220)]
    assert (answer["cards"], answer["errors"]) == (11, 0)


def test_the_best_tree_beats_the_greedy_one_where_no_first_question_gains():
    xor = "a,b,y\n" + "0,0,0\n0,1,1\n1,0,1\n1,1,0\n" * 2 + "1,1,\n"

    greedy, best = (
        json.loads(run("grow", "-", "--target", "Y", "--json", *more, input=xor).stdout)
        for more in ([], ["--best"])
    )

    assert (greedy["cards"], greedy["errors"], greedy["tree"]["label"]) == (8, 4, "0")
    assert best["errors"] == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["inspect", "-"], "“x”, row 2: “1,234” could have a decimal mark"),
        (["inspect", "-", "--decimal", "comma"], "“y”, row 3: “two” is not a number"),
        (["inspect", "-", "--drop", "z"], "No column is called “z”"),
        (["inspect", "-", "--kind", "x=word"], "--kind takes"),
        (["inspect", "nowhere.csv"], "Cannot read nowhere.csv"),
        (["grow", FOODS, "--target", "taste"], "No column is called “taste”"),
    ],
)
def test_an_error_is_one_line_that_names_its_cause(arguments, cause):
    result = run(*arguments, input="x;y\n1,234;1\n5;two\n6;3\n")

    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert cause in result.stderr


def test_options_settle_what_a_file_leaves_open():
    options = ["--decimal", "point", "--strays", "missing", "--kind", "z=category", "--json"]

    result = run("inspect", "-", *options, input="x;y;z\n1,234;1;5\n5;two;5\n6;3;7\n")

    assert json.loads(result.stdout)["rows"] == [[1234, 1, "5"], [5, None, "5"], [6, 3, "7"]]


def test_the_commands_leave_django_and_the_data_folder_alone(tmp_path):
    command = [sys.executable, "-X", "importtime", "-m", "classroom", "grow", FOODS]
    environment = os.environ | {
        "TREEROOM_DATA": str(tmp_path / "data"),
        "PYTHONIOENCODING": "ascii",
    }

    done = subprocess.run(
        [*command, "--target", "recommended"], cwd=ROOT, env=environment, capture_output=True
    )

    assert done.stdout.endswith(b"0 of 11 cards wrong\n")
    assert b"django" not in done.stderr
    assert not (tmp_path / "data").exists()
