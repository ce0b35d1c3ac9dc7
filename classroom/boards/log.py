"""A board's log as the writer sees it: what is stored, then what this batch has added."""

from dataclasses import dataclass, field
from typing import Any

from django.db import connection
from pydantic_core import from_json

import trees
from classroom.boards.models import Entry

# How many changes back undo and the conflict check look, so that neither slows as the log grows.
REACH = 1000

# Asked whenever teammates edit at the same moment, so not through the ORM.
_CHANGES = """
    SELECT revision, command, author_id, path FROM boards_entry
    WHERE board_id = %s AND revision > %s ORDER BY revision
"""


@dataclass(frozen=True)
class Change:
    revision: int
    type: str
    author_id: str
    path: str


@dataclass
class NewEntry:
    """An Entry that is yet to be saved, without the cost of making a model."""

    board_id: str
    revision: int
    command_id: str
    command: dict[str, Any]
    author_id: str
    path: str
    tree: trees.Tree
    table: dict[str, Any] | None = None


@dataclass
class Log:
    board_id: str
    unsaved: list[NewEntry] = field(default_factory=list)

    def changes(self, after: int) -> list[Change]:
        with connection.cursor() as cursor:
            cursor.execute(_CHANGES, [self.board_id, after])
            stored = cursor.fetchall()
        return [Change(n, from_json(body)["type"], by, path) for n, body, by, path in stored] + [
            Change(entry.revision, entry.command["type"], entry.author_id, entry.path)
            for entry in self.unsaved
            if entry.revision > after
        ]

    def tree_at(self, revision: int) -> trees.Tree:
        return self.state_at(revision)[0]

    def state_at(self, revision: int) -> tuple[trees.Tree, dict[str, Any] | None]:
        """The tree, and a game's table."""
        if not revision:
            return trees.Leaf(), None
        for new in self.unsaved:
            if new.revision == revision:
                return new.tree, new.table
        entry = Entry.objects.get(board_id=self.board_id, revision=revision)
        return trees.from_json(entry.tree), entry.table


def to_take_back(changes: list[Change], author_id: str, type: str) -> Change | None:
    """The change that this author's next undo or redo reverses. A redo reverses an undo."""
    stacks: dict[str, list[Change]] = {"undo": [], "redo": []}
    for change in changes:
        if change.author_id != author_id:
            continue
        if change.type in stacks:
            del stacks[change.type][-1:]  # what it reversed may be out of reach
        else:
            stacks["redo"].clear()
        stacks["redo" if change.type == "undo" else "undo"].append(change)
    return stacks[type][-1] if stacks[type] else None


def in_the_way(changes: list[Change], author_id: str, path: str, below: bool) -> Change | None:
    """Somebody else's latest change at this node or above it, or also below it."""
    for change in reversed(changes):
        related = path.startswith(change.path) or (below and change.path.startswith(path))
        if related and change.author_id != author_id:
            return change
    return None
