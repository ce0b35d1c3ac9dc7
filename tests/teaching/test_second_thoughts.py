"""What a teacher can take back, tidy away or look up again."""

from tests.support.api import command


def test_only_the_teacher_brings_a_tree_back_during_a_pause(teacher, lesson):
    mia = lesson.join("Mia")
    mia.split()
    mia.do("merge", path="")
    lesson.change(paused=True)
    restore = command("restore", to=1)

    assert teacher.refusal("POST", f"{mia.path}commands/", restore) == (409, "paused")
    assert mia.refusal("POST", f"{mia.path}restore/", restore)[0] == 403
    assert teacher.ok("POST", f"{mia.path}restore/", restore)["revision"] == 3
    assert mia.board()["tree"]["feature"] == "fat_g"

    lesson.change(paused=False, phase="closed")
    late = command("restore", to=2)
    assert teacher.refusal("POST", f"{mia.path}restore/", late) == (409, "not_building")


def test_only_an_empty_group_is_deleted_and_its_number_is_used_again(teacher):
    lesson = teacher.start(groups=3)
    lesson.join("Mia")
    first, second, _ = (f"groups/{group['id']}/" for group in lesson.groups)

    assert teacher.refusal("DELETE", first) == (409, "group_in_use")
    teacher.ok("DELETE", second)
    assert [group["number"] for group in teacher.get(lesson.path)["groups"]] == [1, 3]
    assert teacher.post(f"{lesson.path}groups/")["name"] == "Group 2"


def test_the_last_group_stays(teacher):
    (group,) = teacher.start(groups=1).groups
    assert teacher.refusal("DELETE", f"groups/{group['id']}/") == (409, "last_group")


def test_a_past_round_keeps_its_scores_under_new_samples_and_rules(teacher):
    lesson = teacher.start(template="skiing")
    mia = lesson.join("Mia", group=1)
    feature = teacher.get(lesson.path)["rules"]["features"][0]
    mia.do("split", path="", feature=feature, values=["yes"])
    lesson.change(phase="revealed")
    grades = f"{lesson.path}reports/grades/"

    def ranked(leaderboard):
        return [entry for entry in leaderboard["entries"] if entry["rank"]]

    scores = ranked(teacher.get(f"{lesson.path}leaderboard/"))
    file = teacher.request("GET", grades).text

    teacher.post(f"{lesson.path}rounds/")
    now = teacher.get(lesson.path)
    teacher.patch(mia.path, sample_id=now["samples"][1]["id"])
    lesson.change(max_depth=1, features=now["rules"]["features"][1:])

    assert ranked(teacher.get(f"{lesson.path}rounds/1/")["leaderboard"]) == scores
    assert teacher.request("GET", grades, params={"round": 1}).text == file
    assert teacher.request("GET", grades).text != file
    assert ranked(mia.get(f"{lesson.path}rounds/1/")["leaderboard"]) == scores
    assert teacher.refusal("GET", f"{lesson.path}rounds/3/")[0] == 404


def test_the_gallery_says_which_lessons_take_no_test_share(teacher):
    templates = teacher.get("templates/")["results"]
    assert [one["id"] for one in templates if one["fixed_deal"]] == ["skiing"]
