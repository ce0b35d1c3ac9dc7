"""What each command does to a tree. Pure: no database, no clock."""

import trees
from classroom.boards.commands import LabelCommand, MergeCommand, SplitCommand
from classroom.web.refusals import Refusal


def edit(
    tree: trees.Tree,
    command: SplitCommand | MergeCommand | LabelCommand,
    cards: trees.Cards,
    max_depth: int,
) -> trees.Tree:
    node = trees.node_at(tree, command.path)
    match command:
        case SplitCommand():
            node = _split(node, command, cards, max_depth)
        case MergeCommand():
            node = trees.Leaf()
        case LabelCommand():
            node = _label(node, command.label, cards)
    return trees.replace_at(tree, command.path, node)


def _split(
    node: trees.Tree, command: SplitCommand, cards: trees.Cards, max_depth: int
) -> trees.Split:
    if len(command.path) >= max_depth:
        raise Refusal("too_deep", f"A branch may ask {max_depth} questions at most.", "path")
    question = command.question(cards)
    if isinstance(node, trees.Split):
        return node._replace(question=question)
    return trees.Split(question, trees.Leaf(), trees.Leaf())


def _label(node: trees.Tree, label: str | None, cards: trees.Cards) -> trees.Leaf:
    if not isinstance(node, trees.Leaf):
        raise Refusal("not_a_leaf", "Only a leaf has a label.", "path")
    if label is not None and label not in cards.labels:
        raise Refusal("unknown_label", f"This lesson has no label {label[:80]!r}.", "label")
    return trees.Leaf(label, chosen=label is not None)
