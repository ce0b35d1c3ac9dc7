from datetime import datetime, timedelta

import pytest
from django.utils import timezone
from websockets.exceptions import ConnectionClosed

from classroom.accounts.models import ApiToken
from tests.support.accounts import PASSWORD


def test_a_token_is_shown_once_and_stored_as_a_digest(nobody, admin):
    secret = admin.post("tokens/", name="Gradebook")["token"]

    assert nobody.using(secret).post("classes/", name="6b")
    assert [token["name"] for token in admin.get("tokens/")["results"]] == ["Gradebook"]
    assert secret not in f"{admin.get('tokens/')}{list(ApiToken.objects.values())}"


def test_a_read_only_token_changes_nothing(nobody, admin):
    made = admin.post("tokens/", name="Gradebook", read_only=True)
    reader = nobody.using(made["token"])

    assert reader.get("classes/")["count"] == 0
    assert reader.refusal("POST", "classes/", {"name": "6b"}) == (403, "read_only")
    assert reader.refusal("DELETE", f"tokens/{made['id']}/") == (403, "read_only")


def test_a_token_expires(nobody, admin):
    made = admin.post("tokens/", name="For a week", days=7)
    left = datetime.fromisoformat(made["expires"]) - timezone.now()
    assert timedelta(days=6, hours=23) < left <= timedelta(days=7)

    ApiToken.objects.update(expires=timezone.now())
    assert nobody.using(made["token"]).refusal("GET", "classes/") == (401, "invalid_token")


def test_a_token_makes_no_secret_that_would_outlive_it(nobody, admin, bob):
    program = nobody.using(admin.post("tokens/", name="Script", days=1)["token"])
    for path, body in {
        "tokens/": {"name": "For ever"},
        "invitations/": {},
        f"teachers/{bob.me['id']}/reset/": {},
        "session/password/": {"current": PASSWORD, "password": "seven blue umbrellas"},
    }.items():
        assert program.refusal("POST", path, body) == (403, "sign_in_needed")


def test_a_colleague_neither_sees_nor_revokes_a_token(admin, bob):
    made = bob.post("tokens/", name="Bob’s")

    assert admin.get("tokens/")["results"] == []
    assert admin.refusal("DELETE", f"tokens/{made['id']}/") == (404, "not_found")


def test_revoking_a_token_closes_its_sockets_and_no_others(server):
    revoked, kept = server.teacher("Revoker"), server.teacher("Revoker")
    path = kept.start().path
    with server.socket(path, revoked) as closing, server.socket(path, kept) as staying:
        kept.ok("DELETE", f"tokens/{kept.get('tokens/')['results'][-1]['id']}/")

        with pytest.raises(ConnectionClosed, match="4401"):
            closing.next("pong")
        staying.send({"type": "ping"})
        assert staying.next("pong")
    assert revoked.refusal("GET", "classes/") == (401, "invalid_token")
