"""The examples in docs/api.md run, and print what it says."""

import os
import re
import subprocess
import sys

import pytest

from tests.support.server import ROOT

BLOCKS = re.findall(r"```(\w+)\n(.*?)```", (ROOT / "docs/api.md").read_text("utf-8"), re.DOTALL)


def blocks(language):
    return [text for kind, text in BLOCKS if kind == language]


def run(command, folder, **variables):
    environment = os.environ | {"no_proxy": "127.0.0.1", "PYTHONPATH": str(ROOT)} | variables
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.needs("bash", "curl", "jq")
def test_the_walk_through(server, live_teacher, tmp_path):
    script = "\n".join(blocks("sh"))

    printed = run(
        ["bash", "-euo", "pipefail", "-c", script],
        tmp_path,
        SERVER=server.url,
        TOKEN=live_teacher.token,
    )

    assert printed == blocks("text")[0]
    assert "Fox" in (tmp_path / "grades.csv").read_text("utf-8-sig")


@pytest.mark.parametrize("fitting", [1, 2], ids=["trees", "scikit-learn"])
def test_the_notebook(server, live_teacher, tmp_path, fitting):
    lesson, cells = live_teacher.start(), blocks("python")
    script = "\n".join([cells[0], cells[fitting], cells[3]])
    script = script.replace("http://192.168.1.20:8000", server.url)

    printed = run(
        [sys.executable, "-c", script.replace("HKM4T7R", lesson.groups[0]["code"])], tmp_path
    )

    entry = lesson.leaderboard()["Group 1"]
    assert printed == f"{entry['train_correct']} of 40 training cards right\n"
    assert entry["outside"]
    assert entry["train_correct"] > 35
