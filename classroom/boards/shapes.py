"""A tree and a board, as the API documents them."""

from typing import TYPE_CHECKING, Any, Literal, NotRequired

from typing_extensions import TypeAliasType, TypedDict

from classroom.boards.own_table.shapes import TableState
from classroom.web.shapes import Shape, unless_null


class LeafNode(TypedDict):
    label: str
    chosen: bool
    tie: NotRequired[bool]
    counts: dict[str, int]


class QuestionNode(TypedDict):
    feature: str
    threshold: NotRequired[float]
    values: NotRequired[list[str]]
    missing: Literal["yes", "no"]
    counts: dict[str, int]
    yes: "TreeNode"
    no: "TreeNode"


TreeNode = TypeAliasType("TreeNode", LeafNode | QuestionNode)

# trees.to_json returns a plain dict, which is checked against the types above at run time.
if TYPE_CHECKING:
    TreeJson = dict[str, Any]
else:
    TreeJson = TreeNode


class BoardState(Shape):
    revision: int
    lesson_revision: int
    tree: TreeJson
    cards: int
    errors: int
    table: TableState | None = unless_null()
    """Only in a game."""
