"""How a child with a code becomes a pupil in a group."""

import unicodedata
from contextlib import suppress
from datetime import timedelta

from django.core.exceptions import ObjectDoesNotExist
from django.db.models import Count, Max
from django.utils import timezone

from classroom.events import AccessChanged, LessonChanged, announce
from classroom.lessons.callers import PUPIL_TOKEN
from classroom.lessons.locking import locked
from classroom.lessons.models import Device, Group, Lesson, Pupil
from classroom.web.codes import GROUP_CODE, clean_code
from classroom.web.refusals import Conflict, Refusal
from classroom.web.tokens import digest_of, new_token

MAX_PUPILS = 500
# A polling tablet asks far more often, and each note is a write.
SEEN_EVERY = timedelta(seconds=20)

_OPEN_LESSONS = Lesson.objects.filter(archived=False, school_class__archived=False)
_OPEN_GROUPS = Group.objects.select_related("lesson").filter(
    lesson__archived=False, lesson__school_class__archived=False
)


def find_by_code(typed: str) -> tuple[Lesson | None, Group | None]:
    code = clean_code(typed)
    with suppress(ObjectDoesNotExist):
        if len(code) != GROUP_CODE:
            return _OPEN_LESSONS.get(code=code), None
        group = _OPEN_GROUPS.get(code=code)
        return group.lesson, group
    return None, None


def folded(name: str) -> str:
    """What different ways to type one name have in common."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def namesake(group: Group, nickname: str) -> Pupil | None:
    return next((p for p in group.pupils.all() if folded(p.nickname) == folded(nickname)), None)


def is_full(lesson: Lesson, pupils: int) -> bool:
    return lesson.group_size is not None and pupils >= lesson.group_size


def free_seats(lesson: Lesson, count: int) -> range:
    """The caller holds the lesson."""
    pupils = Pupil.objects.filter(group__lesson=lesson)
    taken = pupils.aggregate(count=Count("*"), last=Max("seat", default=-1))
    if taken["count"] + count > MAX_PUPILS:
        raise Conflict("lesson_full", f"A lesson takes {MAX_PUPILS} pupils at most.")
    first = taken["last"] + 1
    return range(first, first + count)


def join(lesson_id: str, group_id: str, nickname: str) -> tuple[Pupil, str]:
    """A nickname that the group knows is that pupil again, on another tablet.

    A lost tablet may still be online, so this is never refused. But it may be a classmate, so the
    pupil's earlier tablets and the teacher are told.
    """
    with locked(lesson_id) as lesson:
        group = lesson.groups.filter(id=group_id).first()
        if group is None:
            raise Refusal("unknown_group", "This lesson has no such group.", "group_id")
        known = namesake(group, nickname)
        if known and known.devices.exists():
            known.rejoined = timezone.now()
            known.save(update_fields=["rejoined"])
        pupil = known or _admit(lesson, group, nickname)
        token = new_token(PUPIL_TOKEN)
        pupil.devices.create(digest=digest_of(token))
        announce(LessonChanged(lesson.id, [group.id]))
    return pupil, token


def sign_out_later(device: Device) -> None:
    """Only those that joined later, so that nobody can push a classmate out of their own seat."""
    with locked(device.pupil.group.lesson_id):
        device.pupil.devices.filter(joined__gt=device.joined).delete()
        announce(AccessChanged(device.pupil_id))


def _admit(lesson: Lesson, group: Group, nickname: str) -> Pupil:
    if lesson.joining_locked:
        raise Conflict("joining_locked", "The teacher has locked this lesson.")
    if lesson.group_size and is_full(lesson, group.pupils.count()):
        raise Conflict("group_full", "This group is full.", "group_id")
    (seat,) = free_seats(lesson, 1)
    return group.pupils.create(nickname=nickname, seat=seat, seen=timezone.now())


def note_visit(pupil: Pupil) -> None:
    now = timezone.now()
    if not pupil.seen or now - pupil.seen > SEEN_EVERY:
        Pupil.objects.filter(id=pupil.id).update(seen=now)
