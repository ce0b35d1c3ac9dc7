"""Puts pydantic's models into the document, each name for one shape only."""

import re
from typing import Any

from drf_spectacular.drainage import warn
from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

Json = dict[str, Any]

# pydantic's name for `Page[Item]`.
_PAGE = re.compile(r"^Page_(\w+)_$")


def reference_to(model: type[BaseModel]) -> Json:
    return {"$ref": f"#/components/schemas/{model.__name__}"}


def schemas_of(*models: type[BaseModel]) -> Json:
    """By name, with all that they refer to."""
    _, schema = models_json_schema(
        [(model, "serialization") for model in models], ref_template="#/components/schemas/{model}"
    )
    found = {_PAGE.sub(r"\1Page", name): shape for name, shape in schema["$defs"].items()}
    # drf-spectacular would keep one of two namesakes. pydantic tells them apart by their modules.
    for name in found:
        if "__" in name:
            warn(f"Two shapes share a name: {name.replace('__', '.')}")
    return dict(sorted(found.items()))
