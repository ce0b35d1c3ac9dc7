"""A real `treeroom serve` on loopback, with a data folder of its own."""

import json
import os
import secrets
import subprocess
import sys
from pathlib import Path

import httpx
from websockets.sync.client import connect

from tests.support.api import Api
from tests.support.services import new_database
from tests.support.waiting import PATIENCE, eventually, free_port

ROOT = Path(__file__).parents[2]


class Server:
    process = None

    def __init__(self, folder, program=(sys.executable, "-m", "classroom"), cwd=ROOT, **env):
        self.folder, self.program, self.cwd = Path(folder), program, cwd
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.http = httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False)
        self.folder.mkdir(exist_ok=True)
        self.env = os.environ | {"TREEROOM_DATA": str(self.folder / "data")} | env
        self.env.pop("DJANGO_SETTINGS_MODULE", None)
        if "DATABASE_URL" in os.environ and "DATABASE_URL" not in env:
            self.env["DATABASE_URL"] = new_database(os.environ["DATABASE_URL"])
        self.log = self.folder / "server.log"

    def start(self, *options):
        command = [
            *self.program,
            "serve",
            "--host",
            "127.0.0.1",
            "--port",
            str(self.port),
            *options,
        ]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                command, cwd=self.cwd, env=self.env, stdout=log, stderr=log
            )
        eventually(self._is_ready)
        return self

    def _is_ready(self):
        assert self.process.poll() is None, self.log.read_text()
        try:
            return self.http.get("/healthz").status_code == 200
        except httpx.TransportError:
            return False

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self if self.process else self.start()

    def __exit__(self, *exception):
        self.kill()

    def run(self, *arguments, fails=False):
        """Runs a `treeroom` command on this server's data, and returns what it says."""
        command = [*self.program, *map(str, arguments)]
        done = subprocess.run(command, cwd=self.cwd, env=self.env, capture_output=True, text=True)
        assert bool(done.returncode) == fails, done.stderr
        assert "Traceback" not in done.stderr, done.stderr
        return done.stderr if fails else done.stdout

    def teacher(self, name=None):
        return Api(self.http, self.run("token", name or secrets.token_hex(4)).strip())

    def socket(self, path, caller=None, **options):
        headers = {"Authorization": f"Bearer {caller.token}"} if caller else {}
        headers |= options.pop("headers", {})
        url = f"ws://127.0.0.1:{self.port}/ws/v1/{path}"
        return Socket(
            connect(
                url, additional_headers=headers, proxy=None, max_queue=None, **options
            ).__enter__()
        )


class Socket:
    def __init__(self, connection):
        self.connection, self.received = connection, []

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.connection.close()

    def send(self, message):
        self.connection.send(json.dumps(message))

    def next(self, type=None, where=lambda message: True):
        while True:
            self.received.append(message := json.loads(self.connection.recv(PATIENCE)))
            if type in (None, message["type"]) and where(message):
                return message
