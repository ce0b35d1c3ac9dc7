from collections.abc import Mapping
from typing import IO, Any

import pydantic_core
from django.conf import settings
from rest_framework.parsers import BaseParser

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
    media_type = "application/json"

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Any:
        limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        data = stream.read(limit + 1)
        if len(data) > limit:
            raise TooLarge("too_large", f"A JSON body may have {limit:,} bytes at most.")
        return parse_json(data)
