import io
import json
import zipfile
from unittest.mock import patch

import pytest

from classroom.datasets import drafts
from classroom.datasets.errors import MAX_COLUMNS
from classroom.datasets.models import Dataset
from tests.datasets.forms import HEADER, KINDS, ROWS, delimited, table_from
from tests.datasets.test_forms import CLEAN, FORMS

DOUBTFUL = "x;y;label\n1,234;1;a\n5;two;b\n6;3;a\n"


def form(content, choices=None, **fields):
    content = content.encode() if isinstance(content, str) else content
    fields |= {"choices": json.dumps(choices)} if choices else {}
    return {"files": {"file": ("Unsere Umfrage.csv", content)}, "data": fields}


def rows_of(caller, id):
    return [list(row["values"].values()) for row in caller.get(f"datasets/{id}/rows/")["results"]]


def spoilers_of(teacher, rows, **fields):
    preview = teacher.ok("POST", "datasets/preview/", **form(delimited(rows), **fields))
    return {
        spoiler["code"]: spoiler["names"] or spoiler["count"] for spoiler in preview["spoilers"]
    }


@pytest.mark.parametrize("file", ["German Excel", "xlsx"])
def test_an_upload_is_stored_under_the_files_name(teacher, file):
    stored = teacher.ok("POST", "datasets/", **form(FORMS[file]))

    assert stored["name"] == "Unsere Umfrage"
    assert [(c["name"], c["kind"]) for c in stored["columns"]] == list(
        zip(HEADER, KINDS, strict=True)
    )
    assert rows_of(teacher, stored["id"]) == ROWS


def test_a_doubt_is_refused_by_column_and_row_until_it_is_settled(teacher):
    refused = teacher.request("POST", "datasets/", **form(DOUBTFUL))
    preview = teacher.ok("POST", "datasets/preview/", **form(DOUBTFUL))

    assert refused.status_code == 400
    assert refused.json().items() >= {"code": "ambiguous_number", "column": "x", "row": 2}.items()
    assert [(d["column"], d["row"], d["text"]) for d in preview["doubts"]] == [
        ("x", 2, "1,234"),
        ("y", 3, "two"),
    ]
    assert not Dataset.objects.exists()

    corrected = {"columns": {"y": {"corrections": {"two": "2"}}}}
    stored = teacher.ok("POST", "datasets/", **form(DOUBTFUL, corrected, decimal="comma"))

    assert rows_of(teacher, stored["id"]) == [[1.234, 1, "a"], [5, 2, "b"], [6, 3, "a"]]


@pytest.mark.parametrize(
    ("request_", "refusal"),
    [
        (form(delimited([range(MAX_COLUMNS + 1)] * 2)), (413, "too_many_columns")),
        (form(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256))), (400, "not_a_table")),
        (form(CLEAN, {"columns": {"Zucker": {"drop": True}}}), (400, "unknown_column")),
        (form(CLEAN, {"columns": {"Fett": {"name": "Farbe"}}}), (400, "same_name")),
        (form(CLEAN, {"columns": {"Farbe": {"order": ["gelb"]}}}), (400, "bad_order")),
        (form(CLEAN, {"columns": {"Fett": {"knid": "name"}}}), (400, "invalid")),
        (form(CLEAN, target="Zucker"), (400, "unknown_column")),
        (form(CLEAN, decimal="dot"), (400, "invalid")),
        ({"files": {"table": ("a.csv", b"a,b")}}, (400, "invalid")),
    ],
)
def test_a_refused_upload_stores_nothing(teacher, request_, refusal):
    assert teacher.refusal("POST", "datasets/", **request_) == refusal
    assert not Dataset.objects.exists()


def test_the_preview_shows_each_columns_spread_by_label(teacher):
    preview = teacher.ok("POST", "datasets/preview/", **form(CLEAN))

    fat, colour = preview["columns"][1], preview["columns"][4]
    assert (preview["target"], preview["labels"]) == ("gesund", ["no", "yes"])
    assert (fat["lowest"], fat["highest"], fat["missing"]) == (0, 61, 1)
    assert [fat["bars"][at]["counts"] for at in (0, -1)] == [[1, 3, 0], [0, 1, 0]]
    assert colour["bars"][0] == {"value": "None", "counts": [1, 1, 0]}


def test_the_preview_points_out_what_would_spoil_a_lesson(teacher):
    header = ["mark", "passed too", "shoe", "passed"]
    fair = [[i % 7, "ab"[i % 3 == 0], i % 5, "ny"[i % 2]] for i in range(40)]
    spoilt = [[i % 4, "ny"[i % 4 > 1], i % 5, "ny"[i % 4 > 1]] for i in range(12)]

    assert spoilers_of(teacher, [header, *fair]) == {}
    assert spoilers_of(teacher, [header, *spoilt, [9, "x", 1, "x"], [1, "n", 1, None]]) == {
        "gives_away": ["mark", "passed too"],
        "lone_label": ["x"],
        "unlabelled": 1,
        "few_test_cards": 4,
    }
    assert spoilers_of(teacher, [header, *fair[::2] * 2], target="passed") == {"one_label": 1}


def test_columns_are_reshaped_on_the_way_in_and_afterwards(teacher):
    columns = {
        "Fett": {"name": "fettig", "cut": {"threshold": 4.9, "low": "wenig", "high": "viel"}},
        "Energie": {"unit": "kJ"},
        "Änderung": {"drop": True},
        "Farbe": {"order": ["gelb", "grün", "braun", "None"]},
    }
    id = teacher.upload(CLEAN)

    uploaded = teacher.ok("POST", "datasets/", **form(CLEAN, {"columns": columns}, target="Fett"))
    changed = teacher.patch(f"datasets/{id}/", choices={"columns": columns}, target="Fett")

    assert changed["columns"] == uploaded["columns"]
    assert changed["target"] == uploaded["target"] == "fettig"
    assert changed["columns"][2]["unit"] == "kJ"
    assert changed["columns"][3]["categories"] == ["gelb", "grün", "braun", "None"]
    assert [row[1] for row in rows_of(teacher, id)][1:3] == ["wenig", "viel"]
    assert [row[3] for row in rows_of(teacher, id)] == [row[4] for row in ROWS]


def test_a_stored_column_changes_its_kind_and_back(teacher):
    path = f"datasets/{(id := teacher.upload(CLEAN))}/"

    teacher.patch(path, choices={"columns": {"Fett": {"kind": "category"}}})
    as_texts = rows_of(teacher, id)[1][1]
    teacher.patch(path, choices={"columns": {"Fett": {"kind": "number"}}})

    assert (as_texts, rows_of(teacher, id)) == ("4.9", ROWS)


def test_cards_are_changed_added_and_removed(teacher):
    path = f"datasets/{(id := teacher.upload(CLEAN))}/rows/"
    change = [{"row": 0, "values": {"Fett": 1, "Farbe": "blau"}}]
    add = [{"Name": "Tee", "gesund": " YES"}]

    after = teacher.patch(path, revision=0, change=change, add=add, remove=[1, 2])

    assert rows_of(teacher, id) == [
        ["Äpfel, roh", 1, 218, -1.5, "blau", "yes"],
        *ROWS[3:],
        ["Tee", None, None, None, None, "yes"],
    ]
    assert after["columns"][4]["categories"] == ["None", "blau", "gelb"]
    stale = {"revision": 0, "remove": [1]}
    assert teacher.refusal("PATCH", path, stale) == (409, "dataset_changed")
    assert teacher.refusal("PATCH", path, {"remove": [99]}) == (400, "no_such_card")
    assert teacher.refusal("PATCH", path, {"add": [{"Fett": "viel"}]}) == (400, "not_a_number")


def test_a_running_lesson_outlives_its_datasets_changes(teacher):
    id = teacher.upload(CLEAN)
    lesson = teacher.start(dataset_id=id, target="gesund", test_rows=[0, 7])
    before = teacher.get(f"{lesson.path}cards/"), lesson.leaderboard()["Computer"]

    teacher.patch(f"datasets/{id}/rows/", remove=[0, 1, 2])
    teacher.ok("DELETE", f"datasets/{id}/")

    assert (teacher.get(f"{lesson.path}cards/"), lesson.leaderboard()["Computer"]) == before
    assert teacher.refusal("GET", f"datasets/{id}/") == (404, "not_found")


def test_pupils_get_no_address_or_id(teacher):
    rows = [[f"child{i}@example.org", f"secret-{i}", i % 3, "ab"[i % 2]] for i in range(9)]
    id = teacher.upload(delimited([["Username", "ID", "pets", "label"], *rows]))
    lesson = teacher.start(dataset_id=id, target="label")

    cards = lesson.join("Ann").request("GET", f"{lesson.path}cards/")

    assert cards.json()["results"]
    assert "example.org" not in cards.text
    assert "secret" not in cards.text


def test_a_colleague_may_use_and_copy_a_shared_dataset_but_not_change_it(teacher, colleague):
    path = f"datasets/{(id := teacher.upload(CLEAN))}/"
    for suffix in ("", "rows/", "file/", "qr/"):
        assert colleague.refusal("GET", path + suffix) == (404, "not_found")
    assert all(dataset["builtin"] for dataset in colleague.get("datasets/")["results"])

    teacher.patch(path, shared=True, collecting=True)

    listed = colleague.get("datasets/")["results"][0]
    assert (listed["id"], listed["owner"], listed["mine"]) == (id, "teacher", False)
    assert colleague.get(path)["code"] is None
    assert rows_of(colleague, colleague.post(f"{path}copy/", name="Mine")["id"]) == ROWS
    assert colleague.refusal("PATCH", path, {"name": "Ours"}) == (403, "not_yours")
    assert colleague.refusal("PATCH", f"{path}rows/", {"remove": [0]}) == (403, "not_yours")
    assert colleague.refusal("DELETE", path) == (403, "not_yours")


def test_a_pupil_reaches_no_dataset(teacher, lesson):
    pupil = lesson.join("Ann")

    for path in ("", "iris/", "iris/rows/", "iris/file/"):
        assert pupil.refusal("GET", f"datasets/{path}") == (403, "teachers_only")


def test_the_built_in_sets_are_listed_with_their_credits_and_can_be_copied(teacher):
    listed = {dataset["id"]: dataset for dataset in teacher.get("datasets/")["results"]}

    copy = teacher.post("datasets/iris/copy/", name="My iris")

    assert "Fisher" in listed["iris"]["credit"]["en"]
    assert (copy["card_count"], copy["target"], copy["mine"]) == (150, "species", True)
    assert teacher.refusal("DELETE", "datasets/iris/") == (403, "not_yours")


@pytest.mark.parametrize("type", ["csv", "xlsx"])
def test_a_download_holds_no_formula_and_reads_back_the_same(teacher, type):
    rows = [["=1+1", "@name", "fat"], ["=SUM(A1)", "+x", "-1,5 g"], ["{=1}", "-y;=2", "1,234 g"]]
    id = teacher.upload(delimited(rows), name='a "b"/ü')

    file = teacher.request("GET", f"datasets/{id}/file/", params={"type": type})

    assert table_from(file.content).rows() == rows_of(teacher, id)
    assert file.headers["Content-Disposition"].startswith("attachment; filename*=")
    if type == "csv":
        assert file.text.splitlines()[1] == '"\'=SUM(A1)","\'+x","-1.5"'
    else:
        assert b"<f" not in zipfile.ZipFile(io.BytesIO(file.content)).read(
            "xl/worksheets/sheet1.xml"
        )
        assert table_from(file.content).column("fat").unit == "g"


def test_a_previewed_file_is_sent_once_and_read_only_when_it_must_be(teacher, colleague):
    first = teacher.ok("POST", "datasets/preview/", **form(DOUBTFUL))

    def again(choices=None):
        fields = {"draft": first["draft"], "choices": json.dumps(choices or {})}
        return {"files": {name: (None, text) for name, text in fields.items()}}

    settled = {"decimal": "comma", "strays": "missing"}
    with patch.object(drafts, "read", wraps=drafts.read) as read:
        assert teacher.ok("POST", "datasets/preview/", **again(settled))["doubts"] == []
        assert colleague.refusal("POST", "datasets/preview/", **again()) == (409, "draft_gone")
        stored = teacher.ok(
            "POST", "datasets/", **again(settled | {"columns": {"y": {"drop": True}}})
        )

    assert (read.call_count, stored["name"]) == (1, "Unsere Umfrage")
    assert rows_of(teacher, stored["id"]) == [[1.234, "a"], [5, "b"], [6, "a"]]
    assert teacher.refusal("POST", "datasets/", **again()) == (409, "draft_gone")


def test_a_lesson_on_own_data_tells_pupils_what_to_predict(teacher):
    table = "sleep,Tired?\n5,yes\n6,yes\n8,no\n9,no\n"
    lesson = teacher.start(dataset_id=teacher.upload(table), target="Tired?")

    [step] = lesson.join("Ada").view()["lesson"]["script"]["steps"]

    assert step["title"] == {"en": "Predict: Tired?", "de": "Sagt vorher: Tired?"}


def test_the_teacher_chooses_which_names_head_the_cards(teacher):
    survey = "Vorname;Haustier Name;Alter;müde\n"
    survey += "".join(
        f"Kind {c};Tier {c};{len(c) + at % 3};{at % 2}\n" for at, c in enumerate("ABCDEFGHI")
    )

    def headings(columns):
        return [column["name"] for column in columns if column["role"] == "caption"]

    stored = teacher.ok("POST", "datasets/", **form(survey))
    path = f"datasets/{stored['id']}/"
    assert headings(stored["columns"]) == ["Haustier Name"]
    for shown, expected in ((True, ["Vorname"]), (False, [])):
        changed = teacher.patch(path, choices={"columns": {"Vorname": {"shown": shown}}})
        assert headings(changed["columns"]) == expected
