"""How much one caller may ask of the sockets."""

import time

from classroom.accounts.models import Teacher
from classroom.lessons.models import Projector, Pupil
from classroom.web.refusals import TooMany

# In one lesson, on one process. A teacher's program may watch every group.
MAX_SOCKETS = {Pupil: 10, Projector: 50, Teacher: 200}


class Pace:
    """A socket's credit of messages, which refills with time."""

    PER_SECOND, BURST = 200, 2000

    def __init__(self) -> None:
        self._credit, self._at = float(self.BURST), time.monotonic()

    def spend(self) -> float:
        """The credit that is left; below zero the socket is too fast."""
        now = time.monotonic()
        self._credit = min(self.BURST, self._credit + (now - self._at) * self.PER_SECOND) - 1
        self._at = now
        return self._credit


def too_fast() -> TooMany:
    return TooMany("too_fast", f"A socket may send {Pace.PER_SECOND} messages a second.")
