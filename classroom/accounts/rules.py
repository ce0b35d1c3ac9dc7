"""Who may act as a teacher."""

from typing import Any

from django.utils import timezone
from rest_framework.permissions import SAFE_METHODS, IsAuthenticated
from rest_framework.request import Request

from classroom.accounts.models import ApiToken, Teacher
from classroom.web.refusals import Forbidden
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
