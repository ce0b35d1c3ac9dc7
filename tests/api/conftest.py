import json

import pytest

from classroom.reference import views
from tests.api.world import World
from tests.support.server import Server


@pytest.fixture(scope="session")
def document():
    return json.loads(views.document())


@pytest.fixture(scope="module")
def own_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server
    assert "Traceback" not in server.log.read_text(), server.log.read_text()


@pytest.fixture(scope="module")
def world(own_server):
    return World(own_server)
