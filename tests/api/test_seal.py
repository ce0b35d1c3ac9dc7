"""Nothing that reaches a pupil or the projector tells of a test card that is face down."""

import json
import re
from contextlib import ExitStack

import pytest

from tests.api.world import operations
from tests.support import games
from tests.support.printouts import Printout
from tests.support.waiting import eventually

TRAINING = """name,fat_g,sugar_g,colour,recommended
Apple,0.2,10,green,yes
Crisps,34,0.5,brown,no
Lentils,1.6,1.1,brown,yes
Chocolate,30,56,brown,no
Avocado,13,0.7,green,yes
Pizza,11.5,3.6,red,no
Tomato,0.2,2.6,red,yes
Cola,0,11,brown,no
Pepper,0.3,4.2,green,yes
Salami,33,0.3,red,no
"""
TURNED_FIRST = "Turnip,0.1,3.8,green,yes\n"
# The same number of cards, but nothing else in common: the tree gets one set right, one wrong.
MARKED = "Zzname,77771,0.077772,zzcolour,zzlabel\nZzfood,0.077773,77774,aazzcolour,aazzlabel\n"
PLAIN = "Pear,0.1,10,green,yes\nBacon,42,0,red,no\n"
MARKER = re.compile(r"zzname|zzfood|zzcolour|zzlabel|7777[1-4]\b", re.IGNORECASE)

# What differs between any two lessons.
ACCIDENTS = [
    r"\b[0-9a-f]{16}\b",
    r"pupil_\w{48}",
    r"\b[CDFHJKMNPRTWXY3479]{6,7}\b",
    r"\d{4}-\d\d-\d\dT[\d:.]+Z",
    r"base64,[\w+/=]+",
    r'"since":[\d.]+',
]


def without_accidents(text):
    return re.sub("|".join(ACCIDENTS), "…", text)


def variants(operation):
    """No query, then each value of each parameter that has few."""
    yield {}
    for parameter in operation.spec.get("parameters", []):
        name, schema = parameter["name"], parameter["schema"]
        values = [True, False] if schema.get("type") == "boolean" else schema.get("enum", [])
        values = {"tree": ["submission", "computer", "best"], "path": ["n"]}.get(name, values)
        yield from ({name: value} for value in values if value != schema.get("default"))


class Classroom:
    """A lesson, and all that its class can get out of the server."""

    dataset_id = "none"

    def __init__(self, server, document, lesson, sockets):
        self.document, self.lesson, self.pupil = document, lesson, lesson.join("Fox")
        self.callers = {"pupil": self.pupil, "projector": lesson.projector()}
        self.sockets = [
            sockets.enter_context(server.socket(self.pupil.path, self.pupil)),
            sockets.enter_context(server.socket(lesson.path, lesson.projector())),
        ]

    def answers(self, cards):
        """By request. `cards` are the ids to ask about wherever a route takes one."""
        found = {}
        for name, caller in self.callers.items():
            for method, path, body, query in self._requests(cards):
                response = caller.request(method, path, body, params=query)
                is_pdf = response.content.startswith(b"%PDF")
                text = Printout(response.content).text if is_pdf else response.text
                if path.endswith("/qr/"):
                    text = ""  # a picture of the lesson's code
                key = without_accidents(f"{name} {method} {path} {query} {body}")
                file = response.headers.get("Content-Disposition", "")
                found[key] = without_accidents(f"{response.status_code} {file} {text}")
        return found

    def _requests(self, cards):
        lesson, group = self.lesson, self.pupil.path
        ids = {"groups": self.pupil.group_id, "join": lesson.code, "pupils": self.pupil.id}
        ids |= {"classes": lesson.info["class_id"], "datasets": self.dataset_id}
        for operation in operations(self.document):
            area = operation.path.partition("/")[0]
            if operation.callers == {"anybody"} and operation.id != "look_up_code":
                continue  # the others know of no lesson
            path = re.sub(r"{\w+}", ids.get(area, lesson.id), operation.path)
            for query in variants(operation):
                yield operation.method, path, operation.example, query
        for card in cards:
            yield "POST", f"{group}classify/", {"card_ids": [card]}, {}
            yield "POST", "me/ballot/", {"card_id": card, "label": "yes"}, {}
            yield "POST", f"{group}commands/", {"type": "adopt", "id": "a", "card": card}, {}
        for tree in ("submission", "computer", "best"):
            yield "POST", f"{group}classify/", {"tree": tree, "cards": [{}]}, {}

    def heard(self):
        """All that the sockets have sent, up to the lesson as it stands."""
        revision = self.lesson.change()["revision"]
        self.sockets[0].next("view", lambda view: view["lesson"]["revision"] >= revision)
        for socket in self.sockets:
            socket.send({"type": "ping"})
            socket.next("pong")
        return json.dumps([socket.received for socket in self.sockets])

    def last_heard(self, type):
        messages = [message for message in self.sockets[0].received if message["type"] == type]
        return without_accidents(json.dumps(messages[-1]))


@pytest.fixture
def classroom(server, document):
    with ExitStack() as sockets:
        yield lambda lesson: Classroom(server, document, lesson, sockets)


@pytest.fixture
def twins(live_teacher, classroom):
    def start(test_cards):
        dataset_id = live_teacher.upload(TRAINING + TURNED_FIRST + test_cards)
        lesson = live_teacher.start(
            dataset_id=dataset_id, target="recommended", test_rows=[10, 11, 12], help_level=4
        )
        room = classroom(lesson)
        room.dataset_id = dataset_id
        return room

    return start(MARKED), start(PLAIN)


def leaks(answers, marker=MARKER):
    return [request for request, answer in answers.items() if marker.search(answer)]


def probe(room):
    """Guesses at the sealed values, which must be answered like any other guess."""
    question = {"path": "", "feature": "colour", "values": ["zzcolour"]}
    tried = room.pupil.request("POST", f"{room.pupil.path}try/", question)
    outside = room.pupil.request(
        "POST", f"{room.pupil.path}submissions/", {"tree": {"label": "zzlabel"}}
    )
    return tried.text, outside.text, room.pupil.cannot("label", path="y", label="zzlabel")


def test_lessons_that_differ_in_sealed_cards_only_look_the_same_to_the_class(twins):
    def look(room, change):
        change(room.lesson)
        eventually(lambda: "Best tree" in room.lesson.leaderboard())
        answers, heard = room.answers(cards=[10, 11, 12]), room.heard()
        assert not leaks(answers)
        assert not MARKER.search(heard)
        return answers | {type: room.last_heard(type) for type in ("board", "view")}, probe(room)

    for turned, change in (
        (False, lambda lesson: lesson.change(phase="labelling")),
        (False, lambda lesson: lesson.change(phase="building", stage={"screen": "computer"})),
        (True, lambda lesson: lesson.change(phase="revealed", turned=1)),
        (False, lambda lesson: lesson.teacher.post(f"{lesson.path}rounds/", seed=1)),
    ):
        (marked, guesses), (plain, other_guesses) = (look(room, change) for room in twins)

        assert marked == plain
        assert guesses == other_guesses
        assert bool(leaks(marked, re.compile("Turnip"))) == turned


def test_live_scores_show_no_card_and_the_reveal_shows_all(twins):
    room, _ = twins
    room.lesson.change(live_scores=True)
    assert not leaks(room.answers(cards=[10, 11, 12]))
    assert not MARKER.search(room.heard())

    room.lesson.change(phase="revealed")
    assert leaks(room.answers(cards=[]))


def test_a_game_keeps_the_names_of_its_test_cards_until_each_is_turned(live_teacher, classroom):
    room = classroom(live_teacher.start(template="pasta"))
    first, later = re.compile("mezzaluna", re.I), re.compile("mafaldine|calamarata", re.I)
    test_cards = live_teacher.get(f"{room.lesson.path}cards/", set="test")["results"]
    pictures = re.compile("|".join(card["picture"] for card in test_cards))
    games.build(room.pupil, {"": "Is it a tube?"})

    before = room.answers(cards=range(10, 16))
    room.pupil.hand_in()
    games.observe_all(room.pupil)
    handed_in = room.answers(cards=range(10, 16))
    heard = room.heard()
    room.lesson.change(phase="revealed", turned=1)
    turned = room.answers(cards=range(10, 16))

    assert not leaks(before, pictures)
    assert leaks(handed_in, pictures)
    for sealed in (before, handed_in, {"sockets": heard}):
        assert not leaks(sealed, first) + leaks(sealed, later)
        assert not leaks(sealed, re.compile(r'"verdict": ?"|"test_correct": ?\d'))
    assert leaks(turned, first)
    assert not leaks(turned | {"sockets": room.heard()}, later)
