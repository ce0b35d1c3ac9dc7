"""A first lesson from the link that a new server prints to the leaderboard, with a crash."""

import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.support.server import ROOT, Server
from tests.support.tablet import Tablet

PASSWORD = "a long walk in the woods"


def install_from_git(folder):
    """As a user would: pip builds the wheel from the last commit, and installs it elsewhere."""
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
    pip = [sys.executable, "-m", "pip", "--python", folder / "bin" / "python", "install", "--quiet"]
    locked = ["--no-compile", "--constraint", ROOT / "requirements.lock"]
    subprocess.run([*pip, *locked, f"git+{ROOT.as_uri()}"], check=True)
    return folder / "bin" / "treeroom"


@pytest.fixture(params=["checkout", "installed"])
def new_server(request, tmp_path):
    where = {}
    if request.param == "installed":
        # No Node on this PATH, and no checkout in the working folder.
        where = {"program": [install_from_git(tmp_path / "venv")], "cwd": tmp_path, "PATH": ""}
    with Server(tmp_path, **where) as server:
        yield server


def start_food_lesson(page):
    def press(name):
        page.get_by_role("button", name=name, exact=True).click()

    page.get_by_role("textbox").first.fill("Maths")
    page.locator("input[type=password]").fill(PASSWORD)
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Food cards").click()
    page.get_by_label("Name of the class").fill("6b")
    press("Start the lesson")
    press("Skip the vote")
    joining = page.get_by_role("region", name="Joining")
    expect(joining.get_by_role("img", name="QR code")).not_to_have_js_property("naturalWidth", 0)
    return joining.get_by_text(re.compile(r"^[A-Z\d]{6}$")).inner_text()


def test_a_class_plays_the_food_lesson(device, new_server):
    def arrive(nickname, group):
        tablet = Tablet(device("/", base_url=new_server.url))
        tablet.page.get_by_label("Your code").fill(f" {code.lower()} ")
        tablet.tap("Next")
        expect(tablet.page.get_by_role("button", name="Group")).to_have_count(8)
        tablet.page.get_by_role("button", name=group).tap()
        return tablet.join(nickname)

    def row(page, name):
        return page.get_by_role("row").filter(has_text=name).first

    teacher = device(re.search(r"http\S+welcome#\w+", new_server.log.read_text())[0])
    code = start_food_lesson(teacher)
    fox, owl, bee = arrive("Fox", "Group 1"), arrive("Owl", "Group 1"), arrive("Bee", "Group 2")

    fox.ask("", "Fat", 8)
    owl.ask("y", "Salt", 1)
    fox.expect_node("y", "Salt ≤ 1 g?")
    fox.node("y").tap()
    fox.tap("Remove")
    expect(owl.node("yy")).to_have_count(0)
    owl.ask("y", "Sugar", 9)
    bee.ask("", "Protein", 5)
    fox.expect_node("y", "Sugar ≤ 9 g?")
    fox.tap("Hand in")
    fox.tap("Hand in this tree")

    teacher.get_by_role("tab", name="Leaderboard").click()
    for name in ("Group 1", "Computer", "Always the majority"):
        expect(row(teacher, name)).to_contain_text(re.compile(r"\d+\s*of 15"))
    score = re.search(r"(\d+)\s*of 15", row(teacher, "Group 1").inner_text())[1]
    expect(owl.page.get_by_text(re.compile("of 15"))).to_have_count(0)

    new_server.kill()
    owl.expect_connection("offline")
    new_server.start()
    for tablet in (fox, owl, bee):
        tablet.expect_connection("live")
    owl.expect_node("y", "Sugar ≤ 9 g?")
    assert new_server.log.read_text().count("welcome#") == 1

    teacher.get_by_text("Collect and reveal").click()
    for name in ("Start the reveal", "Turn all"):
        teacher.get_by_role("button", name=name).click()
        teacher.get_by_role("alertdialog").get_by_role("button", name=name).click()
    for tablet in (owl, bee):
        expect(row(tablet.page, "Group 1")).to_contain_text(re.compile(rf"{score}\s*of 15"))
        expect(row(tablet.page, "Group 2")).to_be_visible()
