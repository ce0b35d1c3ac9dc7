import pytest

from trees.generated import PLANES


@pytest.fixture
def lesson(teacher):
    return teacher.start(template="go-outside")


def test_the_rule_is_sealed_until_the_last_test_card_is_turned(lesson, teacher):
    ada, plane = lesson.join("Ada"), f"{lesson.path}plane/"

    for change in ({"live_scores": True}, {"phase": "revealed", "turned": 59}):
        lesson.change(**change)
        for caller in (ada, lesson.projector()):
            assert caller.refusal("GET", plane) == (403, "sealed")
    lesson.change(turned=60)

    assert ada.get(plane) == lesson.projector().get(plane) == teacher.get(plane)


def test_the_study_agrees_with_the_leaderboard(lesson, teacher):
    deepest = teacher.get(f"{lesson.path}plane/")["computer"][-1]
    (computer,) = (e for e in lesson.leaderboard().values() if e["kind"] == "computer")

    assert (deepest["train_correct"], deepest["test_correct"]) == (138, 39)
    assert (computer["train_correct"], computer["test_correct"]) == (138, 39)


@pytest.mark.parametrize("name", PLANES)
def test_new_data_is_a_new_sealed_round_with_the_points_and_noise_asked_for(teacher, name):
    lesson = teacher.start(template=name)
    ada = lesson.join("Ada")
    ada.split(feature=PLANES[name].y.name, threshold=50)
    lesson.change(phase="revealed")

    teacher.post(f"{lesson.path}data/", points=80, noise=0.25)

    state = ada.view()["lesson"]
    assert (state["phase"], state["round"]["number"]) == ("building", 2)
    assert [card["set"] for card in ada.get(f"{lesson.path}cards/")["results"]] == ["training"] * 56
    assert (ada.board()["cards"], ada.board()["tree"]["threshold"]) == (56, 50)
    assert ada.refusal("GET", f"{lesson.path}plane/") == (403, "sealed")
    assert len(teacher.get(f"{lesson.path}plane/")["flipped"]) == 20


def test_new_data_is_random(lesson, teacher):
    def deal():
        teacher.post(f"{lesson.path}data/", points=40, noise=0)
        return teacher.get(f"{lesson.path}plane/")["cards"]

    assert deal() != deal()


def test_only_the_lessons_teacher_holds_the_data_controls(lesson, teacher, colleague):
    def refusal(caller, path=lesson.path, **change):
        return caller.refusal("POST", f"{path}data/", {"points": 40, "noise": 0} | change)

    assert refusal(lesson.join("Ada")) == refusal(lesson.projector()) == (403, "teachers_only")
    assert refusal(colleague) == (404, "not_found")
    assert refusal(teacher, points=39) == refusal(teacher, noise=0.5) == (400, "invalid")
    assert refusal(teacher, teacher.start().path) == (409, "not_generated")


def test_a_ready_lesson_keeps_its_target(teacher):
    body = {"class_id": teacher.post("classes/", name="12a")["id"], "template": "go-outside"}

    refusal = teacher.refusal("POST", "lessons/", body | {"target": "humidity_percent"})

    assert refusal == (400, "fixed_target")
