"""A settled tree in words and as Python source."""

import json

from trees.codec import plain_number
from trees.tree import AtMost, Leaf, Question, Split, Tree, label_of, leaves, lineage


def to_text(tree: Tree) -> str:
    """An outline with a line per node."""

    def lines(node: Tree, path: str, branch: str, indent: str) -> list[str]:
        counts = ", ".join(f"{_name(label)}: {n}" for label, n in node.counts.items() if n)
        pile = f"  [{counts or 'no cards'}]" if node.tally else ""
        if isinstance(node, Leaf):
            return [f"{branch}{_name(label_of(node, path))}{pile}{' (tie)' if node.tie else ''}"]
        missing = f" (missing: {node.question.missing})" if node.question.missing else ""
        return [
            f"{branch}{_condition(node.question, True)}?{pile}{missing}",
            *lines(node.yes, path + "y", indent + "├─ yes: ", indent + "│  "),
            *lines(node.no, path + "n", indent + "└─ no: ", indent + "   "),
        ]

    return "\n".join(lines(tree, "", "", ""))


def to_rules(tree: Tree) -> str:
    """An if-then rule per leaf, one on each line. Every card meets exactly one of them."""
    rules = []
    for path, leaf in leaves(tree):
        conditions = []
        for node, answer in zip(lineage(tree, path), path, strict=False):
            assert isinstance(node, Split)
            condition = _condition(node.question, answer == "y")
            takes_missing = node.question.missing == ("yes" if answer == "y" else "no")
            conditions.append(f"({condition} or missing)" if takes_missing else condition)
        label = _name(label_of(leaf, path))
        rules.append(f"IF {' AND '.join(conditions)} THEN {label}" if path else f"ALWAYS {label}")
    return "\n".join(rules)


def to_python(tree: Tree) -> str:
    """The source of `classify(card)`, where `card` maps feature names to values."""

    def lines(node: Tree, path: str, indent: str) -> list[str]:
        if isinstance(node, Leaf):
            return [f"{indent}return {label_of(node, path)!r}"]
        question = node.question
        if isinstance(question, AtMost):
            test = f"value <= {plain_number(question.threshold)!r}"
        else:
            test = f"value in {list(question.values)!r}"
        guard = "is_missing(value) or" if question.missing == "yes" else "not is_missing(value) and"
        return [
            f"{indent}value = card.get({question.feature!r})",
            f"{indent}if {guard} {test}:",
            *lines(node.yes, path + "y", indent + "    "),
            f"{indent}else:",
            *lines(node.no, path + "n", indent + "    "),
        ]

    head = [
        "def classify(card):",
        '    """The label for a card, given as a dict from feature names to values."""',
        "",
        "    def is_missing(value):",
        "        return value is None or value != value  # NaN differs from itself",
        "",
    ]
    return "\n".join([*head, *lines(tree, "", "    "), ""])


def _condition(question: Question, holds: bool) -> str:
    feature = _name(question.feature)
    if isinstance(question, AtMost):
        return f"{feature} {'≤' if holds else '>'} {plain_number(question.threshold)!r}"
    values = ", ".join(_name(value) for value in question.values)
    if len(question.values) == 1:
        return f"{feature} {'is' if holds else 'is not'} {values}"
    return f"{feature} {'is one of' if holds else 'is none of'} {{{values}}}"


def _name(text: str) -> str:
    """A single word as it is; anything else in quotes, so that it cannot pass for the rule."""
    is_word = text.replace("_", "").replace("-", "").isalnum()
    if is_word and text not in ("IF", "AND", "THEN", "ALWAYS", "missing"):
        return text
    quoted = json.dumps(text, ensure_ascii=False)
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in quoted)
