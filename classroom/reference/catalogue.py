"""What a route's signature cannot say: its name, who may call it, and an example.

There is one file for each tag in operations/. The tests send every example as every kind of
caller, so the server has to do what these files say.
"""

import tomllib
from importlib.resources import files
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from classroom.reference.shapes import Json

TAGS = (
    "Lessons",
    "Pupils",
    "Boards",
    "Results",
    "Files",
    "Classes",
    "Datasets",
    "Games",
    "Accounts",
    "Playground",
)

Who = Literal["anybody", "teacher", "browser", "admin", "pupil", "projector"]
CALLERS: dict[Who, str] = {
    "anybody": "anybody",
    "teacher": "the teacher",
    "browser": "a teacher who is signed in, never a token",
    "admin": "an administrator who is signed in, never a token",
    "pupil": "a pupil",
    "projector": "the projector",
}


class Entry(BaseModel):
    model_config = ConfigDict(extra="forbid")

    id: str
    who: list[Who]
    text: str = ""
    body: Any = None
    answer: Any = None

    def fields(self) -> Json:
        """Of an OpenAPI operation."""
        callers = ", ".join(CALLERS[who] for who in self.who)
        security: list[Json] = []
        if {"teacher", "pupil", "projector"} & {*self.who}:
            security.append({"token": []})
        if {"teacher", "browser", "admin"} & {*self.who}:
            security.append({"cookieAuth": []})
        return {
            "operationId": self.id,
            "description": f"{self.text}\n\n**For:** {callers}.".strip(),
            "security": security,
            "x-callers": self.who,
        }


def read_tag(tag: str) -> tuple[str, dict[str, Entry]]:
    """Its description, and its entries by method and path, such as `GET classes/`."""
    file = files("classroom.reference") / "operations" / f"{tag.lower()}.toml"
    entries = tomllib.loads(file.read_text("utf-8"))
    return entries.pop("about"), {route: Entry(**entry) for route, entry in entries.items()}
