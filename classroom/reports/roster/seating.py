"""Applies a roster. It only adds, so sending it again changes nothing."""

import re
from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from pydantic import ValidationError

from classroom.events import LessonChanged, announce
from classroom.lessons.joining import folded, free_seats
from classroom.lessons.locking import locked
from classroom.lessons.models import Group, Lesson, Pupil
from classroom.lessons.shapes import Nickname
from classroom.reports.roster.reading import Roster, Seat
from classroom.teaching.running.groups import create_group
from classroom.web.refusals import Refusal
from classroom.web.shapes import Body, Name, Shape

NUMBERED = re.compile(r"(?:(?:group|gruppe) ?)?0?([1-9][0-9]?)(?:[.,]0*)?", re.IGNORECASE)
# A pupil who was seen just now would be shown as connected.
A_WHILE = timedelta(minutes=10)


class Names(Body):
    group: Name
    nickname: Nickname | None


class RosterGroup(Shape):
    name: str
    number: int
    nicknames: list[str]


class Seating(Shape):
    groups: list[RosterGroup]
    added: int
    """How many of these pupils were not in their group yet."""
    skipped: list[str]
    """The first rows that were taken for titles or notes."""


def seat_pupils(lesson_id: str, roster: Roster, preview: bool) -> Seating:
    with locked(lesson_id) as lesson:
        wanted = _by_group(roster.seats, dict(lesson.groups.values_list("number", "name")))
        groups = _groups_for(lesson, list(wanted))
        pupils = Pupil.objects.filter(group__lesson=lesson)
        known = {(pupil.group_id, folded(pupil.nickname)) for pupil in pupils}
        new = [
            Pupil(group=groups[name], nickname=nickname, seen=timezone.now() - A_WHILE)
            for name, nicknames in wanted.items()
            for nickname in nicknames
            if (groups[name].id, folded(nickname)) not in known
        ]
        for pupil, seat in zip(new, free_seats(lesson, len(new)), strict=True):
            pupil.seat = seat
        Pupil.objects.bulk_create(new)
        announce(LessonChanged(lesson.id))
        transaction.set_rollback(preview)
    listed = [
        RosterGroup(name=groups[name].name, number=groups[name].number, nicknames=nicknames)
        for name, nicknames in wanted.items()
    ]
    return Seating(groups=listed, added=len(new), skipped=roster.skipped)


def _by_group(seats: list[Seat], by_number: dict[int, str]) -> dict[str, list[str]]:
    by_group: dict[str, dict[str, str]] = {}
    spellings: dict[str, str] = {}
    for seat in seats:
        try:
            Names(group=seat.group, nickname=seat.nickname or None)
        except ValidationError:
            message = f"Row {seat.row}: a nickname has 32 characters at most, a group's name 80."
            raise Refusal("name_too_long", message, "file", row=seat.row) from None
        number = NUMBERED.fullmatch(seat.group)
        name = by_number.get(int(number[1]), f"Group {number[1]}") if number else seat.group
        nicknames = by_group.setdefault(spellings.setdefault(folded(name), name), {})
        if folded(seat.nickname) in nicknames:
            message = f"Row {seat.row}: {name} has {seat.nickname} twice. Add an initial to one."
            raise Refusal("twice_in_group", message, "file", row=seat.row, name=seat.nickname)
        if seat.nickname:
            nicknames[folded(seat.nickname)] = seat.nickname
    return {name: list(nicknames.values()) for name, nicknames in by_group.items()}


def _groups_for(lesson: Lesson, names: list[str]) -> dict[str, Group]:
    """The group of that name; else one that nobody has named, joined or used; else a new one."""
    sample_id = lesson.current_round().samples.earliest("number").id
    highest = max((int(n[1]) for name in names if (n := NUMBERED.fullmatch(name))), default=0)
    for _ in range(lesson.groups.count(), highest):
        create_group(lesson, sample_id)
    existing = {folded(group.name): group for group in lesson.groups.all()}
    found = {name: existing[folded(name)] for name in names if folded(name) in existing}
    unused = lesson.groups.filter(pupils=None, submissions=None, board__revision=0)
    spare = [g for g in unused if g.name == f"Group {g.number}" and g not in found.values()]
    for name in names:
        if name not in found and spare:
            found[name] = spare.pop(0)
            found[name].name = name
            found[name].save(update_fields=["name"])
        elif name not in found:
            found[name] = create_group(lesson, sample_id, name)
    return found
