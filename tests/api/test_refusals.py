"""One error shape, whatever has gone wrong, naming the field at fault."""

import re

import pytest

from classroom.accounts.actions import invite_first_teacher
from tests.support.accounts import Browser
from tests.support.api import command
from tests.support.server import ROOT

JSON = {"Content-Type": "application/json"}
SPLIT = {"path": "", "feature": "fat_g", "threshold": 8}
STUMP = {"feature": "fat_g", "threshold": 8, "yes": {}, "no": {}}


def test_every_kind_of_mistake_gets_its_status_code_and_field(teacher, lesson):
    group = f"groups/{lesson.groups[0]['id']}/"
    commands, huge = f"{group}commands/", ["x" * 100] * 1000
    for route, arguments, expected in [
        ("GET nowhere/", {}, "404 not_found None"),
        ("GET classes", {}, "404 not_found None"),
        ("GET lessons/0/", {"headers": {"Accept": "text/html"}}, "404 not_found None"),
        ("PUT classes/", {}, "405 method_not_allowed None"),
        ("OPTIONS classes/", {}, "405 method_not_allowed None"),
        ("POST schema/", {}, "405 method_not_allowed None"),
        ("POST classes/", {"content": "{", "headers": JSON}, "400 invalid_json None"),
        ("POST classes/", {"data": {"name": "6b"}}, "400 unsupported_media_type None"),
        ("POST datasets/", {"json": {}}, "400 unsupported_media_type None"),
        ("POST datasets/", {"files": {"file": ("a.csv", b"")}}, "400 no_cards file"),
        ("POST classes/", {"json": []}, "400 invalid None"),
        ("POST classes/", {"json": {}}, "400 invalid name"),
        ("POST classes/", {"json": {"name": "6b", "nmae": 1}}, "400 invalid nmae"),
        ("GET classes/?page=0", {}, "400 invalid page"),
        ("GET lessons/?class_id=%00", {}, "400 invalid class_id"),
        ("POST lessons/", {"json": {"class_id": "0"}}, "404 not_found class_id"),
        (f"POST {commands}", {"json": {"id": "1"}}, "400 invalid type"),
        (f"POST {commands}", {"json": command("fell")}, "400 invalid type"),
        (f"POST {commands}", {"json": command("merge")}, "400 invalid path"),
        (f"POST {commands}", {"json": command("merge", path="n")}, "400 no_such_node path"),
        (
            f"POST {commands}",
            {"json": command("split", **SPLIT | {"feature": "joy"})},
            "400 unknown_feature feature",
        ),
        (f"POST {commands}", {"json": command("split", values=huge)}, "413 too_large None"),
        (
            f"POST {group}submissions/",
            {"json": {"tree": STUMP | {"no": {"label": "maybe"}}}},
            "400 unknown_label tree",
        ),
        (
            f"POST {group}classify/",
            {"json": {"cards": [{"fat_g": []}]}},
            "400 invalid cards.0.fat_g",
        ),
        (
            f"POST {lesson.path}samples/",
            {"json": {"title": "Few", "where": {}}},
            "400 bad_question where",
        ),
    ]:
        response = teacher.request(*route.split(), **arguments)
        error = response.json()

        assert f"{response.status_code} {error['code']} {error['field']}" == expected, route
        assert error["message"]


def test_a_missing_slash_is_pointed_out(teacher):
    assert "/api/v1/classes/" in teacher.request("GET", "classes").json()["message"]


def test_a_browser_without_its_csrf_token_gets_one_code_signed_in_or_not(nobody):
    browser = Browser(nobody).accept(invite_first_teacher(), "Teacher")

    for path in ("classes/", "session/"):
        assert browser.http.post(f"/api/v1/{path}", json={}).json()["code"] == "csrf"


@pytest.mark.parametrize("path", ["datasets/foods/file/", "classes/?format=xml"])
def test_what_a_caller_accepts_never_gets_it_refused(teacher, path):
    assert teacher.request("GET", path, headers={"Accept": "text/csv"}).status_code == 200


def test_the_guide_lists_every_code():
    raised = re.compile(
        r"\b(?:Refusal|Conflict|Forbidden|TooLarge|TooMany|Unauthorized|Unavailable|TableError"
        r'|TreeError|clash)\(\s*"([a-z_]+)"'
    )
    sources = [*(ROOT / "classroom").rglob("*.py"), ROOT / "trees/codec.py"]
    codes = {code for file in sources for code in raised.findall(file.read_text("utf-8"))}
    listed = re.findall(r"`([a-z_]+)`", (ROOT / "docs/api.md").read_text("utf-8"))

    assert len(codes) > 100
    assert sorted(codes - set(listed)) == []
