from collections.abc import Iterable, Mapping
from typing import IO, Any

import pydantic_core
from django.conf import settings
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.parsers import BaseParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

from classroom.web.refusals import Refusal, TooLarge


def parse_json(data: bytes) -> Any:
    """Unlike the standard library, this refuses deep nesting, NaN and half characters."""
    if b"\\u0000" in data.replace(b"\\\\", b""):  # PostgreSQL cannot store it
        raise Refusal("invalid", "A text holds the character U+0000.")
    try:
        return pydantic_core.from_json(data, allow_inf_nan=False)
    except ValueError as error:
        raise Refusal("invalid_json", f"This is not JSON: {error}.") from None


class JsonParser(BaseParser):
    """A view that takes less than the server's limit says so with `max_body`."""

    media_type = "application/json"

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Any:
        view = (parser_context or {}).get("view")
        limit = getattr(view, "max_body", settings.DATA_UPLOAD_MAX_MEMORY_SIZE)
        data = stream.read(limit + 1)
        if len(data) > limit:
            raise TooLarge("too_large", f"A JSON body may have {limit:,} bytes at most.")
        return parse_json(data)


class AnyAccept(DefaultContentNegotiation):
    """A route has one kind of answer, and refusals are JSON, whatever the caller accepts."""

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        return next(iter(renderers)), JsonParser.media_type
