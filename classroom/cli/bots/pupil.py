"""One pupil, who looks at the tablet and does the next sensible thing."""

import secrets
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from classroom.cli.bots.client import Client, Refused
from classroom.cli.bots.words import ANSWERS

Json = dict[str, Any]

# On every seventh card opinions differ, so that the class has something to discuss.
DISPUTED_EVERY = 7


def nodes(tree: Json, path: str = "") -> Iterator[tuple[str, Json]]:
    yield path, tree
    if "feature" in tree:
        yield from nodes(tree["yes"], path + "y")
        yield from nodes(tree["no"], path + "n")


def wrong_cards(leaf: Json) -> int:
    return sum(count for label, count in leaf["counts"].items() if label != leaf["label"])


@dataclass
class Bot:
    call: Client
    nickname: str
    group_code: str
    chance: Random
    # How many questions the group wants before it hands in.
    ambition: int
    group: str = ""
    answered: set[str] = field(default_factory=set)

    def act(self) -> bool:
        """Does one thing. False when there is nothing left to do for now."""
        if not self.group:
            seat = self.call("POST", "join/", code=self.group_code, nickname=self.nickname)
            self.call = replace(self.call, token=seat["token"])
            self.group = f"groups/{seat['group_id']}/"
            return True
        view = self.look()
        lesson = view["lesson"]
        if lesson["paused"] or lesson["phase"] == "closed":
            return False
        if lesson["phase"] == "labelling" or lesson["poll_card"] is not None:
            return self._vote(lesson)
        return self._build(view) if lesson["phase"] == "building" else self._reflect(lesson)

    def look(self) -> Json:
        """Looking is also what shows a pupil as connected."""
        try:
            return dict(self.call("GET", f"{self.group}view/"))
        except Refused as refusal:
            if refusal.code != "not_your_group":
                raise
            self.group = f"groups/{self.call('GET', 'me/')['group_id']}/"
            return self.look()

    def tinker(self) -> None:
        """Takes a last question away again, to try another."""
        board = self.call("GET", f"{self.group}board/")
        if asked := [path for path, node in nodes(board["tree"]) if "feature" in node]:
            self._command(board, "merge", path=max(asked, key=len))

    def ask_for_help(self) -> None:
        self.call("PATCH", self.group, needs_help=True)

    def _vote(self, lesson: Json) -> bool:
        ballot = self.call("GET", "me/ballot/")
        waiting = [card for card in ballot["card_ids"] if str(card) not in ballot["votes"]]
        if not waiting:
            return False
        deck = self.call("GET", f"lessons/{lesson['id']}/cards/?page_size=20000")
        labels = {card["id"]: card["label"] for card in deck["results"]}
        for card in waiting[:4]:
            is_sure = card % DISPUTED_EVERY and self.chance.random() < 0.95
            label = labels[card] if is_sure else self.chance.choice(deck["labels"])["value"]
            self.call("POST", "me/ballot/", card_id=card, label=label)
        return True

    def _build(self, view: Json) -> bool:
        board = self.call("GET", f"{self.group}board/")
        everything = dict(nodes(board["tree"]))
        leaves = {path: node for path, node in everything.items() if "feature" not in node}
        deepest = view["lesson"]["rules"]["max_depth"]
        mixed = [path for path, leaf in leaves.items() if wrong_cards(leaf) and len(path) < deepest]
        if mixed and len(leaves) <= self.ambition:
            path = max(mixed, key=lambda path: wrong_cards(leaves[path]))
            if question := self._question(path):
                self._command(board, "split", path=path, **question)
                return True
        handed_in = view["submission"] and view["submission"]["board_revision"] == board["revision"]
        if handed_in or view["submissions_left"] == 0:
            return False
        self.call("POST", f"{self.group}submissions/", revision=board["revision"])
        return True

    def _question(self, path: str) -> Json | None:
        """The best of a few features: pupils tire before they have tried them all."""
        splits = self.call("GET", f"{self.group}splits/?path={path}")
        bests = [(f["feature"], f["gaps"][f["best"]]) for f in splits["features"] if f["gaps"]]
        if not bests:
            return None
        tried = self.chance.sample(bests, min(3, len(bests)))
        feature, gap = min(tried, key=lambda best: best[1]["impurity"])
        kind = "threshold" if gap["values"] is None else "values"
        return {"feature": feature, kind: gap[kind]}

    def _command(self, board: Json, type: str, **fields: Any) -> None:
        command = {"type": type, "id": secrets.token_hex(8), "revision": board["revision"]}
        self.call("POST", f"{self.group}commands/", **command, **fields)

    def _reflect(self, lesson: Json) -> bool:
        if lesson["round"]["turned"] < lesson["round"]["test_cards"]:
            return False
        for prompt in lesson["script"]["reflection"]:
            if prompt["id"] in ANSWERS.keys() - self.answered:
                text = self.chance.choice(ANSWERS[prompt["id"]][lesson["language"] or "en"])
                self.call("PUT", f"me/reflections/{prompt['id']}/", text=text, version=1)
                self.answered.add(prompt["id"])
                return True
        return False
