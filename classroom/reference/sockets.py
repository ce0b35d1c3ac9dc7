"""The sockets, described from the definitions that validate their messages."""

from inspect import cleandoc
from typing import get_args

from pydantic import BaseModel

from classroom.live.messages import Ping, ServerMessage, TabletMessage
from classroom.reference.catalogue import Entry, read_tag
from classroom.reference.shapes import Json, reference_to

TAG = "Sockets"
ID = {"name": "id", "in": "path", "required": True, "schema": {"type": "string"}}


def socket_paths() -> Json:
    """In the form of OpenAPI's paths: the request is what a client sends."""
    _, entries = read_tag(TAG)
    group, lesson = "/ws/v1/groups/{id}/", "/ws/v1/lessons/{id}/"
    paths = {
        group: _path("A group's board, live", entries[group], TabletMessage),
        lesson: _path("All of a lesson's boards, live", entries[lesson], Ping),
    }
    for heading, messages in (("Client sends", TabletMessage), ("Server sends", ServerMessage)):
        paths[group]["get"]["description"] += f"\n\n{_table(heading, messages)}"
    return paths


def _path(summary: str, entry: Entry, takes: type[BaseModel]) -> Json:
    def content(model: type[BaseModel], examples: list[Json]) -> Json:
        named = {example["type"]: {"value": example} for example in examples}
        return {"application/json": {"schema": reference_to(model), "examples": named}}

    sent = {"description": "Each is one text frame.", "content": content(takes, entry.body)}
    received = sent | {"content": content(ServerMessage, entry.answer)}
    operation = {"summary": summary, "tags": [TAG], "parameters": [ID], "requestBody": sent}
    return {"get": operation | entry.fields() | {"responses": {"101": received}}}


def _table(heading: str, union: type[BaseModel]) -> str:
    def row(message: type[BaseModel]) -> str:
        fields = dict(message.model_fields)
        types = ", ".join(f"`{type}`" for type in get_args(fields.pop("type").annotation))
        meaning = " ".join(cleandoc(message.__doc__ or "").split())
        return f"| {types} | {', '.join(fields)} | {meaning} |"

    rows = map(row, get_args(union.model_fields["root"].annotation))
    return "\n".join([f"| {heading} | Fields | Meaning |", "| --- | --- | --- |", *rows])
