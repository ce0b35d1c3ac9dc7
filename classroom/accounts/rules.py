"""Who may act as a teacher."""

from typing import Any

from django.utils import timezone
from rest_framework.permissions import SAFE_METHODS, IsAuthenticated
from rest_framework.request import Request

from classroom.accounts.models import ApiToken, Teacher
from classroom.web.refusals import Forbidden, NotFound
from classroom.web.tokens import digest_of


def valid_token(secret: str) -> ApiToken | None:
    tokens = ApiToken.objects.select_related("teacher").exclude(expires__lte=timezone.now())
    return tokens.filter(digest=digest_of(secret)).first()


def require_writing(token: object) -> None:
    if isinstance(token, ApiToken) and token.read_only:
        raise Forbidden("read_only", "This token may only read.")


class MayCall(IsAuthenticated):
    """A view whose POST changes nothing says so with `only_reads = True`."""

    def has_permission(self, request: Request, view: Any) -> bool:
        if request.method not in SAFE_METHODS and not getattr(view, "only_reads", False):
            require_writing(request.auth)
        return super().has_permission(request, view)


def teacher_of(request: Request) -> Teacher:
    if not isinstance(request.user, Teacher):
        raise Forbidden("teachers_only", "Only a teacher may do this.")
    return request.user


def teacher_in_person(request: Request) -> Teacher:
    """A token must not make secrets that would outlive its own expiry or revocation."""
    teacher = teacher_of(request)
    if request.auth is not None:
        raise Forbidden("sign_in_needed", "A token may not do this. Sign in to the dashboard.")
    return teacher


def admin_of(request: Request) -> Teacher:
    teacher = teacher_in_person(request)
    if not teacher.admin:
        raise Forbidden("admins_only", "Only an administrator may do this.")
    return teacher


def colleague_of(admin: Teacher, teacher_id: str) -> Teacher:
    """Never the administrator's own account, so that one is always left."""
    if teacher_id == admin.id:
        raise Forbidden("own_account", "Another administrator has to do this for your account.")
    colleague = Teacher.objects.filter(id=teacher_id).first()
    if colleague is None:
        raise NotFound("teacher")
    return colleague
