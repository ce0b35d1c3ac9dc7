"""Every route and socket, as every kind of caller. The OpenAPI document says who may call it."""

import pytest
from websockets.exceptions import InvalidStatus

from tests.api.schemas import faults, shape
from tests.api.world import operations
from tests.support.accounts import Browser
from tests.support.api import command

POSTS_THAT_READ = {"classify", "try_question", "preview_upload", "preview_dataset"}


@pytest.fixture(scope="module")
def others(world):
    lesson = world.teacher.start()
    lesson.change(poll_card=0)
    return {
        "reader": world.nobody.using(world.token(read_only=True)["token"]),
        "colleague": world.browser.invite("Colleague"),
        "pupil": lesson.join("Outsider"),
        "projector": lesson.projector(),
    }


def cast(world, others, scene, path, reads=True, owned=True):
    """By name, each caller and the roles that it has for this request."""
    forged = f"{scene.lesson.id}.{others['projector'].token.partition('.')[2]}"
    return {
        "nobody": (world.nobody, set()),
        "a wrong token": (world.nobody.using("teacher_0"), set()),
        "a projector token for another id": (world.nobody.using(forged), set()),
        "the teacher": (world.teacher, {"teacher"}),
        "a read-only token": (others["reader"], {"teacher"} if reads else set()),
        "another teacher": (others["colleague"], set() if owned else {"teacher", "browser"}),
        "a pupil": (scene.pupil, {"pupil"}),
        "another group's pupil": (scene.neighbour, set() if "groups/{" in path else {"pupil"}),
        "another lesson's pupil": (others["pupil"], set() if owned else {"pupil"}),
        "the projector": (scene.lesson.projector(), {"projector"}),
        "another projector": (others["projector"], set()),
    }


def test_each_socket_opens_for_its_callers_only(own_server, world, others):
    scene = world.building
    for path, methods in world.document["x-sockets"].items():
        id = scene.pupil.group_id if "/groups/" in path else scene.lesson.id
        address = path.removeprefix("/ws/v1/").format(id=id)
        for name, (caller, roles) in cast(world, others, scene, path).items():
            options = {"caller": caller if caller.token else None}
            if isinstance(caller, Browser):
                cookie = f"sessionid={caller.http.cookies['sessionid']}"
                options |= {"headers": {"Cookie": cookie}, "origin": own_server.url}
            try:
                with own_server.socket(address, **options) as socket:
                    first = socket.next()
            except InvalidStatus:
                first = None

            assert bool(first) == bool(roles & {*methods["get"]["x-callers"]}), f"{path}, {name}"
            assert not first or not faults(world.document, shape("ServerMessage"), first)


def test_only_a_groups_socket_with_a_writing_token_takes_commands(own_server, world, others):
    lesson, pupil = world.building.lesson, world.building.pupil
    before = pupil.board()
    for path, caller in (
        (pupil.path, others["reader"]),
        (lesson.path, world.teacher),
        (lesson.path, lesson.projector()),
    ):
        with own_server.socket(path, caller) as socket:
            socket.send(command("merge", path=""))
            assert socket.next("refused")["code"] == "read_only"

    assert pupil.board() == before


def test_each_route_serves_its_callers_and_refuses_all_others(world, others):
    private = [world.building.lesson.id, world.building.lesson.info["class_id"], world.dataset_id]
    private += [world.thing_set["id"], world.token()["id"]]
    wrong = []

    def send(operation, name, caller, allowed):
        response = caller.request(operation.method, path, **arguments)
        status = response.status_code
        if not (response.is_success if allowed else status in (401, 403, 404)):
            wrong.append(f"{operation} as {name}: {status} {response.text[:200]}")
        elif name == "another teacher" and any(id in response.text for id in private):
            wrong.append(f"{operation} shows {name} what is not theirs")
        elif not (documented := operation.spec["responses"].get(str(status))):
            wrong.append(f"{operation} does not document {status}")
        elif response.headers.get("Content-Type") == "application/json":
            schema = documented["content"]["application/json"]["schema"] if allowed else None
            found = faults(world.document, schema or shape("Error"), response.json())
            wrong.extend(f"{operation}: {fault}" for fault in found)

    for operation in operations(world.document):
        path, arguments = world.request_for(operation)
        if operation.callers == {"anybody"}:
            send(operation, "a visitor", Browser(world.nobody), True)
            continue
        reads = operation.method == "GET" or operation.id in POSTS_THAT_READ
        owned = "{id}" in operation.path and not operation.path.startswith("templates/")
        owned |= "CLASS_ID" in str(operation.example)
        callers = cast(world, others, world.scene_for(operation), operation.path, reads, owned)
        if "teacher" not in operation.callers:
            callers["the teacher, signed in"] = world.browser, {"teacher", "browser", "admin"}
        # The refused come first, while there is still something to get at.
        allowed = {name: bool(roles & operation.callers) for name, (_, roles) in callers.items()}
        for name in sorted(callers, key=allowed.get):
            send(operation, name, callers[name][0], allowed[name])

    assert not wrong, "\n".join(wrong)
