"""A game's board while the writer holds it. Ids, the log and conflicts are those of any board."""

from bisect import bisect
from dataclasses import dataclass

import trees
from classroom.boards.commands import (
    Command,
    MergeCommand,
    RestoreCommand,
    SplitCommand,
    UndoCommand,
)
from classroom.boards.draft import Draft, clash
from classroom.boards.log import Change
from classroom.boards.own_table import edits
from classroom.boards.own_table.commands import (
    AdoptCommand,
    AnswerCommand,
    DropCommand,
    IdeaCommand,
    RewordCommand,
    TeachCommand,
)
from classroom.boards.own_table.edits import Work
from classroom.boards.own_table.table import OwnTable
from classroom.boards.own_table.terms import OwnTerms, own_terms
from classroom.lessons.models import Round
from classroom.things.decks import things_of
from classroom.web.refusals import Conflict, Refusal

# The path of a change that leaves the tree alone, and so is in the way of no branch.
NO_NODE = "-"


@dataclass
class GameDraft(Draft):
    # Each entry holds the whole table.
    MAX_REVISIONS = 10_000

    terms: OwnTerms

    def take(self, command: Command, author_id: str) -> None:
        revision = self.revision
        super().take(command, author_id)
        if self.revision > revision:
            self.log.unsaved[-1].table = self.terms.table.to_json()

    def _outcome(self, command: Command, author_id: str) -> tuple[str, trees.Tree]:
        before = Work(self.tree, self.terms.table)
        if isinstance(command, UndoCommand):
            path, after = self._reverse(before, command, author_id)
        elif isinstance(command, RestoreCommand):
            path, after = super()._outcome(command, author_id)[0], self._work_at(command.to)
        elif isinstance(command, SplitCommand):
            self._require_undisturbed(command, author_id, command.path, below=False)
            path = command.path
            after = edits.split(before, command, self.terms.wording, self.revision + 1)
        elif isinstance(command, MergeCommand):
            path, tree = super()._outcome(command, author_id)
            after = Work(tree, before.table)
        else:
            after = self._fill(before, command)
            after = edits.regrown(after) if self.terms.guessing else after
            path = _path(before, after)
        self.terms = own_terms(self.terms, after.table.to_json())
        return path, after.tree

    def _fill(self, work: Work, command: Command) -> Work:
        guessing, revision = self.terms.guessing, self.revision + 1
        match command:
            case IdeaCommand():
                return edits.invent(work, command.text, revision)[0]
            case AnswerCommand():
                if command.card not in self.terms.hand.training_rows:
                    raise Conflict("gone", "This card is not in the group's table.", "card")
                return edits.answer(work, command.question, command.card, command.answer)
            case RewordCommand() if guessing or command.question:
                edits.require_new_wording(work.table, command, command.text)
                return edits.reword(work, command, command.text)
            case DropCommand():
                return edits.drop(work, command)
            case TeachCommand() if guessing:
                return edits.teach(work, command, revision)
            case AdoptCommand() if not guessing:
                return edits.add(work, command.card, self._new_kind(command.card), command.answers)
        raise Refusal("wrong_game", f"This game has no such {command.type} command.", "type")

    def _new_kind(self, card: int) -> str:
        dealt = self.terms.dealt
        turned = Round.objects.get(samples=self.terms.sample_id).turned
        if card not in dealt.test_rows[:turned]:
            raise Conflict("sealed", "Only a turned test card can be taken in.", "card")
        label = things_of(dealt)[card].label
        if label in self.terms.hand.labels:
            raise Conflict("known_thing", "The tree knows this kind already.", "card")
        return label

    def _reverse(self, now: Work, command: UndoCommand, author_id: str) -> tuple[str, Work]:
        change, since = self._to_take_back(command, author_id)
        before, after = self._work_at(change.revision - 1), self._work_at(change.revision)
        if undone := edits.reversed_in(now, before, after):
            if (path := _path(now, undone)) != NO_NODE:
                self._require_undisturbed(command, author_id, path, below=False)
            return path, undone

        def is_stuck_after(later: Change) -> bool:
            return not edits.reversed_in(self._work_at(later.revision), before, after)

        raise clash("built_on", [*since, change][bisect(since, False, key=is_stuck_after)])

    def _work_at(self, revision: int) -> Work:
        tree, table = self.log.state_at(revision)
        return Work(tree, OwnTable.from_json(table or {}))


def _path(before: Work, after: Work) -> str:
    path = edits.changed_node(before, after)
    return NO_NODE if path is None else path
