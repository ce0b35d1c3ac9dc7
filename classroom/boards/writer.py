"""The one write path. A thread takes all waiting commands and commits them together."""

import logging
import queue
import threading
from concurrent.futures import Future
from functools import cache

from django.db import connection

from classroom.boards.batch import Order, Outcome, apply_batch
from classroom.web.refusals import Refusal

BATCH_SIZE = 200
IDLE_SECONDS = 1

logger = logging.getLogger(__name__)

Job = tuple[Order, Future[Outcome]]


class NotSaved(Refusal):
    status = 503

    def __init__(self) -> None:
        super().__init__("not_saved", "The server could not save this. Try again.")


def submit(order: Order) -> Future[Outcome]:
    """The future is done once the command is on disk, or refused."""
    future: Future[Outcome] = Future()
    _waiting().put((order, future))
    return future


@cache
def _waiting() -> queue.SimpleQueue[Job]:
    jobs: queue.SimpleQueue[Job] = queue.SimpleQueue()
    threading.Thread(target=_run, args=(jobs,), name="writer", daemon=True).start()
    return jobs


def _run(jobs: queue.SimpleQueue[Job]) -> None:
    while True:
        try:
            batch = [jobs.get(timeout=IDLE_SECONDS)]
        except queue.Empty:
            connection.close()
            batch = [jobs.get()]
        while len(batch) < BATCH_SIZE and not jobs.empty():
            batch.append(jobs.get())
        _commit(batch)


def _commit(batch: list[Job]) -> None:
    try:
        outcomes = apply_batch([order for order, _ in batch])
    except Exception:
        connection.close()
        if len(batch) > 1:  # one command must not take the others with it
            for job in batch:
                _commit([job])
            return
        logger.exception("A command could not be saved")
        outcomes = [NotSaved()]
    for (_, future), outcome in zip(batch, outcomes, strict=True):
        future.set_result(outcome)
