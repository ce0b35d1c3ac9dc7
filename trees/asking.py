"""Putting questions to cards, and walking cards down a tree."""

import math
from collections.abc import Iterator

import numpy as np

from trees.cards import Bools, Cards, Floats, Ints
from trees.tree import AtMost, Question, Split, Tree, TreeError, label_of, lineage


def column_for(question: Question, cards: Cards, path: str = "") -> int:
    """The column that a question asks about."""
    column = cards.columns.get(question.feature)
    if column is None:
        raise TreeError("unknown_feature", path, f"there is no feature {question.feature!r}.")
    kind = cards.features[column].kind
    if isinstance(question, AtMost) != (kind == "number"):
        needs = "a threshold" if kind == "number" else "values"
        raise TreeError("bad_question", path, f"{question.feature!r} is a {kind}: give {needs}.")
    return column


def check_question(question: Question, cards: Cards | None = None, path: str = "") -> None:
    """Raises TreeError unless the rules allow this question, about these cards if given."""
    if isinstance(question, AtMost) and not math.isfinite(question.threshold):
        raise TreeError("bad_question", path, "the threshold must be a finite number.")
    if cards is None:
        return
    feature = cards.features[column_for(question, cards, path)]
    if feature.ordered and not isinstance(question, AtMost):
        asked = set(question.values)
        if np.count_nonzero(np.diff([category in asked for category in feature.categories])) > 1:
            raise TreeError("bad_question", path, f"{feature.name!r} splits only along its order.")


def ask(
    question: Question, cards: Cards, rows: Ints | slice = slice(None), path: str = ""
) -> tuple[Bools, Bools]:
    """Which of the rows have a value that answers yes, and which have no value."""
    column = column_for(question, cards, path)
    cells: Floats = cards.values[:, column][rows]
    missing = np.isnan(cells)
    if isinstance(question, AtMost):
        return cells <= question.threshold, missing
    codes = cards.features[column].codes
    asked = np.zeros(len(codes) + 1, dtype=np.bool_)
    asked[[codes[value] for value in question.values if value in codes]] = True
    return asked[np.where(missing, len(codes), cells).astype(np.intp)], missing


def answers(question: Question, cards: Cards, rows: Ints, path: str = "") -> Bools:
    """Which of the rows go to the yes side."""
    yes, missing = ask(question, cards, rows, path)
    if question.missing is None and missing.any():
        raise TreeError("not_settled", path, "missing values have no side; settle the tree first.")
    return yes | missing if question.missing == "yes" else yes


def visits(tree: Tree, cards: Cards) -> Iterator[tuple[str, Tree, Ints]]:
    """Each node with its path and the rows that reach it, parents first."""
    waiting = [("", tree, np.arange(len(cards)))]
    while waiting:
        path, node, rows = waiting.pop()
        yield path, node, rows
        if isinstance(node, Split):
            yes = answers(node.question, cards, rows, path)
            waiting.append((path + "n", node.no, rows.compress(~yes)))
            waiting.append((path + "y", node.yes, rows.compress(yes)))


def rows_at(tree: Tree, cards: Cards, path: str) -> Ints:
    rows = np.arange(len(cards))
    for level, node in enumerate(lineage(tree, path)[:-1]):
        assert isinstance(node, Split)
        rows = rows[answers(node.question, cards, rows, path[:level]) == (path[level] == "y")]
    return rows


def leaf_paths(tree: Tree, cards: Cards) -> list[str]:
    """The path of each card's leaf."""
    paths = np.empty(len(cards), dtype=object)
    for path, node, rows in visits(tree, cards):
        if not isinstance(node, Split):
            paths[rows] = path
    return list(paths.tolist())


def predict(tree: Tree, cards: Cards) -> list[str]:
    """What a settled tree says about each card."""
    labels = np.empty(len(cards), dtype=object)
    for path, node, rows in visits(tree, cards):
        if not isinstance(node, Split):
            labels[rows] = label_of(node, path)
    return list(labels.tolist())
