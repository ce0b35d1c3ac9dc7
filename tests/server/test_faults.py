"""Whatever happens to the server, what it has confirmed is there afterwards, once."""

import random
import resource
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count

import httpx
import pytest
from websockets.exceptions import WebSocketException

from tests.support.api import command
from tests.support.server import Server
from tests.support.waiting import eventually


class StubbornTablet:
    """Edits and hands in as fast as it can, and sends again whatever got no answer."""

    def __init__(self, server, pupil):
        self.server, self.pupil = server, pupil
        self.commands = self.submissions = 0

    def work(self, enough):
        while not enough.is_set():
            with (
                suppress(OSError, WebSocketException, httpx.TransportError),
                self.server.socket(self.pupil.path, self.pupil) as socket,
            ):
                while True:
                    self.edit(socket)
                    while self.submissions < self.commands // 10:
                        self.pupil.hand_in(tree={}, id=f"s{self.submissions}")
                        self.submissions += 1
                    if enough.is_set():
                        return
            time.sleep(0.05)

    def edit(self, socket):
        id, threshold = f"c{self.commands}", self.commands
        socket.send(command("split", id=id, path="", feature="fat_g", threshold=threshold))
        socket.next("board", lambda board: id in board["commands"])
        self.commands += 1


def test_twenty_kills_under_load_lose_nothing_and_double_nothing(own_server):
    lesson = own_server.teacher().start(groups=4)
    tablets = [StubbornTablet(own_server, lesson.join("Fox", group)) for group in range(4)]
    enough, chance = threading.Event(), random.Random(1)

    def wait_for_progress():
        goals = [tablet.commands + chance.randint(1, 10) for tablet in tablets]
        eventually(lambda: all(t.commands >= goal for t, goal in zip(tablets, goals, strict=True)))

    with ThreadPoolExecutor(len(tablets)) as pool:
        working = [pool.submit(tablet.work, enough) for tablet in tablets]
        try:
            for _ in range(20):
                wait_for_progress()
                own_server.kill()
                own_server.start()
            wait_for_progress()
        finally:
            enough.set()
        for work in working:
            work.result()

    for tablet in tablets:
        path, read = tablet.pupil.path, tablet.pupil.get
        pages = range(1, tablet.commands // 1000 + 2)
        history = [
            x for n in pages for x in read(f"{path}history/", page=n, page_size=1000)["results"]
        ]
        assert [step["tree"]["threshold"] for step in history[::-1]] == [*range(tablet.commands)]
        assert read(f"{path}submissions/")["count"] == tablet.submissions > 0


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")
def test_a_full_disk_is_a_clear_refusal_and_work_goes_on_when_there_is_room(tmp_path):
    with Server(tmp_path, DATABASE_URL="") as server:
        fox = server.teacher().start().join("Fox")
        fox.split(threshold=1)
        with server.socket(fox.path, fox) as socket:
            socket.next("view")
            # No file may grow past one byte, so every write fails as it would on a full disk.
            _, unlimited = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, -1))
            edit = command("split", path="", feature="fat_g", threshold=2)
            socket.send(edit)
            assert socket.next("refused")["code"] == "not_saved"
            assert fox.refusal("POST", f"{fox.path}submissions/", {}) == (503, "not_saved")

            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
            assert fox.board()["revision"] == 1
            socket.send(edit)
            assert socket.next("board")["commands"] == [edit["id"]]
        assert fox.get(f"{fox.path}submissions/")["count"] == 0


def test_a_submission_racing_the_reveal_is_ranked_or_late_and_never_neither(live_teacher):
    lesson = live_teacher.start(groups=8)
    pupils = [lesson.join("Fox", group) for group in range(8)]
    stump = {"feature": "fat_g", "threshold": 8, "yes": {}, "no": {}}

    with ThreadPoolExecutor(9) as pool:
        handing_in = [pool.submit(pupil.hand_in, tree=stump) for pupil in pupils[:4]]
        pool.submit(lesson.change, phase="revealed")
        handing_in += [pool.submit(pupil.hand_in, tree=stump) for pupil in pupils[4:]]

    ranked = lesson.leaderboard()
    for number, submission in zip(count(1), handing_in):
        # A late group is ranked with its board, which is a single leaf.
        assert ranked[f"Group {number}"]["questions"] == (0 if submission.result()["late"] else 1)
