"""The reveal, a group's results and the replay, on a table small enough to work out by hand."""

import json

import pytest

from classroom.grading.computer import searcher

# Rows 0 to 5 train: `a` up to size 3, `b` above. The last test card has a label of its own.
TABLE = """name,size,colour,kind
one,1,red,a
two,2,blue,a
three,3,red,a
four,11,blue,b
five,12,red,b
six,13,blue,b
first,2.5,red,a
second,11.5,blue,b
third,14,red,b
MARKER,777,MARKER,MARKER
"""


@pytest.fixture
def lesson(teacher):
    dataset = teacher.upload(TABLE)
    return teacher.start(dataset_id=dataset, target="kind", test_rows=[6, 7, 8, 9], groups=3)


@pytest.fixture
def ada(lesson):
    """Her tree calls the second test card `a`, which is wrong."""
    pupil = lesson.join("Ada")
    pupil.split("", "size", 11.7)
    return pupil


def all_that_the_class_reads(lesson, pupil):
    wall = lesson.projector()
    reads = [(pupil, f"{pupil.path}results/"), (pupil, f"{pupil.path}walks/")]
    reads += [(wall, f"{lesson.path}turn/"), (wall, f"{lesson.path}replay/")]
    reads += [(wall, f"{lesson.path}confusions/")]
    return [*reads, (pupil, f"{lesson.path}replay/"), (pupil, f"{lesson.path}replay/splits/")]


@pytest.mark.parametrize("live_scores", [False, True])
def test_everything_is_sealed_until_the_reveal(lesson, ada, live_scores):
    lesson.change(live_scores=live_scores)

    for caller, path in all_that_the_class_reads(lesson, ada):
        assert caller.refusal("GET", path) == (409, "sealed")


def test_a_card_that_is_still_face_down_shows_nowhere(lesson, ada):
    def everything():
        return json.dumps([c.get(path) for c, path in all_that_the_class_reads(lesson, ada)])

    for turned in range(4):
        lesson.change(phase="revealed", turned=turned)
        assert "MARKER" not in everything()
    lesson.change(turned=4)
    assert "MARKER" in everything()


def test_the_turned_card_walks_down_every_ranked_tree(lesson, ada):
    lesson.change(phase="revealed", turned=2)

    turn = lesson.projector().get(f"{lesson.path}turn/")

    assert turn["card"]["caption"] == {"en": "second"}
    runs = {run["group_id"]: (run["path"], run["right"]) for run in turn["runs"]}
    assert (runs[ada.group_id], runs[None]) == (("y", False), ("n", True))
    ranks = [
        next(
            (e["rank"], e["test_correct"]) for e in turn[when]["entries"] if e["group_number"] == 1
        )
        for when in ("before", "after")
    ]
    assert ranks == [(1, 1), (2, 1)]


def test_the_teacher_gets_the_turn_as_the_class_sees_it(teacher, lesson, ada):
    lesson.change(phase="revealed", turned=0)

    turn = teacher.get(f"{lesson.path}turn/")

    assert (turn["card"], turn["after"]["scored_cards"]) == (None, 0)
    assert {run["path"] for run in turn["runs"]} == {None}


def test_only_a_group_without_pupils_or_work_is_vacant(lesson, ada):
    lesson.join("Idle", group=1)
    lesson.change(phase="revealed")

    vacant = [name for name, entry in lesson.leaderboard(ada).items() if entry["vacant"]]

    assert vacant == ["Group 3"]


def test_the_wall_gets_every_ranked_trees_confusion_matrix(lesson, ada):
    lesson.change(phase="revealed", turned=3)

    found = lesson.projector().get(f"{lesson.path}confusions/")["trees"]

    matrices = {one["group_id"]: one["confusion"] for one in found}
    assert (matrices[ada.group_id], matrices[None]) == ([[1, 0], [1, 1]], [[1, 0], [0, 2]])


@pytest.mark.parametrize("turned", [None, 2])
def test_an_earlier_round_shows_the_class_its_turned_cards_only(teacher, lesson, ada, turned):
    if turned:
        lesson.change(phase="revealed", turned=turned)
    assert teacher.get(f"{lesson.path}spare-cards/") == {"count": 4 - (turned or 0)}
    teacher.post(f"{lesson.path}rounds/")
    lesson.change(live_scores=True)

    for caller in (ada, lesson.projector()):
        leaderboard = caller.get(f"{lesson.path}rounds/1/")["leaderboard"]
        [computer] = [entry for entry in leaderboard["entries"] if entry["kind"] == "computer"]
        assert (leaderboard["scored_cards"], computer["test_correct"]) == (turned or 0, turned)


def test_results_cover_the_turned_cards(lesson, ada):
    lesson.change(phase="revealed", turned=3)

    results = ada.get(f"{ada.path}results/")

    assert (results["labels"], results["confusion"]) == (["a", "b"], [[1, 0], [1, 1]])
    assert (results["own"]["test_correct"], results["computer"]["test_correct"]) == (2, 3)
    assert results["own"]["importance"] == {"size": 1}
    assert results["departures"] == [""]
    assert [depth["test_correct"] for depth in results["depths"][:2]] == [1, 3]


def test_a_late_try_changes_no_result(lesson, ada):
    lesson.change(phase="revealed")
    before = ada.get(f"{ada.path}results/")

    ada.split("", "size", 7)
    ada.hand_in()

    assert ada.get(f"{ada.path}results/") == before


def test_a_group_added_after_the_reveal_is_tested_on_its_board(teacher, lesson):
    lesson.change(phase="revealed", turned=3)
    lesson.groups.append(teacher.post(f"{lesson.path}groups/"))
    late = lesson.join("Late", group=3)
    late.split("", "size", 7)

    assert late.get(f"{late.path}results/")["own"]["test_correct"] == 3


@pytest.mark.parametrize(
    ("wanted", "numbers"),
    [
        ({}, [3, 2, 1]),
        ({"right": False}, [2]),
        ({"label": "b", "said": "b"}, [3]),
        ({"label": "a", "said": "b"}, []),
        ({"page_size": 2, "page": 2}, [1]),
    ],
)
def test_walks_can_be_picked_by_outcome(lesson, ada, wanted, numbers):
    lesson.change(phase="revealed", turned=3)

    walks = ada.get(f"{ada.path}walks/", **wanted)["results"]

    assert [walk["number"] for walk in walks] == numbers


def test_a_pupil_reads_no_other_groups_results(lesson, ada):
    lesson.change(phase="revealed")

    for part in ("results", "walks"):
        assert ada.refusal("GET", f"groups/{lesson.groups[1]['id']}/{part}/")[0] == 403


def test_the_projector_gets_the_replay_early_only_while_the_teacher_shows_it(lesson, ada):
    lesson.change(stage={"screen": "computer"})
    searcher.submit(lambda: None).result()

    replay = lesson.projector().get(f"{lesson.path}replay/")

    assert replay["visits"] == [
        {"path": "", "features": ["size", "colour"], "tied": False, "stopped": None},
        {"path": "y", "features": [], "tied": False, "stopped": "pure"},
        {"path": "n", "features": [], "tied": False, "stopped": "pure"},
    ]
    assert (replay["best"]["train_correct"], replay["best"]["test_correct"]) == (6, None)
    assert ada.refusal("GET", f"{lesson.path}replay/") == (409, "sealed")
    lesson.change(stage={"screen": "wall"})
    assert lesson.projector().refusal("GET", f"{lesson.path}replay/") == (409, "sealed")


def test_the_replay_lays_out_the_cards_of_the_computers_node(teacher, lesson):
    path = f"{lesson.path}replay/splits/"

    assert teacher.get(path, path="n")["card_ids"] == [3, 4, 5]
    assert teacher.refusal("GET", path, params={"path": "nn"})[1] == "no_such_node"
    assert teacher.refusal("GET", path, params={"sample_id": "other"})[0] == 404
