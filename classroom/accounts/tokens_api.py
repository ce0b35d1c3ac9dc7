"""A teacher's API tokens."""

from datetime import datetime, timedelta

from django.utils import timezone
from pydantic import Field
from rest_framework.request import Request
from rest_framework.views import APIView

from classroom.accounts import actions
from classroom.accounts.rules import teacher_in_person, teacher_of
from classroom.web.endpoints import operation
from classroom.web.shapes import Body, Name, Page, Paging, Shape, paged


class NewToken(Body):
    name: Name
    read_only: bool = False
    days: int | None = Field(None, ge=1, le=3650)
    """Until it expires. Null is never."""


class TokenInfo(Shape):
    id: str
    name: str
    read_only: bool
    expires: datetime | None
    created: datetime


class IssuedToken(TokenInfo):
    token: str
    """Shown only this once."""


class TokensView(APIView):
    @operation("The teacher's tokens, the newest first")
    def get(self, request: Request, query: Paging) -> Page[TokenInfo]:
        tokens = teacher_of(request).tokens.order_by("-created")
        return paged(request, query, tokens, TokenInfo.model_validate)

    @operation("Make a token; only a signed-in browser may", 201)
    def post(self, request: Request, body: NewToken) -> IssuedToken:
        teacher = teacher_in_person(request)
        expires = timezone.now() + timedelta(days=body.days) if body.days else None
        token, secret = actions.create_token(teacher, body.name, body.read_only, expires)
        return IssuedToken.model_validate(vars(token) | {"token": secret})


class TokenView(APIView):
    @operation("Revoke a token, and close its sockets")
    def delete(self, request: Request, id: str) -> None:
        actions.revoke_token(teacher_of(request), id)
