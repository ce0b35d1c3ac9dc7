"""Cutting the plane, on a pupil's page."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.axe import violations
from tests.support.fingers import centre, drag
from tests.support.table import Table
from tests.support.waiting import eventually


@pytest.fixture
def lesson(teacher):
    return teacher.start(template="pass-test", help_level=2)


@pytest.fixture
def watcher(lesson):
    return lesson.join("Bo")


def handle(table, name):
    return table.page.get_by_role("slider", name=name)


def box(table, path):
    return table.page.locator(f"rect[data-box='{path}']")


def test_a_finger_previews_the_drop_in_gini_and_then_cuts(device, lesson, watcher):
    table = Table.open(device, lesson)

    drag(handle(table, "Cut across"), dy=-50)

    question = {"feature": "practice_score", "threshold": float(table.threshold.input_value())}
    gap = watcher.post(f"{watcher.path}try/", path="", **question)["gap"]
    expect(table.page.get_by_text(f"→ {round(gap['impurity'], 3):g}")).to_be_visible()
    assert watcher.board()["revision"] == 0
    assert violations(table.page) == []

    table.button("Add to tree").tap()
    assert eventually(lambda: watcher.board()["tree"].get("threshold")) == question["threshold"]
    low, high = (box(table, path).bounding_box() for path in "yn")
    assert low["y"] > high["y"]
    assert low["width"] == high["width"]


def test_the_mouse_and_the_keys_cut_too(device, lesson):
    table = Table.open(device, lesson)
    upright = handle(table, "Upright cut")
    x, y = centre(upright)
    before = int(upright.input_value())

    table.page.mouse.move(x, y)
    table.page.mouse.down()
    table.page.mouse.move(x + 100, y - 200, steps=4)
    table.page.mouse.up()
    expect(upright).to_have_attribute("aria-valuetext", re.compile("^Revision.*wrong"))
    assert int(upright.input_value()) > before

    handle(table, "Cut across").press("ArrowUp")
    expect(table.page.locator("label", has=table.threshold)).to_contain_text("Practice score")


def test_plane_and_tree_select_each_other(device, lesson, watcher):
    watcher.split(feature="revision_hours", threshold=5)
    table = Table.open(device, lesson)
    outline = table.page.locator("[data-outline=selected]")

    table.page.touchscreen.tap(*centre(box(table, "n")))
    expect(table.page.get_by_text("Revision is more than 5").first).to_be_visible()

    table.node("y").tap()
    expected = pytest.approx(box(table, "y").bounding_box(), abs=2)
    eventually(lambda: outline.bounding_box() == expected)


def test_the_plane_takes_up_the_question_from_the_table(device, teacher):
    table = Table.open(device, teacher.start(template="food"), "Sugar")
    table.threshold.fill("12")

    table.choose("Plane")

    expect(handle(table, "Upright cut: Sugar")).to_be_attached()
    expect(table.threshold).to_have_value("12")
    table.page.get_by_label("Feature from left to right").select_option(label="Salt")
    expect(table.page.locator("label", has=table.threshold)).to_contain_text("Salt")
