"""The nginx configuration in the docs, with a real nginx in front of a real server."""

import re
import ssl

import httpx
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.support.api import Api, command
from tests.support.server import ROOT, Server, Socket
from tests.support.services import Nginx


@pytest.mark.needs("nginx", "openssl")
def test_a_lesson_runs_through_an_https_proxy(tmp_path):
    nginx = Nginx()
    url = f"https://127.0.0.1:{nginx.port}"
    with Server(tmp_path, TREEROOM_URL=url) as server:
        site = (ROOT / "docs" / "nginx.conf").read_text()
        site = site.replace("443", f"127.0.0.1:{nginx.port}").replace(":8000", f":{server.port}")
        with nginx.serve(site.replace("/etc/ssl/treeroom", str(nginx.folder))):
            trust = ssl.create_default_context(cafile=nginx.folder / "cert.pem")
            http = httpx.Client(base_url=url, verify=trust, trust_env=False, timeout=60)
            teacher = sign_up(
                http, re.search(rf"{url}/teacher/welcome#(\w+)", server.log.read_text())
            )
            lesson = teacher.start()
            fox = lesson.join("Fox")

            def socket(path, **headers):
                address = f"wss://127.0.0.1:{nginx.port}/ws/v1/{path}"
                opened = connect(address, ssl=trust, additional_headers=headers, proxy=None)
                return Socket(opened.__enter__())

            cookie = f"sessionid={http.cookies['sessionid']}"
            with (
                socket(lesson.path, Cookie=cookie, Origin=url) as wall,
                socket(fox.path, Authorization=f"Bearer {fox.token}") as tablet,
            ):
                tablet.send(command("split", path="", feature="fat_g", threshold=8))
                assert wall.next("board")["revision"] == 1
            for origin in ({"Origin": "https://elsewhere.example"}, {}):
                with pytest.raises(InvalidStatus):
                    socket(lesson.path, Cookie=cookie, **origin)

            assert lesson.info["address"] == url
            assert all(cookie.secure for cookie in http.cookies.jar)
            assert "default-src 'self'" in http.get("/").headers["Content-Security-Policy"]


def sign_up(http, link):
    api = Api(http)
    api.get("session/")
    http.headers.update({"Origin": str(http.base_url), "X-CSRFToken": http.cookies["csrftoken"]})
    api.post(
        "invitations/accept/", secret=link[1], name="maths", password="a long walk in the woods"
    )
    http.headers["X-CSRFToken"] = http.cookies["csrftoken"]
    return api
