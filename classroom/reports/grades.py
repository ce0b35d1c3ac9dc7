"""A round's grades as a table for a gradebook."""

from typing import Literal

import numpy as np

from classroom.datasets.table import Cell, Cells, Column, Table, index_texts, table_of
from classroom.grading.actions import counting
from classroom.grading.games.shapes import GameFigures
from classroom.grading.leaderboard import LeaderboardEntry
from classroom.lessons.models import Group
from classroom.reports.drawn_trees import status_of
from classroom.reports.names import group_name
from classroom.reports.texts import Words
from classroom.teaching.screens.open_trees import submitted_tree
from classroom.teaching.screens.standing import Standing

Per = Literal["group", "pupil"]
TEST = ["test_correct", "test_cards", "test_percent", "beats_computer"]
TEXTS = {"pupil", "pupils", "group", "status", "beats_computer"}


def in_use(standing: Standing) -> list[Group]:
    """Without the groups that nobody joined and that built nothing."""
    ranked = {entry.group_id for entry in standing.leaderboard.entries if not entry.vacant}
    return [
        group
        for group in standing.groups
        if group.id in ranked or standing.pupils[group.id] or standing.boards[group.id].revision
    ]


def scorable(standing: Standing) -> int:
    """How many test cards can be right. In a game, a card of a new kind cannot."""
    board = standing.leaderboard
    return board.scored_cards if board.known_cards is None else board.known_cards


def is_ranked(standing: Standing) -> bool:
    """Without test cards that can be right, Pasta Land still ranks by the questions needed."""
    return bool(scorable(standing)) or standing.lesson.game == "pasta"


def average_of(figures: GameFigures | None) -> float | None:
    return round(figures.lengths.average, 2) if figures and figures.lengths else None


def grades_table(standing: Standing, per: Per, words: Words) -> Table:
    """A group that has not handed in gets empty cells, which a gradebook does not count as 0."""
    lesson, out_of = standing.lesson, scorable(standing)
    entries = {entry.group_id: entry for entry in standing.leaderboard.entries}
    rows: list[dict[str, Cell]] = []
    for group in in_use(standing):
        nicknames = [pupil.nickname for pupil in standing.pupils[group.id]]
        row: dict[str, Cell] = {
            "group": group_name(group, words),
            "pupils": ", ".join(nicknames),
            "round": standing.round.number,
            "status": words("not_handed_in"),
        }
        if submission := counting(standing.submissions[group.id], group):
            row["status"] = words(status_of(submitted_tree(lesson, submission)))
            row |= _figures(entries[group.id], out_of, words)
        rows += [row] if per == "group" else [row | {"pupil": name} for name in nicknames]

    def column(key: str) -> tuple[Column, Cells]:
        cells = [row.get(key) for row in rows]
        if key not in TEXTS:
            return Column(words(key), "number"), np.array(cells, dtype=np.float64)
        values, indices = index_texts([str(cell) if cell else None for cell in cells])
        return Column(words(key), "name", values), indices

    keys = ["group", "pupils"] if per == "group" else ["pupil", "group"]
    keys += ["rank"] * is_ranked(standing)
    keys += TEST if out_of else []
    keys += ["things", "average"] if lesson.game else ["train_correct", "training_cards"]
    keys += ["questions", "status", "round"] + ["own_computer"] * bool(lesson.game)
    return table_of([column(key) for key in keys])


def _figures(entry: LeaderboardEntry, out_of: int, words: Words) -> dict[str, Cell]:
    return {
        "rank": entry.place,
        "test_correct": entry.test_correct,
        "test_cards": out_of,
        # Whole, because a spreadsheet in another language would take 86.7 for a text or a date.
        "test_percent": int(100 * (entry.test_correct or 0) / (out_of or 1) + 0.5),
        "beats_computer": words("yes" if entry.beats_computer else "no"),
        "train_correct": entry.train_correct,
        "training_cards": entry.train_cards,
        "things": entry.train_cards,
        "average": average_of(entry.game),
        "own_computer": average_of(entry.game and entry.game.computer),
        "questions": entry.questions,
    }
