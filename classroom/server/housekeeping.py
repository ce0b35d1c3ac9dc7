"""Removes what is due, and makes deleted data really go."""

import logging
import threading
from collections.abc import Sequence

from django.contrib.sessions.models import Session
from django.db import connection
from django.utils import timezone

from classroom import events
from classroom.classes.actions import delete_old_trials
from classroom.server.backups import delete_old_asides
from classroom.teaching.running.forgetting import forget_due_names

EVERY_SECONDS = 3600

logger = logging.getLogger(__name__)


def start() -> None:
    due = threading.Event()

    def notice_deletions(news: Sequence[events.Event]) -> None:
        if any(isinstance(event, events.AccessChanged) for event in news):
            due.set()

    def keep_house() -> None:
        while True:
            due.clear()
            try:
                tidy()
            except Exception as error:  # nothing else would start this thread again
                logger.warning("Housekeeping failed, and will be tried again: %s", error)
            connection.close()
            due.wait(EVERY_SECONDS)

    events.listeners.append(notice_deletions)
    threading.Thread(target=keep_house, name="housekeeping", daemon=True).start()


def tidy() -> None:
    forget_due_names()
    delete_old_trials()
    delete_old_asides()
    Session.objects.filter(expire_date__lt=timezone.now()).delete()
    if connection.vendor == "sqlite":
        # secure_delete has blanked the rows, but the write-ahead log still holds their old pages.
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
