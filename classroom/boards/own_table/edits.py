"""What each command does to a tree and its table. Pure: no database, no clock."""

from dataclasses import dataclass, replace
from os.path import commonprefix
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError

import trees
from classroom.boards.commands import SplitCommand
from classroom.boards.own_table.commands import TeachCommand, Wording
from classroom.boards.own_table.table import (
    MAX_ADDED,
    MAX_DEPTH,
    MAX_QUESTIONS,
    OwnTable,
    asked_in,
    asking,
    gist,
)
from classroom.things.shapes import MAX_NAME
from classroom.web.refusals import Conflict, Refusal
from classroom.web.shapes import Name

Key = TypeVar("Key")
Value = TypeVar("Value")

_question_text = TypeAdapter(Name)


@dataclass(frozen=True)
class Work:
    """A stored tree with the table that it asks about."""

    tree: trees.Tree
    table: OwnTable

    def changing(self, **parts: object) -> "Work":
        return Work(self.tree, replace(self.table, **parts))  # type: ignore[arg-type]


def _id_of(texts: dict[Key, str], text: str) -> Key | None:
    return next((id for id, known in texts.items() if gist(known) == gist(text)), None)


def invent(work: Work, text: str, revision: int) -> tuple[Work, str]:
    """The table with this question in it, and the question's id."""
    questions = work.table.questions
    if known := _id_of(questions, text):
        return work, known
    if len(questions) >= MAX_QUESTIONS:
        raise Conflict("too_many_questions", f"A table takes {MAX_QUESTIONS} questions at most.")
    return work.changing(questions=questions | {f"q{revision}": text}), f"q{revision}"


def split(work: Work, command: SplitCommand, wording: dict[str, str], revision: int) -> Work:
    node = trees.node_at(work.tree, command.path)
    if command.values != ["yes"] or command.threshold is not None:
        raise Refusal("bad_question", 'In a game every question has the values ["yes"].', "values")
    if len(command.path) >= MAX_DEPTH:
        raise Refusal("too_deep", f"A branch may ask {MAX_DEPTH} questions at most.", "path")
    question = next((id for id, text in wording.items() if text == command.feature), None)
    if question is None:
        try:
            work, question = invent(work, _question_text.validate_python(command.feature), revision)
        except ValidationError:
            message = "A question is one line of 1 to 80 characters."
            raise Refusal("invalid", message, "feature") from None
    sides = (node.yes, node.no) if isinstance(node, trees.Split) else (trees.Leaf(), trees.Leaf())
    return Work(trees.replace_at(work.tree, command.path, asking(question, *sides)), work.table)


def answer(work: Work, question: str, card: int, given: trees.Answer | None) -> Work:
    _require_known(work.table, Wording(question=question))
    answers = {cell: a for cell, a in work.table.answers.items() if cell != (question, card)}
    return work.changing(answers=answers | ({(question, card): given} if given else {}))


def add(work: Work, card: int, name: str, answers: dict[str, trees.Answer]) -> Work:
    """Answers to a question that a teammate has just dropped go with it."""
    table = work.table
    if len(table.added) >= MAX_ADDED:
        raise Conflict("too_many_things", f"A tree learns {MAX_ADDED} things at most.")
    cells = {(question, card): a for question, a in answers.items() if question in table.questions}
    return work.changing(added=table.added | {card: name}, answers=table.answers | cells)


def teach(work: Work, command: TeachCommand, revision: int) -> Work:
    """Where a teammate was quicker at the same leaf, the thing waits at their question."""
    table, unlike = work.table, command.unlike
    if unlike and unlike.card not in table.added:
        unlike = None
    card = _id_of(table.added, command.name)
    if card is None:
        work, card = add(work, revision, command.name, command.answers), revision
    elif not unlike or card == unlike.card or _has_own_leaf(work, card):
        raise Conflict("known_thing", "The tree knows this thing already.", "name")
    if unlike:
        if len(table.place(work.tree, unlike.card)) >= MAX_DEPTH:
            raise Refusal("too_deep", f"A branch may ask {MAX_DEPTH} questions at most.")
        work, question = invent(work, unlike.text, revision)
        opposite: trees.Answer = "no" if unlike.answer == "yes" else "yes"
        for one, given in ((card, unlike.answer), (unlike.card, opposite)):
            if work.table.answers.get((question, one), given) != given:
                message = "This question has been answered differently before."
                raise Conflict("contradiction", message, "unlike")
            work = answer(work, question, one, given)
    return work


def _has_own_leaf(work: Work, card: int) -> bool:
    places = [work.table.place(work.tree, one) for one in work.table.added]
    path = work.table.place(work.tree, card)
    return isinstance(trees.node_at(work.tree, path), trees.Leaf) and places.count(path) == 1


def regrown(work: Work) -> Work:
    """A guessing game's tree follows its table: shared leaves fork, and empty ones fall off."""
    table = work.table

    def sides(question: str, cards: list[int]) -> list[list[int]]:
        given = [table.answers.get((question, card)) for card in cards]
        return [
            [card for card, a in zip(cards, given, strict=True) if a == side]
            for side in ("yes", "no", None)
        ]

    def grow(node: trees.Tree, cards: list[int], depth: int) -> trees.Tree:
        if isinstance(node, trees.Leaf):
            telling = (q for q in table.questions if all(sides(q, cards)[:2]))
            if len(cards) < 2 or depth >= MAX_DEPTH or not (question := next(telling, None)):
                return node
            node = asking(question, node, node)
        yes, no, waiting = sides(node.question.feature, cards)
        if not waiting and not (yes and no):
            return grow(node.yes if yes else node.no, cards, depth)
        return node._replace(yes=grow(node.yes, yes, depth + 1), no=grow(node.no, no, depth + 1))

    return Work(grow(work.tree, list(table.added), 0), table)


def reword(work: Work, what: Wording, text: str) -> Work:
    table = work.table
    if what.question is not None:
        return work.changing(questions=table.questions | {what.question: text})
    return work.changing(added=table.added | {what.card: text})


def require_fitting(what: Wording, text: str) -> None:
    if what.card is not None and len(text) > MAX_NAME:
        raise Refusal("invalid", f"A name has {MAX_NAME} characters at most.", "text")


def require_new_wording(table: OwnTable, what: Wording, text: str) -> None:
    _require_known(table, what)
    require_fitting(what, text)
    if what.question and _id_of(table.questions, text) not in (None, what.question):
        raise Conflict("known_question", "The table has this question already.", "text")
    if not what.question and _id_of(table.added, text) not in (None, what.card):
        raise Conflict("known_thing", "The tree knows this thing already.", "text")


def drop(work: Work, what: Wording) -> Work:
    table = work.table
    _require_known(table, what)
    if what.question in asked_in(work.tree):
        raise Conflict("question_in_use", "The tree still asks this question.", "question")
    return work.changing(
        questions={id: text for id, text in table.questions.items() if id != what.question},
        added={id: name for id, name in table.added.items() if id != what.card},
        answers={
            (question, card): given
            for (question, card), given in table.answers.items()
            if question != what.question and card != what.card
        },
    )


def _require_known(table: OwnTable, what: Wording) -> None:
    if what.question not in table.questions and what.card not in table.added:
        field = "card" if what.question is None else "question"
        raise Conflict("gone", f"This {field} is not in the group's table.", field)


def changed_node(before: Work, after: Work) -> str | None:
    """The lowest node that holds every difference between two trees."""
    paths = trees.departures(before.tree, after.tree)
    return commonprefix(paths) if paths else None  # noqa: RUF071 (a tree's paths have no slashes)


def reversed_in(now: Work, before: Work, after: Work) -> Work | None:
    """`now` without the change from `before` to `after`; None if something was built on it."""
    tree, path = now.tree, changed_node(before, after)
    if path is not None:
        if dict(trees.nodes(tree)).get(path) != trees.node_at(after.tree, path):
            return None
        tree = trees.replace_at(tree, path, trees.node_at(before.tree, path))
    questions = _reversed(now.table.questions, before.table.questions, after.table.questions)
    added = _reversed(now.table.added, before.table.added, after.table.added)
    answers = _reversed(now.table.answers, before.table.answers, after.table.answers)
    if questions is None or added is None or answers is None:
        return None
    gone = {*now.table.added, *before.table.added} - added.keys()
    needed = asked_in(tree) | {question for question, _ in answers}
    if not needed <= questions.keys() or any(card in gone for _, card in answers):
        return None
    return Work(tree, OwnTable(questions, added, answers))


def _reversed(
    now: dict[Key, Value], before: dict[Key, Value], after: dict[Key, Value]
) -> dict[Key, Value] | None:
    changed = {key for key in before.keys() | after.keys() if before.get(key) != after.get(key)}
    if any(now.get(key) != after.get(key) for key in changed):
        return None
    kept = {key: value for key, value in now.items() if key not in changed}
    return kept | {key: before[key] for key in changed if key in before}
