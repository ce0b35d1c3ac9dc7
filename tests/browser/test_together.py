import re

from playwright.sync_api import expect

from tests.support.tablet import Tablet


def test_three_tablets_build_one_tree(device, lesson):
    mia, ben, jo = (Tablet.seated(device, lesson, name) for name in ("Mia", "Ben", "Jo"))
    mia.ask("", "Fat", 8)

    # Different branches: all see who is where, and Jo's work in hand outlasts Ben's edit.
    jo.try_out("y", "Sugar", "12,5")
    expect(mia.node("y").locator("..").get_by_role("img", name="Jo is here")).to_be_visible()
    ben.ask("n", "Energy", 220)
    jo.expect_node("n", "Energy ≤ 220 kcal?")
    expect(jo.threshold).to_have_value("12,5")

    # The same leaf: the slower one is told who did what, and overwrites nothing unawares.
    mia.ask("y", "Salt", 1)
    jo.expect_text("Mia asked “Salt ≤ 1 g?”")
    jo.tap("Change question")
    jo.expect_text("Someone was quicker: Mia asked “Salt ≤ 1 g?”")
    jo.tap("Change question")
    for tablet in (mia, ben, jo):
        tablet.expect_node("y", "Sugar ≤ 12.5 g?")

    mia.tap("Undo")
    mia.expect_text("someone has built on it: Jo asked")
    ben.tap("Undo")
    for tablet in (mia, ben, jo):
        expect(tablet.node("ny")).to_have_count(0)
        tablet.expect_node("y", "Sugar ≤ 12.5 g?")

    # A teammate's try is in the notebook, and a removed branch leaves one at what remains.
    ben.try_out("n", "Protein", 9)
    mia.node("n").tap()
    mia.choose("Notebook")
    expect(mia.page.get_by_role("row", name=re.compile("Protein ≤.*Ben"))).to_be_visible()
    ben.node("yy").tap()
    jo.tap("Remove")
    ben.expect_text("Jo removed a question.")
    expect(ben.node("y")).to_have_attribute("aria-pressed", "true")
