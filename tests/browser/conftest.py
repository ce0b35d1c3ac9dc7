import re

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import chromium
from tests.support.waiting import PATIENCE

PASSWORD = "a long walk in the woods"

expect.set_options(timeout=PATIENCE * 500)


@pytest.fixture(scope="package")
def browser():
    """Not for the whole session: while Playwright runs, Django refuses the database."""
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture
def device(browser, server):
    """Opens a page on a device of its own: a tablet, unless told otherwise.

    A script error or a breach of the content security policy on any page fails the test.
    """
    contexts, faults = [], []

    def watch(page):
        page.on("pageerror", lambda error: faults.append(error.stack or error.message))
        page.on("console", lambda m: "Content Security Policy" in m.text and faults.append(m.text))

    def open_page(path="/", size=(1024, 768), **options):
        viewport = {"width": size[0], "height": size[1]}
        defaults = {"base_url": server.url, "has_touch": True, "locale": "en-GB"}
        contexts.append(context := browser.new_context(viewport=viewport, **defaults | options))
        context.set_default_timeout(PATIENCE * 500)
        context.on("page", watch)
        page = context.new_page()
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture(scope="session")
def account(server):
    """The shared server's first teacher, who has a password: their API and their cookies."""
    secret = re.search(r"welcome#(\w+)", server.log.read_text())[1]
    with httpx.Client(base_url=server.url, timeout=PATIENCE, trust_env=False) as http:
        http.get("/api/v1/session/")
        body = {"secret": secret, "name": "Teacher", "password": PASSWORD}
        csrf = {"X-CSRFToken": http.cookies["csrftoken"]}
        http.post("/api/v1/invitations/accept/", json=body, headers=csrf).raise_for_status()
        return server.teacher("Teacher"), dict(http.cookies)


@pytest.fixture
def teacher(account):
    """In browser tests the teacher, and so `lesson`, are on the real server."""
    return account[0]


@pytest.fixture
def dashboard(device, account, server):
    """Opens a page on which `teacher` is signed in."""

    def open_page(path="/teacher/", **options):
        cookies = [
            {"name": name, "value": value, "domain": "127.0.0.1", "path": "/"}
            for name, value in account[1].items()
        ]
        return device(path, storage_state={"cookies": cookies}, **options)

    return open_page
