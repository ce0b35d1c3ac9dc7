"""Trees as immutable values, and finding one's way around them."""

from collections.abc import Collection, Iterator, Sequence
from typing import Literal, NamedTuple

Answer = Literal["yes", "no"]
# Training cards by label. Empty until the tree is settled.
Counts = dict[str, int]
# The same numbers in the order of the labels.
Tally = tuple[int, ...]

# No tree is grown or read past this depth, which keeps every recursion over a tree safe.
MAX_DEPTH = 64


class TreeError(ValueError):
    """A tree that cannot be used, with a stable `code` and the `path` of the node at fault."""

    def __init__(self, code: str, path: str, problem: str) -> None:
        super().__init__(code, path, problem)
        self.code, self.path, self.problem = code, path, problem

    def __str__(self) -> str:
        return f'At path "{self.path}": {self.problem}'


# Questions and nodes are named tuples: frozen dataclasses take twice as long to make, and making
# them is much of the work of growing and settling small trees.


class AtMost(NamedTuple):
    feature: str
    threshold: float
    # Where a card without a value goes; None leaves that to `settle`.
    missing: Answer | None = None


class OneOf(NamedTuple):
    feature: str
    values: tuple[str, ...]
    missing: Answer | None = None


Question = AtMost | OneOf


def by_label(labels: tuple[str, ...], tally: Sequence[int]) -> Counts:
    return dict(zip(labels, tally))  # noqa: B905 (passing `strict` nearly doubles the time)


class Leaf(NamedTuple):
    label: str | None = None
    # A chosen label stays; any other follows the majority each time the tree is settled.
    chosen: bool = False
    labels: tuple[str, ...] = ()
    tally: Tally = ()
    tie: bool = False

    @property
    def counts(self) -> Counts:
        return by_label(self.labels, self.tally)


class Split(NamedTuple):
    question: Question
    yes: "Tree"
    no: "Tree"
    labels: tuple[str, ...] = ()
    tally: Tally = ()

    @property
    def counts(self) -> Counts:
        return by_label(self.labels, self.tally)


Tree = Leaf | Split

# `make(Split, fields)` takes half the time of `Split(*fields)`.
make = tuple.__new__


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
    right = tree.tally[tree.labels.index(tree.label)] if tree.label in tree.labels else 0
    return sum(tree.tally) - right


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
        node = Split(parent.question, yes, no, parent.labels, parent.tally)
    return node


def prune(tree: Tree, max_depth: int, features: Collection[str] | None = None) -> Tree:
    """Questions too deep, or on other features, become leaves that nobody chose."""
    if isinstance(tree, Leaf):
        return tree
    if max_depth <= 0 or (features is not None and tree.question.feature not in features):
        return Leaf()
    yes, no = prune(tree.yes, max_depth - 1, features), prune(tree.no, max_depth - 1, features)
    return tree if yes is tree.yes and no is tree.no else tree._replace(yes=yes, no=no)
