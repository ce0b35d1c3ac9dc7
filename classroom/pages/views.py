from django.db import OperationalError, connection
from django.http import HttpRequest, HttpResponse
from django.urls import is_valid_path
from django.views.decorators.http import require_safe

from classroom.pages.files import BUILT
from classroom.web.errors import answer_error, answer_refusal
from classroom.web.refusals import NotFound, Refusal


@require_safe
def page(request: HttpRequest, name: str, status: int = 200) -> HttpResponse:
    # Older Safari does not count a socket to the same host as 'self'.
    host = request.get_host()
    policy = (
        f"default-src 'self'; connect-src 'self' ws://{host} wss://{host}; "
        "img-src 'self' data: blob:; object-src 'none'; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    )
    headers = {"Content-Security-Policy": policy, "Cache-Control": "no-cache"}
    html = (BUILT / f"{name}.html").read_text("utf-8")
    return HttpResponse(html, status=status, headers=headers)


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    try:
        connection.cursor().execute("SELECT 1")
    except OperationalError:
        return HttpResponse("The database is away.\n", "text/plain", 503)
    return HttpResponse("ok\n", "text/plain")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    """A person who mistypes the address lands on the start page."""
    if request.path.startswith("/api/") and is_valid_path(f"{request.path}/"):
        hint = Refusal("not_found", f"This address ends with a slash: {request.path}/")
        return answer_error(hint.error, 404)
    if request.path.startswith("/api/") or not request.accepts("text/html"):
        return answer_refusal(NotFound("address"))
    return page(request, "index", 404)
