"""The terms of a board with its own table: its cards are made from that table."""

import json
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import compress

import numpy as np

import trees
from classroom.boards.models import Board
from classroom.boards.own_table.table import MAX_DEPTH, OwnTable, TableJson, told_apart
from classroom.lessons.terms import Hand, Rows, Terms, group_terms
from classroom.things.decks import Thing, things_of
from classroom.web.refusals import NotFound

# What a tree says before it knows any card.
NO_IDEA = "?"
ANSWERS = ("no", "yes")


@dataclass(frozen=True, eq=False)
class OwnHand(Hand):
    own: trees.Cards

    @cached_property
    def training(self) -> trees.Cards:
        return self.own

    def cards(self, rows: Rows, any_feature: bool = False) -> trees.Cards:
        if not np.isin(rows, self.training_rows).all():
            raise NotFound("card in this group's table", "card_ids")
        return self.own.take(self.training_rows.searchsorted(rows))


@dataclass(frozen=True)
class OwnTerms(Terms):
    # As JSON, so that these terms too can key a cache.
    stored: str

    @cached_property
    def table(self) -> OwnTable:
        return OwnTable.from_json(json.loads(self.stored))

    @property
    def dealt(self) -> Hand:
        """The lesson's own cards."""
        return super().hand

    @property
    def guessing(self) -> bool:
        return not len(self.dealt.training_rows)

    @cached_property
    def things(self) -> list[Thing]:
        deck = things_of(self.dealt)
        ids = sorted({*self.dealt.training_rows.tolist(), *self.table.added})
        if not self.guessing:
            return [deck[id] for id in ids]
        names = told_apart(self.table.added[id] for id in ids)
        return [Thing(id, name, {"en": name}, None) for id, name in zip(ids, names, strict=True)]

    @cached_property
    def wording(self) -> dict[str, str]:
        """The name of each question's feature."""
        questions = self.table.questions
        return dict(zip(questions, told_apart(questions.values()), strict=True))

    @cached_property
    def hand(self) -> Hand:
        rows = {thing.id: row for row, thing in enumerate(self.things)}
        columns = {id: column for column, id in enumerate(self.wording)}
        values = np.full((len(rows), len(columns)), np.nan)
        for (question, card), answer in self.table.answers.items():
            values[rows[card], columns[question]] = ANSWERS.index(answer)
        names = tuple(self.wording.values())
        cards = trees.Cards(
            tuple(trees.Feature(name, "category", ANSWERS) for name in names),
            values,
            tuple(thing.label for thing in self.things) or (NO_IDEA,),
            np.arange(len(rows)),
        )
        ids, dealt = np.array(list(rows), dtype=np.intp), self.dealt
        return OwnHand(dealt.table, dealt.target, names, cards.labels, ids, ids, ids[:0], cards)

    def lawful(self, tree: trees.Tree) -> trees.Tree:
        return tree

    def settle(self, tree: trees.Tree) -> trees.Tree:
        """Takes a stored tree, and gives one whose features are the questions' texts."""
        return _lean(trees.settle(self._worded(tree), self.hand.training, self.criterion))

    def _worded(self, tree: trees.Tree) -> trees.Tree:
        if isinstance(tree, trees.Leaf):
            return tree
        question = tree.question._replace(feature=self.wording[tree.question.feature])
        return trees.Split(question, self._worded(tree.yes), self._worded(tree.no))


def _lean(tree: trees.Tree) -> trees.Tree:
    """With a label for each card, counts that list every zero would grow with the square."""
    labels = tuple(compress(tree.labels, tree.tally)) or tree.labels[:1]
    tally = tuple(filter(None, tree.tally)) or (0,)
    if isinstance(tree, trees.Leaf):
        return tree._replace(labels=labels, tally=tally)
    return trees.Split(tree.question, _lean(tree.yes), _lean(tree.no), labels, tally)


def own_terms(terms: Terms, table: TableJson) -> OwnTerms:
    return _own_terms(terms.sample_id, terms.labels_version, terms.criterion, json.dumps(table))


@lru_cache(maxsize=256)
def _own_terms(sample_id: str, version: str, criterion: trees.Criterion, stored: str) -> OwnTerms:
    return OwnTerms(sample_id, version, (), criterion, MAX_DEPTH, stored)


def with_table(terms: Terms, table: TableJson | None) -> Terms:
    """For a board, an entry of its log or a submission. Only those of games have a table."""
    return terms if table is None else own_terms(terms, table)


def board_terms(board: Board) -> Terms:
    return with_table(group_terms(board.group), board.table)
