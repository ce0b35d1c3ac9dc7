"""A server with one of everything, and for each route a request that succeeds there."""

import io
import json
import random
import re
from dataclasses import dataclass
from functools import cached_property

from PIL import Image

from tests.support import games
from tests.support.accounts import PASSWORD, Browser, secret_of
from tests.support.api import Api, Lesson, Pupil

# The operations that need another lesson than one whose groups are building on the uploaded cards.
SCENES = {
    "revealed": "get_last_turn list_confusions get_results list_walks get_replay get_replay_splits",
    "plane": "get_plane deal_new_points",
    "ready": "list_own_reflections write_reflection list_reflections remove_reflection",
    "game": "get_own_computer get_record_sheet answer_for_test_card correct_wording hand_back",
    "photos": "get_photo",
}
# These end what others need, so they come last, in this order.
LAST = (
    "deal_round deal_new_points remove_reflection delete_group remove_pupil delete_lesson "
    "delete_class delete_dataset remove_photo remove_thing delete_thing_set revoke_token "
    "hand_back withdraw_invitation offer_password_reset remove_teacher"
)


@dataclass
class Operation:
    method: str
    path: str
    spec: dict

    def __str__(self):
        return f"{self.method} {self.path}"

    @property
    def id(self):
        return self.spec["operationId"]

    @property
    def callers(self):
        return set(self.spec["x-callers"])

    @property
    def content(self):
        return self.spec.get("requestBody", {}).get("content", {})

    @property
    def example(self):
        return self.content.get("application/json", {}).get("example")


def operations(document):
    """All of them, in an order in which each can succeed."""
    found = [
        Operation(method.upper(), path.removeprefix("/api/v1/"), spec)
        for path, methods in document["paths"].items()
        for method, spec in methods.items()
    ]
    places = {id: place for place, id in enumerate(LAST.split())}
    return sorted(found, key=lambda one: (places.get(one.id, -1), one.method != "GET"))


def foods(count):
    draw, lines = random.Random(1), ["name,energy_kcal,fat_g,sugar_g,salt_g,colour,recommended"]
    for number in range(count):
        fat, sugar = draw.randrange(400) / 10, draw.randrange(600) / 10
        label = "yes" if fat + sugar / 2 + draw.gauss(0, 8) < 35 else "no"
        cells = (draw.randrange(900), fat, sugar, draw.randrange(50) / 10)
        colour = draw.choice(["red", "green", "brown"])
        lines.append(",".join(map(str, (f"Food {number}", *cells, colour, label))))
    return "\n".join(lines)


def photo():
    Image.new("RGB", (64, 64), "green").save(file := io.BytesIO(), "PNG")
    return file.getvalue()


@dataclass
class Scene:
    lesson: Lesson
    pupil: Pupil
    neighbour: Pupil

    @cached_property
    def spare_group(self):
        return self.lesson.teacher.post(f"{self.lesson.path}groups/")["id"]


class World:
    def __init__(self, server, groups=2, pupils=2, cards=40):
        self.groups, self.pupils, self.cards = groups, pupils, cards
        self.nobody = Api(server.http)
        self.document = self.nobody.get("schema/")
        secret = re.search(r"welcome#(\w+)", server.log.read_text())[1]
        self.browser = Browser(self.nobody).accept(secret, "Teacher")
        self.teacher = self.nobody.using(self.token()["token"])
        self.table = foods(cards + cards * 3 // 8)
        self.dataset_id = self.teacher.upload(self.table)

    def token(self, **options):
        return self.browser.post("tokens/", name="Test", **options)

    def scene_for(self, operation):
        named = (name for name, ids in SCENES.items() if operation.id in ids.split())
        return getattr(self, next(named, "building"))

    def request_for(self, operation):
        """The path, and the arguments of `Api.request`."""
        scene = self.scene_for(operation)
        path = re.sub(
            r"{\w+}", lambda _: self.id_for(operation), operation.path.replace("{number}", "1")
        )
        if "multipart/form-data" in operation.content:
            return path, {"files": {"file": self._file_for(operation)}}
        values = {
            "CLASS_ID": lambda: scene.lesson.info["class_id"],
            "GROUP_CODE": lambda: scene.lesson.groups[0]["code"],
            "PASSWORD": lambda: PASSWORD,
            "NEW_PASSWORD": lambda: PASSWORD,
            "RESET_SECRET": lambda: secret_of(self.browser.post(f"teachers/{self.spare}/reset/")),
            "INVITATION_SECRET": lambda: secret_of(self.browser.post("invitations/")),
        }
        body = re.sub(
            r'(?<=")[A-Z_]+(?=")', lambda m: values[m[0]](), json.dumps(operation.example)
        )
        return path, {"json": json.loads(body)}

    def id_for(self, operation):
        scene, teacher = self.scene_for(operation), self.teacher
        if operation.id == "delete_group":
            return scene.spare_group
        if operation.id == "get_collection_qr":
            return self.collection["id"]
        return {
            "classes": lambda: scene.lesson.info["class_id"],
            "lessons": lambda: scene.lesson.id,
            "groups": lambda: scene.pupil.group_id,
            "pupils": lambda: scene.pupil.id,
            "join": lambda: scene.lesson.code,
            "me": lambda: "wrong",
            "reflections": lambda: self._first(teacher, f"{scene.lesson.path}reflections/")["id"],
            "templates": lambda: "food",
            "datasets": lambda: self.dataset_id,
            "collect": lambda: self.collection["code"],
            "thing-sets": lambda: self.thing_set["id"],
            "things": lambda: self.thing_set["items"][0]["id"],
            "photos": lambda: re.search(r"photos/(\w+)", str(scene.pupil.board()))[1],
            "tokens": lambda: self.token()["id"],
            "invitations": lambda: self._first(self.browser, "invitations/")["id"],
            "teachers": lambda: self.spare,
        }[operation.path.partition("/")[0]]()

    def _first(self, caller, path):
        return caller.get(path)["results"][0]

    def _file_for(self, operation):
        if operation.id == "set_photo":
            return "leaf.png", photo()
        if operation.id == "import_lesson":
            path = f"{self.building.lesson.path}reports/lesson/"
            return "lesson.json", self.teacher.request("GET", path).content
        if operation.id == "import_roster":
            rows = "".join(f"{n % self.groups + 1},Child {n}\n" for n in range(self.pupils // 2))
            return "roster.csv", f"Group,Name\n{rows}".encode()
        return "foods.csv", self.table.encode()

    def seated(self, work, **rules):
        lesson = self.teacher.start(groups=self.groups, **rules)
        pupils = [lesson.join(f"Pupil {n}", n % self.groups) for n in range(self.pupils)]
        for number, pupil in enumerate(pupils[: self.groups]):
            work(pupil, number)
        return Scene(lesson, *pupils[:2])

    def _on_uploaded_cards(self):
        def work(pupil, number):
            pupil.split(threshold=10 + number / 4)
            pupil.split("n", "sugar_g", 20)
            pupil.split("ny", "fat_g", 25)
            pupil.hand_in()

        test_rows = list(range(self.cards, self.cards + self.cards * 3 // 8))
        material = {"dataset_id": self.dataset_id, "target": "recommended", "test_rows": test_rows}
        return self.seated(work, **material, help_level=4)

    @cached_property
    def building(self):
        scene = self._on_uploaded_cards()
        scene.lesson.change(poll_card=0)
        return scene

    @cached_property
    def revealed(self):
        scene = self._on_uploaded_cards()
        scene.lesson.change(phase="revealed")
        return scene

    @cached_property
    def ready(self):
        answer = {"text": "The avocado.", "version": 1}
        scene = self.seated(lambda pupil, _: pupil.ok("PUT", "me/reflections/wrong/", answer))
        scene.lesson.change(poll_card=0)
        return scene

    @cached_property
    def plane(self):
        scene = self.seated(lambda *_: None, template="go-outside")
        scene.lesson.change(phase="revealed")
        return scene

    @cached_property
    def game(self):
        def work(pupil, _):
            games.build(pupil, {"": "Is it a tube?"})
            pupil.hand_in()

        return self.seated(work, template="pasta")

    @cached_property
    def photos(self):
        return self.seated(lambda *_: None, template="pasta", thing_set_id=self.thing_set["id"])

    @cached_property
    def thing_set(self):
        path = f"thing-sets/{self.teacher.post('thing-sets/', name='Trees')['id']}/things/"
        self.teacher.post(path, name="Oak")
        first = self.teacher.post(path, name="Ash")["items"][0]["id"]
        return self.teacher.ok("PUT", f"things/{first}/photo/", files={"file": photo()})

    @cached_property
    def collection(self):
        example = self.document["paths"]["/api/v1/collections/"]["post"]
        return self.teacher.post("collections/", **Operation("POST", "", example).example)

    @cached_property
    def spare(self):
        """The id of a teacher whom the administrator may reset and remove."""
        return self.browser.invite("Spare").me["id"]
