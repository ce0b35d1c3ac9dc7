from typing import Annotated, Any

from django.contrib import auth
from django.utils.decorators import method_decorator
from django.views.decorators.csrf import csrf_protect, ensure_csrf_cookie
from pydantic import Field
from rest_framework.authentication import SessionAuthentication
from rest_framework.request import Request
from rest_framework.views import APIView

from classroom.accounts import actions
from classroom.accounts.models import Teacher
from classroom.accounts.rules import teacher_in_person
from classroom.accounts.signing_in import check_password, remember_browser
from classroom.events import AccessChanged, announce
from classroom.web.endpoints import operation
from classroom.web.refusals import Refusal, Unauthorized
from classroom.web.shapes import Body, Name, Shape


class TeacherInfo(Shape):
    id: str
    name: str
    admin: bool
    """May invite and remove colleagues, and reset their passwords."""


class Session(Shape):
    teacher: TeacherInfo | None


Secret = Annotated[str, Field(max_length=actions.MAX_PASSWORD)]


class Credentials(Body):
    name: Name
    password: Secret


class Acceptance(Credentials):
    secret: Secret


class Reset(Body):
    secret: Secret
    password: Secret


class PasswordChange(Body):
    current: Secret
    password: Secret


def session_of(request: Request) -> Session:
    teacher = request.user if isinstance(request.user, Teacher) else None
    return Session.model_validate({"teacher": teacher})


@method_decorator([csrf_protect, ensure_csrf_cookie], name="dispatch")
class BrowserView(APIView):
    """Open to anybody, but only from our own pages: DRF itself checks CSRF once signed in."""

    authentication_classes = [SessionAuthentication]
    permission_classes = []

    def finalize_response(self, request: Request, response: Any, *args: Any, **kwargs: Any) -> Any:
        if response.status_code < 400:
            remember_browser(request, response)
        return super().finalize_response(request, response, *args, **kwargs)


class SessionView(BrowserView):
    @operation("Who is signed in in this browser")
    def get(self, request: Request) -> Session:
        return session_of(request)

    @operation("Sign in")
    def post(self, request: Request, body: Credentials) -> Session:
        auth.login(request, check_password(request, body.name, body.password))
        return session_of(request)

    @operation("Sign out")
    def delete(self, request: Request) -> None:
        teacher_id = request.user.pk
        auth.logout(request)
        if teacher_id:
            announce(AccessChanged(teacher_id))


class AcceptanceView(BrowserView):
    @operation("Become a teacher through a one-time link, and sign in", 201)
    def post(self, request: Request, body: Acceptance) -> Session:
        auth.login(request, actions.accept_invitation(body.secret, body.name, body.password))
        return session_of(request)


class ResetView(BrowserView):
    @operation("Set a new password through a one-time link, and sign in")
    def post(self, request: Request, body: Reset) -> Session:
        auth.login(request, actions.accept_reset(body.secret, body.password))
        return session_of(request)


class PasswordView(APIView):
    @operation("Change one's password, which signs out every other browser")
    def post(self, request: Request, body: PasswordChange) -> None:
        try:
            teacher = check_password(request, teacher_in_person(request).name, body.current)
        except Unauthorized:
            message = "That is not the current password."
            raise Refusal("wrong_current_password", message, "current") from None
        actions.store_password(teacher, actions.hashed_password(body.password))
        auth.update_session_auth_hash(request, teacher)
