"""Making and changing groups."""

from itertools import cycle

from django.db.models import Exists, OuterRef

from classroom.boards.models import Board
from classroom.events import LessonChanged, announce
from classroom.lessons.locking import locked
from classroom.lessons.models import Group, Lesson, Pupil, Round
from classroom.lessons.shapes import MAX_GROUPS
from classroom.teaching.running.revising import revising
from classroom.web.codes import GROUP_CODE, unused_code
from classroom.web.refusals import Conflict, NotFound
from classroom.web.shapes import Body, Id, Name, Note, optional


class GroupChange(Body):
    """A pupil may send `needs_help` only."""

    needs_help: bool = optional()
    name: Name = optional()
    note: Note = optional()
    sample_id: Id = optional()
    renew_code: bool = False


def create_group(lesson: Lesson, sample_id: str, name: str | None = None) -> Group:
    """Screens translate the name of a group that is just called by its number."""
    taken = set(lesson.groups.values_list("number", flat=True))
    number = min(set(range(1, len(taken) + 2)) - taken)
    if number > MAX_GROUPS:
        raise Conflict("too_many_groups", f"A lesson has {MAX_GROUPS} groups at most.")
    group = lesson.groups.create(
        sample_id=sample_id,
        number=number,
        name=name or f"Group {number}",
        code=unused_code(Group, GROUP_CODE),
    )
    Board.objects.create(group=group, table={} if lesson.game else None)
    return group


def add_group(lesson_id: str, name: str | None) -> Group:
    with locked(lesson_id) as lesson:
        announce(LessonChanged(lesson.id, []))
        return create_group(lesson, lesson.current_round().samples.earliest("number").id, name)


def share_out(lesson: Lesson, count: int | None = None) -> None:
    """Gives the groups the round's first `count` samples in turn, or all of them."""
    round = lesson.current_round()
    _require_sealed(round, "share_out")
    samples = round.samples.order_by("number")[:count]
    # Groups with pupils come first, so that no sample goes to empty tables only.
    groups = list(
        lesson.groups.order_by(~Exists(Pupil.objects.filter(group=OuterRef("id"))), "number")
    )
    for group, sample in zip(groups, cycle(samples)):
        group.sample = sample
    Group.objects.bulk_update(groups, ["sample"])


def _require_sealed(round: Round, field: str) -> None:
    if round.revealed:
        raise Conflict("revealed", "Other cards need a new round now.", field)


def delete_group(group: Group) -> None:
    """Only an empty one, so that nobody's work goes with it."""
    with locked(group.lesson_id) as lesson:
        has_built = Board.objects.filter(group=group, revision__gt=0).exists()
        if group.pupils.exists() or has_built or group.submissions.filter(collected=False).exists():
            raise Conflict("group_in_use", "This group has pupils, or has worked on a tree.")
        if not lesson.groups.exclude(id=group.id).exists():
            raise Conflict("last_group", "A lesson needs at least one group.")
        group.delete()
        announce(LessonChanged(lesson.id))


def change_group(group: Group, change: GroupChange) -> Group:
    fields = change.given()
    if fields.pop("renew_code", False):
        fields["code"] = unused_code(Group, GROUP_CODE)
    # Other cards mean other counts on the board, which only a new lesson revision makes known.
    with (revising if "sample_id" in fields else locked)(group.lesson_id) as lesson:
        group = lesson.groups.get(id=group.id)
        if fields.get("sample_id", group.sample_id) != group.sample_id:
            round = lesson.current_round()
            _require_sealed(round, "sample_id")
            if not round.samples.filter(id=change.sample_id).exists():
                raise NotFound("sample", "sample_id")
        vars(group).update(fields)
        group.save()
        announce(LessonChanged(lesson.id, None if "name" in fields else [group.id]))
        return group
