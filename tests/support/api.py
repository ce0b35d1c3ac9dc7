"""A teacher and pupils as a program would play them, in this process or against a real server."""

import secrets

import httpx


class Api:
    def __init__(self, http: httpx.Client, token=None):
        self.http, self.token = http, token

    def using(self, token):
        return Api(self.http, token)

    def request(self, method, path, json=None, **more):
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        headers |= more.pop("headers", {})
        return self.http.request(method, f"/api/v1/{path}", json=json, headers=headers, **more)

    def ok(self, method, path, json=None, **more):
        response = self.request(method, path, json, **more)
        assert response.is_success, f"{method} {path}: {response.status_code} {response.text}"
        return response.json() if response.content else None

    def refusal(self, method, path, json=None, **more):
        """The status and the code."""
        response = self.request(method, path, json, **more)
        assert response.is_error, f"{method} {path} was not refused"
        return response.status_code, response.json()["code"]

    def get(self, path, /, **params):
        return self.ok("GET", path, params=params or None)

    def post(self, path, /, **body):
        return self.ok("POST", path, body)

    def patch(self, path, /, **body):
        return self.ok("PATCH", path, body)

    def upload(self, text, name="table.csv"):
        files = {"file": (name, text.encode())}
        return self.ok("POST", "datasets/", data={"name": name}, files=files)["id"]

    def start(self, **rules):
        """The food lesson with two groups, unless told otherwise."""
        source = {} if "dataset_id" in rules else {"template": "food"}
        class_id = self.post("classes/", name="6b")["id"]
        body = {"class_id": class_id, "groups": 2} | source | rules
        return Lesson(self, self.post("lessons/", **body))


class Lesson:
    def __init__(self, teacher, info):
        self.teacher, self.info = teacher, info
        self.id, self.code, self.groups = info["id"], info["code"], info["groups"]
        self.path = f"lessons/{self.id}/"

    def join(self, nickname, group=0):
        body = {"code": self.groups[group]["code"], "nickname": nickname}
        return Pupil(self.teacher.http, self.teacher.using(None).post("join/", **body))

    def change(self, **fields):
        return self.teacher.patch(self.path, **fields)

    def projector(self):
        return self.teacher.using(self.info["projector_token"])

    def leaderboard(self, caller=None):
        """The entries by name."""
        entries = (caller or self.teacher).get(f"{self.path}leaderboard/")["entries"]
        return {entry["name"]: entry for entry in entries}


class Pupil(Api):
    def __init__(self, http, admission):
        super().__init__(http, admission["token"])
        self.id, self.group_id = admission["pupil_id"], admission["group_id"]
        self.path = f"groups/{self.group_id}/"

    def board(self):
        return self.get(f"{self.path}board/")

    def view(self):
        return self.get(f"{self.path}view/")

    def do(self, type, **fields):
        return self.ok("POST", f"{self.path}commands/", command(type, **fields))

    def cannot(self, type, **fields):
        return self.refusal("POST", f"{self.path}commands/", command(type, **fields))

    def split(self, path="", feature="fat_g", threshold=8, **fields):
        return self.do("split", path=path, feature=feature, threshold=threshold, **fields)

    def hand_in(self, **body):
        return self.post(f"{self.path}submissions/", **body)


def command(type, **fields):
    return {"type": type, "id": secrets.token_hex(6)} | fields
