"""Caches for results whose size depends on the dataset, so that counting them would not do."""

import threading
from collections.abc import Callable
from typing import Any, TypeVar, cast

from cachetools import LRUCache, cached

Function = TypeVar("Function", bound=Callable[..., Any])

# What an int in a list takes.
INT_BYTES = 36


def remembered(megabytes: int, bytes_of: Callable[[Any], int]) -> Callable[[Function], Function]:
    """Threads that want the same result at once share one computation of it."""
    room = megabytes * 2**20
    cache: LRUCache[Any, Any] = LRUCache(room, getsizeof=lambda result: min(bytes_of(result), room))
    return cast(Callable[[Function], Function], cached(cache, condition=threading.Condition()))
