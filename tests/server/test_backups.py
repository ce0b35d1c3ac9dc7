import io
import os
import sqlite3
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from PIL import Image

from classroom.server import backups
from tests.support.api import Api
from tests.support.server import ROOT, Server
from tests.support.services import new_database
from tests.support.waiting import eventually


def everything(teacher, lesson):
    info = teacher.get(lesson.path)
    history = teacher.get(f"groups/{info['groups'][0]['id']}/history/")["results"]
    cards = teacher.get(f"{lesson.path}cards/")["results"]
    return [info[key] for key in ("created", "code", "groups", "leaderboard")], history, cards


def play(teacher):
    lesson = teacher.start()
    fox = lesson.join("Füchsin 🦊")
    fox.split()
    fox.hand_in()
    eventually(lambda: "Best tree" in lesson.leaderboard())
    return lesson, fox


def add_photo(teacher):
    Image.new("RGB", (50, 50), "green").save(file := io.BytesIO(), "PNG")
    things = f"thing-sets/{teacher.post('thing-sets/', name='Leaves')['id']}/things/"
    [oak] = teacher.post(things, name="Oak")["items"]
    files = {"file": ("oak.png", file.getvalue())}
    [oak] = teacher.ok("PUT", f"things/{oak['id']}/photo/", files=files)["items"]
    return oak["photo"].removeprefix("/api/v1/")


def test_a_backup_during_a_lesson_is_one_moment_of_it(own_server, tmp_path):
    _, fox = play(own_server.teacher())
    enough = threading.Event()

    def keep_editing():
        while not enough.is_set():
            fox.split()

    with ThreadPoolExecutor() as pool:
        pool.submit(keep_editing)
        confirmed = fox.split()["revision"]
        try:
            own_server.run("backup", tmp_path / "backup")
            refusal = own_server.run("restore", tmp_path / "backup", "--overwrite", fails=True)
        finally:
            enough.set()

    assert "Stop the server first" in refusal
    restored = Server(tmp_path / "new")
    restored.run("restore", tmp_path / "backup")
    with restored:
        again = Api(restored.http, fox.token)
        revision = again.get(f"{fox.path}board/")["revision"]
        assert again.get(f"{fox.path}history/")["count"] == revision >= confirmed


@pytest.mark.needs("postgres")
def test_a_school_moves_to_postgres_and_back_unchanged(tmp_path, postgres):
    with Server(tmp_path / "first", DATABASE_URL="") as server:
        teacher = server.teacher()
        lesson, fox = play(teacher)
        before = everything(teacher, lesson)
        address = add_photo(teacher)
        photo = teacher.request("GET", address).raise_for_status().content
    for name, url in (("second", new_database(postgres.url)), ("third", "")):
        server.run("backup", tmp_path / "backup")
        server = Server(tmp_path / name, DATABASE_URL=url)
        server.run("restore", tmp_path / "backup")
        with server:
            teacher.http = fox.http = server.http
            assert everything(teacher, lesson) == before
            assert teacher.request("GET", address).content == photo
            fox.split(threshold=9)
            before = everything(teacher, lesson)


def test_restore_overwrites_only_when_asked_and_keeps_what_it_replaced(tmp_path):
    server = Server(tmp_path)
    assert "nothing to back up" in server.run("backup", tmp_path / "backup", fails=True)
    server.teacher("first")
    server.run("backup", tmp_path / "backup")
    server.teacher("second")
    (tmp_path / "half").write_bytes((tmp_path / "backup").read_bytes()[:20_000])

    assert "--overwrite" in server.run("restore", tmp_path / "backup", fails=True)
    assert "not a whole" in server.run("restore", tmp_path / "half", "--overwrite", fails=True)
    kept = server.run("restore", tmp_path / "backup", "--overwrite").split()[-1]
    server.run("backup", tmp_path / "after")

    assert teachers_in(kept) == ["first", "second"]
    assert teachers_in(tmp_path / "after") == ["first"]


def teachers_in(file):
    with closing(sqlite3.connect(file)) as database:
        return sorted(name for (name,) in database.execute("SELECT name FROM accounts_teacher"))


def test_an_upgrade_backs_up_first_and_that_older_backup_can_be_restored(tmp_path):
    server = Server(tmp_path)
    server.teacher("first")
    assert not (tmp_path / "data" / "backups").exists()
    downgrade = [sys.executable, "manage.py", "migrate", "lessons", "0001"]
    subprocess.run(downgrade, cwd=ROOT, env=server.env, check=True, capture_output=True)

    server.teacher("second")

    [backup] = (tmp_path / "data" / "backups").iterdir()
    assert teachers_in(backup) == ["first"]
    Server(tmp_path / "new").run("restore", backup)


def test_only_the_servers_own_old_backups_are_deleted(tmp_path, settings):
    settings.DATA_DIR = tmp_path
    (folder := tmp_path / "backups").mkdir()
    for name, days in (("before-upgrade-a", 31), ("before-restore-b", 29), ("mine", 400)):
        (file := folder / f"{name}.sqlite3").touch()
        os.utime(file, (0, time.time() - days * 24 * 3600))

    backups.delete_old_asides()

    assert {file.stem for file in folder.iterdir()} == {"before-restore-b", "mine"}
