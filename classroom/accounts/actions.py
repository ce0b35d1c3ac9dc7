from datetime import datetime, timedelta

from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX, make_password
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone

from classroom.accounts.models import ApiToken, Invitation, Teacher
from classroom.web.refusals import Conflict, Forbidden, Refusal
from classroom.web.tokens import digest_of, new_token

TEACHER_TOKEN = "teacher_"
INVITATION_LIFE = timedelta(days=7)


def invite(invited_by: Teacher | None) -> str:
    secret = new_token("")
    Invitation.objects.create(
        digest=digest_of(secret), invited_by=invited_by, expires=timezone.now() + INVITATION_LIFE
    )
    return secret


@transaction.atomic
def invite_first_teacher() -> str | None:
    """A fresh secret while nobody can sign in. Those of earlier starts stop working."""
    Invitation.objects.filter(invited_by=None).delete()
    if Teacher.objects.exclude(password__startswith=UNUSABLE_PASSWORD_PREFIX).exists():
        return None
    return invite(None)


def hashed_password(password: str) -> str:
    try:
        validate_password(password)
    except ValidationError as error:
        raise Refusal("weak_password", " ".join(error.messages), "password") from None
    return make_password(password)


def accept_invitation(secret: str, name: str, password: str) -> Teacher:
    invitation = Invitation.objects.filter(digest=digest_of(secret), expires__gt=timezone.now())
    used = Forbidden("link_used", "This link has been used or has expired.", "secret")
    if not invitation.exists():
        raise used
    hashed = hashed_password(password)  # slow, so not while holding the database
    with transaction.atomic():
        deleted, _ = invitation.delete()
        if not deleted:
            raise used
        name = Teacher.normalize_username(name)
        if Teacher.objects.filter(name__iexact=name).exists():
            raise Conflict("name_taken", "Another teacher has this name.", "name")
        return Teacher.objects.create(name=name, password=hashed)


def teacher_named(name: str) -> Teacher:
    """One made here has no password, and works through tokens."""
    name = Teacher.normalize_username(name)
    defaults = {"name": name, "password": make_password(None)}
    return Teacher.objects.get_or_create(name__iexact=name, defaults=defaults)[0]


def create_token(
    teacher: Teacher, name: str, read_only: bool = False, expires: datetime | None = None
) -> tuple[ApiToken, str]:
    secret = new_token(TEACHER_TOKEN)
    token = teacher.tokens.create(
        digest=digest_of(secret), name=name, read_only=read_only, expires=expires
    )
    return token, secret
