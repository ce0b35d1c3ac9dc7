"""The one way in which any part of the server says no."""

import re
from typing import Any

from pydantic import ConfigDict, ValidationError

from classroom.web.shapes import Shape

# What pydantic adds to a field's path to say which member of a union, or that a key, has failed.
_NOT_A_FIELD = re.compile(r"(\.(constrained-)?(float|str)|\.\[key\])$")


class Error(Shape):
    """Why a request was refused. Some codes add fields, such as `path`, `by`, `column` or `row`."""

    model_config = ConfigDict(extra="allow")

    code: str
    """Stable, for programs and for screens to translate."""
    message: str
    field: str | None = None
    """The part of the request that is at fault, such as `name` or `cards.0.fat_g`."""


class Refusal(Exception):
    status = 400

    def __init__(self, code: str, message: str, field: str | None = None, **details: Any) -> None:
        super().__init__(message)
        self.error = Error(code=code, message=message, field=field, **details)


class Unauthorized(Refusal):
    status = 401


class Forbidden(Refusal):
    status = 403


class NotFound(Refusal):
    status = 404

    def __init__(self, what: str, field: str | None = None) -> None:
        super().__init__("not_found", f"There is no such {what}.", field)


class UnknownCode(Refusal):
    status = 404

    def __init__(self) -> None:
        super().__init__("unknown_code", "No lesson has this code.", "code")


class Conflict(Refusal):
    status = 409


class TooLarge(Refusal):
    status = 413


class TooMany(Refusal):
    status = 429


class Unavailable(Refusal):
    """The server's fault, and passing: the same request may be sent again."""

    status = 503


def not_saved() -> Unavailable:
    message = "The server cannot save right now: its disk is full or its database is away."
    return Unavailable("not_saved", message)


def busy() -> TooMany:
    return TooMany("busy", "The server has more work than it can do. Try again in a moment.")


def invalid(error: ValidationError, skip: int = 0) -> Refusal:
    """`skip` drops the start of the field's path, where a tagged union has put its tag."""
    first = error.errors(include_url=False, include_input=False)[0]
    field = _NOT_A_FIELD.sub("", ".".join(str(part) for part in first["loc"][skip:])) or None
    if first["type"].startswith("union_tag"):
        field = "type"
    cause = first["msg"].removeprefix("Value error, ")
    return Refusal("invalid", f"{field}: {cause}" if field else cause, field)
