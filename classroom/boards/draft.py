"""A board while the writer holds it: takes commands in order, and refuses those that clash."""

from dataclasses import dataclass
from typing import Any, ClassVar

import trees
from classroom.boards.commands import (
    Command,
    LabelCommand,
    MergeCommand,
    RestoreCommand,
    SplitCommand,
    TeachersRestore,
    UndoCommand,
)
from classroom.boards.edits import edit
from classroom.boards.log import REACH, Change, Log, NewEntry, in_the_way, to_take_back
from classroom.lessons.locking import require_work_allowed
from classroom.lessons.models import Pupil
from classroom.lessons.terms import Terms
from classroom.web.refusals import Conflict, Refusal


@dataclass
class Draft:
    MAX_REVISIONS: ClassVar[int] = 50_000

    lesson_id: str
    lesson_revision: int
    phase: str
    paused: bool
    terms: Terms
    revision: int
    tree: trees.Tree
    log: Log
    # The commands that were applied under the ids in this batch.
    applied: dict[str, dict[str, Any]]

    def take(self, command: Command, author_id: str) -> None:
        """Leaves the draft as it was when it raises, and when the command is a repeat."""
        body = command.model_dump(exclude_none=True)
        if command.id in self.applied:
            if self.applied[command.id] != body:
                raise Conflict("id_reused", "Another command had this id.", "id")
            return
        require_work_allowed(self.phase, self.paused and not isinstance(command, TeachersRestore))
        if self.revision >= self.MAX_REVISIONS:
            raise Conflict("board_full", f"A board takes {self.MAX_REVISIONS:,} changes at most.")
        path, self.tree = self._outcome(command, author_id)
        self.revision += 1
        self.applied[command.id] = body
        self.log.unsaved.append(
            NewEntry(self.log.board_id, self.revision, command.id, body, author_id, path, self.tree)
        )

    def _outcome(self, command: Command, author_id: str) -> tuple[str, trees.Tree]:
        if isinstance(command, UndoCommand):
            return self._take_back(command, author_id)
        if isinstance(command, RestoreCommand):
            if command.to > self.revision:
                raise Refusal("no_such_revision", "The board has not come that far.", "to")
            self._require_undisturbed(command, author_id, "", below=True)
            return "", self.log.tree_at(command.to)
        if not isinstance(command, (SplitCommand, MergeCommand, LabelCommand)):
            raise Refusal("not_a_game", f"Only a game takes the command {command.type}.", "type")
        # A merge would wipe out what a teammate has just built below, unseen.
        self._require_undisturbed(command, author_id, command.path, type(command) is MergeCommand)
        tree = self._as_seen_at(command.path)
        return command.path, edit(tree, command, self.terms.hand.training, self.terms.max_depth)

    def _as_seen_at(self, path: str) -> trees.Tree:
        """A question that stricter rules hide counts as a leaf here. Elsewhere it is kept."""
        seen = trees.node_at(self.terms.lawful(self.tree), path)
        if isinstance(seen, trees.Split):
            return self.tree
        return trees.replace_at(self.tree, path, seen)

    def _take_back(self, command: UndoCommand, author_id: str) -> tuple[str, trees.Tree]:
        change, since = self._to_take_back(command, author_id)
        path = change.path
        if _node(self.tree, path) != _node(self.log.tree_at(change.revision), path):
            raise clash("built_on", in_the_way(since, author_id, path, below=True) or change)
        self._require_undisturbed(command, author_id, path, below=False)
        before = trees.node_at(self.log.tree_at(change.revision - 1), path)
        return path, trees.replace_at(self.tree, path, before)

    def _to_take_back(self, command: UndoCommand, author_id: str) -> tuple[Change, list[Change]]:
        """With the changes that others have made since."""
        changes = self.log.changes(self.revision - REACH)
        change = to_take_back(changes, author_id, command.type)
        if change is None:
            raise Conflict(f"nothing_to_{command.type}", f"You have nothing to {command.type}.")
        return change, [
            later
            for later in changes
            if later.revision > change.revision and later.author_id != author_id
        ]

    def _require_undisturbed(
        self, command: Command, author_id: str, path: str, below: bool
    ) -> None:
        if command.revision is None or command.revision >= self.revision:
            return
        if command.revision < self.revision - REACH:
            raise Conflict(
                "conflict", f"The board has changed over {REACH:,} times since.", by=None
            )
        if change := in_the_way(self.log.changes(command.revision), author_id, path, below):
            raise clash("conflict", change)


def _node(tree: trees.Tree, path: str) -> trees.Tree | None:
    try:
        return trees.node_at(tree, path)
    except trees.TreeError:
        return None


def clash(code: str, change: Change) -> Conflict:
    by = Pupil.objects.filter(id=change.author_id).values_list("nickname", flat=True).first()
    message = f"{by or 'Someone else'} has changed this branch in the meantime."
    return Conflict(code, message, by=by, path=change.path, change=change.type)
