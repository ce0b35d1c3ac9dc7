"""Teachers at their browsers: a session cookie in place of a token."""

import httpx

from tests.support.api import Api

PASSWORD = "a long walk in the woods"


class Browser(Api):
    """With a cookie jar of its own, on the server that `like` talks to."""

    def __init__(self, like: Api):
        transport, url = like.http._transport, like.http.base_url
        super().__init__(httpx.Client(transport=transport, base_url=url, timeout=like.http.timeout))
        self.get("session/")

    def request(self, method, path, json=None, **more):
        csrf = {"X-CSRFToken": self.http.cookies.get("csrftoken", "")}
        return super().request(method, path, json, headers=csrf, **more)

    @property
    def me(self):
        return self.get("session/")["teacher"]

    def accept(self, secret, name):
        self.post("invitations/accept/", secret=secret, name=name, password=PASSWORD)
        return self

    def sign_in(self, name, password=PASSWORD):
        self.post("session/", name=name, password=password)
        return self

    def invite(self, name):
        """The colleague's browser."""
        return Browser(self).accept(secret_of(self.post("invitations/")), name)


def secret_of(link):
    return link["url"].partition("#")[2]
