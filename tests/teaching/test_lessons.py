import pytest
from django.apps import apps
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.support.waiting import eventually


def card_ids(caller, lesson, **filter):
    return [card["id"] for card in caller.get(f"{lesson.path}cards/", **filter)["results"]]


def test_the_food_lesson_deals_40_to_15_under_its_own_rules(lesson):
    rules = lesson.info["rules"]

    assert (rules["criterion"], rules["max_depth"], rules["help_level"]) == ("errors", 3, 2)
    assert (lesson.info["phase"], lesson.info["round"]["test_cards"]) == ("building", 15)
    assert len(card_ids(lesson.join("Fox"), lesson)) == 40


def test_a_dataset_gets_the_default_rules_and_a_seed_repeats_its_deal(teacher):
    one, same, other = (teacher.start(dataset_id="iris", seed=seed) for seed in (0, 0, 1))

    assert (one.info["rules"]["criterion"], one.info["round"]["test_cards"]) == ("gini", 45)
    assert card_ids(teacher, one) == card_ids(teacher, same) != card_ids(teacher, other)


@pytest.mark.parametrize(
    ("rules", "status", "field"),
    [
        ({"template": "nothing"}, 404, "template"),
        ({"dataset_id": "iris", "template": "food"}, 400, "template"),
        ({"dataset_id": "iris", "target": "colour"}, 400, "target"),
        ({"template": "food", "features": ["recommended"]}, 400, "features"),
        ({"template": "food", "test_rows": [999]}, 400, "test_rows"),
        ({"template": "food", "max_dept": 2}, 400, "max_dept"),
        ({"template": "food", "max_depth": None}, 400, "max_depth"),
        ({"template": "food", "groups": 0}, 400, "groups"),
    ],
)
def test_a_lesson_that_cannot_start_names_the_field_and_stores_nothing(
    teacher, rules, status, field
):
    class_id = teacher.post("classes/", name="6b")["id"]

    response = teacher.request("POST", "lessons/", {"class_id": class_id} | rules)

    assert (response.status_code, response.json()["field"]) == (status, field)
    assert teacher.get("lessons/")["count"] == 0


@pytest.mark.parametrize(("labels", "status"), [(200, 201), (201, 400)])
def test_a_lesson_takes_200_labels(teacher, labels, status):
    table = "x,label\n" + "".join(f"{n % 7},{n % labels}\n" for n in range(2 * labels))
    class_id = teacher.post("classes/", name="6b")["id"]
    body = {"class_id": class_id, "dataset_id": teacher.upload(table), "target": "label"}

    response = teacher.request("POST", "lessons/", body | {"groups": 1, "max_depth": 1})

    assert response.status_code == status
    assert response.is_success or response.json()["code"] == "too_many_labels"


def test_stricter_rules_bind_the_board_and_looser_ones_bring_it_back(lesson):
    fox = lesson.join("Fox")
    fox.split("")
    whole = fox.split("y", "sugar_g", 10)["tree"]
    fox.hand_in()

    for stricter in ({"max_depth": 1}, {"features": ["fat_g"]}):
        lesson.change(**stricter)
        assert "label" in fox.board()["tree"]["yes"]
        assert lesson.leaderboard()["Group 1"]["questions"] == 1
        lesson.change(max_depth=3, features=lesson.info["rules"]["features"])
        assert fox.board()["tree"] == whole


def test_a_new_round_keeps_the_boards_and_deals_unseen_cards_until_none_is_left(teacher, lesson):
    fox = lesson.join("Fox")
    tree = fox.split()["tree"]
    seen = set(card_ids(fox, lesson))
    while True:
        lesson.change(phase="revealed")
        turned = card_ids(fox, lesson, set="test")
        assert turned
        assert seen.isdisjoint(turned)
        seen.update(turned)
        response = teacher.request("POST", f"{lesson.path}rounds/", {})
        if response.is_error:
            break
        assert card_ids(fox, lesson, set="test") == []
        assert (fox.view()["submission"], fox.board()["tree"]) == (None, tree)

    assert (len(seen), response.json()["code"]) == (150, "no_cards_left")


def test_a_group_with_its_own_sample_is_compared_with_the_computer_on_it(teacher):
    lesson = teacher.start(dataset_id="penguins", seed=1)
    fox = lesson.join("Fox")
    fox.hand_in()
    where = {"feature": "island", "values": ["Torgersen"]}
    sample = teacher.post(f"{lesson.path}samples/", title="One island", where=where, size=20)

    teacher.patch(fox.path, sample_id=sample["id"])

    cards = fox.get(f"{lesson.path}cards/")["results"]
    assert [card["values"]["island"] for card in cards] == ["Torgersen"] * 20
    assert (fox.board()["cards"], fox.view()["submission"]) == (20, None)
    entries = teacher.get(f"{lesson.path}leaderboard/")["entries"]
    computers = {e["sample_id"]: e for e in entries if e["kind"] == "computer"}
    assert len(computers) == 2
    assert (computers[sample["id"]]["train_correct"], computers[sample["id"]]["rank"]) == (20, 2)


def samples_of(teacher, lesson):
    """Each group's, by its place among the round's samples."""
    info = teacher.get(lesson.path)
    ids = [sample["id"] for sample in info["samples"]]
    return [ids.index(group["sample_id"]) for group in info["groups"]]


def test_samples_are_shared_out_to_groups_with_pupils_first(teacher):
    lesson = teacher.start(template="skiing", groups=4)
    lesson.join("Fox", group=1), lesson.join("Owl", group=3)

    teacher.patch(lesson.path, share_out=3)
    assert samples_of(teacher, lesson) == [2, 0, 0, 1]

    teacher.patch(lesson.path, share_out=1, phase="revealed")
    assert samples_of(teacher, lesson) == [0, 0, 0, 0]
    assert teacher.refusal("PATCH", lesson.path, {"share_out": 3})[0] == 409


def test_a_round_that_has_steps_begins_with_them_and_shares_out_the_samples(teacher):
    lesson = teacher.start(template="skiing", groups=4)

    teacher.post(f"{lesson.path}rounds/")
    assert (teacher.get(lesson.path)["step"], samples_of(teacher, lesson)) == (3, [0, 1, 2, 0])

    teacher.patch(lesson.path, step=1, share_out=2)
    teacher.post(f"{lesson.path}rounds/")
    assert (teacher.get(lesson.path)["step"], samples_of(teacher, lesson)) == (1, [0, 1, 0, 1])


def test_a_step_that_is_sent_with_the_reveal_is_kept(teacher):
    lesson = teacher.start(template="pasta")

    assert lesson.change(phase="revealed", step=1)["step"] == 1


def test_a_pupil_can_ask_for_help_and_change_nothing_else(teacher, lesson):
    fox = lesson.join("Fox")

    fox.patch(fox.path, needs_help=True)

    assert teacher.get(lesson.path)["groups"][0]["needs_help"]
    assert fox.refusal("PATCH", fox.path, {"needs_help": False, "name": "x"})[0] == 403


def test_the_dashboard_costs_the_same_queries_for_any_class(teacher):
    def queries(groups):
        lesson = teacher.start(groups=groups)
        for n in range(groups * 3):
            pupil = lesson.join(f"P{n}", n % groups)
            pupil.split(threshold=n)
            pupil.hand_in()
        eventually(lambda: "Best tree" in lesson.leaderboard())
        with CaptureQueriesContext(connection) as captured:
            teacher.get(lesson.path)
        return len(captured)

    assert 0 < queries(1) == queries(10)


def test_deleting_a_lesson_leaves_nothing_of_it(teacher, lesson):
    fox = lesson.join("Fox")
    fox.split()
    fox.hand_in()

    teacher.ok("DELETE", lesson.path)

    stored = {m for a in ("lessons", "boards", "grading") for m in apps.all_models[a].values()}
    assert [model for model in stored if model.objects.exists()] == []
