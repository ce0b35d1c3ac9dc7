"""Several worker processes on one listening socket. One that dies is replaced."""

import logging
import multiprocessing
import os
import signal
import socket
import sys
import threading
import time
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess

logger = logging.getLogger(__name__)


def supervise(listener: socket.socket, count: int) -> None:
    def spawn() -> BaseProcess:
        worker = multiprocessing.get_context("spawn").Process(target=_work, args=(listener,))
        worker.start()
        return worker

    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    workers = [spawn() for _ in range(count)]
    try:
        while True:
            wait([worker.sentinel for worker in workers])
            logger.warning("A worker has stopped; starting another.")
            time.sleep(1)  # one that dies as it starts must not make us spin
            workers = [worker if worker.is_alive() else spawn() for worker in workers]
    finally:
        for worker in workers:
            worker.terminate()


def _work(listener: socket.socket) -> None:
    from classroom.server.worker import work

    threading.Thread(target=_follow_supervisor, daemon=True).start()
    listener.setblocking(False)
    work(f"fd:fileno={listener.detach()}")


def _follow_supervisor() -> None:
    """An orphan would keep the port from the next server."""
    if supervisor := multiprocessing.parent_process():
        supervisor.join()
        os._exit(1)
