import pytest
from django.db import transaction

from classroom import events
from classroom.boards import writer
from classroom.boards.batch import Order, apply_batch
from classroom.boards.commands import parse_command
from classroom.boards.draft import Draft
from tests.support.api import command


@pytest.fixture
def fox(lesson):
    return lesson.join("Fox")


@pytest.fixture
def owl(lesson):
    return lesson.join("Owl")


def test_a_new_board_is_one_leaf_at_revision_0(fox):
    board = fox.board()

    assert (board["revision"], board["cards"], board["tree"]["chosen"]) == (0, 40, False)
    assert board["errors"] == min(board["tree"]["counts"].values())


def test_a_split_counts_the_cards_on_each_side(lesson, fox):
    cards = fox.get(f"{lesson.path}cards/")["results"]
    lean = [card["label"] for card in cards if card["values"]["fat_g"] <= 8]

    board = fox.split("", "fat_g", 8)

    assert board["revision"] == 1
    assert board["tree"]["yes"]["counts"] == {"yes": lean.count("yes"), "no": lean.count("no")}
    assert board == fox.board()


def test_replacing_a_question_keeps_what_hangs_below(fox):
    fox.split("")
    fox.split("n", "sugar_g", 10)

    tree = fox.split("", "salt_g", 1)["tree"]

    assert (tree["feature"], tree["no"]["feature"]) == ("salt_g", "sugar_g")


def test_a_chosen_label_stays_until_it_is_handed_back(fox):
    majority = fox.board()["tree"]["label"]
    other = {"yes": "no", "no": "yes"}[majority]

    assert fox.do("label", path="", label=other)["tree"]["label"] == other
    assert fox.do("label", path="", label=None)["tree"]["label"] == majority


@pytest.mark.parametrize(
    ("type", "fields", "code"),
    [
        ("split", {"path": "y", "feature": "fat_g", "threshold": 1}, "no_such_node"),
        ("split", {"path": "", "feature": "name", "values": ["Apple"]}, "unknown_feature"),
        ("split", {"path": "", "feature": "recommended", "values": ["yes"]}, "unknown_feature"),
        ("split", {"path": "", "feature": "fat_g", "values": ["1"]}, "bad_question"),
        ("split", {"path": "", "feature": "fat_g"}, "bad_question"),
        ("split", {"path": "", "feature": "fat_g", "threshold": True}, "invalid"),
        ("split", {"path": "", "feature": "fat_g", "threshold": 10**400}, "invalid"),
        ("merge", {"path": "left"}, "invalid"),
        ("label", {"path": "", "label": "maybe"}, "unknown_label"),
        ("restore", {"to": 1}, "no_such_revision"),
        ("prune", {}, "invalid"),
    ],
)
def test_a_bad_command_changes_nothing(fox, type, fields, code):
    assert fox.cannot(type, **fields) == (400, code)
    assert fox.board()["revision"] == 0


def test_the_depth_binds_the_group(fox):
    for path in ("", "y", "yy"):
        fox.split(path)

    assert fox.cannot("split", path="yyy", feature="fat_g", threshold=1) == (400, "too_deep")


def test_a_repeat_is_confirmed_and_not_applied_even_while_paused(lesson, fox):
    first = fox.split(id="once")
    lesson.change(paused=True)

    assert fox.split(id="once")["revision"] == first["revision"] == 1
    assert fox.cannot("merge", id="once", path="") == (409, "id_reused")


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"paused": True}, "paused"),
        ({"phase": "labelling"}, "not_building"),
        ({"phase": "closed"}, "not_building"),
    ],
)
def test_the_server_enforces_pause_and_phase(lesson, fox, change, code):
    lesson.change(**change)

    assert fox.cannot("merge", path="") == (409, code)
    assert fox.refusal("POST", f"{fox.path}submissions/", {}) == (409, code)


def test_pupils_on_different_branches_both_succeed(fox, owl):
    fox.split("")
    fox.split("y", "sugar_g", 10, revision=1)

    assert owl.split("n", "salt_g", 1, revision=1)["revision"] == 3


@pytest.mark.parametrize("changed", ["", "y"])
def test_a_change_at_or_above_the_node_is_a_conflict_that_says_who(fox, owl, changed):
    fox.split("")
    fox.split(changed, "sugar_g", 10)

    late = command("split", path="y", feature="salt_g", threshold=1, revision=1)
    response = owl.request("POST", f"{owl.path}commands/", late)

    assert (response.status_code, response.json()["by"]) == (409, "Fox")


def test_a_pupil_does_not_conflict_with_themselves(fox):
    fox.split("", revision=0)

    assert fox.split("y", revision=0)["revision"] == 2


def test_a_merge_does_not_wipe_out_work_that_the_sender_has_not_seen(fox, owl):
    fox.split("")
    owl.split("y")

    assert fox.cannot("merge", path="", revision=1) == (409, "conflict")


def test_a_restore_does_not_wipe_out_work_that_the_sender_has_not_seen(fox, owl):
    fox.split("")
    owl.split("y")

    assert fox.cannot("restore", to=0, revision=1) == (409, "conflict")


def test_an_undo_minds_a_question_above_that_the_sender_has_not_seen(fox, owl):
    fox.split("")
    fox.split("y", "sugar_g", 10)
    owl.split("", "salt_g", 1)

    assert fox.cannot("undo", revision=2) == (409, "conflict")
    assert "label" in fox.do("undo", revision=3)["tree"]["yes"]


def test_undo_takes_back_the_pupils_own_change_and_redo_brings_it_back(fox, owl):
    fox.split("")
    fox.split("y", "sugar_g", 10)
    both = owl.split("n", "salt_g", 1)["tree"]

    undone = fox.do("undo")["tree"]

    assert "label" in undone["yes"]
    assert undone["no"] == both["no"]
    assert fox.do("redo")["tree"] == both
    assert fox.cannot("redo") == (409, "nothing_to_redo")
    assert fox.do("undo")["tree"] == undone


def test_undo_says_so_when_a_teammate_has_built_on_the_change(fox, owl):
    fox.split("")
    owl.split("y")

    assert fox.cannot("undo") == (409, "built_on")
    owl.do("undo")
    assert "label" in fox.do("undo")["tree"]
    assert fox.cannot("undo") == (409, "nothing_to_undo")


def test_a_new_change_ends_what_could_be_redone(fox):
    fox.split("")
    fox.do("undo")
    fox.split("", "salt_g", 1)

    assert fox.cannot("redo") == (409, "nothing_to_redo")


def test_a_teammate_brings_back_a_wrecked_tree(fox, owl):
    fox.split("")
    good = fox.split("y", "sugar_g", 10)["tree"]
    owl.do("merge", path="")

    assert fox.do("restore", to=2)["tree"] == good
    history = fox.get(f"{fox.path}history/")["results"]
    assert [(step["type"], step["author"]) for step in history[:2]] == [
        ("restore", "Fox"),
        ("merge", "Owl"),
    ]


def order(lesson, pupil, type, **fields):
    return Order(lesson.id, pupil.group_id, pupil.id, parse_command(command(type, **fields)))


def test_commands_in_one_batch_see_each_other(lesson, fox, owl):
    split = {"path": "", "feature": "fat_g", "threshold": 8, "revision": 0}
    orders = [
        order(lesson, fox, "split", id="a", **split),
        order(lesson, fox, "split", id="a", **split),
        order(lesson, owl, "split", **split),
        order(lesson, fox, "undo"),
    ]

    first, repeat, clash, undone = apply_batch(orders)

    assert first == repeat == undone == fox.board()
    assert (undone["revision"], clash.error.code) == (2, "conflict")


def test_no_tablet_hears_of_a_command_before_its_commit_or_after_a_rollback(
    lesson, fox, monkeypatch
):
    heard = []
    monkeypatch.setattr(events, "listeners", [heard.extend])

    def confirmed():
        return [event.commands for event in heard if isinstance(event, events.BoardChanged)]

    for id in ("lost", "kept"):
        with transaction.atomic():
            apply_batch([order(lesson, fox, "merge", path="", id=id)])
            assert confirmed() == []
            transaction.set_rollback(id == "lost")

    assert confirmed() == [["kept"]]


def test_a_command_that_crashes_does_not_take_its_batch_with_it(lesson, fox, monkeypatch):
    take = Draft.take

    def crash_on_one(draft, command, *rest):
        assert command.id != "crash"
        take(draft, command, *rest)

    monkeypatch.setattr(Draft, "take", crash_on_one)
    orders = [order(lesson, fox, "merge", path="", id=id) for id in ("a", "crash", "b")]

    _, crashed, last = writer.commit(orders)

    assert crashed.error.code == "failed"
    assert last["revision"] == fox.board()["revision"] == 2


def test_working_under_stricter_rules_deletes_no_hidden_question_elsewhere(lesson, fox):
    for path in ("", "y", "n"):
        fox.split(path, "sugar_g" if path else "fat_g")
    lesson.change(max_depth=1)

    fox.split("", "salt_g", 1)
    fox.do("label", path="n", label="no")
    assert fox.cannot("merge", path="yy") == (400, "no_such_node")

    lesson.change(max_depth=3)
    tree = fox.board()["tree"]
    assert (tree["yes"].get("feature"), tree["no"].get("label")) == ("sugar_g", "no")


def test_undo_gets_past_a_change_that_stricter_rules_hide(lesson, fox):
    for path in ("", "y", "yy"):
        fox.split(path)
    lesson.change(max_depth=1)

    *_, last = (fox.do("undo") for _ in range(3))

    assert "label" in last["tree"]
