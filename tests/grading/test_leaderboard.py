import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from classroom.accounts.models import Teacher
from classroom.datasets.models import Dataset
from classroom.datasets.reading import read_table
from classroom.grading.computer import searcher
from classroom.grading.models import BestTree
from tests.support.waiting import eventually

# Training: x ≤ 3 is a, with one odd card at x = 7. Of the four test cards, one defies the rule.
TABLE = "x,label\n1,a\n2,a\n3,a\n5,b\n6,b\n7,a\n8,b\n9,b\n9.5,b\n1.5,a\n2.5,b\n7,b\n8.5,b\n"


@pytest.fixture
def lesson(teacher):
    dataset = Dataset(owner=Teacher.objects.get(), name="small")
    dataset.set_table(read_table(TABLE.encode()))
    dataset.save()
    rules = {"groups": 3, "test_rows": [9, 10, 11, 12], "max_depth": 1}
    return teacher.start(dataset_id=dataset.id, target="label", **rules)


def scores(lesson, caller=None):
    return {
        name: (entry["rank"], entry["train_correct"], entry["test_correct"])
        for name, entry in lesson.leaderboard(caller).items()
        if entry["kind"] != "best"
    }


def build(pupil, threshold):
    pupil.split("", "x", threshold)
    return pupil.hand_in()


def test_equal_scores_share_a_rank_and_the_baseline_has_none(lesson):
    build(lesson.join("Fox", 0), 4)
    build(lesson.join("Owl", 1), 7.5)
    build(lesson.join("Bee", 2), 2)

    assert scores(lesson) == {
        "Group 3": (1, 7, 4),
        "Computer": (2, 8, 3),
        "Group 1": (2, 8, 3),
        "Group 2": (4, 7, 2),
        "Always the majority": (None, 5, 3),
    }
    assert [entry["beats_computer"] for entry in lesson.leaderboard().values()][:3] == [
        *(True, None, False)
    ]


def test_the_best_tree_joins_without_a_rank(lesson):
    best = eventually(lambda: lesson.leaderboard().get("Best tree"))

    assert (best["rank"], best["train_correct"], best["proved"]) == (None, 8, True)


def test_no_best_tree_is_searched_for_under_rules_that_have_changed_again(lesson):
    eventually(BestTree.objects.exists)
    free = threading.Event()
    searcher.submit(free.wait, 60)

    for depth in (2, 3):
        lesson.change(max_depth=depth)
    free.set()
    searcher.submit(lambda: None).result()

    assert BestTree.objects.count() == 2  # at the first depth and the last


def test_pupils_see_names_in_order_and_no_scores_until_the_reveal(lesson):
    fox = lesson.join("Fox", 1)
    assert build(fox, 2)["test_correct"] is None
    build(lesson.join("Owl", 0), 7.5)

    sealed = scores(lesson, fox)
    lesson.change(phase="revealed")

    assert list(sealed) == ["Always the majority", "Computer", "Group 1", "Group 2"]
    assert {(rank, test) for rank, _, test in sealed.values()} == {(None, None)}
    assert scores(lesson, fox) == scores(lesson)


def test_scores_cover_the_turned_cards_only(teacher, lesson):
    fox = lesson.join("Fox")
    build(fox, 4)
    right = []
    for turned in range(5):
        lesson.change(phase="revealed", turned=turned)
        right.append(scores(lesson, fox)["Group 1"][2])
        assert len(fox.get(f"{lesson.path}cards/", set="test")["results"]) == turned

    assert right == [0, 1, 1, 2, 3]
    for undoing in ({"turned": 3}, {"phase": "building"}, {"max_depth": 2}):
        assert teacher.refusal("PATCH", lesson.path, undoing) == (409, "revealed")


def test_live_scores_end_with_the_reveal_so_that_it_keeps_its_suspense(lesson):
    fox = lesson.join("Fox")
    lesson.change(live_scores=True)
    assert build(fox, 2)["test_correct"] == 4

    lesson.change(phase="revealed", turned=1)

    assert scores(lesson, fox)["Group 1"][2] == 1


def test_the_last_submission_before_the_reveal_counts_and_later_ones_are_late(lesson):
    fox = lesson.join("Fox")
    build(fox, 4)
    build(fox, 7.5)
    fox.split("", "x", 4)
    lesson.change(phase="revealed")

    late = build(fox, 2)

    assert (late["late"], late["test_correct"]) == (True, 4)
    assert scores(lesson)["Group 1"][2] == 2


def test_a_group_that_handed_in_nothing_is_graded_on_its_board(lesson):
    lesson.join("Fox").split("", "x", 2)

    lesson.change(phase="revealed")

    assert scores(lesson)["Group 1"] == (1, 7, 4)


def test_collecting_takes_changed_boards_but_keeps_a_tree_from_outside(teacher, lesson):
    fox, owl = lesson.join("Fox", 0), lesson.join("Owl", 1)
    build(fox, 7.5)
    fox.split("", "x", 2)
    owl.hand_in(tree={"feature": "x", "threshold": 7.5, "yes": {"label": "a"}, "no": {}})

    teacher.post(f"{lesson.path}collect/")

    assert (scores(lesson)["Group 1"][2], scores(lesson)["Group 2"][2]) == (4, 2)
    assert lesson.leaderboard()["Group 2"]["outside"]


def test_a_tree_from_outside_obeys_the_rules(lesson):
    fox = lesson.join("Fox")
    stump = {"feature": "x", "threshold": 4, "yes": {"label": "a"}, "no": {"label": "b"}}

    def refusal(tree):
        return fox.refusal("POST", f"{fox.path}submissions/", {"tree": tree})

    assert refusal(stump | {"yes": stump}) == (400, "too_deep")
    assert refusal(stump | {"feature": "label"}) == (400, "unknown_feature")
    assert refusal(stump | {"no": {"label": "c"}}) == (400, "unknown_label")
    lesson.change(outside_trees=False)
    assert refusal(stump) == (403, "outside_trees")


def test_what_the_pupil_saw_is_what_is_handed_in(lesson):
    fox = lesson.join("Fox")
    seen = fox.split("", "x", 4)
    lesson.join("Owl").do("merge", path="")

    assert fox.hand_in(revision=seen["revision"])["tree"] == seen["tree"]
    assert fox.board()["revision"] == 2


def test_a_double_tap_and_a_retry_count_once(lesson):
    fox = lesson.join("Fox")

    assert fox.hand_in()["id"] == fox.hand_in()["id"]
    assert fox.hand_in(tree={}, id="k")["id"] == fox.hand_in(tree={}, id="k")["id"]
    assert fox.get(f"{fox.path}submissions/")["count"] == 2


def test_a_group_hands_in_only_so_many_trees_in_a_round(lesson, monkeypatch):
    monkeypatch.setattr("classroom.grading.actions.MAX_SUBMISSIONS", 2)
    fox = lesson.join("Fox")
    build(fox, 4)
    build(fox, 2)

    assert fox.refusal("POST", f"{fox.path}submissions/", {"tree": {}}) == (409, "no_tries_left")


def test_the_cap_on_live_scores_holds_under_simultaneous_taps(lesson):
    fox = lesson.join("Fox")
    lesson.change(live_scores=True)

    def tap(_):
        return fox.request("POST", f"{fox.path}submissions/", {"tree": {"label": "b"}})

    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(tap, range(8)))

    assert sorted(answer.status_code for answer in answers) == [201] * 3 + [409] * 5
    assert {a.json()["test_correct"] for a in answers if a.is_success} == {3}
    assert fox.get(f"{lesson.path}cards/", set="test")["results"] == []


def test_relabelling_moves_boards_grades_and_the_computer_but_no_chosen_leaf(teacher, lesson):
    fox, owl = lesson.join("Fox", 0), lesson.join("Owl", 1)
    build(fox, 4)
    owl.split("", "x", 4)
    owl.do("label", path="y", label="a")
    owl.hand_in()
    before = fox.board()

    teacher.patch(f"{lesson.path}labels/", labels=[{"card_id": c, "label": "b"} for c in (0, 1, 9)])

    assert fox.board()["lesson_revision"] > before["lesson_revision"]
    assert fox.board()["tree"]["yes"]["label"] == "b"
    assert scores(lesson)["Group 1"] == (1, 7, 4)
    assert scores(lesson)["Group 2"][1:] == (6, 2)
    assert scores(lesson)["Computer"][1] == 7


def test_deleting_the_dataset_changes_no_grade(lesson):
    build(lesson.join("Fox"), 4)

    Dataset.objects.all().delete()
    lesson.change(features=["x"])

    assert scores(lesson)["Group 1"] == (1, 8, 3)
