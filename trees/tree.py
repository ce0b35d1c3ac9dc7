"""Trees as immutable values, and finding one's way around them."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

Answer = Literal["yes", "no"]
# Training cards by label. Empty until the tree is settled.
Counts = dict[str, int]

# No tree is grown or read past this depth, which keeps every recursion over a tree safe.
MAX_DEPTH = 64


class TreeError(ValueError):
    """A tree that cannot be used, with a stable `code` and the `path` of the node at fault."""

    def __init__(self, code: str, path: str, problem: str) -> None:
        super().__init__(code, path, problem)
        self.code, self.path, self.problem = code, path, problem

    def __str__(self) -> str:
        return f'At path "{self.path}": {self.problem}'


# AtMost, Leaf and Split spell out `__init__`. The one that a frozen dataclass generates takes twice
# as long, and making nodes is much of the work of growing and settling small trees.


@dataclass(frozen=True)
class AtMost:
    feature: str
    threshold: float
    # Where a card without a value goes; None leaves that to `settle`.
    missing: Answer | None = None

    def __init__(self, feature: str, threshold: float, missing: Answer | None = None) -> None:
        own = self.__dict__
        own["feature"], own["threshold"], own["missing"] = feature, threshold, missing


@dataclass(frozen=True)
class OneOf:
    feature: str
    values: tuple[str, ...]
    missing: Answer | None = None


Question = AtMost | OneOf


@dataclass(frozen=True)
class Leaf:
    label: str | None = None
    # A chosen label stays; any other follows the majority each time the tree is settled.
    chosen: bool = False
    counts: Counts = field(default_factory=dict)
    tie: bool = False

    def __init__(
        self,
        label: str | None = None,
        chosen: bool = False,
        counts: Counts | None = None,
        tie: bool = False,
    ) -> None:
        own = self.__dict__
        own["label"], own["chosen"] = label, chosen
        own["counts"], own["tie"] = counts or {}, tie


@dataclass(frozen=True)
class Split:
    question: Question
    yes: "Tree"
    no: "Tree"
    counts: Counts = field(default_factory=dict)

    def __init__(
        self, question: Question, yes: "Tree", no: "Tree", counts: Counts | None = None
    ) -> None:
        own = self.__dict__
        own["question"], own["counts"] = question, counts or {}
        own["yes"], own["no"] = yes, no


Tree = Leaf | Split


def nodes(tree: Tree) -> Iterator[tuple[str, Tree]]:
    """Each node with its path: parents first, yes before no."""
    waiting = [("", tree)]
    while waiting:
        path, node = waiting.pop()
        yield path, node
        if isinstance(node, Split):
            waiting += [(path + "n", node.no), (path + "y", node.yes)]


def leaves(tree: Tree) -> Iterator[tuple[str, Leaf]]:
    return ((path, node) for path, node in nodes(tree) if isinstance(node, Leaf))


def label_of(leaf: Leaf, path: str) -> str:
    if leaf.label is None:
        raise TreeError("not_settled", path, "this leaf has no label yet; settle the tree first.")
    return leaf.label


def errors(tree: Tree) -> int:
    """How many of its training cards a settled tree gets wrong."""
    if isinstance(tree, Split):
        return errors(tree.yes) + errors(tree.no)
    return sum(tree.counts.values()) - tree.counts.get(tree.label or "", 0)


def questions(tree: Tree) -> int:
    return 1 + questions(tree.yes) + questions(tree.no) if isinstance(tree, Split) else 0


def depth(tree: Tree) -> int:
    return 1 + max(depth(tree.yes), depth(tree.no)) if isinstance(tree, Split) else 0


def lineage(tree: Tree, path: str) -> list[Tree]:
    """The nodes from the root down to the one at `path`."""
    line = [tree]
    for answer in path:
        node = line[-1]
        if isinstance(node, Leaf) or answer not in "yn":
            raise TreeError("no_such_node", path, "the tree has no such node.")
        line.append(node.yes if answer == "y" else node.no)
    return line


def node_at(tree: Tree, path: str) -> Tree:
    return lineage(tree, path)[-1]


def replace_at(tree: Tree, path: str, node: Tree) -> Tree:
    for parent, answer in zip(lineage(tree, path)[-2::-1], path[::-1], strict=True):
        assert isinstance(parent, Split)
        yes, no = (node, parent.no) if answer == "y" else (parent.yes, node)
        node = Split(parent.question, yes, no, parent.counts)
    return node


def prune(tree: Tree, max_depth: int, features: Collection[str] | None = None) -> Tree:
    """Questions too deep, or on other features, become leaves that nobody chose."""
    if isinstance(tree, Leaf):
        return tree
    if max_depth <= 0 or (features is not None and tree.question.feature not in features):
        return Leaf()
    yes, no = prune(tree.yes, max_depth - 1, features), prune(tree.no, max_depth - 1, features)
    return tree if yes is tree.yes and no is tree.no else replace(tree, yes=yes, no=no)
