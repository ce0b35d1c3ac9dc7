"""Checks a password, within limits on guessing that a pupil cannot use to lock a teacher out."""

from django.contrib import auth
from django.http import HttpResponse
from rest_framework.request import Request

from classroom.accounts.models import Teacher
from classroom.web.guessing import Allowance, address_of, too_many_guesses
from classroom.web.refusals import Unauthorized

COOKIE = "known_browser"
COOKIE_AGE = 365 * 24 * 3600
WRONG_PASSWORDS, WRONG_AT_AN_ADDRESS = 10, 100


def check_password(request: Request, name: str, password: str) -> Teacher:
    folded = Teacher.normalize_username(name).casefold()
    known = request.get_signed_cookie(COOKIE, None, max_age=COOKIE_AGE)
    if known and Teacher.objects.filter(id=known, name__iexact=name).exists():
        allowances = [Allowance(WRONG_PASSWORDS, ("known browser", folded))]
    else:
        allowances = [
            Allowance(WRONG_PASSWORDS, ("name", folded)),
            Allowance(WRONG_AT_AN_ADDRESS, ("passwords", address_of(request))),
        ]
    if any(allowance.is_used_up() for allowance in allowances):
        raise too_many_guesses()
    teacher = auth.authenticate(username=name, password=password)
    if not isinstance(teacher, Teacher):
        for allowance in allowances:
            allowance.fail()
        raise Unauthorized("wrong_password", "The name or the password is wrong.")
    return teacher


def remember_browser(request: Request, response: HttpResponse) -> None:
    """A browser in which a teacher has been signed in gets an allowance of its own."""
    if isinstance(request.user, Teacher):
        response.set_signed_cookie(
            COOKIE,
            request.user.id,
            max_age=COOKIE_AGE,
            path="/api/v1/session/",
            secure=request.is_secure(),
            httponly=True,
            samesite="Strict",
        )
