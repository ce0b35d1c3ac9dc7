"""A lesson's trees, worded for a sheet."""

from collections import defaultdict
from functools import cached_property

import numpy as np

import trees
from classroom.boards.own_table.state import table_state
from classroom.boards.own_table.terms import OwnTerms
from classroom.lessons.callers import Caller
from classroom.lessons.models import Group, Lesson
from classroom.reports.names import Names, group_name
from classroom.reports.sheets.marks import Picture
from classroom.reports.sheets.tree import Node, TreeSheet
from classroom.reports.texts import Words, joined
from classroom.teaching.screens.cards import open_cards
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

    def __init__(self, caller: Caller, lesson: Lesson, words: Words) -> None:
        self.lesson, self.words = lesson, words
        self.names = Names(open_cards(caller, lesson).legend(), words)

    @cached_property
    def photos(self) -> dict[str, bytes]:
        return photos_of(self.lesson)

    @cached_property
    def samples(self) -> dict[str, str]:
        """Their titles, where there is more than one to tell apart."""
        samples = self.lesson.current_round().samples.values_list("id", "title")
        return {id: self.words.text(title) for id, title in samples} if len(samples) > 1 else {}

    def sheet(self, group: Group | None, tree: OpenTree) -> TreeSheet:
        words, terms, status = self.words, tree.terms, ""
        if group and tree.kind in ("board", "submission"):
            title, status = group_name(group, words), words(status_of(tree))
        else:
            title = words("best_found" if tree.kind == "best" and not tree.proved else tree.kind)
        if isinstance(terms, OwnTerms):
            piles = defaultdict(list)
            for thing in terms.things:
                piles[terms.table.place(tree.stored, thing.id)].append(thing)
            root, figure = self._game_node(tree.settled, "", piles), "told_apart"
            good = table_state(terms, tree.stored, tree.settled)["alone"]
        else:
            cards = terms.hand.training
            gaps = np.flatnonzero(np.isnan(cards.values).any(axis=0))
            root = self._node(tree.settled, {cards.features[at].name for at in gaps})
            figure, good = "training_right", len(cards) - trees.errors(tree.settled)
        about = joined(
            status,
            self.samples.get(terms.sample_id, ""),
            words("question_count", count=trees.questions(tree.settled)),
            words(figure, score=words("of", part=good, whole=len(terms.hand.training))),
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
