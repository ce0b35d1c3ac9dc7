import io
import re

from django.core.management import call_command
from django.urls import get_resolver
from drf_spectacular.drainage import GENERATOR_STATS
from pydantic import create_model

from classroom.live.routing import routes
from classroom.reference.shapes import schemas_of
from tests.api.schemas import faults
from tests.api.world import operations


def test_the_document_is_valid_openapi_and_generates_without_warnings():
    GENERATOR_STATS.reset()

    call_command(
        "spectacular", "--validate", "--fail-on-warn", format="openapi-json", stdout=io.StringIO()
    )


def test_two_shapes_under_one_name_are_a_warning(capsys):
    schemas_of(*(create_model("Twin", __module__=name, **{name: int}) for name in "ab"))
    GENERATOR_STATS.reset()

    assert "Two shapes share a name" in capsys.readouterr().err


def test_every_route_and_socket_is_in_it(document):
    served = {
        "/api/v1/" + re.sub(r"<\w+:(\w+)>", r"{\1}", str(route.pattern))
        for app in get_resolver().url_patterns
        if str(app.pattern) == "api/v1/"
        for route in app.url_patterns
    }
    sockets = {re.sub(r"\(.*\)", "{id}", f"/{route.strip('^$')}") for route in routes if route}

    assert served - set(document["paths"]) == {"/api/v1/schema/", "/api/v1/docs/"}
    assert sockets == set(document["x-sockets"])


def test_each_operation_has_its_own_name_and_each_json_body_an_example(document):
    found = operations(document)

    assert len({one.id for one in found if re.fullmatch("[a-z_]+", one.id)}) == len(found)
    assert [one.id for one in found if "application/json" in one.content and not one.example] == []
    assert all("503" in one.spec["responses"] for one in found)


def test_every_example_fits_its_schema(document):
    def examples(node):
        if isinstance(node, dict) and "schema" in node:
            named = [one["value"] for one in node.get("examples", {}).values()]
            yield from ((node["schema"], value) for value in [node.get("example"), *named] if value)
        for child in node.values() if isinstance(node, dict) else ():
            yield from examples(child)

    found = list(examples(document))

    assert len(found) > 50
    assert [fault for pair in found for fault in faults(document, *pair)] == []
