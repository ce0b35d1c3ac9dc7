"""The seal on the test cards and the computer's tree. Whatever leaves the server asks here."""

from classroom.accounts.models import Teacher
from classroom.lessons.callers import Caller
from classroom.lessons.locking import require_dataset
from classroom.lessons.models import Lesson, Projector, Pupil, Round
from classroom.lessons.shapes import COMPUTER, Stage
from classroom.lessons.terms import Terms, terms_of
from classroom.web.refusals import Conflict, NotFound


def visible_cards(caller: Caller | None, round: Round) -> int:
    """How many test cards, in the order of turning, the caller may look at. None is the class."""
    return round.test_cards if isinstance(caller, Teacher) else round.turned


def is_all_open(caller: Caller | None, round: Round) -> bool:
    return isinstance(caller, Teacher) or (round.revealed and round.turned == round.test_cards)


def scored_cards(caller: Caller | None, lesson: Lesson, round: Round) -> int | None:
    """How many test cards the caller's scores may cover; None means no scores at all."""
    if isinstance(caller, Teacher) or (lesson.live_scores and not round.revealed):
        return round.test_cards
    return round.turned if round.revealed else None


def computer_terms(caller: Caller, lesson: Lesson, sample_id: str | None) -> Terms:
    """The class sees the computer at work after the reveal, or when the teacher shows it."""
    require_dataset(lesson)
    round, stage = lesson.current_round(), Stage(**lesson.stage)
    staged = stage.screen == COMPUTER or (stage.screen == "trees" and COMPUTER in stage.groups)
    shown = isinstance(caller, Projector) and staged
    if not (round.revealed or shown or isinstance(caller, Teacher)):
        raise Conflict("sealed", "The computer's tree is hidden until the reveal.")
    if isinstance(caller, Pupil):
        return terms_of(lesson, caller.group.sample_id)
    if sample_id is not None and not round.samples.filter(id=sample_id).exists():
        raise NotFound("sample", "sample_id")
    return terms_of(lesson, sample_id or lesson.groups.values_list("sample", flat=True)[0])
