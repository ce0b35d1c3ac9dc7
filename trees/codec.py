"""Trees as JSON, in and out."""

import math
from typing import Any

from trees.asking import check_question
from trees.cards import Cards
from trees.tree import MAX_DEPTH, AtMost, Leaf, OneOf, Question, Split, Tree, TreeError

_QUESTION_KEYS = frozenset({"feature", "threshold", "values", "yes", "no"})


def to_json(tree: Tree) -> dict[str, Any]:
    """What `settle` has not filled in yet is left out."""
    counts = {"counts": tree.counts} if tree.tally else {}
    if isinstance(tree, Leaf):
        label = {} if tree.label is None else {"label": tree.label, "chosen": tree.chosen}
        return {**label, **counts, "tie": True} if tree.tie else {**label, **counts}
    return {
        **question_to_json(tree.question),
        **counts,
        "yes": to_json(tree.yes),
        "no": to_json(tree.no),
    }


def question_to_json(question: Question) -> dict[str, Any]:
    data: dict[str, Any] = {"feature": question.feature}
    if isinstance(question, AtMost):
        data["threshold"] = plain_number(question.threshold)
    else:
        data["values"] = list(question.values)
    if question.missing is not None:
        data["missing"] = question.missing
    return data


def plain_number(number: float) -> float:
    """8 for 8.0, as a person would write it."""
    return int(number) if abs(number) < 1e15 and number == int(number) else float(number)


def from_json(data: object, cards: Cards | None = None, max_depth: int = MAX_DEPTH) -> Tree:
    """A tree from outside, checked against the cards if given. Counts are ignored."""
    max_depth = min(max_depth, MAX_DEPTH)
    labels = None if cards is None else set(cards.labels)

    def read(node: object, path: str) -> Tree:
        if not isinstance(node, dict):
            raise TreeError("bad_node", path, "a node must be an object.")
        if all(node.get(key) is None for key in _QUESTION_KEYS):
            return _leaf(node, labels, path)
        if len(path) >= max_depth:
            raise TreeError("too_deep", path, f"at most {max_depth} questions may follow in a row.")
        question = question_from_json(node, cards, path)
        return Split(question, read(node.get("yes"), path + "y"), read(node.get("no"), path + "n"))

    return read(data, "")


def _leaf(node: dict[str, Any], labels: set[str] | None, path: str) -> Leaf:
    label, chosen = node.get("label"), node.get("chosen")
    if not isinstance(label, str | None) or not isinstance(chosen, bool | None):
        raise TreeError("bad_node", path, '"label" must be a string, and "chosen" true or false.')
    if node and node.keys().isdisjoint({"label", "chosen", "counts"}):
        raise TreeError("bad_node", path, 'a node needs a "feature" or a "label".')
    if label is None or chosen is False:
        return Leaf()
    if labels is not None and label not in labels:
        raise TreeError("unknown_label", path, f"there is no label {label!r}.")
    return Leaf(label, chosen=True)


def question_from_json(
    data: dict[str, Any], cards: Cards | None = None, path: str = ""
) -> Question:
    """The question in a node or a command: `feature`, `threshold` or `values`, and `missing`."""
    feature, missing = data.get("feature"), data.get("missing")
    threshold, values = data.get("threshold"), data.get("values")
    if not isinstance(feature, str):
        raise TreeError("bad_question", path, '"feature" must be the name of a feature.')
    if missing not in ("yes", "no", None):
        raise TreeError("bad_question", path, '"missing" must be "yes" or "no".')
    if (threshold is None) == (values is None):
        raise TreeError("bad_question", path, 'give either "threshold" or "values".')
    question: Question
    if values is None:
        question = AtMost(feature, _number(threshold), missing)
    elif isinstance(values, list | tuple) and all(isinstance(value, str) for value in values):
        question = OneOf(feature, tuple(dict.fromkeys(values)), missing)
    else:
        raise TreeError("bad_question", path, '"values" must be a list of strings.')
    check_question(question, cards, path)
    return question


def _number(value: object) -> float:
    """NaN for anything that is no number, which `check_question` then refuses."""
    if isinstance(value, bool) or not isinstance(value, int | float):
        return math.nan
    try:
        return float(value)
    except OverflowError:
        return math.nan
