import re

from playwright.sync_api import expect

from tests.support.fingers import Finger, centre
from tests.support.tablet import Tablet, worked_example


def slide_to(tablet, threshold, direction):
    """Drags the divider, a few pixels at a time, until it lies at this threshold."""
    knob = tablet.page.locator("[data-grip=knob]")
    knob.hover()  # waits until the cards have come to rest
    with Finger(tablet.page, centre(knob)) as finger:
        for _ in range(60):
            if tablet.threshold.input_value() == threshold:
                return
            finger.move(10 * direction, steps=1)
    raise AssertionError(f"the divider never reached {threshold}")


def test_a_finger_builds_the_worked_example_and_hands_it_in(device, teacher):
    lesson = worked_example(teacher)
    mia = Tablet.seated(device, lesson, "Mia")
    mia.expect_text("5 of 11 wrong")

    mia.choose("fat_g")
    slide_to(mia, "8", -1)
    mia.tap("Add to tree")
    mia.expect_text("2 of 11 wrong")
    mia.node("n").tap()
    mia.choose("energy_kcal")
    slide_to(mia, "220", -1)
    mia.tap("Add to tree")
    mia.expect_text("All 11 right")

    mia.page.get_by_role("button", name="avocado").tap()
    expect(mia.page.get_by_role("region", name="avocado")).to_contain_text("The tree says: yes")
    expect(mia.node("ny")).to_have_class(re.compile("lit"))
    expect(mia.node("nn")).not_to_have_class(re.compile("lit"))
    mia.tap("Put the card back")

    mia.tap("Sentences")
    expect(mia.dialog.get_by_role("listitem").nth(1)).to_contain_text(
        re.compile(r"If fat_g is more than 8\s*and energy_kcal is at most 220\s*then yes")
    )
    mia.tap("Close")

    mia.tap("Own card")
    mia.dialog.get_by_label("fat_g", exact=True).fill("8,5")
    expect(mia.dialog).to_contain_text("The tree asks about energy_kcal")
    mia.dialog.get_by_label("energy_kcal", exact=True).fill("300")
    expect(mia.dialog).to_contain_text("The tree says: no · 100% sure (5 of 5)")
    mia.tap("Close")

    mia.tap("Hand in")
    mia.button("Hand in this tree").dblclick()
    expect(mia.dialog).to_contain_text("Your tree is handed in")
    (submission,) = teacher.get(f"groups/{lesson.groups[0]['id']}/submissions/")["results"]
    assert (submission["tree"]["threshold"], submission["tree"]["no"]["threshold"]) == (8, 220)

    mia.tap("Done")
    mia.tap("Undo")
    mia.tap("Changed since handing in")
    expect(mia.dialog).to_contain_text("9 of 11 training cards right")
    mia.choose("The one handed in")
    expect(mia.dialog).to_contain_text("11 of 11 training cards right")


def test_a_question_changes_without_loss_and_nothing_is_removed_for_good(device, teacher):
    lesson = worked_example(teacher, max_depth=2)
    ben = lesson.join("Ben")
    ben.split()
    ben.split("n", "energy_kcal", 220)
    mia = Tablet.seated(device, lesson, "Mia")

    mia.threshold.fill("4,95")
    mia.tap("Change question")
    mia.expect_node("", "fat_g ≤ 4.95?")
    mia.expect_node("n", "energy_kcal ≤ 220?")

    mia.try_out("nn", "sugar_g", 1)
    mia.tap("No room left")
    mia.expect_text("a branch may ask 2 questions at most")
    mia.tap("Label")
    mia.dialog.get_by_role("button", name="yes").tap()
    mia.expect_text("5 of 11 wrong")
    mia.tap("Undo")
    mia.expect_text("All 11 right")
    mia.tap("Redo")
    mia.expect_text("5 of 11 wrong")

    mia.node("").tap()
    mia.tap("Remove")
    assert ben.board()["revision"] == 6
    mia.tap("Remove 2 questions")
    expect(mia.node("n")).to_have_count(0)
    mia.tap("History")
    mia.page.get_by_role("button", name="Ben asked “energy_kcal").tap()
    mia.tap("Bring back this tree")
    mia.expect_node("", "fat_g ≤ 8?")
    mia.expect_text("All 11 right")


def test_the_notebook_sets_the_cars_three_questions_side_by_side(device, teacher):
    mia = Tablet.seated(device, teacher.start(template="cars", help_level=2), "Mia")
    mia.choose("Notebook")
    features = mia.page.get_by_role("radiogroup", name="Feature").get_by_role("radio")
    for index in range(3):
        features.nth(index).tap()
    mia.page.reload()
    mia.choose("Notebook")

    trees = mia.page.get_by_role("article")
    expect(trees).to_have_count(3)
    for fact in ("Purest leaves", "Automation", "80% sure", "8 of 10", "4 mistakes"):
        expect(trees.first).to_contain_text(fact)
    trees.first.get_by_role("button", name="Add to tree").tap()
    mia.expect_text("4 of 20 wrong")


def test_the_level_of_help_changes_live(device, teacher):
    lesson = worked_example(teacher, help_level=1)
    mia = Tablet.seated(device, lesson, "Mia")
    mia.expect_node("", "11 cards")
    expect(mia.page.get_by_role("region", name="Our tree")).not_to_contain_text("wrong")
    mia.ask("", "fat_g", 8)
    mia.expect_text("First work out each side’s majority")

    no_side = mia.page.get_by_role("group", name="No side")
    mia.page.get_by_role("group", name="Yes side").get_by_role("button", name="yes").tap()
    no_side.get_by_role("button", name="no", exact=True).tap()
    no_side.get_by_label("How many are wrong?").fill("2")
    mia.tap("Check")
    mia.tap("Add to tree")
    mia.node("n").tap()
    expect(mia.button("Best question")).to_have_count(0)

    lesson.change(help_level=4)
    mia.tap("Best question")
    expect(mia.threshold).to_have_value("220")
    mia.tap("Add to tree")
    mia.expect_text("All 11 right")
