from datetime import datetime
from itertools import groupby

from pydantic import Field
from rest_framework.request import Request
from rest_framework.views import APIView

from classroom.accounts.rules import teacher_of
from classroom.lessons import joining, seating, voting
from classroom.lessons.access import pupil_for
from classroom.lessons.callers import device_of, pupil_of
from classroom.lessons.models import Group, Lesson, Pupil
from classroom.lessons.shapes import Language, Nickname
from classroom.lessons.templates import TemplateInfo, templates
from classroom.web.endpoints import operation
from classroom.web.guessing import check_code
from classroom.web.refusals import Refusal, UnknownCode
from classroom.web.shapes import Body, Id, Page, Paging, Shape, Text, paged, unless_null


class GroupChoice(Shape):
    id: str
    name: str
    number: int
    full: bool
    nicknames: list[str]


class Doorway(Shape):
    lesson_id: str
    title: Text
    language: Language
    joining_locked: bool
    group_id: str | None
    """Set when the code is a group's own."""
    groups: list[GroupChoice]


class Joining(Body):
    code: str = Field(max_length=64)
    nickname: Nickname
    group_id: Id | None = None


class Seat(Shape):
    pupil_id: str
    nickname: str
    group_id: str
    lesson_id: str


class Admission(Seat):
    token: str
    rejoined: datetime | None = unless_null()
    """As in the group's view. Once that differs, another tablet has joined since this one."""


class PupilChange(Body):
    nickname: Nickname | None = None
    group_id: Id | None = None


class NewVote(Body):
    card_id: int
    label: str


class Ballot(Shape):
    card_ids: list[int]
    votes: dict[int, str]
    """The pupil's own, by card."""


def seat_of(pupil: Pupil) -> Seat:
    return Seat(
        pupil_id=pupil.id,
        nickname=pupil.nickname,
        group_id=pupil.group_id,
        lesson_id=pupil.group.lesson_id,
    )


class TemplatesView(APIView):
    @operation("The ready lessons")
    def get(self, request: Request, query: Paging) -> Page[TemplateInfo]:
        teacher_of(request)
        ready = list(templates().values())
        return paged(request, query, ready, lambda t: TemplateInfo.model_validate(dict(t)))


class OpenView(APIView):
    """Knowing the code is all it takes. No cookie is read or set, so there is nothing to forge."""

    authentication_classes = []
    permission_classes = []


def behind_code(request: Request, code: str) -> tuple[Lesson, Group | None]:
    lesson, group = joining.find_by_code(code)
    check_code(request, lesson.id if lesson else None)
    if lesson is None:
        raise UnknownCode
    return lesson, group


class DoorwayView(OpenView):
    @operation("What a code leads to")
    def get(self, request: Request, code: str) -> Doorway:
        lesson, own = behind_code(request, code)
        groups = lesson.groups.filter(id=own.id) if own else lesson.groups.all()
        seats = groups.order_by("number", "pupils__seat")
        rows = seats.values_list("id", "name", "number", "pupils__nickname")
        choices = []
        for (id, name, number), members in groupby(rows, lambda row: row[:3]):
            nicknames = [nickname for *_, nickname in members if nickname]
            full = joining.is_full(lesson, len(nicknames))
            choices.append(
                GroupChoice(id=id, name=name, number=number, full=full, nicknames=nicknames)
            )
        return Doorway.model_validate(
            {**vars(lesson), "lesson_id": lesson.id, "group_id": own and own.id, "groups": choices}
        )


class JoinView(OpenView):
    @operation("Join a group", 201)
    def post(self, request: Request, body: Joining) -> Admission:
        lesson, own = behind_code(request, body.code)
        group_id = own.id if own else body.group_id
        if group_id is None:
            raise Refusal("group_needed", "With the lesson's code, choose a group.", "group_id")
        pupil, token = joining.join(lesson.id, group_id, body.nickname)
        return Admission(**dict(seat_of(pupil)), token=token, rejoined=pupil.rejoined)


class MeView(APIView):
    @operation("Where this pupil is now")
    def get(self, request: Request) -> Seat:
        return seat_of(pupil_of(request))


class LaterDevicesView(APIView):
    @operation("Sign out the tablets that joined as this pupil after this one")
    def delete(self, request: Request) -> None:
        joining.sign_out_later(device_of(request))


class BallotView(APIView):
    @operation("The cards that this pupil is asked to label")
    def get(self, request: Request) -> Ballot:
        pupil = pupil_of(request)
        lesson = pupil.group.lesson
        card_ids = voting.ballot(lesson, pupil)
        votes = pupil.votes.filter(deck_id=lesson.current_round().deck_id, card__in=card_ids)
        return Ballot(card_ids=card_ids, votes=dict(votes.values_list("card", "label")))

    @operation("Vote on a card's label")
    def post(self, request: Request, body: NewVote) -> None:
        voting.vote(pupil_of(request), body.card_id, body.label)


class PupilView(APIView):
    @operation("Rename a pupil, or move them to another group")
    def patch(self, request: Request, id: str, body: PupilChange) -> Seat:
        pupil = pupil_for(teacher_of(request), id)
        return seat_of(seating.change_pupil(pupil, body.nickname, body.group_id))

    @operation("Remove a pupil; the group's work stays")
    def delete(self, request: Request, id: str) -> None:
        seating.remove_pupil(pupil_for(teacher_of(request), id))
