"""Applies a batch of commands in one transaction, with a fixed number of queries."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.utils import timezone

import trees
from classroom.boards.commands import Command
from classroom.boards.draft import Draft
from classroom.boards.log import Log
from classroom.boards.models import Board, Entry
from classroom.boards.own_table.draft import GameDraft
from classroom.boards.own_table.terms import with_table
from classroom.boards.snapshots import Snapshot, snapshot
from classroom.events import BoardChanged, announce
from classroom.lessons.locking import lock_all
from classroom.lessons.terms import Terms
from classroom.web.errors import refusal_of
from classroom.web.refusals import NotFound, Refusal


@dataclass(frozen=True)
class Order:
    lesson_id: str
    group_id: str
    author_id: str
    command: Command


Outcome = Snapshot | Refusal


@transaction.atomic
def apply_batch(orders: Sequence[Order]) -> list[Outcome]:
    lock_all({order.lesson_id for order in orders})
    drafts = _read(orders)
    now = timezone.now()
    refusals: dict[int, Refusal] = {}
    confirmed: dict[str, list[str]] = defaultdict(list)
    for index, order in enumerate(orders):
        try:
            if order.group_id not in drafts:
                raise NotFound("group")
            drafts[order.group_id].take(order.command, order.author_id, now)
            confirmed[order.group_id].append(order.command.id)
        except Refusal as refusal:
            refusals[index] = refusal
        except trees.TreeError as error:
            refusals[index] = refusal_of(error)

    _write([draft.log.unsaved for draft in drafts.values() if draft.log.unsaved])
    boards = {
        id: snapshot(draft.terms, draft.tree, draft.revision, draft.lesson_revision)
        for id, draft in drafts.items()
        if id in confirmed
    }
    announce(*(BoardChanged(drafts[id].lesson_id, id, boards[id], confirmed[id]) for id in boards))
    return [refusals.get(index) or boards[order.group_id] for index, order in enumerate(orders)]


_LESSON = [
    f"group__lesson__{field}"
    for field in (
        *("id", "revision", "phase", "paused"),
        *("labels_version", "features", "criterion", "max_depth"),
    )
]


def _read(orders: Sequence[Order]) -> dict[str, Draft]:
    group_ids = {order.group_id for order in orders}
    applied: dict[str, dict[str, Any]] = defaultdict(dict)
    repeats = Entry.objects.filter(
        board_id__in=group_ids, command_id__in={order.command.id for order in orders}
    )
    for board_id, id, body in repeats.order_by().values_list("board_id", "command_id", "command"):
        applied[board_id][id] = body

    boards = Board.objects.filter(group_id__in=group_ids)
    drafts = {}
    for row in boards.values_list(
        "group_id", "revision", "tree", "group__sample_id", *_LESSON, "table"
    ):
        id, revision, tree, sample_id, lesson_id, lesson_revision, phase, paused = row[:8]
        labels_version, features, criterion, max_depth, table = row[8:]
        terms = Terms(sample_id, labels_version, tuple(features), criterion, max_depth)
        kind: type[Draft] = Draft if table is None else GameDraft
        drafts[id] = kind(
            *(lesson_id, lesson_revision, phase, paused, with_table(terms, table)),
            *(revision, trees.from_json(tree), Log(id), applied[id]),
        )
    return drafts


def _write(logs: list[list[Entry]]) -> None:
    Entry.objects.bulk_create([entry for log in logs for entry in log])
    latest = [log[-1] for log in logs]
    # An upsert is the one statement that updates many rows without a CASE for each.
    Board.objects.bulk_create(
        [
            Board(
                group_id=e.board_id, revision=e.revision, tree=e.tree, table=e.table, changed=e.at
            )
            for e in latest
        ],
        update_conflicts=True,
        unique_fields=["group"],
        update_fields=["revision", "tree", "table", "changed"],
    )
