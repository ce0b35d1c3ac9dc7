"""Completes what drf-spectacular has read off the views."""

from collections import defaultdict
from importlib.resources import files
from typing import Any

from drf_spectacular.drainage import warn

from classroom.live.messages import ServerMessage, TabletMessage
from classroom.reference import sockets
from classroom.reference.catalogue import TAGS, Entry, read_tag
from classroom.reference.shapes import Json, reference_to, schemas_of
from classroom.web.endpoints import SHAPES
from classroom.web.refusals import Error, NotFound, Refusal, TooLarge, busy, not_saved

PREFIX = "/api/v1/"

# By status: the response's name, its meaning, and an example.
REFUSALS: dict[int, tuple[str, str, Refusal]] = {
    400: ("Invalid", "The request is wrong.", Refusal("invalid", "name: Field required", "name")),
    401: (
        "Unauthorized",
        "The token or the password is missing or not valid.",
        Refusal("invalid_token", "This token is unknown, has expired or was revoked."),
    ),
    403: (
        "Forbidden",
        "This caller may not do this.",
        Refusal("not_your_group", "This is not your group."),
    ),
    404: ("NotFound", "There is no such thing, or it is somebody else's.", NotFound("lesson")),
    409: ("Conflict", "Not as things stand now.", Refusal("paused", "The lesson is paused.")),
    413: ("TooLarge", "The body is too large.", TooLarge("too_large", "The request is too large.")),
    429: ("TooMany", "Wait, and send it again.", busy()),
    503: ("Unavailable", "Nothing was saved. Send it again later.", not_saved()),
}


def complete(result: Json, **context: Any) -> Json:
    found = {
        f"{method.upper()} {path.removeprefix(PREFIX)}": operation
        for path, operations in result["paths"].items()
        for method, operation in operations.items()
    }
    paths: dict[str, Json] = defaultdict(dict)
    for tag in TAGS:
        for route, entry in read_tag(tag)[1].items():
            method, path = route.split()
            paths[PREFIX + path][method.lower()] = _described(found.pop(route), entry, tag)
    for route in found:
        warn(f"{route} needs an entry in classroom/reference/operations/")

    introduction = files("classroom.reference") / "introduction.md"
    result["info"]["description"] = introduction.read_text("utf-8")
    result["tags"] = [{"name": t, "description": read_tag(t)[0]} for t in (*TAGS, sockets.TAG)]
    result["paths"], result["x-sockets"] = dict(paths), sockets.socket_paths()
    components = result["components"]
    components["schemas"] = schemas_of(*SHAPES, Error, TabletMessage, ServerMessage)
    components["responses"] = {name: _refusal(text, one) for name, text, one in REFUSALS.values()}
    components["securitySchemes"]["token"]["description"] = (
        "A teacher's token, a pupil's, or a lesson's `projector_token`."
    )
    components["securitySchemes"]["cookieAuth"]["description"] = (
        "The dashboard's session. To change anything, also send the cookie `csrftoken` as the "
        "header `X-CSRFToken`."
    )
    return result


def _described(operation: Json, entry: Entry, tag: str) -> Json:
    operation |= entry.fields() | {"tags": [tag]}
    responses = operation["responses"]
    for answer in responses.values():
        answer["description"] = answer["description"] or "Done."
        if entry.answer is not None:
            answer["content"]["application/json"]["example"] = entry.answer
    statuses = set(REFUSALS)
    if "requestBody" not in operation:
        statuses -= {413}
    elif entry.body is not None:
        operation["requestBody"]["content"]["application/json"]["example"] = entry.body
    # Signing in is open to anybody too, but checks a password and where the request comes from.
    if entry.who == ["anybody"] and tag != "Accounts":
        statuses -= {401, 403}
    for status in sorted(statuses):
        responses[str(status)] = {"$ref": f"#/components/responses/{REFUSALS[status][0]}"}
    return operation


def _refusal(meaning: str, example: Refusal) -> Json:
    content = {"schema": reference_to(Error), "example": example.error.model_dump()}
    return {"description": meaning, "content": {"application/json": content}}
