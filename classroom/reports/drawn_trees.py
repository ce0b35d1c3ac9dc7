"""A lesson's trees, worded for a sheet."""

from collections import defaultdict
from functools import cached_property

import trees
from classroom.boards.own_table.state import table_state
from classroom.boards.own_table.terms import OwnTerms
from classroom.grading.computer import best_depth
from classroom.lessons.models import Group, Lesson, Round
from classroom.reports.names import Names, group_name
from classroom.reports.sheets.marks import Picture
from classroom.reports.sheets.tree import Node, TreeSheet
from classroom.reports.texts import Words, joined
from classroom.teaching.screens.cards import Legend
from classroom.teaching.screens.open_trees import OpenTree
from classroom.things.decks import Thing, photos_of


def status_of(tree: OpenTree) -> str:
    """The key of the text that says how a group's tree came in."""
    if not (submission := tree.submission):
        return "board"
    if submission.late:
        return "late"
    if submission.board_revision is None:
        return "outside"
    return "collected" if submission.collected else "submission"


class TreeWording:
    """A sheet holds figures of the training cards only, so whoever may see a tree may have it."""

    def __init__(self, lesson: Lesson, round: Round, legend: Legend, words: Words) -> None:
        self.lesson, self.round, self.words = lesson, round, words
        self.names = Names(legend, words)

    @cached_property
    def photos(self) -> dict[str, bytes]:
        return photos_of(self.lesson)

    @cached_property
    def samples(self) -> dict[str, str]:
        """Their titles, where there is more than one to tell apart."""
        samples = self.round.samples.values_list("id", "title")
        return {id: self.words.text(title) for id, title in samples} if len(samples) > 1 else {}

    def sheet(
        self, group: Group | None, tree: OpenTree, settled: trees.Tree | None = None
    ) -> TreeSheet:
        """A caller who has graded the tree has it `settled` already."""
        words, terms, status = self.words, tree.terms, ""
        settled = settled or tree.settled
        if group and tree.kind in ("board", "submission"):
            title, status = group_name(group, words), words(status_of(tree))
        elif group and isinstance(terms, OwnTerms):
            title = words("planned_for", group=group_name(group, words))
        else:
            kind = "best_found" if tree.kind == "best" and not tree.proved else tree.kind
            title = words(kind, depth=best_depth(terms))
        if isinstance(terms, OwnTerms):
            piles = defaultdict(list)
            for thing in terms.things:
                piles[terms.table.place(tree.stored, thing.id)].append(thing)
            root, state = (
                self._game_node(settled, "", piles),
                table_state(terms, tree.stored, settled),
            )
            alone, things = state["alone"], len(terms.things)
            figure = words("told_apart", score=words("of", part=alone, whole=things))
            if alone == things > 1:
                average = round(state["lengths"]["average"], 2)
                figure = words("on_average", things=things, average=average)
        else:
            cards = terms.hand.training
            root = self._node(settled, {cards.features[at].name for at in cards.incomplete})
            score = words("of", part=len(cards) - trees.errors(settled), whole=len(cards))
            figure = words("training_right", score=score)
        about = joined(
            status,
            self.samples.get(terms.sample_id, ""),
            words("question_count", count=trees.questions(settled)),
            figure,
        )
        return TreeSheet(title, about, root)

    def _node(self, tree: trees.Tree, with_gaps: set[str]) -> Node:
        words, labels = self.words, self.names.labels
        counts = [(labels[label], count) for label, count in tree.counts.items() if count]
        if isinstance(tree, trees.Leaf):
            note = "chosen" if tree.chosen else "empty" if not counts else "tie" * tree.tie
            label = self.names.label(str(tree.label))
            return Node(label.title, (), label, counts, note and words(note))
        question, note = tree.question, ""
        if question.feature in with_gaps:
            note = words("missing_goes", answer=words(str(question.missing)))
        branches = self._node(tree.yes, with_gaps), self._node(tree.no, with_gaps)
        return Node(self.names.question(question), branches, None, counts, note)

    def _game_node(self, tree: trees.Tree, path: str, piles: dict[str, list[Thing]]) -> Node:
        """A thing rests at the first question that nobody has answered for it."""
        names = ", ".join(self.words.text(thing.title) for thing in piles[path])
        if isinstance(tree, trees.Leaf):
            pictures: list[Picture] = [
                self.photos.get(thing.picture, thing.picture)
                for thing in piles[path]
                if thing.picture
            ]
            return Node(names or self.words("empty"), pictures=pictures)
        yes = self._game_node(tree.yes, f"{path}y", piles)
        no = self._game_node(tree.no, f"{path}n", piles)
        note = names and self.words("unsorted", names=names)
        return Node(self.names.question(tree.question), (yes, no), note=note)
