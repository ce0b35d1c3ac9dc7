"""The link that signs a visitor in. Only the demo's own process has this address."""

import secrets

from django.conf import settings
from django.contrib import auth
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import path

from classroom import urls
from classroom.accounts.actions import teacher_named

TEACHER = "Demo"
_DOOR = f"demo/{secrets.token_urlsafe(16)}"


def install() -> None:
    settings.ROOT_URLCONF = __name__
    # Cookies ignore ports, and a real server on this machine must keep its session.
    settings.SESSION_COOKIE_NAME = "demo_session"


def path_to(lesson_id: str) -> str:
    return f"/{_DOOR}/{lesson_id}"


def enter(request: HttpRequest, lesson_id: str) -> HttpResponse:
    auth.login(request, teacher_named(TEACHER))
    return HttpResponseRedirect(f"/teacher/lessons/{lesson_id}")


urlpatterns = [path(f"{_DOOR}/<slug:lesson_id>", enter), *urls.urlpatterns]
handler400, handler404, handler500 = urls.handler400, urls.handler404, urls.handler500
