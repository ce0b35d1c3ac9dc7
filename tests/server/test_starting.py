import subprocess
import sys

import pytest

from classroom.cli.server import serve
from tests.support.server import ROOT, Server
from tests.support.waiting import free_port


@pytest.mark.parametrize(
    ("options", "env", "cause"),
    [
        (["--workers", "2"], {"REDIS_URL": ""}, "REDIS_URL"),
        ([], {"REDIS_URL": f"redis://127.0.0.1:{free_port()}"}, "REDIS_URL"),
        ([], {"DATABASE_URL": "mysql://127.0.0.1/school"}, "DATABASE_URL"),
        ([], {"TREEROOM_URL": "trees.school.example"}, "TREEROOM_URL"),
        ([], {"TREEROOM_SECRET_KEY": "changeme"}, "TREEROOM_SECRET_KEY"),
    ],
)
def test_a_setting_that_cannot_work_stops_the_start_with_the_reason(tmp_path, options, env, cause):
    assert cause in Server(tmp_path, **env).run(
        "serve", "--host", "127.0.0.1", *options, fails=True
    )


@pytest.mark.parametrize(("scheme", "host"), [("https", "127.0.0.1"), ("http", "0.0.0.0")])
def test_behind_a_proxy_the_server_listens_on_loopback_unless_told(monkeypatch, scheme, host):
    monkeypatch.setenv("TREEROOM_URL", f"{scheme}://trees.school.example")

    assert serve.make_context("serve", []).params["host"] == host


def test_a_port_in_use_is_named(server, tmp_path):
    said = Server(tmp_path).run("serve", "--host", "127.0.0.1", "--port", server.port, fails=True)

    assert f"Cannot listen on 127.0.0.1:{server.port}" in said


def test_the_secret_key_is_made_once_and_it_and_the_data_are_private(server):
    key = server.folder / "data" / "secret_key"
    before = key.read_text()

    server.teacher()

    assert key.read_text() == before
    assert {file.stat().st_mode & 0o077 for file in key.parent.iterdir()} == {0}


def test_djangos_deployment_check_is_clean_behind_https(tmp_path):
    env = Server(tmp_path, TREEROOM_URL="https://trees.school.example").env
    check = [sys.executable, "manage.py", "check", "--deploy", "--fail-level", "WARNING"]

    done = subprocess.run(check, cwd=ROOT, env=env, capture_output=True, text=True)

    assert done.returncode == 0, done.stderr
