"""A retry is harmless, and is never mistaken for new work, nor new work for a retry."""

STUMP = {"feature": "fat_g", "threshold": 8, "yes": {}, "no": {}}


def test_an_id_stands_for_one_tree_in_one_round(teacher, lesson):
    fox = lesson.join("Fox")
    path, first = f"{fox.path}submissions/", fox.hand_in(id="mine", tree=STUMP)

    assert fox.hand_in(id="mine", tree=dict(reversed(STUMP.items())))["id"] == first["id"]
    assert fox.refusal("POST", path, {"id": "mine", "tree": {}}) == (409, "id_reused")
    assert fox.get(path)["count"] == 1

    teacher.post(f"{lesson.path}rounds/")
    assert fox.refusal("POST", path, {"id": "mine", "tree": STUMP}) == (409, "id_reused")


def test_questions_that_looser_rules_bring_back_can_be_handed_in(lesson):
    fox = lesson.join("Fox")
    fox.split()
    fox.split("n", "sugar_g", 10)
    lesson.change(max_depth=1)
    assert fox.hand_in()["questions"] == 1
    assert not lesson.change()["groups"][0]["changed_since"]

    assert lesson.change(max_depth=3)["groups"][0]["changed_since"]
    assert fox.hand_in()["questions"] == 2
