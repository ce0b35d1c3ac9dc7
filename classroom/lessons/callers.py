"""Who is calling: a teacher, a pupil or a projector. One answer for REST and sockets."""

from typing import Any, cast

from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from classroom.accounts.actions import TEACHER_TOKEN
from classroom.accounts.models import ApiToken, Teacher
from classroom.accounts.rules import valid_token
from classroom.lessons.models import Device, Lesson, Projector, Pupil
from classroom.web.refusals import Forbidden, Unauthorized
from classroom.web.tokens import digest_of

Caller = Teacher | Pupil | Projector
# What a caller's secret belongs to. A projector and a session have nothing of the kind.
Credential = ApiToken | Device | None

PUPIL_TOKEN = "pupil_"

# Built once, since every request of a tablet starts here.
_DEVICES = Device.objects.select_related("pupil__group__lesson").filter(
    pupil__group__lesson__archived=False, pupil__group__lesson__school_class__archived=False
)


def caller_with(secret: str) -> tuple[Caller, Credential]:
    if secret.startswith(TEACHER_TOKEN):
        if token := valid_token(secret):
            return token.teacher, token
    elif secret.startswith(PUPIL_TOKEN):
        for device in _DEVICES.filter(digest=digest_of(secret)):
            return device.pupil, device
    elif secret.isprintable():
        lessons = Lesson.objects.filter(archived=False, school_class__archived=False)
        if id := lessons.filter(projector_token=secret).values_list("id", flat=True).first():
            return Projector(id), None
    raise Unauthorized("invalid_token", "This token is unknown, has expired or was revoked.")


def bearer_secret(authorization: str) -> str | None:
    scheme, _, secret = authorization.partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else None


def caller_of(request: Request) -> Caller:
    return cast(Caller, request.user)


def pupil_of(request: Request) -> Pupil:
    caller = caller_of(request)
    if not isinstance(caller, Pupil):
        raise Forbidden("pupils_only", "Only a pupil may do this.")
    return caller


def device_of(request: Request) -> Device:
    pupil_of(request)
    return cast(Device, request.auth)


class BearerAuthentication(BaseAuthentication):
    """Comes before the session, so that a signed-in teacher can be a pupil in another tab."""

    def authenticate(self, request: Request) -> tuple[Caller, Credential] | None:
        secret = bearer_secret(request.headers.get("Authorization", ""))
        return None if secret is None else caller_with(secret)

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = BearerAuthentication
    name = "token"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}
