import httpx
import pytest
from django.core.wsgi import get_wsgi_application

from classroom.accounts.actions import accept_invitation, invite
from classroom.accounts.signing_in import WRONG_PASSWORDS
from classroom.web.guessing import WRONG_CODES, Allowance
from tests.support.api import Api
from tests.support.waiting import free_port

PASSWORD = "a long walk in the woods"


def browser(address="127.0.0.1"):
    transport = httpx.WSGITransport(get_wsgi_application(), remote_addr=address)
    return Api(httpx.Client(transport=transport, base_url="http://school.test"))


def sign_in(api, name, password):
    api.get("session/")
    csrf = {"X-CSRFToken": api.http.cookies["csrftoken"]}
    return api.request("POST", "session/", {"name": name, "password": password}, headers=csrf)


@pytest.fixture
def accounts(nobody):
    for name in ("maths", "biology"):
        accept_invitation(invite(None)[1], name, PASSWORD)


def test_a_pupil_who_guesses_passwords_locks_no_teacher_out(accounts):
    laptop, pupil = browser(), browser()
    sign_in(laptop, "maths", PASSWORD)

    answers = [sign_in(pupil, "Maths", "guess").status_code for _ in range(WRONG_PASSWORDS + 1)]

    assert answers == [401] * WRONG_PASSWORDS + [429]
    assert sign_in(pupil, "maths", PASSWORD).status_code == 429
    assert sign_in(laptop, "maths", PASSWORD).status_code == 200
    assert sign_in(browser(), "biology", PASSWORD).status_code == 200


def test_a_stranger_who_guesses_codes_cannot_tell_a_right_one_from_a_wrong_one(lesson):
    stranger = browser("192.0.2.7")
    for guess in range(WRONG_CODES):
        stranger.refusal("GET", f"join/{guess}/")

    assert stranger.refusal("GET", f"join/{lesson.code}/") == (429, "too_many_guesses")
    assert browser("192.0.2.8").get(f"join/{lesson.code}/")["lesson_id"] == lesson.id


def test_another_site_cannot_sign_in_or_act_with_the_teachers_cookie(accounts):
    laptop = browser()
    credentials = {"name": "maths", "password": PASSWORD}
    assert laptop.refusal("POST", "session/", credentials) == (403, "csrf")

    sign_in(laptop, "maths", PASSWORD)

    assert laptop.get("classes/")["count"] == 0
    assert laptop.refusal("POST", "classes/", {"name": "6b"})[0] == 403


def test_guesses_are_still_counted_while_redis_is_away(settings):
    away = f"redis://127.0.0.1:{free_port()}"
    backend = "django.core.cache.backends.redis.RedisCache"
    settings.CACHES = {"default": {"BACKEND": backend, "LOCATION": away}}
    allowance = Allowance(2, ("while away",))

    allowance.fail()
    assert not allowance.is_used_up()
    allowance.fail()
    assert allowance.is_used_up()
