"""The seal on the test cards. Whatever leaves the server asks here how many it may use."""

from classroom.accounts.models import Teacher
from classroom.lessons.callers import Caller
from classroom.lessons.models import Lesson, Round


def visible_cards(caller: Caller | None, round: Round) -> int:
    """How many test cards, in the order of turning, the caller may look at. None is the class."""
    return round.test_cards if isinstance(caller, Teacher) else round.turned


def scored_cards(caller: Caller | None, lesson: Lesson, round: Round) -> int | None:
    """How many test cards the caller's scores may cover; None means no scores at all."""
    if isinstance(caller, Teacher) or (lesson.live_scores and not round.revealed):
        return round.test_cards
    return round.turned if round.revealed else None
