"""The server's teachers, and what an administrator does for them."""

from datetime import datetime

from django.db.models import QuerySet
from django.db.models.functions import Lower
from django.utils import timezone
from rest_framework.request import Request
from rest_framework.views import APIView

from classroom.accounts import actions
from classroom.accounts.api import TeacherInfo
from classroom.accounts.models import Invitation, Teacher
from classroom.accounts.rules import admin_of, colleague_of, teacher_of
from classroom.web.addresses import public_url
from classroom.web.endpoints import operation
from classroom.web.refusals import NotFound
from classroom.web.shapes import Body, Name, Page, Paging, Shape, paged


class NewInvitation(Body):
    note: Name | None = None
    """Whom it is meant for, as a reminder."""


class InvitationInfo(Shape):
    id: str
    note: str
    expires: datetime


class OneTimeLink(Shape):
    url: str
    """Shown only this once."""
    expires: datetime


class Role(Body):
    admin: bool


def open_invitations() -> QuerySet[Invitation]:
    return Invitation.objects.filter(expires__gt=timezone.now()).order_by("expires")


class TeachersView(APIView):
    @operation("The teachers of this server, by name")
    def get(self, request: Request, query: Paging) -> Page[TeacherInfo]:
        teacher_of(request)
        teachers = Teacher.objects.order_by(Lower("name"))
        return paged(request, query, teachers, TeacherInfo.model_validate)


class RoleView(APIView):
    @operation("Make a colleague an administrator, or an ordinary teacher again")
    def put(self, request: Request, id: str, body: Role) -> None:
        actions.set_admin(colleague_of(admin_of(request), id), body.admin)


class ResetLinkView(APIView):
    @operation("Make a link with which a colleague sets a new password", 201)
    def post(self, request: Request, id: str) -> OneTimeLink:
        admin = admin_of(request)
        reset, secret = actions.offer_reset(admin, colleague_of(admin, id))
        url = f"{public_url(request)}/teacher/reset#{secret}"
        return OneTimeLink(url=url, expires=reset.expires)


class InvitationsView(APIView):
    @operation("The invitations that can still be used")
    def get(self, request: Request, query: Paging) -> Page[InvitationInfo]:
        admin_of(request)
        return paged(request, query, open_invitations(), InvitationInfo.model_validate)

    @operation("Make a link that creates one teacher", 201)
    def post(self, request: Request, body: NewInvitation) -> OneTimeLink:
        invitation, secret = actions.invite(admin_of(request), body.note or "")
        url = f"{public_url(request)}/teacher/welcome#{secret}"
        return OneTimeLink(url=url, expires=invitation.expires)


class InvitationView(APIView):
    @operation("Withdraw an invitation")
    def delete(self, request: Request, id: str) -> None:
        admin_of(request)
        deleted, _ = open_invitations().filter(id=id).delete()
        if not deleted:
            raise NotFound("invitation")
