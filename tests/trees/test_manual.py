import re
from pathlib import Path

MANUAL = (Path(__file__).parents[2] / "docs" / "trees.md").read_text("utf-8")


def test_the_first_example_prints_what_the_manual_shows(capsys):
    source, printed = re.findall(r"```\w+\n(.*?)```", MANUAL, re.DOTALL)[:2]

    exec(source, {})

    assert capsys.readouterr().out == printed
