from django.core.management import call_command


def test_an_earlier_answer_stays_with_its_pupils_only_tablet_and_with_the_teacher(teacher, lesson):
    path = f"me/reflections/{lesson.info['script']['reflection'][0]['id']}/"
    fox, owl, _ = (lesson.join(name) for name in ("Fox", "Owl", "Owl"))
    for pupil in (fox, owl):
        pupil.ok("PUT", path, {"text": "Mine", "version": 1})

    call_command("migrate", "lessons", "0001", verbosity=0)
    call_command("migrate", verbosity=0)

    assert [pupil.get("me/reflections/")["count"] for pupil in (fox, owl)] == [1, 0]
    assert teacher.get(f"{lesson.path}reflections/")["count"] == 2
