import copy
import io
import json
from base64 import b64encode

import pytest
from PIL import Image

from classroom.lessons.models import Deck
from classroom.lessons.templates import templates
from classroom.reports.sharing import format
from classroom.reports.sharing.lessons import lesson_in_file
from classroom.teaching.setting_up import blueprints
from classroom.web.refusals import Refusal
from tests.support.api import Lesson
from tests.support.printouts import fetch, printout
from tests.support.server import ROOT


def exported(lesson, **params):
    return fetch(lesson.teacher, f"{lesson.path}reports/lesson/", **params).content


def sending(teacher, data):
    path = f"classes/{teacher.post('classes/', name='7a')['id']}/import/"
    return {"method": "POST", "path": path, "files": {"file": ("lesson.json", data)}}


def imported(teacher, data):
    return Lesson(teacher, teacher.ok(**sending(teacher, data)))


def cards(lesson):
    page = lesson.teacher.get(f"{lesson.path}cards/", page_size=20000)
    return page["results"], page["features"], page["labels"]


@pytest.mark.parametrize("template", [id for id in templates() if id != "food-groups"])
def test_a_ready_lesson_comes_back_the_same(teacher, colleague, template):
    original = teacher.start(template=template, max_depth=1)

    twin = imported(colleague, exported(original))

    assert cards(twin) == cards(original)
    for key in ("title", "rules", "script", "template", "round"):
        assert twin.info[key] == original.info[key]
    assert exported(twin) == exported(original)


def test_another_server_teaches_the_lesson_and_learns_nothing_of_the_class(teacher, live_teacher):
    original = teacher.start(criterion="entropy", features=["fat_g", "sugar_g"], language="de")
    ana = original.join("Zoë-Secret")
    ana.split()
    teacher.patch(ana.path, name="Named-After-Zoë", note="A note")
    teacher.patch(f"{original.path}labels/", labels=[{"card_id": 0, "label": "no"}])
    original.change(phase="revealed", message="A message")

    file = exported(original)
    twin = imported(live_teacher, file)

    private = [original.id, original.code, ana.token, original.groups[0]["code"], ana.group_id]
    private += ["Zoë", "A note", "A message", "6b", original.info["projector_token"]]
    assert [text for text in private if text in file.decode()] == []
    assert cards(twin) == cards(original)
    assert cards(imported(teacher, exported(original, keep_labels=False)))[0][0]["label"] == "yes"
    ben = twin.join("Ben")
    assert len(ben.get(f"{twin.path}cards/")["results"]) == 40
    ben.split()
    twin.change(phase="revealed")
    here, there = original.leaderboard(), twin.leaderboard()
    for score in ("train_correct", "test_correct"):
        assert there["Group 1"][score] == here["Named-After-Zoë"][score]
        assert there["Computer"][score] == here["Computer"][score]


def test_photos_travel_with_the_lesson_and_are_cleaned_again(teacher, colleague):
    def jpeg(colour, **more):
        Image.new("RGB", (40, 30), colour).save(out := io.BytesIO(), "JPEG", **more)
        return out.getvalue()

    things = teacher.post("thing-sets/", name="Leaves")["id"]
    teacher.post(f"thing-sets/{things}/things/", name="Oak", emoji="🌳")
    maple = teacher.post(f"thing-sets/{things}/things/", name="Maple")["items"][1]["id"]
    teacher.ok("PUT", f"things/{maple}/photo/", files={"file": ("a.jpg", jpeg("red"))})
    original = teacher.start(template="pasta", thing_set_id=things)
    file = json.loads(exported(original))
    file["things"][0]["photo"] = b64encode(jpeg("blue", comment=b"my street")).decode()

    twin = imported(colleague, json.dumps(file))

    oak, maple = (
        fetch(twin.join("Ana"), card["picture"].removeprefix("/api/v1/")).content
        for card in cards(twin)[0]
    )
    assert Image.open(io.BytesIO(maple)).getpixel((5, 5))[0] > 240
    assert b"my street" not in oak
    deck = printout(colleague, f"{twin.path}reports/deck/")
    assert sum(one.type == 3 for one in deck.pages[0].get_objects()) == 2


SMALL = {
    "format": "treeroom-lesson",
    "version": 1,
    "title": {"en": "Fruit"},
    "groups": 2,
    "rules": {},
    "script": {},
    "target": "kind",
    "deal": {"training": [0, 1], "test": [2], "samples": [{"rows": [0, 1]}]},
    "columns": [
        {"name": "mass", "kind": "number", "cells": [1.5, 9, None, 3]},
        {"name": "kind", "kind": "category", "values": ["a", "b"], "cells": [0, 1, 1, None]},
        {"name": "look", "kind": "name", "role": "picture", "values": ["🍎"], "cells": [0] * 4},
    ],
}
GAME = {key: SMALL[key] for key in ("format", "version", "title", "groups", "rules")} | {
    "script": {"game": "pasta"},
    "things": [{"label": "a", "title": {}}, {"label": "b", "title": {}, "picture": "🍎"}],
}


def changed(file, place, value):
    file = node = copy.deepcopy(file)
    *way, last = (int(key) if key.isdigit() else key for key in place.split("."))
    for key in way:
        node = node[key]
    node[last] = value
    return json.dumps(file).encode()


IN_MANUAL = (ROOT / "docs/printing.md").read_text("utf-8").split("```json")[2].split("```")[0]


@pytest.mark.parametrize("file", [SMALL, GAME, json.loads(IN_MANUAL)])
def test_a_file_written_by_hand_is_teachable(teacher, file):
    lesson = imported(teacher, b"\xef\xbb\xbf" + json.dumps(file, indent=2).encode())

    assert lesson.join("Ana").board()["cards"] == 2
    lesson.change(phase="revealed")
    assert "Fruit" in printout(teacher, f"{lesson.path}reports/class/").text


@pytest.mark.parametrize(
    ("file", "place", "value", "cause"),
    [
        (SMALL, "format", "other", "not a Treeroom lesson"),
        (SMALL, "version", 2, "newer Treeroom"),
        (SMALL, "code", "CDFHJK", "code: Extra"),
        (SMALL, "title.en", "a\0", "U+0000"),
        (SMALL, "title.en", "a" * 1001, "at most 1000"),
        (SMALL, "groups", 61, "groups"),
        (SMALL, "rules.max_depth", 99, "max_depth"),
        (SMALL, "rules.features", ["kind"], "not a feature"),
        (SMALL, "target", "mass", "unordered categories"),
        (SMALL, "target", "gone", "unordered categories"),
        (SMALL, "deal", None, "columns and a deal"),
        (SMALL, "deal.test", [1], "dealt twice"),
        (SMALL, "deal.test", [3], "no label"),
        (SMALL, "deal.test", [4], "missing"),
        (SMALL, "deal.test", [-1], "deal.test.0"),
        (SMALL, "deal.samples.0.rows", [2], "training cards"),
        (SMALL, "deal.samples", [{}] * 61, "60 samples"),
        (SMALL, "columns.0.cells", [1], "differ in length"),
        (SMALL, "columns.0.cells.0", float("inf"), "not a whole lesson file"),
        (SMALL, "columns.0.cells.0", "1", "columns.0.cells.0"),
        (SMALL, "columns.0.name", "kind", "one name"),
        (SMALL, "columns.0.role", "picture", "has a role"),
        (SMALL, "columns.1.cells.0", 2, "none of its values"),
        (SMALL, "columns.1.cells.0", 0.5, "none of its values"),
        (SMALL, "columns.1.values", ["b", "a"], "code point order"),
        (SMALL, "columns.1.values", ["a", "a"], "twice"),
        (SMALL, "columns.2.values", ["../marks.json"], "no picture"),
        (SMALL, "script.plane", ["mass", "kind"], "two columns of numbers"),
        (SMALL, "script.generator", "go-outside", "generator"),
        (SMALL, "script.game", "pasta", "no table"),
        (SMALL, "script.reflection", [{"id": "a/b", "text": {}}], "plain id"),
        (SMALL, "script.credit", {"en": "a" * 100_001}, "script has more"),
        (GAME, "things.1.label", "a", "one name"),
        (GAME, "things.1.test", True, "2 to 40"),
        (GAME, "things.1.picture", "/api/v1/photos/1.jpg", "no picture"),
        (GAME, "things.1.photo", "ü", "not base64"),
        (GAME, "things.1.photo", "AAAA", "not a whole JPEG"),
        (GAME, "script.game", "guessing", "without things"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_damaged_file_is_refused_with_the_cause(file, place, value, cause):
    with pytest.raises(Refusal) as refused:
        lesson_in_file(changed(file, place, value))

    assert cause in refused.value.error.message


def test_a_refused_import_leaves_no_lesson(teacher):
    for data, refusal in [
        (changed(SMALL, "deal.samples", [{}, {"rows": []}]), (400, "no_training_cards")),
        (b"[" * 100_000, (400, "not_a_lesson_file")),
        (changed(SMALL, "version", 2) + b" " * format.SMALL_FILE, (400, "newer_lesson_file")),
        (b" " * (format.MAX_BYTES + 1), (413, "lesson_too_large")),
    ]:
        assert teacher.refusal(**sending(teacher, data)) == refusal
    assert teacher.get("lessons/")["count"] == 0


def test_only_a_teacher_of_the_class_imports_into_it(teacher, colleague, lesson):
    request = sending(teacher, json.dumps(SMALL))

    assert colleague.refusal(**request) == (404, "not_found")
    assert lesson.join("Ana").refusal(**request) == (403, "teachers_only")


def test_names_that_no_card_shows_are_neither_in_a_lesson_nor_in_its_file(teacher):
    rows = [
        f"Child {c},{c}@school.example,Pet {c},{at % 5},{at % 2}"
        for at, c in enumerate("ABCDEFGHI")
    ]
    survey = "\n".join(["First name,Email,Pet name,Legs,Furry", *rows])
    lesson = teacher.start(dataset_id=teacher.upload(survey), target="Furry")

    file = fetch(teacher, f"{lesson.path}reports/lesson/").json()

    kept = Deck.objects.get(lesson=lesson.id).table.columns
    assert [column["name"] for column in file["columns"]] == ["Pet name", "Legs", "Furry"]
    assert [column.name for column in kept] == ["Pet name", "Legs", "Furry"]


def test_a_lesson_that_was_stored_with_hidden_names_gives_none_out(teacher, monkeypatch):
    rows = [f"Child {c},{at % 5},{at % 2}" for at, c in enumerate("ABCDEFGHI")]
    survey = teacher.upload("\n".join(["First name,Legs,Furry", *rows]))
    with monkeypatch.context() as earlier:
        earlier.setattr(blueprints, "without_hidden", lambda table, target: table)
        lesson = teacher.start(dataset_id=survey, target="Furry")

    assert "Child A" in Deck.objects.get(lesson=lesson.id).table.read("First name")
    assert b"Child" not in exported(lesson)
    assert "Child" not in json.dumps(teacher.get(f"{lesson.path}cards/"))
