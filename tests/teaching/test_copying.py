from tests.support.api import Lesson


def copy_of(lesson, **wanted):
    class_id = lesson.teacher.post("classes/", name="6c")["id"]
    return Lesson(
        lesson.teacher, lesson.teacher.post(f"{lesson.path}copy/", class_id=class_id, **wanted)
    )


def cards_of(lesson):
    return lesson.teacher.get(f"{lesson.path}cards/")["results"]


def test_a_copy_has_the_rules_and_first_cards_but_none_of_the_work(teacher):
    lesson = teacher.start(max_depth=2, features=["fat_g"], language="de", group_size=3)
    cards = cards_of(lesson)
    lesson.join("Mia").split()
    lesson.change(phase="revealed", message="Well done")
    teacher.post(f"{lesson.path}rounds/")

    copy = copy_of(lesson)

    for kept in ("title", "rules", "language", "group_size", "script", "round", "phase", "message"):
        assert copy.info[kept] == lesson.info[kept]
    assert cards_of(copy) == cards
    assert copy.code != lesson.code
    assert [(group["pupils"], group["board"]["revision"]) for group in copy.groups] == [([], 0)] * 2


def test_work_in_a_copy_leaves_the_original_alone(teacher, lesson):
    copy = copy_of(lesson, groups=1)
    copy.join("Teacher").split()
    copy.change(phase="revealed")

    after = teacher.get(lesson.path)
    assert (after["groups"], after["round"]) == (lesson.groups, lesson.info["round"])
    teacher.ok("DELETE", lesson.path)
    assert len(cards_of(copy)) == 55


def test_kept_labels_are_only_the_start_of_the_next_class_s_vote(teacher, lesson):
    first = cards_of(lesson)[0]["label"]
    other = "no" if first == "yes" else "yes"
    teacher.patch(f"{lesson.path}labels/", labels=[{"card_id": 0, "label": other}])
    assert cards_of(copy_of(lesson, keep_labels=False))[0]["label"] == first

    copy = copy_of(lesson, phase="labelling")
    assert cards_of(copy)[0]["label"] == other
    copy.join("Mia").post("me/ballot/", card_id=0, label=first)
    copy.change(phase="building")
    assert cards_of(copy)[0]["label"] == first


def test_a_copy_keeps_the_samples(teacher):
    lesson = teacher.start(template="skiing")

    def samples(one):
        return [(sample["title"], sample["size"]) for sample in one.info["samples"]]

    assert samples(copy_of(lesson)) == samples(lesson)


def test_both_the_lesson_and_the_class_must_be_the_teacher_s(teacher, colleague, lesson):
    theirs = {"class_id": colleague.post("classes/", name="9a")["id"]}

    assert colleague.refusal("POST", f"{lesson.path}copy/", theirs) == (404, "not_found")
    assert teacher.refusal("POST", f"{lesson.path}copy/", theirs) == (404, "not_found")
