"""Logs the exceptions that Twisted catches. daphne would discard them with the rest of its log."""

import logging

from twisted.logger import LogEvent, globalLogPublisher

logger = logging.getLogger(__name__)


def log_faults() -> None:
    globalLogPublisher.addObserver(_observe)  # type: ignore[arg-type]


def _observe(event: LogEvent) -> None:
    # The event's own text can name a client's address.
    if failure := event.get("log_failure"):
        fault = failure.type, failure.value, failure.getTracebackObject()
        logger.error("A connection could not be served", exc_info=fault)
