import json
from dataclasses import dataclass
from http.client import HTTPConnection
from typing import Any


class Refused(Exception):
    def __init__(self, status: int, code: str) -> None:
        super().__init__(f"{status} {code}")
        self.status, self.code = status, code


@dataclass(frozen=True)
class Client:
    host: str
    port: int
    token: str = ""

    def __call__(self, method: str, path: str, /, **body: Any) -> Any:
        headers = {"Content-Type": "application/json"}
        if self.token:
            headers["Authorization"] = f"Bearer {self.token}"
        connection = HTTPConnection(self.host, self.port, timeout=60)
        try:
            sent = None if method == "GET" else json.dumps(body)
            connection.request(method, f"/api/v1/{path}", sent, headers)
            response = connection.getresponse()
            answer = json.loads(response.read() or "null")
        finally:
            connection.close()
        if response.status >= 400:
            raise Refused(response.status, answer["code"])
        return answer
