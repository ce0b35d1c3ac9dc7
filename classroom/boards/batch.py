"""Applies a batch of commands in one transaction, with a fixed number of queries."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from django.db import transaction

import trees
from classroom.boards.commands import Command
from classroom.boards.snapshots import Snapshot, as_event, snapshot
from classroom.boards.store import read_drafts, save
from classroom.events import announce
from classroom.lessons.locking import lock_all
from classroom.web.errors import refusal_of
from classroom.web.refusals import NotFound, Refusal


@dataclass(slots=True)
class Order:
    lesson_id: str
    group_id: str
    author_id: str
    command: Command


Outcome = Snapshot | Refusal


@transaction.atomic
def apply_batch(orders: Sequence[Order]) -> list[Outcome]:
    lock_all({order.lesson_id for order in orders})
    drafts = read_drafts({(order.group_id, order.command.id) for order in orders})
    refusals: dict[int, Refusal] = {}
    confirmed: dict[str, list[str]] = defaultdict(list)
    for index, order in enumerate(orders):
        try:
            if order.group_id not in drafts:
                raise NotFound("group")
            drafts[order.group_id].take(order.command, order.author_id)
            confirmed[order.group_id].append(order.command.id)
        except Refusal as refusal:
            refusals[index] = refusal
        except trees.TreeError as error:
            refusals[index] = refusal_of(error)

    save([entry for draft in drafts.values() for entry in draft.log.unsaved])
    boards = {
        id: snapshot(draft.terms, draft.tree, draft.revision, draft.lesson_revision)
        for id, draft in drafts.items()
        if id in confirmed
    }
    announce(*(as_event(drafts[id].lesson_id, id, boards[id], confirmed[id]) for id in boards))
    return [refusals.get(index) or boards[order.group_id] for index, order in enumerate(orders)]
