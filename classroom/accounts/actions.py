from datetime import datetime, timedelta

from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX, make_password
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone

from classroom.accounts.models import ApiToken, Invitation, PasswordReset, Teacher
from classroom.events import AccessChanged, announce
from classroom.web.refusals import Conflict, Forbidden, NotFound, Refusal
from classroom.web.tokens import digest_of, new_token

TEACHER_TOKEN = "teacher_"
INVITATION_LIFE = timedelta(days=7)
RESET_LIFE = timedelta(days=1)
MAX_TOKENS = 1000
MAX_PASSWORD = 200


def invite(invited_by: Teacher | None, note: str = "") -> tuple[Invitation, str]:
    secret, expires = new_token(""), timezone.now() + INVITATION_LIFE
    invitation = Invitation.objects.create(
        digest=digest_of(secret), invited_by=invited_by, note=note, expires=expires
    )
    return invitation, secret


@transaction.atomic
def invite_first_teacher() -> str | None:
    """A fresh secret while nobody can sign in. Those of earlier starts stop working."""
    Invitation.objects.filter(invited_by=None).delete()
    if Teacher.objects.exclude(password__startswith=UNUSABLE_PASSWORD_PREFIX).exists():
        return None
    return invite(None)[1]


def hashed_password(password: str) -> str:
    if len(password) > MAX_PASSWORD:
        message = f"A password has {MAX_PASSWORD} characters at most."
        raise Refusal("invalid", message, "password")
    try:
        validate_password(password)
    except ValidationError as error:
        raise Refusal("weak_password", " ".join(error.messages), "password") from None
    return make_password(password)


def _link_used() -> Forbidden:
    return Forbidden("link_used", "This link has been used or has expired.", "secret")


def accept_invitation(secret: str, name: str, password: str) -> Teacher:
    """The link that the server printed makes the first administrator."""
    valid = Invitation.objects.filter(digest=digest_of(secret), expires__gt=timezone.now())
    if (invitation := valid.first()) is None:
        raise _link_used()
    hashed = hashed_password(password)  # slow, so not while holding the database
    with transaction.atomic():
        deleted, _ = valid.delete()
        if not deleted:
            raise _link_used()
        name = Teacher.normalize_username(name)
        if Teacher.objects.filter(name__iexact=name).exists():
            raise Conflict("name_taken", "Another teacher has this name.", "name")
        admin = invitation.invited_by_id is None
        return Teacher.objects.create(name=name, password=hashed, admin=admin)


@transaction.atomic
def store_password(teacher: Teacher, hashed: str) -> None:
    """Signs the teacher out everywhere: a session holds a hash of the password it began with."""
    teacher.password = hashed
    teacher.save(update_fields=["password"])
    PasswordReset.objects.filter(teacher=teacher).delete()
    announce(AccessChanged(teacher.id))


def offer_reset(admin: Teacher, teacher: Teacher) -> tuple[PasswordReset, str]:
    """The old password works until the link is used. An earlier link stops working."""
    secret, expires = new_token(""), timezone.now() + RESET_LIFE
    fields = {"digest": digest_of(secret), "made_by": admin, "expires": expires}
    return PasswordReset.objects.update_or_create(fields, teacher=teacher)[0], secret


def accept_reset(secret: str, password: str) -> Teacher:
    valid = PasswordReset.objects.filter(digest=digest_of(secret), expires__gt=timezone.now())
    if (reset := valid.select_related("teacher").first()) is None:
        raise _link_used()
    hashed = hashed_password(password)
    with transaction.atomic():
        deleted, _ = valid.delete()
        if not deleted:
            raise _link_used()
        store_password(reset.teacher, hashed)
    return reset.teacher


def grant_password(teacher: Teacher, password: str, admin: bool) -> None:
    """For whoever runs the server. It is never left with accounts but no administrator."""
    hashed = hashed_password(password)
    with transaction.atomic():
        store_password(teacher, hashed)
        if admin or not Teacher.objects.filter(admin=True).exists():
            set_admin(teacher, True)
        Invitation.objects.filter(invited_by=None).delete()


@transaction.atomic
def set_admin(teacher: Teacher, admin: bool) -> None:
    """Links that an administrator made lapse with the role."""
    teacher.admin = admin
    teacher.save(update_fields=["admin"])
    if not admin:
        teacher.invitations.all().delete()
        teacher.resets_made.all().delete()


def teacher_named(name: str) -> Teacher:
    """One made here has no password, and works through tokens."""
    name = Teacher.normalize_username(name)
    defaults = {"name": name, "password": make_password(None)}
    return Teacher.objects.get_or_create(name__iexact=name, defaults=defaults)[0]


def create_token(
    teacher: Teacher, name: str, read_only: bool = False, expires: datetime | None = None
) -> tuple[ApiToken, str]:
    if teacher.tokens.count() >= MAX_TOKENS:
        raise Conflict("too_many_tokens", f"A teacher has {MAX_TOKENS} tokens at most. Revoke one.")
    secret = new_token(TEACHER_TOKEN)
    token = teacher.tokens.create(
        digest=digest_of(secret), name=name, read_only=read_only, expires=expires
    )
    return token, secret


def revoke_token(teacher: Teacher, token_id: str) -> None:
    deleted, _ = teacher.tokens.filter(id=token_id).delete()
    if not deleted:
        raise NotFound("token")
    announce(AccessChanged(teacher.id))
