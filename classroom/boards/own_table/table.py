"""A board's own table. Stored trees name its questions by id, so rewording leaves them alone."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

import trees

MAX_QUESTIONS = 200
MAX_ADDED = 150
# A guessing game's branches grow far longer than a lesson's rules would allow.
MAX_DEPTH = 60

TableJson = dict[str, Any]
Cell = tuple[str, int]


@dataclass(frozen=True)
class OwnTable:
    questions: dict[str, str] = field(default_factory=dict)
    # The names of the cards that the group has added to the lesson's.
    added: dict[int, str] = field(default_factory=dict)
    answers: dict[Cell, trees.Answer] = field(default_factory=dict)

    @classmethod
    def from_json(cls, data: TableJson) -> "OwnTable":
        columns = data.get("questions", [])
        sides: tuple[trees.Answer, ...] = ("yes", "no")
        return cls(
            {column["id"]: column["text"] for column in columns},
            dict(data.get("added", [])),
            {(c["id"], card): side for c in columns for side in sides for card in c[side]},
        )

    def to_json(self) -> TableJson:
        """In lists, because PostgreSQL does not keep the order of an object's keys."""
        columns: dict[str, dict[str, Any]] = {
            id: {"id": id, "text": self.questions[id], "yes": [], "no": []}
            for id in sorted(self.questions, key=lambda id: int(id[1:]))
        }
        for (question, card), answer in sorted(self.answers.items()):
            columns[question][answer].append(card)
        return {"questions": list(columns.values()), "added": sorted(self.added.items())}

    def place(self, tree: trees.Tree, card: int) -> str:
        """Where a card rests: on a leaf, or at a question that nobody has answered for it."""
        path = ""
        while isinstance(tree, trees.Split):
            answer = self.answers.get((tree.question.feature, card))
            if answer is None:
                break
            tree, path = tree.yes if answer == "yes" else tree.no, path + answer[0]
        return path


def reworded(
    data: TableJson, question: str | None, card: int | None, text: str
) -> TableJson | None:
    """A stored table with a new text for this question or card, or None if it has neither.

    It goes through a whole history, where unpacking every answer would take too long.
    """
    columns, added = data.get("questions", []), dict(data.get("added", []))
    if card not in added and all(column["id"] != question for column in columns):
        return None
    return {
        "questions": [c | {"text": text} if c["id"] == question else c for c in columns],
        "added": [(id, text if id == card else name) for id, name in added.items()],
    }


def asking(question: str, yes: trees.Tree, no: trees.Tree) -> trees.Split:
    return trees.Split(trees.OneOf(question, ("yes",)), yes, no)


def asked_in(tree: trees.Tree) -> set[str]:
    return {node.question.feature for _, node in trees.nodes(tree) if isinstance(node, trees.Split)}


def gist(text: str) -> str:
    """Texts with the same gist are one question, or one name."""
    return " ".join(text.casefold().rstrip("?!. ").split())


def told_apart(texts: Iterable[str]) -> list[str]:
    """Features and labels go by their texts, which an undo or a correction can make equal."""
    distinct: dict[str, None] = {}
    for text in texts:
        candidate, number = text, 1
        while candidate in distinct:
            number += 1
            candidate = f"{text} ({number})"
        distinct[candidate] = None
    return list(distinct)
