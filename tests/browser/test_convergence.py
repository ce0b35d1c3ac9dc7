"""Random edits, drops and reloads, through the real sync client and the real server."""

import subprocess

import pytest

from tests.support.server import ROOT
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
def harness():
    command = ["node_modules/.bin/rolldown", "src/sync/convergence.harness.ts", "-p", "browser"]
    return subprocess.run(command, cwd=ROOT / "frontend", capture_output=True, check=True).stdout


@pytest.mark.parametrize("seed", [1, 2])
def test_all_tablets_end_on_the_servers_tree(device, teacher, harness, seed):
    lesson = teacher.start(max_depth=4)
    pupils = [lesson.join(name) for name in ("Mia", "Ben", "Jo", "Ali")]
    page = device("/")
    page.route("/harness.js", lambda r: r.fulfill(body=harness, content_type="text/javascript"))
    seats = [{"token": pupil.token, "group_id": pupil.group_id} for pupil in pupils]
    play = "async (args) => { window.report = await (await import('/harness.js')).play(...args) }"
    page.evaluate(play, [seats, seed, 200])

    def at_rest():
        tablets, board = page.evaluate("report()"), pupils[0].board()
        agree = all(t["board"] and board.items() <= t["board"].items() for t in tablets)
        return agree and not any(tablet["pending"] for tablet in tablets) and tablets

    tablets = eventually(at_rest)

    # Every command was answered exactly once, and the board counts just those that were applied.
    assert [len(tablet["outcomes"]) for tablet in tablets] == [t["given"] for t in tablets]
    outcomes = [outcome for tablet in tablets for _, outcome in tablet["outcomes"]]
    assert pupils[0].board()["revision"] == outcomes.count("applied") > 10
    assert "conflict" in outcomes
