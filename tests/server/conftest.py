import pytest

from tests.support.server import Server
from tests.support.services import Postgres, Redis


@pytest.fixture
def own_server(tmp_path):
    """One that a test may kill."""
    with Server(tmp_path) as running:
        yield running


@pytest.fixture(scope="module")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(scope="module")
def redis():
    with Redis() as running:
        yield running
