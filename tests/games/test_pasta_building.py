"""Pasta Land up to handing in: questions, answers and the computer."""

import json

import pytest

from tests.support.games import (
    TUBE,
    YES_FOR,
    ask,
    build,
    places,
    question_id,
    sort,
    texts,
)


@pytest.fixture
def lesson(teacher):
    return teacher.start(template="pasta", groups=3)


def test_halving_reaches_the_best_possible(lesson):
    board = build(lesson.join("Ada"))

    assert board["table"]["lengths"] == board["table"]["best"] == {"average": 3.4, "longest": 4}
    assert (board["cards"], board["errors"], board["table"]["alone"]) == (10, 0, 10)
    assert board["tree"]["feature"] == TUBE
    assert board["tree"]["no"]["yes"]["yes"]["label"] == "ravioli"
    # "Is it twisted?" serves on two branches, and was not asked of the others.
    twisted = next(q for q in board["table"]["questions"] if q["text"] == "Is it twisted?")
    assert (len(twisted["yes"]), len(twisted["no"])) == (2, 3)


def test_a_pasta_waits_at_its_question_until_it_is_answered(lesson):
    ada = lesson.join("Ada")
    tube = question_id(ask(ada, "", TUBE), TUBE)

    board = ada.do("answer", question=tube, card=5, answer="yes")

    assert {label: path for label, path in places(board).items() if path} == {"penne": "y"}
    assert set(places(ada.do("answer", question=tube, card=5, answer=None)).values()) == {""}


def test_a_question_is_reworded_everywhere_and_reused_however_it_is_spelt(lesson):
    ada = lesson.join("Ada")
    ask(ada, "", TUBE)
    board = ask(ada, "n", "  is it a  TUBE ")
    ada.do("idea", text="Is it long?")

    board = ada.do("reword", question=question_id(board, TUBE), text="Is it hollow?")

    assert texts(board) == ["Is it hollow?", "Is it long?"]
    assert board["tree"]["feature"] == board["tree"]["no"]["feature"] == "Is it hollow?"
    assert ada.cannot("reword", question="q1", text="is it long") == (409, "known_question")
    assert ada.cannot("drop", question="q1") == (409, "question_in_use")
    assert texts(ada.do("drop", question="q3")) == ["Is it hollow?"]


def test_sorting_together_never_conflicts_but_changing_a_question_does(lesson):
    ada, ben = lesson.join("Ada"), lesson.join("Ben")
    ask(ada, "", TUBE)
    ada.do("answer", question="q1", card=0, answer="yes", revision=1)
    ben.do("answer", question="q1", card=1, answer="yes", revision=1)
    ask(ada, "y", "Is it bent?", revision=2)

    refused = ben.cannot("split", path="y", feature="Is it long?", values=["yes"], revision=3)

    assert refused == (409, "conflict")
    assert texts(ben.board()) == [TUBE, "Is it bent?"]


def test_undo_takes_back_ones_own_change_unless_it_was_built_on(lesson):
    ada, ben, cem = (lesson.join(name) for name in ("Ada", "Ben", "Cem"))
    ask(ada, "", TUBE)
    ben.do("answer", question="q1", card=0, answer="yes")
    cem.do("idea", text="Is it long?")

    refused = ada.request("POST", f"{ada.path}commands/", {"type": "undo", "id": "u"}).json()
    assert (refused["code"], refused["by"]) == ("built_on", "Ben")

    assert places(ben.do("undo"))["corkscrew"] == ""
    assert texts(ada.do("undo")) == ["Is it long?"]
    assert ben.cannot("redo") == (409, "built_on")
    ada.do("redo")
    assert places(ben.do("redo"))["corkscrew"] == "y"


def test_a_repeat_is_not_applied_and_a_restore_brings_the_table_back(lesson):
    ada = lesson.join("Ada")
    before = ask(ada, "", TUBE, id="once")
    assert ask(ada, "", TUBE, id="once") == before
    ada.do("merge", path="")
    ada.do("drop", question="q1")

    after = ada.do("restore", to=1)

    assert (after["tree"], after["table"]) == (before["tree"], before["table"])
    history = ada.get(f"{ada.path}history/")["results"]
    assert [entry["tree"].get("feature") for entry in history] == [TUBE, None, None, TUBE]


def test_the_computer_picks_even_halves_from_a_full_table(lesson):
    ada = lesson.join("Ada")
    for text in reversed(YES_FOR):
        ada.do("idea", text=text)
        sort(ada, text)

    planned = ada.get(f"{ada.path}own-computer/")

    assert lesson.info["rules"]["criterion"] == "entropy"
    assert planned["tree"]["feature"] == TUBE
    assert planned["table"]["lengths"] == {"average": 3.4, "longest": 4}


def test_the_computer_asks_nothing_that_is_unanswered_for_part_of_a_pile(lesson):
    ada = lesson.join("Ada")
    build(ada, {"": "Is it square?", "n": TUBE})
    assert ada.get(f"{ada.path}own-computer/")["tree"]["feature"] == "Is it square?"

    sort(ada, TUBE, under="y")

    assert ada.get(f"{ada.path}own-computer/")["tree"]["feature"] == TUBE


def test_the_teacher_removes_a_text_from_every_revision_even_in_a_pause(lesson, teacher):
    ada = lesson.join("Ada")
    ask(ada, "", "Is Ben silly?")
    ada.do("idea", text="Is Cem silly?")
    ada.hand_in()
    lesson.change(paused=True)
    path = f"{ada.path}corrections/"

    teacher.post(path, question="q1", text=None)
    teacher.post(path, question="q2", text=None)
    lesson.change(paused=False)

    assert texts(ada.do("restore", to=2)) == ["…"]
    seen = [ada.get(f"{ada.path}{part}/") for part in ("history", "view", "record-sheet")]
    assert "silly" not in json.dumps(seen)
    assert ada.refusal("POST", path, {"question": "q1", "text": "x"}) == (403, "teachers_only")


@pytest.mark.parametrize(
    ("command", "refusal"),
    [
        ({"type": "idea", "text": "x" * 81}, (400, "invalid")),
        ({"type": "idea", "text": " "}, (400, "invalid")),
        ({"type": "split", "path": "", "feature": "a\nb", "values": ["yes"]}, (400, "invalid")),
        ({"type": "split", "path": "", "feature": "a", "threshold": 1}, (400, "bad_question")),
        ({"type": "answer", "question": "q9", "card": 0, "answer": "no"}, (409, "gone")),
        ({"type": "answer", "question": "q1", "card": 10, "answer": "no"}, (409, "gone")),
        ({"type": "drop", "card": 0}, (409, "gone")),
        ({"type": "drop"}, (400, "invalid")),
        ({"type": "teach", "name": "cat"}, (400, "wrong_game")),
        ({"type": "label", "path": "", "label": "penne"}, (400, "wrong_game")),
    ],
)
def test_a_bad_command_changes_nothing(lesson, command, refusal):
    ada = lesson.join("Ada")
    before = ada.do("idea", text=TUBE)

    assert ada.cannot(**command) == refusal
    assert ada.board() == before


def test_a_card_is_not_alone_while_others_wait_above_it(lesson):
    ada = lesson.join("Ada")
    ask(ada, "", "Is it square?")

    assert ada.do("answer", question="q1", card=2, answer="yes")["table"]["alone"] == 0
    sort(ada, "Is it square?")
    assert ada.board()["table"]["alone"] == 1
