"""Slows down the guessing of codes and passwords. Only failures count.

A whole school shares one address, so a block on an address spares what is familiar there: the
lessons that are in use, and the browsers in which a teacher has signed in before.
"""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from django.core.cache import cache
from django.core.cache.backends.locmem import LocMemCache
from django.utils.crypto import salted_hmac
from redis import RedisError
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from classroom.web.refusals import TooMany

WINDOW = 600
WRONG_CODES = 150
FAMILIAR_FOR = 12 * 3600

_own_cache = LocMemCache("guessing", {"OPTIONS": {"MAX_ENTRIES": 100_000}})


def _cached(method: str, *arguments: Any) -> Any:
    """While Redis is away, each process counts on its own."""
    try:
        return getattr(cache, method)(*arguments)
    except RedisError:
        return getattr(_own_cache, method)(*arguments)


def address_of(request: Request) -> str:
    return BaseThrottle().get_ident(request)


def _key(*parts: str) -> str:
    """Not even the cache holds an address."""
    return salted_hmac("guessing", repr(parts), algorithm="sha256").hexdigest()


@dataclass(frozen=True)
class Allowance:
    """So many failures in ten minutes."""

    failures: int
    of: tuple[str, ...]

    def fail(self) -> None:
        _cached("add", _key(*self.of), 0, WINDOW)
        with suppress(ValueError):  # it has run out just now
            _cached("incr", _key(*self.of))

    def is_used_up(self) -> bool:
        return bool(_cached("get", _key(*self.of), 0) >= self.failures)


def too_many_guesses() -> TooMany:
    return TooMany("too_many_guesses", "Too many wrong tries. Check it, or wait ten minutes.")


def mark_familiar(request: Request, id: str) -> None:
    """The lesson or collection with this id is in use at the caller's address."""
    _cached("set", _key("familiar", address_of(request), id), True, FAMILIAR_FOR)


def check_code(request: Request, found_id: str | None) -> None:
    """Call with what a code led to, if anything. A blocked address reaches only what it knows."""
    allowance = Allowance(WRONG_CODES, ("codes", address_of(request)))
    if allowance.is_used_up() and not _cached(
        "get", _key("familiar", address_of(request), found_id or "")
    ):
        raise too_many_guesses()
    if found_id is None:
        allowance.fail()
    else:
        mark_familiar(request, found_id)
