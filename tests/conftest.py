import httpx
import pytest
from django.contrib.contenttypes.management import create_contenttypes
from django.core.cache import cache
from django.core.wsgi import get_wsgi_application
from django.db.models.signals import post_migrate

from classroom.accounts.actions import create_token, teacher_named
from classroom.grading.computer import searcher
from tests.support.api import Api
from tests.support.server import Server
from tests.support.services import program

# Nothing reads these tables, and Django would fill them again after each test.
post_migrate.disconnect(dispatch_uid="django.contrib.auth.management.create_permissions")
post_migrate.disconnect(create_contenttypes)


def pytest_runtest_setup(item):
    for mark in item.iter_markers("needs"):
        if missing := [name for name in mark.args if not program(name)]:
            pytest.skip(f"needs {' and '.join(missing)}")


def pytest_terminal_summary(terminalreporter):
    skipped = terminalreporter.stats.get("skipped", [])
    if reasons := sorted({report.longrepr[2].removeprefix("Skipped: ") for report in skipped}):
        terminalreporter.write_line(f"Left out: {len(skipped)} tests ({'; '.join(reasons)}).")


@pytest.fixture
def nobody(transactional_db):
    """The API in this process. Transactions are real, because the writer has its own."""
    cache.clear()
    transport = httpx.WSGITransport(get_wsgi_application())
    yield Api(httpx.Client(transport=transport, base_url="http://testserver"))
    searcher.submit(lambda: None).result()  # no search may outlive the test's database


@pytest.fixture
def teacher(nobody):
    return nobody.using(create_token(teacher_named("teacher"), "test")[1])


@pytest.fixture
def colleague(nobody):
    return nobody.using(create_token(teacher_named("colleague"), "test")[1])


@pytest.fixture
def lesson(teacher):
    return teacher.start()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by all tests that do not stop it."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running
    assert "Traceback" not in running.log.read_text(), running.log.read_text()


@pytest.fixture(scope="session")
def live_teacher(server):
    return server.teacher()
