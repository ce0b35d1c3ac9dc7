"""Lets a DRF view's method say in its signature what it takes and what it answers."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any, TypeVar, get_type_hints

from django.http import HttpResponse
from drf_spectacular.utils import OpenApiParameter, extend_schema
from pydantic import BaseModel, ValidationError
from rest_framework.request import Request
from rest_framework.views import APIView

from classroom.web.refusals import NotFound, Refusal, invalid
from classroom.web.second_look import with_second_look

# Every model that a route takes or sends as JSON.
SHAPES: set[type[BaseModel]] = set()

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
                arguments["query"] = validated(query, _query_of(request))
            work = partial(method, view, request, **arguments)
            result = with_second_look(work, partial(_identify_again, request))
            if result is None:
                return HttpResponse(status=204)
            if isinstance(result, HttpResponse):
                return result
            return HttpResponse(result.model_dump_json(), "application/json", status)

        answers = {204: None} if answer is type(None) else {status: answer}
        documentation = {
            "operation_id": method.__qualname__,
            "summary": summary,
            "request": body,
            "parameters": _parameters(query) if query else None,
            "responses": answers,
            **schema,
        }
        for shape in (documentation["request"], *documentation["responses"].values()):
            if isinstance(shape, type) and issubclass(shape, BaseModel):
                SHAPES.add(shape)
        return extend_schema(**documentation)(handle)

    return decorate


def _identify_again(request: Request) -> None:
    """A pupil brings their group and lesson along, as they were when the request came in."""
    authenticator: Any = request.successful_authenticator
    if authenticator and (identity := authenticator.authenticate(request)):
        request.user, request.auth = identity


def _query_of(request: Request) -> dict[str, Any]:
    given: dict[str, Any] = request.query_params.dict()
    for name, value in given.items():
        if "\0" in value:  # PostgreSQL cannot compare it
            raise Refusal("invalid", f"{name} holds the character U+0000.", name)
    return given


def _parameters(query: type[BaseModel]) -> list[OpenApiParameter]:
    schema = query.model_json_schema()
    return [
        OpenApiParameter(
            name,
            # A query string has no null: a parameter is left out instead.
            field["anyOf"][0] if "anyOf" in field else field,
            required=name in schema.get("required", ()),
            description=field.get("description", ""),
        )
        for name, field in schema["properties"].items()
    ]
