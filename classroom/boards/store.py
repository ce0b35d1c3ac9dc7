"""The writer's statements. They are SQL, as the ORM would cost more than the rest of an edit."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Any

from django.db import connection
from django.utils import timezone
from pydantic_core import from_json, to_json

import trees
from classroom.boards.draft import Draft
from classroom.boards.log import Log, NewEntry
from classroom.boards.own_table.draft import GameDraft
from classroom.boards.own_table.terms import with_table
from classroom.lessons.terms import Terms

_REPEATS = """
    SELECT board_id, command_id, command FROM (VALUES {}) AS sent
    JOIN boards_entry ON board_id = sent.column1 AND command_id = sent.column2
"""
_BOARDS = """
    SELECT b.group_id, b.revision, b.tree, b."table", l.id, l.revision, l.phase, l.paused,
           g.sample_id, l.labels_version, l.features, l.criterion, l.max_depth
    FROM boards_board b
    JOIN lessons_group g ON g.id = b.group_id
    JOIN lessons_lesson l ON l.id = g.lesson_id
    WHERE b.group_id IN {}
"""
_ADD_ENTRIES = """
    INSERT INTO boards_entry
        (board_id, revision, tree, "table", at, command_id, command, author_id, path)
    VALUES {}
"""
_UPDATE_BOARDS = """
    INSERT INTO boards_board (group_id, revision, tree, "table", changed) VALUES {}
    ON CONFLICT (group_id) DO UPDATE SET revision = excluded.revision, tree = excluded.tree,
        "table" = excluded."table", changed = excluded.changed
"""


# Only spares parsing: it is used when the database holds the very same text.
_last_saved: dict[str, tuple[str | None, trees.Tree]] = {}
REMEMBERED_BOARDS = 4000


def read_drafts(sent: Collection[tuple[str, str]]) -> dict[str, Draft]:
    """By group, for commands given as their group's id and their own."""
    applied: dict[str, dict[str, Any]] = defaultdict(dict)
    for board_id, command_id, command in _run(_REPEATS, sent):
        applied[board_id][command_id] = from_json(command)

    drafts = {}
    for row in _run(_BOARDS, [list({group_id for group_id, _ in sent})]):
        id, revision, tree, table, lesson_id, lesson_revision, phase, paused = row[:8]
        sample_id, labels_version, features, criterion, max_depth = row[8:]
        terms = Terms(sample_id, labels_version, tuple(from_json(features)), criterion, max_depth)
        kind: type[Draft] = Draft if table is None else GameDraft
        drafts[id] = kind(
            lesson_id=lesson_id,
            lesson_revision=lesson_revision,
            phase=phase,
            paused=paused,
            terms=with_table(terms, table and from_json(table)),
            revision=revision,
            tree=_tree_of(id, tree),
            log=Log(id),
            applied=applied[id],
        )
    return drafts


def save(entries: Sequence[NewEntry]) -> None:
    """Adds to the logs, and brings each board to its last entry."""
    if not entries:
        return
    at = connection.ops.adapt_datetimefield_value(timezone.now())
    if len(_last_saved) > REMEMBERED_BOARDS:
        _last_saved.clear()
    boards, rows = {}, []
    for entry in entries:
        tree = _text(trees.to_json(entry.tree))
        _last_saved[entry.board_id] = tree, entry.tree
        board = (entry.board_id, entry.revision, tree, _text(entry.table), at)
        boards[entry.board_id] = board
        rows.append((*board, entry.command_id, _text(entry.command), entry.author_id, entry.path))
    _run(_ADD_ENTRIES, rows)
    _run(_UPDATE_BOARDS, boards.values())


def _tree_of(board_id: str, stored: str) -> trees.Tree:
    text, tree = _last_saved.get(board_id, (None, None))
    return tree if tree and text == stored else trees.from_json(from_json(stored))


def _text(value: object) -> str | None:
    return None if value is None else to_json(value).decode()


def _run(statement: str, rows: Collection[Sequence[Any]]) -> list[tuple[Any, ...]]:
    """`{}` in the statement stands for the rows."""
    slots = ", ".join(f"({', '.join(['%s'] * len(row))})" for row in rows)
    with connection.cursor() as cursor:
        cursor.execute(statement.format(slots), [value for row in rows for value in row])
        return cursor.fetchall() if cursor.description else []
