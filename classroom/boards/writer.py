"""The one write path. A thread takes all waiting commands and commits them together."""

import logging
import queue
import threading
import time
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, field

from django.db import InterfaceError, OperationalError, connection

from classroom.boards.batch import Order, Outcome, apply_batch
from classroom.web.refusals import Refusal, busy, not_saved

# Keeps a statement within the 999 values that older SQLite takes.
BATCH_SIZE = 100
MAX_WAITING = 5000
IDLE_SECONDS = 1
# A commit costs as much as ten commands, so commits keep a distance in which a batch fills: the
# greater, the more boards were changed in the last second. One class hardly waits at all.
GATHERING_A_BOARD, MAX_GATHERING = 0.0001, 0.04

logger = logging.getLogger(__name__)


@dataclass(slots=True)
class Job:
    order: Order
    done: Callable[[Outcome], None]
    since: float = field(default_factory=time.monotonic)


_waiting: queue.SimpleQueue[Job] = queue.SimpleQueue()
_in_hand: list[Job] = []


def submit(order: Order, done: Callable[[Outcome], None]) -> None:
    """Calls `done`, from any thread, once the command is on disk or refused."""
    if _waiting.qsize() >= MAX_WAITING:
        done(busy())
    else:
        _waiting.put(Job(order, done))


def write(order: Order) -> Outcome:
    """For a thread that can wait."""
    answer: queue.SimpleQueue[Outcome] = queue.SimpleQueue()
    submit(order, answer.put)
    return answer.get()


def delay() -> float:
    """How long the oldest unanswered command has waited, in seconds."""
    return max((time.monotonic() - job.since for job in _in_hand[:1]), default=0)


def _run() -> None:
    at_work: OrderedDict[str, float] = OrderedDict()
    while True:
        try:
            _in_hand.append(_waiting.get(timeout=IDLE_SECONDS))
        except queue.Empty:
            connection.close()
            _in_hand.append(_waiting.get())
        while len(_in_hand) < BATCH_SIZE and not _waiting.empty():
            _in_hand.append(_waiting.get())
        start = time.monotonic()
        for job, outcome in zip(_in_hand, commit([job.order for job in _in_hand]), strict=True):
            job.done(outcome)
            at_work[job.order.group_id] = start
            at_work.move_to_end(job.order.group_id)
        while next(iter(at_work.values())) < start - 1:
            at_work.popitem(last=False)
        was_full = len(_in_hand) == BATCH_SIZE
        _in_hand.clear()
        if len(at_work) > 1 and not was_full:
            distance = min(len(at_work) * GATHERING_A_BOARD, MAX_GATHERING)
            time.sleep(max(0, start + distance - time.monotonic()))


def commit(orders: list[Order]) -> list[Outcome]:
    try:
        return apply_batch(orders)
    except (OperationalError, InterfaceError) as error:
        connection.close()
        logger.error("Commands could not be saved: %s", error)
        return [not_saved()] * len(orders)
    except Exception:
        if len(orders) > 1:  # one command must not take the others with it
            return [outcome for order in orders for outcome in commit([order])]
        logger.exception("A command failed")
        return [Refusal("failed", "The server failed on this command.")]


threading.Thread(target=_run, name="writer", daemon=True).start()
