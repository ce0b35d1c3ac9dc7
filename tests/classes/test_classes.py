from datetime import timedelta

import pytest
from django.apps import apps
from django.utils import timezone
from websockets.exceptions import ConnectionClosed

from classroom.classes.actions import delete_old_trials
from classroom.classes.models import Class


def id_of(api, name):
    return next(one["id"] for one in api.get("teachers/")["results"] if one["name"] == name)


def path_of(lesson):
    return f"classes/{lesson.info['class_id']}/"


def test_another_teacher_s_class_does_not_exist(lesson, colleague):
    joining = {"teacher_ids": [id_of(colleague, "colleague")]}
    for method, body in [("GET", None), ("PATCH", joining), ("DELETE", None)]:
        assert colleague.refusal(method, path_of(lesson), body) == (404, "not_found")


def test_a_co_teacher_runs_the_lessons_until_taken_off(teacher, colleague, lesson):
    both = [id_of(teacher, "teacher"), id_of(teacher, "colleague")]
    changed = teacher.patch(path_of(lesson), teacher_ids=both)
    assert [one["name"] for one in changed["teachers"]] == ["colleague", "teacher"]
    assert colleague.patch(lesson.path, paused=True)["paused"]

    teacher.patch(path_of(lesson), teacher_ids=both[:1])
    assert colleague.refusal("GET", lesson.path) == (404, "not_found")


@pytest.mark.parametrize(("ids", "status"), [([], 400), (["nobody"], 404)])
def test_a_class_is_never_left_without_a_teacher(teacher, lesson, ids, status):
    assert teacher.refusal("PATCH", path_of(lesson), {"teacher_ids": ids})[0] == status
    assert len(teacher.get(path_of(lesson))["teachers"]) == 1


def test_a_change_leaves_the_other_settings_alone(teacher, lesson):
    teacher.patch(path_of(lesson), forget_names_after=30)
    renamed = teacher.patch(path_of(lesson), name="7b")

    assert (renamed["name"], renamed["forget_names_after"]) == ("7b", 30)
    assert teacher.patch(path_of(lesson), forget_names_after=None)["forget_names_after"] is None


@pytest.mark.parametrize("what", ["class", "lesson"])
def test_archiving_shuts_pupils_out_and_loses_nothing(nobody, teacher, lesson, what):
    path = path_of(lesson) if what == "class" else lesson.path
    mia = lesson.join("Mia")
    board = mia.split()

    teacher.patch(path, archived=True)
    assert mia.refusal("GET", "me/") == (401, "invalid_token")
    assert nobody.refusal("GET", f"join/{lesson.code}/") == (404, "unknown_code")

    teacher.patch(path, archived=False)
    assert mia.board()["tree"] == board["tree"]


def test_deleting_a_class_leaves_no_row_of_it(teacher):
    lesson = teacher.start(phase="labelling")
    mia = lesson.join("Mia")
    mia.post("me/ballot/", card_id=0, label="yes")
    lesson.change(phase="building")
    mia.split()
    mia.hand_in()
    lesson.change(phase="revealed")
    teacher.post(f"{lesson.path}rounds/")

    teacher.ok("DELETE", path_of(lesson))

    ours = [model for model in apps.get_models() if model.__module__.startswith("classroom")]
    assert {model.__name__ for model in ours if model.objects.exists()} == {"Teacher", "ApiToken"}


@pytest.mark.parametrize("what", ["class", "lesson"])
@pytest.mark.parametrize(("method", "body"), [("DELETE", None), ("PATCH", {"archived": True})])
def test_deleting_or_archiving_closes_the_tablets_sockets(server, live_teacher, what, method, body):
    lesson = live_teacher.start()
    mia = lesson.join("Mia")
    with server.socket(mia.path, mia) as tablet:
        tablet.next("view")
        live_teacher.ok(method, path_of(lesson) if what == "class" else lesson.path, body)

        with pytest.raises(ConnectionClosed, match="4401"):
            tablet.next("pong")


def test_a_co_teacher_who_is_taken_off_loses_the_socket(server, live_teacher):
    leaver, lesson = server.teacher("Leaver"), live_teacher.start()
    (owner,) = [one["id"] for one in live_teacher.get(path_of(lesson))["teachers"]]
    live_teacher.patch(path_of(lesson), teacher_ids=[owner, id_of(leaver, "Leaver")])
    with server.socket(lesson.path, leaver) as wall:
        live_teacher.patch(path_of(lesson), teacher_ids=[owner])

        with pytest.raises(ConnectionClosed, match="4404"):
            wall.next("pong")


def test_a_trial_is_unlisted_and_ends_with_the_next_or_in_time(teacher, lesson):
    first = teacher.start(class_id=teacher.post("classes/", name="Trial", trial=True)["id"])
    assert first.id not in [one["id"] for one in teacher.get("lessons/")["results"]]
    assert not any(one["trial"] for one in teacher.get("classes/")["results"])

    second = f"classes/{teacher.post('classes/', name='Trial', trial=True)['id']}/"
    delete_old_trials()
    assert teacher.refusal("GET", first.path) == (404, "not_found")
    assert teacher.get(second)["trial"]

    Class.objects.update(created=timezone.now() - timedelta(days=1))
    delete_old_trials()
    assert teacher.refusal("GET", second) == (404, "not_found")
    assert teacher.get(lesson.path)
