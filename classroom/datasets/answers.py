"""Columns that answer yes or no, in whichever words."""

import json
from collections.abc import Iterable
from importlib.resources import files

from classroom.datasets.shaping import ordered
from classroom.datasets.table import Table, table_of

# The screens use the same file.
WORDS: dict[str, list[str]] = json.loads((files("fixtures") / "answers.json").read_text("utf-8"))
ANSWERS = {word: answer for answer, words in WORDS.items() for word in words}


def answers_of(categories: Iterable[str]) -> dict[str, str]:
    """Each category's "yes" or "no". Empty unless all have one, and no two the same."""
    answers = {category: ANSWERS.get(category.lower(), "") for category in categories}
    said = set(answers.values())
    return answers if all(said) and len(said) == len(answers) else {}


def yes_first(table: Table, target: str) -> Table:
    """A question holds a feature's first category, so this makes "Pet?" of "Pet: no?"."""
    columns = []
    for column, cells in zip(table.columns, table.cells.T, strict=True):
        is_feature = column.kind == "category" and column.name != target
        answers = answers_of(column.values) if is_feature else {}
        order = sorted(answers, key=lambda category: answers[category] == "no")
        columns.append(ordered(column, cells, order) if order else (column, cells))
    return table_of(columns)
