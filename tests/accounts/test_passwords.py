import pytest
from click.testing import CliRunner
from django.utils import timezone

from classroom.accounts.actions import invite_first_teacher
from classroom.accounts.models import PasswordReset
from classroom.cli import accounts
from tests.support.accounts import PASSWORD, Browser, secret_of

NEW = "seven blue umbrellas"


def test_changing_the_password_signs_out_the_other_browsers_only(nobody, admin):
    phone = Browser(nobody).sign_in("ada")

    admin.post("session/password/", current=PASSWORD, password=NEW)

    assert (admin.me["name"], phone.me) == ("Ada", None)
    old = {"name": "Ada", "password": PASSWORD}
    assert phone.refusal("POST", "session/", old) == (401, "wrong_password")
    assert phone.sign_in("Ada", NEW).me


@pytest.mark.parametrize(
    ("current", "password", "code"),
    [("a guess", NEW, "wrong_current_password"), (PASSWORD, "password", "weak_password")],
)
def test_a_refused_change_keeps_the_password(nobody, admin, current, password, code):
    body = {"current": current, "password": password}

    assert admin.refusal("POST", "session/password/", body) == (400, code)
    assert Browser(nobody).sign_in("Ada").me


def test_a_reset_link_sets_the_password_once(nobody, admin, bob):
    secret = secret_of(admin.post(f"teachers/{bob.me['id']}/reset/"))
    laptop = Browser(nobody)
    assert bob.me

    weak = {"secret": secret, "password": "short"}
    assert laptop.refusal("POST", "session/reset/", weak) == (400, "weak_password")
    assert laptop.post("session/reset/", secret=secret, password=NEW)["teacher"]["name"] == "Bob"
    assert bob.me is None
    again = {"secret": secret, "password": PASSWORD}
    assert bob.refusal("POST", "session/reset/", again) == (403, "link_used")


@pytest.mark.parametrize("cause", ["a newer link", "time", "a change of password"])
def test_a_reset_link_lapses(admin, bob, cause):
    path = f"teachers/{bob.me['id']}/reset/"
    body = {"secret": secret_of(admin.post(path)), "password": NEW}
    match cause:
        case "a newer link":
            admin.post(path)
        case "time":
            PasswordReset.objects.update(expires=timezone.now())
        case _:
            bob.post("session/password/", current=PASSWORD, password=NEW)

    assert admin.refusal("POST", "session/reset/", body) == (403, "link_used")


@pytest.fixture
def treeroom_password(monkeypatch):
    monkeypatch.setattr(accounts, "start_django", lambda: None)  # it is running already
    return lambda *arguments, typed=NEW: CliRunner().invoke(
        accounts.password, arguments, input=f"{typed}\n{typed}\n"
    )


def test_the_command_gives_a_token_s_teacher_a_password(nobody, teacher, treeroom_password):
    first_run = {"secret": invite_first_teacher(), "name": "Eve", "password": NEW}

    assert treeroom_password("Teacher").exit_code == 0

    browser = Browser(nobody).sign_in("teacher", NEW)
    assert browser.me["admin"]
    assert browser.refusal("POST", "invitations/accept/", first_run) == (403, "link_used")


def test_the_command_makes_a_second_administrator_only_when_asked(nobody, bob, treeroom_password):
    treeroom_password("Bob")
    assert bob.me is None
    assert not bob.sign_in("Bob", NEW).me["admin"]

    treeroom_password("Bob", "--admin")
    assert Browser(nobody).sign_in("Bob", NEW).me["admin"]


def test_the_command_names_what_is_wrong(admin, treeroom_password):
    unknown, weak = treeroom_password("Adda"), treeroom_password("Ada", typed="short")

    assert (unknown.exit_code, weak.exit_code) == (2, 1)
    assert "There are: Ada" in unknown.output
    assert "too short" in weak.output
    assert admin.me
