import csv
import io
from zipfile import ZipFile

from python_calamine import CalamineWorkbook

from tests.support import games
from tests.support.printouts import fetch


def rows(api, path, **params):
    content = fetch(api, path, **params).content
    assert content.startswith(b"\xef\xbb\xbf")  # by which Excel knows UTF-8
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


def test_grades_are_the_leaderboards_and_a_missing_one_is_empty(teacher):
    lesson = teacher.start(groups=3)
    ana, _, _ = lesson.join("Ana"), lesson.join("Ben"), lesson.join("Cem", 1)
    ana.split()
    ana.hand_in()
    entry = lesson.leaderboard()["Group 1"]

    first, second = rows(teacher, f"{lesson.path}reports/grades/")

    assert first == {
        "Group": "Group 1",
        "Pupils": "Ana, Ben",
        "Rank": str(entry["rank"]),
        "Test cards right": "11",
        "Test cards": "15",
        "Test percent": "73",
        "Beat the computer": "no",
        "Training cards right": "30",
        "Training cards": "40",
        "Questions": "1",
        "Status": "handed in",
        "Round": "1",
    }
    assert (entry["test_correct"], entry["train_correct"]) == (11, 30)
    assert [second[key] for key in ("Rank", "Test percent", "Status")] == ["", "", "not handed in"]


def test_a_csv_can_suit_a_spreadsheet_that_writes_decimal_commas(teacher):
    lesson = teacher.start(template="pasta")
    ana = lesson.join("Ana B.")
    games.build(ana)
    ana.hand_in()

    text = fetch(teacher, f"{lesson.path}reports/grades/", decimal="comma").text

    [row] = csv.DictReader(io.StringIO(text), delimiter=";")
    assert (row["Pupils"], row["Questions on average"]) == ("Ana B.", "3,4")


def test_groups_that_nobody_joined_push_nobody_down_in_the_gradebook_or_on_the_wall(teacher):
    lesson = teacher.start(groups=4)
    ana = lesson.join("Ana")
    ana.split()
    for path, label in (("y", "no"), ("n", "yes")):
        ana.do("label", path=path, label=label)
    lesson.change(phase="revealed")

    (row,) = rows(teacher, f"{lesson.path}reports/grades/")

    entry = lesson.leaderboard()["Group 1"]
    assert (entry["rank"], entry["place"], row["Rank"]) == (5, 2, "2")


def test_a_nickname_stays_text(teacher, lesson):
    nicknames = ["=1+1", "@SUM(A1)", "{=1+1}", "-2+3", "Łucja Müller", 'a";=1', "http://a.test"]
    for nickname in nicknames:
        lesson.join(nickname)
    lesson.change(phase="revealed")
    path = f"{lesson.path}reports/grades/"

    in_csv = [row["Spitzname"] for row in rows(teacher, path, per="pupil", language="de")]
    xlsx = io.BytesIO(fetch(teacher, path, per="pupil", type="xlsx").content)

    assert in_csv == ["'=1+1", "'@SUM(A1)", "{=1+1}", "'-2+3", *nicknames[4:]]
    sheet = CalamineWorkbook.from_filelike(xlsx).get_sheet_by_index(0, load_merged_cells=False)
    _, *cells = sheet.to_python()
    assert [row[0] for row in cells] == nicknames
    assert cells[0][3:6] == [8, 15, 53]
    assert b"<f" not in ZipFile(xlsx).read("xl/worksheets/sheet1.xml")


def test_a_games_grades_count_known_kinds(teacher):
    lesson = teacher.start(template="pasta")
    ana = lesson.join("Ana")
    games.build(ana)
    ana.hand_in()
    games.observe_all(ana)

    [row] = rows(teacher, f"{lesson.path}reports/grades/")

    assert (row["Test cards right"], row["Test cards"], row["Test percent"]) == ("2", "2", "100")
    assert row["Questions on average"] == "3.4"


def test_a_lesson_without_pupils_has_only_the_header(teacher, lesson):
    assert rows(teacher, f"{lesson.path}reports/grades/", per="pupil") == []


def test_a_notebook_gets_the_training_cards_and_nothing_else(teacher):
    table = "mass,sign,note,kind\n" + "1.5,+,x,-1\n,-,y,1\n" * 3 + "9.25,secret,z,7\n"
    rules = {"target": "kind", "test_rows": [6], "features": ["mass", "sign"]}
    lesson = teacher.start(dataset_id=teacher.upload(table), **rules)
    ana = lesson.join("Ana")
    lesson.change(phase="revealed")

    cards = rows(ana, f"{ana.path}reports/cards/")

    pair = [{"mass": "1.5", "sign": "+", "kind": "-1"}, {"mass": "", "sign": "-", "kind": "1"}]
    assert cards == pair * 3
