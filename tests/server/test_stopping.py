import socket
import sqlite3
from contextlib import closing

from tests.support.server import Server
from tests.support.waiting import PATIENCE, eventually


def test_a_server_stops_although_a_request_is_under_way(tmp_path):
    with Server(tmp_path) as server:
        token = server.teacher().token
        address = ("127.0.0.1", server.port)

        def has_stopped_listening():
            with socket.socket() as probe:
                return probe.connect_ex(address) != 0

        database = closing(sqlite3.connect(tmp_path / "data/treeroom.sqlite3"))
        with database as lock, socket.create_connection(address) as caller:
            lock.execute("BEGIN IMMEDIATE")
            caller.sendall(
                f"POST /api/v1/classes/ HTTP/1.1\r\nHost: here\r\nAuthorization: Bearer {token}\r\n"
                'Content-Type: application/json\r\nContent-Length: 12\r\n\r\n{"name":"a"}'.encode()
            )
            server.http.get("/healthz")  # answered after the write has been taken up
            server.process.terminate()
            eventually(has_stopped_listening)

        assert server.process.wait(PATIENCE / 3) == 0
        assert "Traceback" not in server.log.read_text()
