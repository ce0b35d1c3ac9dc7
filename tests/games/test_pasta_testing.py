"""Pasta Land from handing in: the test cards, visitors and ranks."""

import json
import re
from importlib.resources import files
from xml.etree import ElementTree

import pytest

from classroom.things.decks import pasta_stock
from tests.support.games import (
    HALVING,
    TEST_PASTAS,
    TUBE,
    build,
    observe,
    observe_all,
    places,
    question_id,
    sort,
    truth,
)

NEW_KINDS = ["mezzaluna", "mafaldine", "calamarata", "shell"]


@pytest.fixture
def lesson(teacher):
    return teacher.start(template="pasta", groups=3)


def test_handing_in_unseals_the_pictures_but_not_the_names(lesson):
    ada, ben = lesson.join("Ada"), lesson.join("Ben", 1)
    build(ada)
    assert ada.refusal("GET", f"{ada.path}record-sheet/") == (409, "not_handed_in")
    ada.hand_in()
    observe_all(ada)

    sheet = ada.get(f"{ada.path}record-sheet/")
    seen = [ada.view(), ada.board(), ben.view(), lesson.projector().get(f"{lesson.path}projector/")]
    seen += [ada.get(f"{lesson.path}{part}/") for part in ("cards", "leaderboard")]

    assert [(row["title"], row["label"]) for row in sheet["trials"]] == [(None, None)] * 6
    assert {row["own"]["verdict"] for row in sheet["trials"]} == {None}
    assert not re.search("|".join(NEW_KINDS), json.dumps([sheet, seen]), re.IGNORECASE)
    assert not [row for row in sheet["trials"] if row["picture"] in json.dumps(seen)]
    assert lesson.leaderboard(ada)["Group 1"]["test_correct"] is None
    assert ben.refusal("GET", f"{ben.path}record-sheet/?of={ada.group_id}")[1] == "not_handed_in"


def test_no_test_picture_gives_its_name_away():
    stock = pasta_stock()
    drawn = [(files("fixtures") / "pictures" / t.picture).read_text() for t in stock.things]
    names = "|".join(name for t in stock.things for name in (t.label, *t.title.values()))

    assert len(set(drawn)) == 16
    assert all(ElementTree.fromstring(svg).get("viewBox") == "0 0 200 200" for svg in drawn)
    for id in stock.test_ids:
        assert not re.search(names, stock.things[id].picture + drawn[id], re.IGNORECASE)


def test_a_known_kind_is_right_or_wrong_and_a_new_kind_is_new(lesson):
    ada = lesson.join("Ada")
    build(ada)
    ada.hand_in()
    observe_all(ada, lambda text, label: "no" if "slanted" in text else truth(text, label))
    ada.do("merge", path="")
    lesson.change(phase="revealed")

    rows = ada.get(f"{ada.path}record-sheet/")["trials"]

    assert [(row["label"], row["own"]["verdict"], row["own"]["label"]) for row in rows] == [
        ("mezzaluna", "new", "tortellini"),
        ("mafaldine", "new", "cascatelli"),
        ("calamarata", "new", "ziti"),
        ("penne", "wrong", "rigatoni"),
        ("ravioli", "right", "ravioli"),
        ("shell", "new", "farfalle"),
    ]
    assert ada.view()["submission"]["test_correct"] == 1
    mended = {"card": 13, "answers": dict.fromkeys(rows[3]["answers"])}
    assert ada.refusal("PATCH", f"{ada.path}record-sheet/", mended) == (409, "named")


def test_answers_given_once_the_name_is_out_are_shown_but_not_ranked(lesson):
    ada, ben = lesson.join("Ada"), lesson.join("Ben", 1)
    for pupil in (ada, ben):
        build(pupil)
        pupil.hand_in()
    observe_all(ben)
    ada.patch(f"{ada.path}record-sheet/", card=13, answers={"q1": "yes"})
    lesson.change(phase="revealed", turned=4)

    penne, ravioli = observe(ada, 13, "penne"), observe(ada, 14, "ravioli")
    lesson.change(turned=6)

    assert (penne["own"]["verdict"], ravioli["late"]) == ("right", [])
    assert {*penne["late"]} == penne["answers"].keys() - {"q1"}
    ours, theirs = (lesson.leaderboard()[name] for name in ("Group 1", "Group 2"))
    assert (ours["test_correct"], ours["game"]["tested"], ours["rank"]) == (1, 1, 3)
    assert (theirs["test_correct"], theirs["rank"]) == (2, 1)
    assert ada.view()["submission"]["test_correct"] == 1
    again = ada.patch(f"{ada.path}record-sheet/", card=13, answers=dict.fromkeys(penne["late"]))
    assert again["trials"][3]["answers"] == {"q1": "yes"}


def test_a_tree_that_is_handed_back_can_be_handed_in_and_tested_anew(lesson, teacher):
    ada, ben = lesson.join("Ada"), lesson.join("Ben", 1)
    build(ada, {"": TUBE})
    ada.hand_in()
    ben.hand_in()
    observe_all(ada)
    observe(ben, 2, "ravioli", of=ada)
    path = f"{ada.path}hand-back/"
    assert ada.refusal("POST", path) == (403, "teachers_only")

    teacher.post(path)

    assert ada.view()["submission"] is None
    assert ada.refusal("GET", f"{ada.path}record-sheet/") == (409, "not_handed_in")
    build(ada)
    assert not ada.hand_in()["late"]
    entry = lesson.leaderboard()["Group 1"]
    assert entry["questions"] == 9
    assert (entry["game"]["tested"], entry["game"]["clarity"]["answers"]) == (0, 0)
    lesson.change(phase="revealed", turned=0)
    assert teacher.refusal("POST", path) == (409, "revealed")
    other = teacher.start().join("Cem")
    assert teacher.refusal("POST", f"{other.path}hand-back/") == (409, "wrong_game")


def test_the_leaderboard_ranks_by_known_pastas_right_then_by_questions(lesson):
    ada, ben, cem = (lesson.join(name, group) for group, name in enumerate(("Ada", "Ben", "Cem")))
    build(ada)
    # Peeling the ravioli off first costs questions, which the computer saves with one more answer.
    build(ben, {"": "Is it square?"} | {f"n{p}": text for p, text in HALVING.items() if p != "ny"})
    sort(ben, TUBE, under="y")
    # This tree gets both right with very few questions, but cannot tell the others apart.
    build(cem, {"": "Is it square?", "n": "Has it slanted ends?"})
    for pupil in (ada, ben, cem):
        pupil.hand_in()
        observe_all(pupil)
    lesson.change(phase="revealed")

    board = ada.get(f"{lesson.path}leaderboard/")

    assert (board["test_cards"], board["known_cards"]) == (6, 2)
    assert [
        (e["name"], e["rank"], e["test_correct"], (e["game"]["lengths"] or {}).get("average"))
        for e in board["entries"]
    ] == [
        ("Computer", 1, 2, 3.4),
        ("Group 1", 1, 2, 3.4),
        ("Group 2", 3, 2, 4),
        ("Group 3", 4, 2, None),
    ]
    assert board["entries"][2]["game"]["computer"]["lengths"]["average"] == 3.6


def test_visitors_show_which_question_is_unclear(lesson):
    ada, ben = lesson.join("Ada"), lesson.join("Ben", 1)
    board = build(ada)
    ada.hand_in()
    ben.hand_in()

    right = observe(ben, 2, "ravioli", of=ada)
    wrong = observe(ben, 1, "rigatoni", ada, lambda t, x: "no" if "ridges" in t else truth(t, x))

    assert (right["own"]["verdict"], wrong["own"]["verdict"]) == ("right", "wrong")
    clarity = ada.get(f"{ada.path}record-sheet/")["clarity"]
    assert clarity[question_id(board, TUBE)] == {"agreed": 2, "answers": 2}
    assert clarity[question_id(board, "Has it ridges?")] == {"agreed": 0, "answers": 1}
    assert lesson.leaderboard()["Group 1"]["game"]["clarity"] == {"agreed": 6, "answers": 7}
    assert lesson.leaderboard()["Group 1"]["game"]["tested"] == 0


def test_a_new_kind_is_taken_in_once_it_is_turned(lesson):
    ada = lesson.join("Ada")
    build(ada)
    ada.hand_in()
    answers = observe(ada, 10, TEST_PASTAS[0])["answers"]
    assert ada.cannot("adopt", card=10) == (409, "sealed")
    lesson.change(phase="revealed", turned=4)

    board = ada.do("adopt", card=10, answers=answers)

    assert places(board)["mezzaluna"] == places(board)["tortellini"]
    assert (board["cards"], board["errors"], board["table"]["alone"]) == (11, 1, 9)
    assert ada.cannot("adopt", card=13) == (409, "known_thing")
    assert ada.cannot("adopt", card=15) == (409, "sealed")
    assert lesson.leaderboard()["Group 1"]["train_cards"] == 10


def test_the_calls_of_ordinary_lessons_answer_or_say_why_not(lesson, teacher):
    ada = lesson.join("Ada")
    build(ada, {"": TUBE, "n": "Is it square?"})
    invented = [{TUBE: "no", "Is it square?": "yes"}]

    assert len(ada.get(f"{lesson.path}cards/")["results"]) == 10
    assert ada.get(f"{ada.path}splits/", path="ny")["card_ids"] == [2]
    verdicts = ada.post(f"{ada.path}classify/", cards=invented, card_ids=[2])["results"]
    assert [verdict["label"] for verdict in verdicts] == ["ravioli"] * 2
    for change in ({"criterion": "gini"}, {"phase": "labelling"}, {"max_depth": 2}):
        assert teacher.refusal("PATCH", lesson.path, change) == (409, "is_a_game")
    assert teacher.refusal("POST", f"{lesson.path}rounds/", {}) == (409, "is_a_game")
    assert teacher.start().join("Ben").cannot("idea", text=TUBE) == (400, "not_a_game")


def test_a_group_added_after_the_reveal_can_still_test_its_tree(lesson, teacher):
    lesson.change(phase="revealed")
    lesson.groups.append(teacher.post(f"{lesson.path}groups/"))
    ada = lesson.join("Ada", 3)
    build(ada, {"": "Is it square?"})
    ada.hand_in()

    assert observe(ada, 14, "ravioli")["own"]["verdict"] == "right"
    assert "Group 4" not in lesson.leaderboard()
    assert lesson.leaderboard()["Group 1"]["game"]["tested"] == 0


def test_a_tree_changed_after_seeing_the_test_cards_is_not_ranked(lesson, teacher):
    ada = lesson.join("Ada")
    build(ada, {"": TUBE})
    ada.hand_in()
    build(ada)

    assert ada.hand_in()["late"]
    ada.do("idea", text="Is it green?")
    teacher.post(f"{lesson.path}collect/")

    assert lesson.leaderboard()["Group 1"]["questions"] == 1
    assert ada.get(f"{ada.path}record-sheet/")["own"]["table"]["lengths"]["longest"] == 1
    assert not teacher.get(lesson.path)["groups"][0]["changed_since"]


def test_collecting_leaves_a_group_that_has_not_begun_its_try(lesson, teacher):
    ada, ben = lesson.join("Ada"), lesson.join("Ben", 1)
    build(ada, {"": TUBE})

    teacher.post(f"{lesson.path}collect/")
    build(ben, {"": TUBE})

    assert ada.view()["submission"]["collected"]
    assert not ben.hand_in()["late"]


def test_the_last_name_moves_the_class_on_to_taking_in_the_new_kinds(lesson):
    assert lesson.change(step=3, phase="revealed", turned=5)["step"] == 3
    assert lesson.change(turned=6)["step"] == 4
    assert lesson.change(step=2, phase="revealed")["step"] == 2


def test_no_group_beats_its_computer_by_leaving_it_without_answers(lesson):
    ada = lesson.join("Ada")
    build(ada, {"": "Is it square?"} | {f"n{p}": text for p, text in HALVING.items() if p != "ny"})
    sort(ada, TUBE, under="y")
    ada.hand_in()
    ada.patch(f"{ada.path}record-sheet/", card=14, answers={"q1": "yes"})

    entry = lesson.leaderboard()["Group 1"]

    assert (entry["test_correct"], entry["game"]["computer"]["test_correct"]) == (1, 0)
    assert entry["beats_computer"] is False
