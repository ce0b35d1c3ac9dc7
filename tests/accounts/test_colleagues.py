from django.utils import timezone

from classroom.accounts.actions import invite_first_teacher
from classroom.accounts.models import Invitation
from classroom.classes.models import Class
from tests.support.accounts import PASSWORD, Browser, secret_of


def accepting(nobody, link, name="Cy"):
    body = {"secret": secret_of(link), "name": name, "password": PASSWORD}
    return Browser(nobody).refusal("POST", "invitations/accept/", body)


def test_only_the_first_teacher_is_an_administrator(admin, bob):
    assert [(t["name"], t["admin"]) for t in bob.get("teachers/")["results"]] == [
        ("Ada", True),
        ("Bob", False),
    ]
    assert invite_first_teacher() is None


def test_an_invitation_works_once_and_survives_a_taken_name(nobody, admin):
    link = admin.post("invitations/", note="Cy")

    assert accepting(nobody, link, "ADA") == (409, "name_taken")
    assert Browser(nobody).accept(secret_of(link), "Cy").me["name"] == "Cy"
    assert accepting(nobody, link, "Di") == (403, "link_used")
    assert admin.get("invitations/")["results"] == []


def test_a_withdrawn_or_expired_invitation_is_void(nobody, admin):
    withdrawn, expired = admin.post("invitations/"), admin.post("invitations/")
    admin.ok("DELETE", f"invitations/{admin.get('invitations/')['results'][0]['id']}/")
    assert accepting(nobody, withdrawn) == (403, "link_used")

    Invitation.objects.update(expires=timezone.now())
    assert accepting(nobody, expired) == (403, "link_used")


def test_an_ordinary_teacher_has_no_hold_on_another_account(admin, bob):
    ada = f"teachers/{admin.me['id']}/"
    for call in [
        ("POST", f"{ada}reset/"),
        ("PUT", f"{ada}role/", {"admin": False}),
        ("PUT", f"teachers/{bob.me['id']}/role/", {"admin": True}),
        ("DELETE", ada),
        ("POST", "invitations/", {}),
        ("GET", "invitations/"),
    ]:
        assert bob.refusal(*call) == (403, "admins_only")


def test_an_administrator_cannot_leave_the_server_without_one(admin):
    ada = f"teachers/{admin.me['id']}/"

    assert admin.refusal("PUT", f"{ada}role/", {"admin": False}) == (403, "own_account")
    assert admin.refusal("DELETE", ada) == (403, "own_account")


def test_links_lapse_when_their_maker_stops_being_an_administrator(nobody, admin, bob):
    role = f"teachers/{bob.me['id']}/role/"
    admin.ok("PUT", role, {"admin": True})
    invitation, reset = bob.post("invitations/"), bob.post(f"teachers/{admin.me['id']}/reset/")
    admin.ok("PUT", role, {"admin": False})

    assert accepting(nobody, invitation) == (403, "link_used")
    body = {"secret": secret_of(reset), "password": PASSWORD}
    assert bob.refusal("POST", "session/reset/", body) == (403, "link_used")


def test_removing_a_teacher_spares_the_classes_that_have_another(admin, bob):
    shared, _ = bob.start().info["class_id"], bob.start()
    bob.patch(f"classes/{shared}/", teacher_ids=[admin.me["id"], bob.me["id"]])

    admin.ok("DELETE", f"teachers/{bob.me['id']}/")

    assert bob.me is None
    assert [one.id for one in Class.objects.all()] == [shared]
    assert admin.get("lessons/")["count"] == 1
