"""The memory that growing takes, for the test and the benchmark."""

import gc
import tracemalloc

import trees
from trees.search import running


def peak_memory(X, y, criterion, depth):
    """In bytes, from arrays to the finished tree, with the copy of the table."""

    def once():
        # Nothing comes free: neither remembered look-up tables nor objects that Python recycles.
        running._pair_weights.cache_clear()
        running._log_rises.cache_clear()
        gc.collect()
        tracemalloc.start()
        try:
            trees.grow(trees.Cards.from_arrays(X, y), criterion, depth)
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    # A first run also pays for setting numpy up, and other threads' allocations are traced too.
    return min(once(), once())
