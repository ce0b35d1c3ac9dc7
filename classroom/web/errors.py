"""Turns whatever goes wrong in a request into the one error shape."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.core.exceptions import RequestDataTooBig
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from rest_framework.exceptions import APIException, PermissionDenied, UnsupportedMediaType

from classroom.web.refusals import Error, Forbidden, Refusal, TooLarge, not_saved
from trees import TreeError

logger = logging.getLogger(__name__)

_FIELD_AT_FAULT = {"no_such_node": "path", "unknown_feature": "feature", "unknown_label": "label"}


def answer_error(error: Error, status: int) -> HttpResponse:
    response = HttpResponse(error.model_dump_json(), "application/json", status)
    if status == 401:
        response["WWW-Authenticate"] = "Bearer"
    return response


def answer_refusal(refusal: Refusal) -> HttpResponse:
    return answer_error(refusal.error, refusal.status)


def refusal_of(error: TreeError, field: str | None = None) -> Refusal:
    field = field or _FIELD_AT_FAULT.get(error.code)
    return Refusal(error.code, str(error), field, path=error.path)


@contextmanager
def blaming(field: str) -> Iterator[None]:
    """For reading a tree or a question that fills this field of the request."""
    try:
        yield
    except TreeError as error:
        raise refusal_of(error, field) from None


def answer_exception(exception: Exception, context: dict[str, Any]) -> HttpResponse | None:
    match exception:
        case Refusal():
            return answer_refusal(exception)
        case TreeError():
            return answer_refusal(refusal_of(exception))
        case RequestDataTooBig():
            return answer_refusal(TooLarge("too_large", "The request is too large."))
        case OperationalError() | InterfaceError():
            logger.error("The database failed: %s", exception)
            return answer_refusal(not_saved())
        case PermissionDenied():  # DRF raises it only when its CSRF check fails
            return csrf_failure(context["request"], str(exception.detail))
        case UnsupportedMediaType():
            wanted = context["request"].parsers[0].media_type
            message = f"Send the body with the header Content-Type: {wanted}."
            return answer_refusal(Refusal("unsupported_media_type", message))
        case APIException():
            error = Error(code=exception.default_code, message=str(exception.detail))
            response = answer_error(error, exception.status_code)
            if wait := getattr(exception, "wait", None):
                response["Retry-After"] = str(wait)
            return response
    return None


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    return answer_refusal(Forbidden("csrf", f"Reload the page and try again. {reason}"))


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return answer_refusal(Refusal("invalid", "The request is malformed."))


def server_error(request: HttpRequest) -> HttpResponse:
    return answer_error(Error(code="server_error", message="The server failed."), 500)
