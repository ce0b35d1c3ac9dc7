"""The three servers under test. Each seats a class and says how to speak to it."""

import json
import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from websockets.asyncio.client import connect

from tests.support.server import ROOT, Server
from tests.support.services import Redis, is_listening
from tests.support.waiting import eventually, free_port

GROUPS = 10
# Each tablet of a group keeps changing one question of the same full tree.
PATHS = ("yy", "yn", "ny")


def open_socket(url, token=None):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    options = {"proxy": None, "compression": None, "ping_interval": None, "open_timeout": 60}
    return connect(url, additional_headers=headers, max_queue=None, close_timeout=0, **options)


def plant(pupil):
    for path in ("", "y", "n", *PATHS):
        board = pupil.split(path, ("fat_g", "sugar_g", "salt_g")[len(path)], 8 - 3 * len(path))
    return board["tree"]


class Treeroom:
    name = "Treeroom"

    def __init__(self, server):
        self.server, self.teacher, self.pid = server, server.teacher(), server.process.pid
        self.lessons = []

    async def seat_class(self):
        """The wall's socket, and each group's sockets."""
        self.lessons.append(lesson := self.teacher.start(groups=GROUPS))
        url, groups = f"ws://127.0.0.1:{self.server.port}/ws/v1/", []
        for group in range(GROUPS):
            pupils = [lesson.join(path, group) for path in PATHS]
            plant(pupils[0])
            groups.append([await open_socket(url + pupil.path, pupil.token) for pupil in pupils])
        return await open_socket(url + lesson.path, self.teacher.token), groups

    def encode(self, socket, command):
        return json.dumps(command)

    async def decode(self, socket, text):
        return text


class Tutorial(Treeroom):
    name = "Channels tutorial"

    def __init__(self, process, port):
        self.pid, self.port, self.classes = process.pid, port, 0

    async def seat_class(self):
        self.classes += 1
        lesson = f"l{self.classes}"
        url = f"ws://127.0.0.1:{self.port}/{lesson}/{lesson}"
        groups = [[await open_socket(f"{url}g{g}/") for _ in PATHS] for g in range(GROUPS)]
        return await open_socket(f"{url}/"), groups


class Boardgame(Tutorial):
    """Speaks socket.io's wire format. A socket follows one match, so there is no wall."""

    name = "boardgame.io"

    async def seat_class(self):
        self.classes += 1
        matches = [f"{self.classes}-{group}" for group in range(GROUPS)]
        return None, [[await self.seat(m, str(p)) for p in range(len(PATHS))] for m in matches]

    async def seat(self, match, player):
        socket = await open_socket(
            f"ws://127.0.0.1:{self.port}/socket.io/?EIO=4&transport=websocket"
        )
        socket.seat = [match, player]
        sync = json.dumps(["sync", match, player, None, len(PATHS)])
        await socket.recv()
        for message in ("40/trees,", f"42/trees,{sync}"):
            await socket.send(message)
            await socket.recv()
        return socket

    def encode(self, socket, command):
        move = {"type": "split", "args": [command], "playerID": socket.seat[1]}
        action = {"type": "MAKE_MOVE", "payload": move}
        return "42/trees," + json.dumps(["update", action, 0, *socket.seat])

    async def decode(self, socket, text):
        if text == "2":
            await socket.send("3")
        return text


@contextmanager
def treeroom(*options, **env):
    with tempfile.TemporaryDirectory() as folder, Server(folder, **env).start(*options) as server:
        yield Treeroom(server)


def material():
    """The food lesson's cards and a full tree, for the other two."""
    with treeroom() as contender:
        lesson = contender.teacher.start()
        pupil = lesson.join("Fox")
        return json.dumps(pupil.get(f"{lesson.path}cards/")["results"]), json.dumps(plant(pupil))


@contextmanager
def running(command, port, **options):
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, **options)
    try:
        eventually(lambda: is_listening(port))
        yield process
    finally:
        process.kill()
        process.wait()


@contextmanager
def tutorial():
    (cards, tree), port = material(), free_port()
    with tempfile.TemporaryDirectory() as folder, Redis() as redis:
        env = {"CARDS": cards, "TREE": tree, "DATABASE": f"{folder}/db", "REDIS_URL": redis.url}
        daphne = [sys.executable, "-m", "daphne", "-v", "0", "-b", "127.0.0.1", "-p", str(port)]
        command = [*daphne, "tests.benchmarks.live.tutorial:application"]
        with running(command, port, cwd=ROOT, env=os.environ | env) as process:
            yield Tutorial(process, port)


@contextmanager
def boardgame():
    folder, port = Path(__file__).parent / "boardgame", free_port()
    if not (folder / "node_modules").exists():
        subprocess.run(["npm", "ci", "--ignore-scripts", "--silent"], cwd=folder, check=True)
    command = ["node", "server.cjs", str(port), *material()]
    with running(command, port, cwd=folder, env=os.environ | {"NODE_ENV": "production"}) as process:
        yield Boardgame(process, port)
