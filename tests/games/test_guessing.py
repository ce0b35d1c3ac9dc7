import json
import random

import pytest

from tests.support.api import command
from tests.support.games import places, question_id, sort, teach, texts


@pytest.fixture
def lesson(teacher):
    return teacher.start(template="guessing-game", groups=1)


def test_the_tree_begins_empty_and_grows_by_one_with_each_wrong_guess(lesson):
    ada = lesson.join("Ada")
    assert (ada.board()["cards"], ada.get(f"{lesson.path}cards/")["results"]) == (0, [])
    assert ada.post(f"{ada.path}classify/", cards=[{}])["results"][0]["label"] == "?"
    assert ada.get(f"{ada.path}splits/")["card_ids"] == []

    teach(ada, "dog")
    teach(ada, "fish", "dog", "Has it legs?", "no")
    board = teach(ada, "cat", "dog", "Does it purr?")

    assert places(board) == {"cat": "yy", "dog": "yn", "fish": "n"}
    assert board["tree"]["yes"]["feature"] == "Does it purr?"
    assert places(ada.do("undo")) == {"dog": "y", "fish": "n"}


def test_two_pupils_who_add_at_the_same_leaf_both_keep_their_thing(lesson):
    ada, ben = lesson.join("Ada"), lesson.join("Ben")
    seen = teach(ada, "dog")
    teach(ada, "cat", "dog", "Does it purr?", board=seen)

    board = teach(ben, "horse", "dog", "Can you ride it?", board=seen)
    assert places(board) == {"cat": "y", "dog": "n", "horse": ""}

    board = ben.do("answer", question="q2", card=3, answer="no")
    assert places(board) == {"cat": "y", "dog": "nn", "horse": "ny"}


def test_two_things_on_one_leaf_are_parted_by_a_new_question(lesson):
    ada, ben = lesson.join("Ada"), lesson.join("Ben")
    teach(ada, "dog")
    assert places(teach(ben, "cat")) == {"dog": "", "cat": ""}

    assert places(teach(ben, "Cat", "dog", "Does it purr?")) == {"dog": "n", "cat": "y"}
    assert ben.cannot("teach", name="DOG") == (409, "known_thing")
    unlike = {"card": 1, "text": "does it purr", "answer": "no"}
    assert ben.cannot("teach", name="cow", unlike=unlike) == (409, "contradiction")


def test_a_planned_tree_needs_fewer_questions_than_one_grown_thing_by_thing(lesson):
    ada = lesson.join("Ada")
    teach(ada, "0")
    for number in range(1, 8):
        teach(ada, str(number), "0", f"Is it {number}?")
    for bit in (1, 2, 4):
        ada.do("idea", text=f"{bit}")
        sort(ada, f"{bit}", answer=lambda text, label: "yes" if int(text) & int(label) else "no")
    lesson.change(phase="revealed")

    (entry,) = lesson.leaderboard(ada).values()

    assert entry["game"]["lengths"] == {"average": 4.375, "longest": 7}
    assert entry["game"]["computer"]["lengths"] == {"average": 3, "longest": 3}
    assert (entry["train_cards"], entry["rank"]) == (8, None)


def test_the_teacher_renames_and_removes_things_for_good(lesson, teacher):
    ada = lesson.join("Ada")
    teach(ada, "dgo")
    teach(ada, "Ben", "dgo", "Is it silly?")
    teach(ada, "cat", "dgo", "Does it purr?")
    path = f"{ada.path}corrections/"

    teacher.post(path, card=1, text="dog")
    teacher.post(path, card=2, text=None)
    teacher.post(path, question="q2", text=None)

    assert places(ada.board()) == {"dog": "n", "cat": "y"}
    assert texts(ada.board()) == ["Does it purr?"]
    assert "Ben" not in json.dumps(ada.get(f"{ada.path}history/"))
    assert places(ada.do("undo")) == {"dog": ""}


@pytest.mark.parametrize("seed", range(2))
def test_any_run_of_commands_leaves_a_whole_board_or_is_refused(lesson, teacher, seed):
    pupils, dice = [lesson.join("Ada"), lesson.join("Ben")], random.Random(seed)
    board, applied = teach(pupils[0], "dog"), 0
    for _ in range(150):
        card = dice.choice([t["id"] for t in board["table"]["things"]] or [1])
        question = dice.choice([q["id"] for q in board["table"]["questions"]] or ["q1"])
        word, side = dice.choice("abcdefghijkl"), dice.choice(["yes", "no"])
        path = dice.choice(["", "y", "n", "nn", "ny"])
        what = dice.choice([{"card": card}, {"question": question}])
        unlike = {"card": card, "text": dice.choice("mnopqrstuv"), "answer": side}
        teaching = command("teach", name=word, answers={question: side}, unlike=unlike)
        commands = [
            *[teaching, command("undo"), command("redo")] * 2,
            *[command("answer", question=question, card=card, answer=a) for a in (side, None)],
            command("split", path=path, feature=word, values=["yes"]),
            command("merge", path=path),
            command("reword", **what, text=word),
            command("drop", **what),
            command("restore", to=dice.randint(0, board["revision"])),
        ]
        pupil = dice.choice(pupils)
        if dice.random() < 0.05:
            correction = what | {"text": dice.choice([word, None])}
            assert (
                teacher.request("POST", f"{pupil.path}corrections/", correction).status_code < 500
            )
        response = pupil.request("POST", f"{pupil.path}commands/", dice.choice(commands))
        if response.is_success:
            board, applied = response.json(), applied + 1
            assert sum(board["tree"]["counts"].values()) == len(places(board)) == board["cards"]
        else:
            assert response.status_code in (400, 409)
            assert response.json()["code"] != "failed"

    assert applied > 50
    assert len(pupil.get(f"{pupil.path}history/", page_size=200)["results"]) == applied + 1


def test_a_whole_class_that_starts_at_once_ends_with_a_leaf_for_each_thing(lesson):
    ada = lesson.join("Ada")
    for name in "abcdef":
        seen = teach(ada, name)
    for name in "bcdef":
        board = teach(ada, name, "a", f"Is it {name}?", board=seen)

    for _ in range(20):
        for thing in board["table"]["things"]:
            node = board["tree"]
            for step in thing["path"]:
                node = node["yes" if step == "y" else "no"]
            if "feature" in node:
                cell = {"question": question_id(board, node["feature"]), "card": thing["id"]}
                board = ada.do("answer", **cell, answer="no")
                break

    assert board["table"]["alone"] == 6


def test_a_branch_grows_to_sixty_questions_and_no_further(lesson):
    ada = lesson.join("Ada")
    board = teach(ada, "0")
    for number in range(1, 61):
        board = teach(ada, str(number), "0", f"Is it {number}?", board=board)
    unlike = {"card": 1, "text": "Is it 61?", "answer": "yes"}

    assert ada.cannot("teach", name="61", unlike=unlike) == (400, "too_deep")
    assert ada.hand_in()["questions"] == 60
    assert lesson.leaderboard()["Group 1"]["game"]["computer"]["lengths"]["longest"] == 60
