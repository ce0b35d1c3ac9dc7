"""Runs a job in a process of its own, without Django.

There it cannot hold the interpreter lock against live edits, and if it runs out of memory it ends
that process instead of the server. Starting one takes about a tenth of a second.
"""

import gc
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar, cast

T = TypeVar("T")

_turns: dict[str, threading.Lock] = {}


def apart(job: Callable[[], T], kind: str, seconds: float = 120, memory: int | None = None) -> T:
    """Returns or raises what `job` does, which is pickled: a partial of a plain function.

    Jobs of one `kind` take turns, which bounds their memory. Past `seconds` this raises
    TimeoutError, and on Linux past `memory` bytes MemoryError.
    """
    environment = {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"}
    try:
        with _turns.setdefault(kind, threading.Lock()):
            child = subprocess.run(
                [sys.executable, "-P", "-m", __name__],
                input=pickle.dumps((job, memory)),
                capture_output=True,
                env=os.environ | environment,
                timeout=seconds,
            )
    except subprocess.TimeoutExpired:
        raise TimeoutError(f"{kind} took longer than {seconds} s") from None
    if child.returncode:
        # Python and Rust each have their own last words when memory runs out.
        if b"MemoryError" in child.stderr or b"memory allocation" in child.stderr:
            raise MemoryError(kind)
        raise ChildProcessError(child.stderr.decode(errors="replace"))
    result, error = pickle.loads(child.stdout)
    if error:
        raise error
    return cast(T, result)


def _run_job() -> None:
    job, memory = pickle.load(sys.stdin.buffer)
    gc.freeze()
    gc.set_threshold(100_000)  # looking for cycles among millions of new cells is wasted time
    if sys.platform != "win32":
        import resource

        os.nice(10)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        if memory:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_DATA, (memory, memory))
    outcome: tuple[object, Exception | None]
    try:
        outcome = job(), None
    except Exception as error:
        outcome = None, error
    pickle.dump(outcome, sys.stdout.buffer)


if __name__ == "__main__":
    _run_job()
