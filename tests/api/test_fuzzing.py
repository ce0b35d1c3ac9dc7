"""schemathesis against a real server. TREEROOM_FUZZ=100 sends that many requests to each route."""

import os
import random

import pytest
import requests
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from tests.api.world import operations

EXAMPLES = int(os.environ.get("TREEROOM_FUZZ", 10))
CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]


def fuzz(server, world, schema, operation, token):
    """The statuses that the route gave."""
    route = schema[f"/api/v1/{operation.path}"][operation.method]
    ids = {
        p["name"]: world.id_for(operation)
        for p in route.definition.raw.get("parameters", [])
        if p["in"] == "path"
    }
    example = world.request_for(operation)[1].get("json") or {}
    modes = schemathesis.GenerationMode
    cases = route.as_strategy(generation_mode=modes.POSITIVE, path_parameters=ids)
    if operation.content or "page" in str(operation.spec.get("parameters")):
        cases |= route.as_strategy(generation_mode=modes.NEGATIVE, path_parameters=ids)
    statuses, dice = set(), random.Random(0)

    # A printout is drawn by a process of its own, which takes long to start.
    @settings(
        max_examples=EXAMPLES // 5 if "/reports/" in operation.path else EXAMPLES,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(st.deferred(lambda: cases))
    def check(case):
        case.path_parameters = ids
        # Chance alone never hits on a real class, feature or label.
        if isinstance(case.body, dict):
            case.body |= {key: value for key, value in example.items() if dice.random() < 0.8}
        case.headers, case.cookies = {"Authorization": f"Bearer {token}"}, {}
        with requests.Session() as session:
            session.trust_env = False
            response = case.call(base_url=server.url, session=session)
        case.validate_response(response, checks=CHECKS)
        statuses.add(response.status_code)

    check()
    return statuses


# Pupils first: the teacher's requests end by deleting everything.
@pytest.mark.parametrize("role", ["pupil", "teacher"])
def test_no_request_crashes_the_server_or_gets_an_undocumented_answer(own_server, world, role):
    schema = schemathesis.openapi.from_dict(world.document)
    roles = {"pupil", "anybody"} if role == "pupil" else {"teacher"}
    wanted = [one for one in operations(world.document) if one.callers & roles]
    succeeded = 0

    for operation in wanted:
        if operation.spec["tags"] == ["Accounts"] and role == "pupil":
            continue  # without a browser's CSRF token these refuse before they read anything
        caller = world.scene_for(operation).pupil if role == "pupil" else world.teacher
        succeeded += min(fuzz(own_server, world, schema, operation, caller.token)) < 300
        if operation.id == "change_lesson":
            world.building.lesson.change(archived=False, paused=False)
        if operation.id == "change_class":
            world.teacher.patch(f"classes/{world.id_for(operation)}/", archived=False)

    assert succeeded > 0.7 * len(wanted)
