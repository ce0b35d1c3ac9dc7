import json
from functools import cache
from importlib.resources import files

from django.http import HttpResponse
from drf_spectacular.generators import SchemaGenerator
from rest_framework.request import Request

from classroom.lessons.api import OpenView

# Swagger UI's style sheet holds its icons as data addresses.
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "img-src 'self' data: blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


@cache
def document() -> str:
    """Anybody may ask for it, and it takes a second to make."""
    return json.dumps(SchemaGenerator().get_schema(public=True))  # type: ignore[no-untyped-call]


class SchemaView(OpenView):
    schema = None

    def get(self, request: Request) -> HttpResponse:
        return HttpResponse(document(), "application/json")


class PageView(OpenView):
    schema = None

    def get(self, request: Request) -> HttpResponse:
        html = (files("classroom.reference") / "page.html").read_bytes()
        return HttpResponse(html, headers={"Content-Security-Policy": POLICY})
