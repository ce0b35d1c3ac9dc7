"""Only changes hold a lock, so a row that one query has found may be deleted before the next."""

from collections.abc import Callable
from typing import Any, TypeVar

from django.core.exceptions import ObjectDoesNotExist
from django.db import IntegrityError, connection

from classroom.web.refusals import Refusal

T = TypeVar("T")


def with_second_look(work: Callable[[], T], start_afresh: Callable[[], None] = lambda: None) -> T:
    """Work that trips over a missing row runs once more, and may then only read.

    So a reader gets its answer, or learns what is gone; nothing is written twice; and a real
    fault still shows.
    """
    try:
        return work()
    except (ObjectDoesNotExist, LookupError, IntegrityError) as error:
        fault = error

    def only_read(execute: Callable[..., Any], sql: str, *arguments: Any) -> Any:
        if sql.startswith(("INSERT", "UPDATE", "DELETE")):
            raise fault
        return execute(sql, *arguments)

    try:
        with connection.execute_wrapper(only_read):
            start_afresh()
            return work()
    except Refusal as refusal:
        # Any other refusal may come from the first run, which has used up an upload, say.
        raise refusal if refusal.status in (401, 403, 404) else fault from None
