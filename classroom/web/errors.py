"""Turns whatever goes wrong in a request into the one error shape."""

import logging
from typing import Any

from django.core.exceptions import RequestDataTooBig
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from rest_framework.exceptions import APIException

from classroom.web.refusals import Error, Forbidden, Refusal, TooLarge, not_saved
from trees import TreeError

logger = logging.getLogger(__name__)


def answer_error(error: Error, status: int) -> HttpResponse:
    response = HttpResponse(error.model_dump_json(), "application/json", status)
    if status == 401:
        response["WWW-Authenticate"] = "Bearer"
    return response


def answer_refusal(refusal: Refusal) -> HttpResponse:
    return answer_error(refusal.error, refusal.status)


def refusal_of(error: TreeError) -> Refusal:
    return Refusal(error.code, str(error), path=error.path)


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
        case APIException():
            error = Error(code=exception.default_code, message=str(exception.detail))
            # Refusals keep to the few documented statuses.
            status = 400 if exception.status_code in (406, 415) else exception.status_code
            response = answer_error(error, status)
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
