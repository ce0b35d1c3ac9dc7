"""Lets a DRF view's method say in its signature what it takes and what it answers."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, get_type_hints

from django.http import HttpResponse
from drf_spectacular.utils import OpenApiParameter, extend_schema
from pydantic import BaseModel, ValidationError
from rest_framework.request import Request
from rest_framework.views import APIView

from classroom.web.refusals import Error, NotFound, invalid

REFUSALS = dict.fromkeys((400, 401, 403, 404, 409, 413, 429), Error)

Model = TypeVar("Model", bound=BaseModel)


def validated(model: type[Model], data: Any) -> Model:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise invalid(error) from None


def operation(
    summary: str, status: int = 200, **schema: Any
) -> Callable[[Callable[..., Any]], Callable[..., HttpResponse]]:
    """Validates the parameters `body` and `query`, sends the returned shape, and documents both.

    A method that returns None answers 204. One that returns its own HttpResponse passes
    `responses`, which goes to `extend_schema` like any other keyword.
    """

    def decorate(method: Callable[..., Any]) -> Callable[..., HttpResponse]:
        hints = get_type_hints(method)
        body, query, answer = hints.get("body"), hints.get("query"), hints["return"]

        @wraps(method)
        def handle(view: APIView, request: Request, **arguments: Any) -> HttpResponse:
            if any("\0" in str(part) for part in arguments.values()):
                raise NotFound("address")
            if body:
                arguments["body"] = validated(body, request.data)
            if query:
                arguments["query"] = validated(query, request.query_params.dict())
            result = method(view, request, **arguments)
            if result is None:
                return HttpResponse(status=204)
            if isinstance(result, HttpResponse):
                return result
            return HttpResponse(result.model_dump_json(), "application/json", status)

        answers = {204: None} if answer is type(None) else {status: answer}
        documentation = {
            "operation_id": method.__qualname__.replace("View.", "_"),
            "summary": summary,
            "request": body,
            "parameters": _parameters(query) if query else None,
            **schema,
            "responses": {**schema.get("responses", answers), **REFUSALS},
        }
        return extend_schema(**documentation)(handle)

    return decorate


def _parameters(query: type[BaseModel]) -> list[OpenApiParameter]:
    schema = query.model_json_schema()
    return [
        OpenApiParameter(name, field, required=name in schema.get("required", ()))
        for name, field in schema["properties"].items()
    ]
