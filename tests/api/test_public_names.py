"""The names that other programs rely on, used as such a program would: without our test helpers."""

import json
import subprocess
import sys
import uuid

import httpx
import numpy as np
import pytest
from websockets.sync.client import connect

import trees
from tests.support.server import ROOT, Server
from tests.support.waiting import PATIENCE

FOODS = ROOT / "tests/golden/foods-11.csv"
TEST_FOODS = "pear,57,0.1,9.8,0.4,yes\nbutter,717,81,0.1,0.9,no\ncola,42,0,10.6,0,no\n"
FAT = {"path": "", "feature": "fat_g", "threshold": 8}
ENERGY = {"path": "n", "feature": "energy_kcal", "threshold": 220}


class Program:
    def __init__(self, server, token=None):
        self.server, self.token = server, token
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    def send(self, route, body=None, **more):
        method, path = route.split()
        url = f"{self.server.url}/api/v1/{path}"
        return self.server.http.request(method, url, json=body, headers=self.headers, **more)

    def __call__(self, route, body=None, **more):
        return self.send(route, body, **more).raise_for_status().json()

    def join(self, **body):
        seat = Program(self.server)("POST join/", {"nickname": uuid.uuid4().hex} | body)
        pupil = Program(self.server, seat["token"])
        pupil.seat, pupil.group = seat, f"groups/{seat['group_id']}/"
        return pupil

    def command(self, type, **fields):
        body = {"type": type, "id": str(uuid.uuid4())} | fields
        return self.send(f"POST {self.group}commands/", body)


@pytest.fixture(scope="module")
def teacher(server):
    return Program(server, server.run("token", "Ms Stranger").strip())


@pytest.fixture(scope="module")
def start(teacher):
    class_id = teacher("POST classes/", {"name": "6b"})["id"]
    files = {"file": ("foods.csv", FOODS.read_text().rstrip() + "\n" + TEST_FOODS)}
    dataset = teacher("POST datasets/", files=files, data={"name": "Foods"})
    assert [column["name"] for column in dataset["columns"]][:2] == ["name", "energy_kcal"]

    def start(**body):
        if "template" not in body:
            body = {"dataset_id": dataset["id"], "target": "recommended"} | body
            body = body if "test_share" in body else {"test_rows": [11, 12, 13]} | body
        return teacher("POST lessons/", {"class_id": class_id, "groups": 8} | body)

    return start


def treeroom(*arguments):
    command = [sys.executable, "-m", "classroom", *map(str, arguments)]
    return json.loads(subprocess.check_output(command, cwd=ROOT))


def test_the_library():
    cards = trees.Cards.from_arrays(np.array([[1.0], [2.0], [np.nan], [9.0]]), [0, 0, 1, 1])

    for tree in (
        trees.grow(cards, criterion="gini", max_depth=8),
        trees.best_tree(cards, max_depth=3),
    ):
        assert trees.score(tree, cards).correct == 4


def test_inspect_and_grow(tmp_path):
    (gappy := tmp_path / "gappy.csv").write_text(FOODS.read_text().replace("52,0.2", "52,"))

    read = treeroom("inspect", gappy, "--json")
    grow = ("grow", FOODS, "--target", "recommended", "--json")
    greedy = treeroom(*grow, "--criterion", "errors", "--max-depth", 1)
    best = treeroom(*grow, "--best", "--max-depth", 2)

    assert [c["kind"] for c in read["columns"]] == ["name", *["number"] * 4, "category"]
    assert read["rows"][0] == ["apple", 52, None, 10.4, 0.3, "yes"]
    assert (greedy["cards"], greedy["errors"], best["errors"]) == (11, 2, 0)
    assert {"feature", "threshold", "missing", "counts", "yes", "no"} <= greedy["tree"].keys()


def test_a_backup_brings_a_lesson_to_another_server(server, teacher, start, tmp_path):
    lesson = start()
    server.run("backup", tmp_path / "backup")
    other = Server(tmp_path / "other")
    other.run("restore", tmp_path / "backup")

    with other:
        assert httpx.get(f"{other.url}/healthz", trust_env=False).status_code == 200
        assert (
            Program(other, teacher.token)(f"GET lessons/{lesson['id']}/")["code"] == lesson["code"]
        )


def test_every_named_template_starts(teacher, start):
    named = "food skiing cars go-outside apple-lemon pass-test pasta guessing-game"
    listed = {template["id"] for template in teacher("GET templates/")["results"]}

    for id in named.split():
        lesson = start(template=id)
        pupil = teacher.join(code=lesson["groups"][0]["code"])

        assert id in listed
        assert (lesson["phase"], len(lesson["groups"])) == ("building", 8)
        assert pupil(f"GET {pupil.group}board/")["revision"] == 0
        assert "results" in pupil(f"GET lessons/{lesson['id']}/cards/")
        assert "entries" in pupil(f"GET lessons/{lesson['id']}/leaderboard/")


@pytest.mark.parametrize("phase", ["labelling", "building", "revealed", "closed"])
def test_a_lesson_starts_in_the_phase_that_it_is_given(teacher, start, phase):
    lesson = start(phase=phase)
    pupil = teacher.join(code=lesson["groups"][0]["code"])
    cards = pupil(f"GET lessons/{lesson['id']}/cards/")["results"]

    assert (lesson["phase"], len(cards)) == (phase, 14 if phase == "revealed" else 11)
    assert pupil.command("split", **FAT).status_code == (
        409 if phase in ("labelling", "closed") else 200
    )


def test_a_seed_repeats_its_deal(teacher, start):
    def training(seed):
        lesson = start(test_share=0.5, seed=seed, criterion="entropy", features=["fat_g"])
        pupil = teacher.join(code=lesson["groups"][0]["code"])
        return pupil(f"GET lessons/{lesson['id']}/cards/")["results"]

    assert training(1) == training(1) != training(2)
    assert len(training(1)) == 7


def test_both_codes_lead_in(server, teacher, start):
    lesson = start()
    door = Program(server)(f"GET join/{lesson['code']}/")
    by_lesson = teacher.join(code=lesson["code"], group_id=door["groups"][1]["id"]).seat
    by_group = teacher.join(code=lesson["groups"][1]["code"]).seat

    assert door["title"]
    for seat in (by_lesson, by_group):
        assert (seat["lesson_id"], seat["group_id"]) == (lesson["id"], lesson["groups"][1]["id"])


def test_commands_over_rest(teacher, start):
    lesson = start()
    fox, owl = (teacher.join(code=lesson["groups"][0]["code"]) for _ in range(2))
    leaf = {"label": "yes", "chosen": False, "counts": {"yes": 6, "no": 5}}
    new = fox(f"GET {fox.group}board/")
    assert new == {"revision": 0, "lesson_revision": 0, "tree": leaf, "cards": 11, "errors": 5}

    assert fox.command("split", revision=0, **FAT).json()["errors"] == 2
    assert owl.command("merge", revision=0, path="").status_code == 409
    assert owl.command("split", **ENERGY).json()["errors"] == 0
    moved = fox.command("split", **FAT | {"threshold": -1}).json()["tree"]
    assert (moved["yes"]["counts"], moved["no"]["threshold"]) == ({"yes": 0, "no": 0}, 220)
    assert fox.command("label", path="y", label="no").json()["tree"]["yes"]["chosen"]
    assert not fox.command("label", path="y", label=None).json()["tree"]["yes"]["chosen"]
    assert fox.command("merge", path="").json()["tree"] == leaf
    assert fox.command("undo").json()["tree"] == moved
    assert fox.command("redo").json()["revision"] == 8

    teacher(f"PATCH lessons/{lesson['id']}/", {"paused": True})
    assert fox.command("split", **FAT).status_code == 409
    assert fox(f"GET {fox.group}board/")["lesson_revision"] == 1


def test_commands_over_the_socket(server, teacher, start):
    fox = teacher.join(code=start()["groups"][0]["code"])
    url = f"{server.url.replace('http', 'ws')}/ws/v1/{fox.group}"

    with connect(url, additional_headers=fox.headers, proxy=None) as socket:

        def answer(**command):
            socket.send(json.dumps(command))
            while (message := json.loads(socket.recv(PATIENCE)))["type"] not in (
                "board",
                "refused",
            ):
                pass
            return message

        first = json.loads(socket.recv(PATIENCE))
        board = answer(type="split", id="c1", revision=0, **FAT)
        again = answer(type="split", id="c1", revision=0, **FAT)
        reused = answer(type="merge", id="c1", path="")
        wrong = answer(type="merge", id="c2", path="nnn")

    assert (first["type"], first["revision"], first["commands"]) == ("board", 0, [])
    assert (board["revision"], board["cards"], board["errors"], board["commands"]) == (
        1,
        11,
        2,
        ["c1"],
    )
    assert again == board
    assert [(m["type"], m["id"]) for m in (reused, wrong)] == [("refused", "c1"), ("refused", "c2")]
    assert all(wrong[key] for key in ("code", "message"))


def test_the_leaderboard_sealed_and_revealed(teacher, start):
    lesson = start(groups=3, max_depth=3)
    path = f"lessons/{lesson['id']}/"
    fox, owl, _ = (teacher.join(code=group["code"]) for group in lesson["groups"])
    teacher(f"PATCH {path}", {"max_depth": 2, "criterion": "errors", "features": ["fat_g"]})
    assert "best" in [entry["kind"] for entry in fox(f"GET {path}leaderboard/")["entries"]]
    fox.command("split", **FAT)
    assert fox(f"POST {fox.group}submissions/", {})["id"]
    fat_free = {"feature": "fat_g", "threshold": 0.05, "yes": {"label": "no"}}
    tree = fat_free | {"no": fox(f"GET {fox.group}board/")["tree"]}
    assert owl(f"POST {owl.group}submissions/", {"tree": tree})["id"]

    sealed = fox(f"GET {path}leaderboard/")
    teacher(f"PATCH {path}", {"phase": "revealed"})
    entries = fox(f"GET {path}leaderboard/")["entries"]

    assert sealed["test_cards"] == 3
    assert {(e["rank"], e["test_correct"]) for e in sealed["entries"]} == {(None, None)}
    assert [e["name"] for e in sealed["entries"]] == sorted(e["name"] for e in sealed["entries"])
    figures = ("kind", "rank", "train_correct", "test_correct", "questions")
    by_group = {e["group_id"]: tuple(e[name] for name in figures) for e in entries}
    assert [by_group[group["id"]] for group in lesson["groups"]] == [
        ("group", 2, 9, 2, 1),
        ("group", 1, 9, 3, 2),
        ("group", 4, 6, 1, 0),
    ]
    ranks = {e["kind"]: e["rank"] for e in entries if not e["group_id"]}
    assert ranks == {"computer": 2, "best": None, "baseline": None}


def test_the_pages(server, start):
    for path in ("/", f"/join/{start()['code']}", "/teacher/"):
        assert "<html" in server.http.get(path).raise_for_status().text
