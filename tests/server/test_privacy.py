import threading
from datetime import timedelta

import pytest
from django.utils import timezone

from classroom import events
from classroom.classes.models import Class
from classroom.server import housekeeping
from classroom.teaching.running import forgetting
from classroom.web.refusals import NotFound
from tests.support.server import Server
from tests.support.waiting import eventually


def test_what_is_deleted_is_gone_from_the_disk(tmp_path):
    with Server(tmp_path, DATABASE_URL="") as server:
        teacher = server.teacher()
        first, second = teacher.start(), teacher.start()
        pupil = first.join("Quokka")
        pupil.split()
        second.join("Axolotl").split()

        def is_on_disk(nickname):
            files = (tmp_path / "data").glob("treeroom.sqlite3*")
            return any(nickname.encode() in file.read_bytes() for file in files)

        for nickname, path in (("Quokka", f"pupils/{pupil.id}/"), ("Axolotl", second.path)):
            assert is_on_disk(nickname)
            teacher.ok("DELETE", path)
            eventually(lambda nickname=nickname: not is_on_disk(nickname))


@pytest.mark.parametrize(("setting", "name"), [(None, "Fox"), (31, "Fox"), (29, "#1")])
def test_names_go_when_the_teacher_has_said_so_and_the_work_stays(
    lesson, monkeypatch, setting, name
):
    fox = lesson.join("Fox")
    fox.split()
    Class.objects.update(forget_names_after=setting)
    next_month = timezone.now() + timedelta(days=30)
    monkeypatch.setattr(timezone, "now", lambda: next_month)

    forgetting.forget_due_names()

    assert [step["author"] for step in fox.get(f"{fox.path}history/")["results"]] == [name]


def test_housekeeping_goes_on_after_a_lesson_has_vanished_under_it(monkeypatch):
    runs = []

    def tidy():
        runs.append(True)
        if len(runs) == 1:
            raise NotFound("lesson")
        threading.Event().wait()  # the thread must never touch another test's database

    monkeypatch.setattr(housekeeping, "tidy", tidy)
    monkeypatch.setattr(housekeeping, "EVERY_SECONDS", 0)
    monkeypatch.setattr(events, "listeners", [])

    housekeeping.start()

    eventually(lambda: len(runs) == 2)
