import pytest

from classroom.accounts.actions import invite_first_teacher
from tests.support.accounts import Browser


@pytest.fixture
def admin(nobody):
    return Browser(nobody).accept(invite_first_teacher(), "Ada")


@pytest.fixture
def bob(admin):
    return admin.invite("Bob")
