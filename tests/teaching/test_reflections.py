import pytest


@pytest.fixture
def path(lesson):
    return f"me/reflections/{lesson.info['script']['reflection'][0]['id']}/"


def write(pupil, path, text, version):
    return pupil.ok("PUT", path, {"text": text, "version": version})["text"]


def read(lesson):
    return lesson.teacher.get(f"{lesson.path}reflections/")["results"]


def test_the_teacher_reads_the_answers_by_group(lesson, path):
    write(lesson.join("Bo", group=1), path, "Nuts\nare <b>fat</b> ", 1)
    write(lesson.join("Ada"), path, "Cola", 1)

    assert [(one["nickname"], one["group_id"], one["text"]) for one in read(lesson)] == [
        ("Ada", lesson.groups[0]["id"], "Cola"),
        ("Bo", lesson.groups[1]["id"], "Nuts\nare <b>fat</b> "),
    ]


def test_a_delayed_save_overwrites_nothing(lesson, path):
    ada = lesson.join("Ada")
    write(ada, path, "The whole sentence", 2)

    assert write(ada, path, "The wh", 1) == "The whole sentence"
    assert [one["text"] for one in ada.get("me/reflections/")["results"]] == ["The whole sentence"]


def test_a_removed_answer_stays_away_but_the_pupil_may_write_another(teacher, lesson, path):
    ada = lesson.join("Ada")
    write(ada, path, "Rude", 1)

    teacher.ok("DELETE", f"reflections/{read(lesson)[0]['id']}/")

    assert (write(ada, path, "Rude", 2), read(lesson)) == ("", [])
    assert write(ada, path, "Kind", 3) == "Kind"


def test_only_the_lessons_teachers_read_or_remove_answers(lesson, path, colleague):
    ada = lesson.join("Ada")
    write(ada, path, "Mine", 1)
    one = f"reflections/{read(lesson)[0]['id']}/"

    for caller, status in ((ada, 403), (lesson.projector(), 403), (colleague, 404)):
        assert caller.refusal("GET", f"{lesson.path}reflections/")[0] == status
        assert caller.refusal("DELETE", one)[0] == status
    assert lesson.join("Bo").get("me/reflections/")["results"] == []


def test_what_cannot_be_saved_is_refused(lesson, path):
    ada, answer = lesson.join("Ada"), {"text": "x" * 1000, "version": 1}

    assert ada.refusal("PUT", path, answer | {"text": "x" * 1001}) == (400, "invalid")
    assert ada.refusal("PUT", "me/reflections/other/", answer) == (404, "not_found")
    lesson.change(paused=True)
    assert ada.ok("PUT", path, answer)["version"] == 1
    lesson.change(phase="closed")
    assert ada.refusal("PUT", path, answer) == (409, "closed")
