import secrets
from concurrent.futures import ThreadPoolExecutor

import pytest

from classroom.datasets import actions, collecting
from classroom.datasets.editing import edited
from classroom.datasets.models import Dataset

COLUMNS = [
    {"name": "Nickname", "kind": "name"},
    {"name": "Sleep", "kind": "number", "unit": "h"},
    {"name": "Tired", "kind": "category", "categories": ["yes", "no"]},
]


def card(**values):
    return {"id": secrets.token_hex(8), "values": values}


@pytest.fixture
def collection(teacher):
    made = teacher.post("collections/", name="Sleep", columns=COLUMNS, target="Tired")
    return f"datasets/{made['id']}/", f"collect/{made['code']}/"


def test_a_pupil_adds_a_card_once_and_sees_nobodys(teacher, nobody, collection):
    dataset, door = collection
    sent = card(Nickname="Secret Sam", Sleep=7.5, Tired="no")

    nobody.ok("POST", door, sent)
    nobody.ok("POST", door.lower(), sent)

    assert [row["values"] for row in teacher.get(f"{dataset}rows/")["results"]] == [sent["values"]]
    form = nobody.request("GET", door)
    assert form.json()["columns"][2]["categories"] == ["no", "yes"]
    assert "Sam" not in form.text
    assert teacher.request("GET", f"{dataset}qr/").headers["Content-Type"] == "image/svg+xml"


@pytest.mark.parametrize(
    ("values", "code"),
    [
        ({}, "empty_card"),
        ({"Nickname": " "}, "empty_card"),
        ({"Tired": "very"}, "unknown_answer"),
        ({"Sleep": "long"}, "not_a_number"),
        ({"Shoe": 38}, "unknown_column"),
        ({"Nickname": "x" * 81}, "invalid"),
    ],
)
def test_a_card_must_fit_the_columns(nobody, collection, values, code):
    assert nobody.refusal("POST", collection[1], card(**values)) == (400, code)


def test_a_closed_collections_code_stays_useless(teacher, nobody, collection):
    dataset, door = collection

    assert teacher.patch(dataset, collecting=False)["code"] is None
    teacher.patch(dataset, collecting=True)

    assert nobody.refusal("POST", door, card(Sleep=8)) == (404, "unknown_code")


@pytest.mark.parametrize(
    ("limit", "refusal"),
    [("MAX_CARDS", (409, "collection_full")), ("CARDS_PER_MINUTE", (429, "throttled"))],
)
def test_a_collection_is_limited(nobody, collection, monkeypatch, limit, refusal):
    monkeypatch.setattr(collecting, limit, 2)
    for hours in (7, 8):
        nobody.ok("POST", collection[1], card(Sleep=hours))

    assert nobody.refusal("POST", collection[1], card(Sleep=9)) == refusal


def test_removing_a_card_keeps_its_answer_on_offer(teacher, nobody, collection):
    dataset, door = collection
    nobody.ok("POST", door, card(Tired="yes"))

    teacher.patch(f"{dataset}rows/", remove=[0])

    assert nobody.get(door)["columns"][2]["categories"] == ["no", "yes"]
    assert teacher.post(f"{dataset}preview/")["card_count"] == 0


def test_a_card_that_arrives_during_the_teachers_edit_is_kept(nobody, collection):
    nobody.ok("POST", collection[1], card(Sleep=1))
    loaded = Dataset.objects.get()
    nobody.ok("POST", collection[1], card(Sleep=2))

    actions.change_table(loaded, lambda table: edited(table, remove=[0]), 0, loaded.target)

    assert Dataset.objects.get().table.read("Sleep") == [2]


def test_a_whole_class_sends_at_once(live_teacher):
    made = live_teacher.post("collections/", name="Sleep", columns=COLUMNS)
    pupil = live_teacher.using(None)

    with ThreadPoolExecutor(30) as tablets:
        send = lambda n: pupil.ok("POST", f"collect/{made['code']}/", card(Sleep=n))  # noqa: E731
        list(tablets.map(send, range(30)))

    rows = live_teacher.get(f"datasets/{made['id']}/rows/")["results"]
    assert sorted(row["values"]["Sleep"] for row in rows) == list(range(30))
