"""PostgreSQL, Redis and nginx on loopback, each with a folder of its own.

`python -m tests.support.services COMMAND…` runs a command with DATABASE_URL and REDIS_URL set.
"""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import psycopg

from tests.support.waiting import eventually, free_port


def program(name):
    # Debian keeps these off an ordinary user's PATH.
    places = [os.environ["PATH"], "/usr/sbin", *map(str, Path("/usr/lib").glob("postgresql/*/bin"))]
    return shutil.which(name, path=os.pathsep.join(places))


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Service:
    user = None
    stop_signal = signal.SIGTERM

    def __init__(self):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="treeroom-service-"))

    def start(self):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        self.process = subprocess.Popen(self.command(), cwd=self.folder, user=self.user, **quiet)
        eventually(self.is_ready)
        return self

    def is_ready(self):
        assert self.process.poll() is None
        return is_listening(self.port)

    def stop(self):
        self.process.send_signal(self.stop_signal)
        self.process.wait()

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.stop()
        shutil.rmtree(self.folder)


class Redis(Service):
    def command(self):
        return [
            program("redis-server"),
            "--bind",
            "127.0.0.1",
            "--port",
            str(self.port),
            "--save",
            "",
        ]

    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}"


class Postgres(Service):
    # It refuses to run as root.
    user = "nobody" if os.geteuid() == 0 else None
    stop_signal = signal.SIGINT

    def __init__(self, *options):
        super().__init__()
        self.options = options
        self.url = f"postgresql://treeroom@127.0.0.1:{self.port}/postgres"
        if self.user:
            shutil.chown(self.folder, self.user)
        initdb = [program("initdb"), "-D", ".", "-U", "treeroom", "-A", "trust", "-E", "UTF8", "-N"]
        subprocess.run(initdb, cwd=self.folder, user=self.user, check=True, capture_output=True)

    def command(self):
        address = ["-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        return [program("postgres"), "-D", ".", *address, *self.options]

    def is_ready(self):
        try:
            return super().is_ready() and not psycopg.connect(self.url).close()
        except psycopg.OperationalError:
            return False


def new_database(url):
    """An empty database beside the one at `url`."""
    name = f"treeroom_{secrets.token_hex(4)}"
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    return f"{url.rpartition('/')[0]}/{name}"


class Nginx(Service):
    def serve(self, site):
        """`site` is a server block. It finds a certificate for 127.0.0.1 in this folder."""
        certify = (
            "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1"
            " -keyout key.pem -out cert.pem -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
        )
        subprocess.run(certify.split(), cwd=self.folder, check=True, capture_output=True)
        self.folder.chmod(0o755)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        main = f"daemon off; pid pid; events {{}} http {{ {scratch} {site} }}"
        (self.folder / "nginx.conf").write_text(main)
        return self

    def command(self):
        return [program("nginx"), "-p", str(self.folder), "-c", "nginx.conf", "-e", "errors"]


if __name__ == "__main__":
    # No test cuts the power, and without waiting for the disk each one starts sooner.
    with Postgres("-c", "fsync=off") as postgres, Redis() as redis:
        urls = {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url}
        status = subprocess.run(sys.argv[1:], env=os.environ | urls).returncode
    sys.exit(status)
