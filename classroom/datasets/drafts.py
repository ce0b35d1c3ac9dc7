"""The file that a teacher is previewing, kept so that a change need not send and read it again."""

import secrets
import threading
from dataclasses import dataclass, field, replace

from classroom.accounts.models import Teacher
from classroom.datasets.choices import Choices
from classroom.datasets.reading import Reading, read
from classroom.web.refusals import Conflict

KEPT_SECONDS = 15 * 60
# Each may hold a file of 25 MB and its table.
MAX_KEPT = 4


@dataclass(frozen=True)
class Draft:
    file_name: str
    data: bytes
    choices: Choices
    reading: Reading
    id: str = field(default_factory=lambda: secrets.token_hex(8))

    @classmethod
    def of(cls, file_name: str, data: bytes, choices: Choices) -> "Draft":
        choices = choices.for_reading()
        return cls(file_name, data, choices, read(data, choices))

    def under(self, choices: Choices) -> "Draft":
        if choices.for_reading() == self.choices:
            return self
        return replace(Draft.of(self.file_name, self.data, choices), id=self.id)


# By teacher, the oldest first. Only in this process's memory: a client that misses sends the file.
_kept: dict[str, tuple[Draft, threading.Timer]] = {}
_lock = threading.RLock()


def keep(teacher: Teacher, draft: Draft) -> None:
    expiry = threading.Timer(KEPT_SECONDS, forget, [teacher.pk])
    expiry.daemon = True
    with _lock:
        forget(teacher.pk)
        if len(_kept) == MAX_KEPT:
            forget(next(iter(_kept)))
        _kept[teacher.pk] = draft, expiry
        expiry.start()


def kept(teacher: Teacher, id: str) -> Draft:
    found = _kept.get(teacher.pk)
    if not found or found[0].id != id:
        raise Conflict("draft_gone", "The file is no longer here. Send it again.", "draft")
    return found[0]


def forget(teacher_id: str) -> None:
    with _lock:
        if found := _kept.pop(teacher_id, None):
            found[1].cancel()
