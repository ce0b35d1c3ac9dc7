"""Who is at the other end of a socket."""

from importlib import import_module
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.auth import get_user
from django.http import HttpRequest, parse_cookie

from classroom.accounts.models import Teacher
from classroom.lessons.callers import Caller, Credential, bearer_secret, caller_with
from classroom.web.refusals import Forbidden, Unauthorized

PROTOCOL = "treeroom"
# A browser cannot set a header on a socket, and an address would end up in logs.
TOKEN_PROTOCOL = "bearer."


def identify(scope: dict[str, Any]) -> tuple[Caller, Credential]:
    headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
    offered = (p for p in scope["subprotocols"] if p.startswith(TOKEN_PROTOCOL))
    secret = bearer_secret(headers.get("authorization", ""))
    if secret := secret or next(offered, "").removeprefix(TOKEN_PROTOCOL):
        return caller_with(secret)

    request = HttpRequest()
    session_key = parse_cookie(headers.get("cookie", "")).get(settings.SESSION_COOKIE_NAME)
    request.session = import_module(settings.SESSION_ENGINE).SessionStore(session_key)
    teacher = get_user(request)
    if not isinstance(teacher, Teacher):
        raise Unauthorized("not_authenticated", "Send a token, or sign in.")
    # Any site's page could open a socket with the teacher's cookie.
    origin = headers.get("origin", "")
    if not origin or (
        origin != settings.PUBLIC_URL and urlsplit(origin).netloc != headers.get("host")
    ):
        raise Forbidden("wrong_origin", "This socket was opened by another site.")
    return teacher, None
