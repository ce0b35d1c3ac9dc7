"""Ready lessons, each taught from the dashboard until it has made its point."""

import re

from playwright.sync_api import expect

from tests.support.axe import violations
from tests.support.tablet import Tablet


def press(page, *names):
    """Buttons in turn; while a dialog is open, its own."""
    for name in names:
        page.get_by_role("button", name=name, exact=True).last.tap()


def hand_in(tablet):
    press(tablet.page, "Hand in", "Hand in this tree", "Done")


def reveal(desk):
    for name in ("Start the reveal", "Turn all"):
        press(desk, name)
        desk.get_by_role("alertdialog").get_by_role("button", name=name).tap()


def row(page, text):
    return page.get_by_role("row").filter(has_text=text)


def test_skiing_leaves_the_album_unused_and_lets_perfect_trees_fail(teacher, dashboard, device):
    lesson = teacher.start(template="skiing", groups=3)
    desk = dashboard(f"/teacher/lessons/{lesson.id}")
    ada = Tablet.seated(device, lesson, "Ada")
    others = [lesson.join("Bo", group=1), lesson.join("Cy", group=2)]

    ada.choose("Enough snow")
    ada.page.get_by_role("button", name=re.compile("working")).tap()
    working = ada.page.get_by_role("region", name="Entropy")
    expect(working).to_contain_text("0.993 − 0.673 ≈ 0.32")
    expect(working.get_by_role("img")).to_be_visible()

    press(desk, "Next step")
    ada.expect_text("Compare the features")
    for feature in ("New pop album", "Healthy", "Football Sunday", "Other plans"):
        ada.choose(feature)
    expect(row(ada.page, "?")).to_contain_text(["0.32", "0.178", "0.145", "0.134", "0.001"])

    press(desk, "Next step")
    ada.expect_text("Build the tree")
    tree = {"": "Enough snow", "y": "Healthy", "yy": "Other plans", "yyn": "Football Sunday"}
    for path, feature in tree.items():
        ada.node(path).tap()
        ada.choose(feature)
        ada.tap("Add to tree")
        ada.expect_node(path, feature)
    expect(desk.get_by_role("button", name="Next step")).to_be_disabled()
    hand_in(ada)
    for pupil in others:
        pupil.hand_in()
    reveal(desk)
    ada.expect_text("50 of 50 test cards right")
    ada.choose("Compare")
    expect(row(ada.page, "Enough snow")).to_contain_text("32%32%")
    ada.expect_text(re.compile("(Neither|never).*New pop album"))

    press(desk, "New round: Other days", "Deal the round")
    ada.expect_text("4/4")
    reveal(desk)
    expect(row(ada.page, "Group 1")).to_contain_text(re.compile(r"year50\sof 50.*100\sof 100"))
    for sample in ("Summer only", "A ski patroller’s winter"):
        for name in ("Group", "Computer"):
            failed = re.compile(r"\D[1-3]\d\sof 50.*100\sof 100")
            expect(row(ada.page, sample).filter(has_text=name)).to_contain_text(failed)


def test_cars_sets_three_trees_side_by_side_and_tries_a_new_car(teacher, dashboard, device):
    lesson = teacher.start(template="cars", groups=1)
    desk = dashboard(f"/teacher/lessons/{lesson.id}")
    ada = Tablet.seated(device, lesson, "Ada")

    press(desk, "Next step")
    ada.expect_text("One question per feature")
    ada.choose("Fuel economy")
    ada.choose("Automation level")
    ada.try_out("", "Price", 15)
    ada.threshold.press("Enter")
    press(desk, "Next step")
    trees = ada.page.get_by_role("article")
    expect(trees).to_contain_text(["Automation level is L1?", "Price ≤ 15 lakh?", "Fuel economy"])
    expect(trees).to_contain_text(["Purest leaves", "67% sure8 of 12", "60% sure"])
    expect(trees).to_contain_text(["Gini 0.32", "Gini 0.417", "Gini 0.48"])

    press(desk, "Next step")
    ada.expect_text("It costs 18 lakh")
    ada.page.get_by_role("textbox", name="Price").fill("18")
    ada.page.get_by_role("combobox", name="Fuel economy").select_option("high")
    ada.page.get_by_role("combobox", name="Automation level").select_option("L1")
    verdicts = ["not luxury 80% sure", ": luxury 67% sure", "not luxury 60% sure"]
    expect(trees.get_by_role("status")).to_contain_text(verdicts)
    assert violations(ada.page) == []

    trees.first.get_by_role("button", name="Add to tree").tap()
    ada.expect_node("", "Automation level")
    hand_in(ada)
    reveal(desk)
    ada.expect_text("8 of 10 test cards right")


def test_two_cuts_beat_the_deep_computer_and_the_rule_shows_why(teacher, dashboard, device):
    lesson = teacher.start(template="apple-lemon", groups=1)
    desk = dashboard(f"/teacher/lessons/{lesson.id}")
    wall = device(f"/projector/{lesson.id}#{lesson.info['projector_token']}", size=(1920, 1080))
    ada = Tablet.seated(device, lesson, "Ada")

    for path, threshold in (("", "170"), ("y", "60")):
        ada.node(path).tap()
        ada.tap("Best question")
        expect(ada.threshold).to_have_value(threshold)
        ada.tap("Add to tree")
        ada.expect_node(path, threshold)
    ada.node("n").tap()
    press(ada.page, "Best question", "Add to tree")
    ada.node("ny").tap()
    ada.tap("Merge")
    expect(ada.node("ny")).to_have_count(0)
    press(desk, "Next step")
    expect(wall.get_by_role("img", name="140 cards by Mass").locator("rect")).to_have_count(3)
    hand_in(ada)
    reveal(desk)
    ada.expect_text("52 of 60 test cards right")
    expect(row(ada.page, re.compile("Computer"))).to_contain_text(
        re.compile(r"38\sof 60139\sof 140")
    )

    ada.choose("Rule and depth")
    press(desk, "Show rule and depth")
    for controls, screen in ((ada.page, ada.page), (desk, wall)):
        for depth, score in ((2, "Test: 52 of 60"), (8, "Test: 38 of 60")):
            controls.get_by_role("slider", name="Greatest depth").fill(str(depth))
            expect(screen.get_by_text(score)).to_be_visible()
        controls.locator("label", has_text=re.compile("^Hidden rule")).tap()
        expect(screen.get_by_text("hidden rule", exact=True)).to_be_visible()
    assert violations(ada.page) == []

    press(desk, "New data")
    desk.get_by_role("slider", name="Points").fill("100")
    desk.get_by_role("slider", name="Noise").fill("0")
    press(desk, "Deal new data")
    ada.expect_text("All 70 right")
    expect(wall.get_by_text("hidden rule", exact=True)).to_have_count(0)


def test_a_wrong_card_without_a_picture_shows_what_the_tree_asked(teacher, dashboard, device):
    lesson = teacher.start(template="penguins", groups=1)
    ada = Tablet.seated(device, lesson, "Ada")
    ada.ask("", "Flipper length", 206)
    ada.expect_node("", "206")
    hand_in(ada)
    reveal(dashboard(f"/teacher/lessons/{lesson.id}"))
    ada.choose("Mistakes")
    card = ada.page.get_by_role("button", name=re.compile(r"^Card \d+")).first
    expect(card).to_contain_text(re.compile(r"Flipper length\d+\smm"))
