import pytest
from playwright.sync_api import expect

from tests.support.axe import scrolls_sideways, small_targets, violations
from tests.support.tablet import Tablet, worked_example

SIZES = [(1024, 768), (768, 1024), (390, 844), (1920, 1080)]


def check(page):
    assert violations(page) == []
    assert small_targets(page) == []
    assert not scrolls_sideways(page)


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})


def test_the_workspace_is_accessible_at_every_size(device, lesson):
    ben = lesson.join("Ben")
    ben.split()
    ben.split("n", "energy_kcal", 220)
    lesson.change(message="Five more minutes", countdown=300, help_level=4)
    mia = Tablet.seated(device, lesson, "Wolfeschlegelsteinhausenberger")
    mia.try_out("n", "Sugar", 5)
    for size in SIZES:
        resize(mia.page, size)
        check(mia.page)
        expect(mia.node("n")).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("size", SIZES[::2], ids=["tablet", "phone"])
def test_every_other_screen_is_accessible(device, teacher, size):
    lesson = teacher.start(phase="labelling")
    ben = lesson.join("Ben")
    mia = Tablet(page := device("/", size, reduced_motion="reduce"))

    def check_at(text):
        mia.expect_text(text)
        check(page)

    check_at("Your code")
    page.goto(f"/join/{lesson.code}")
    check_at("Which group")
    page.get_by_role("button", name="Group 1").tap()
    check_at("Your nickname")
    mia.join("Mia")
    check_at("Card 1 of 12")

    lesson.change(phase="building")
    ben.split()
    mia.expect_node("", "Fat")
    mia.choose("Notebook")
    mia.choose("Sugar")
    check_at("Question tried")
    dialogs = {"Sentences": "True for", "Own card": "asks about", "History": "now"}
    for name, text in (dialogs | {"Hand in": "The last tree counts"}).items():
        mia.tap(name)
        expect(mia.dialog).to_contain_text(text)
        check(page)
        mia.tap("Close")

    lesson.change(paused=True)
    check_at("Eyes to the front")
    lesson.change(paused=False, phase="closed")
    check_at("This lesson is over")


def test_the_keyboard_alone_builds_the_worked_example(device, teacher):
    lesson = worked_example(teacher)
    mia = Tablet(page := device(f"/join/{lesson.groups[0]['code']}", has_touch=False))

    def reach(control, key="Tab"):
        expect(control).to_be_enabled()
        for _ in range(40):
            if control.evaluate("(control) => control === document.activeElement"):
                return
            page.keyboard.press(key)
        raise AssertionError(f"the keyboard does not reach {control}")

    def press(control, key="Tab"):
        reach(control, key)
        page.keyboard.press("Enter")

    def feature(name):
        return page.get_by_role("radio", name=name)

    reach(page.get_by_label("Your nickname"))
    page.keyboard.type("Mia\n")
    reach(feature("energy_kcal"))
    press(feature("fat_g"), "ArrowRight")
    reach(page.get_by_role("slider", name="Divider"))
    page.keyboard.press("ArrowLeft")
    expect(mia.threshold).to_have_value("8")
    press(mia.button("Add to tree"), "Shift+Tab")
    expect(mia.button("In the tree")).to_be_focused()

    expect(mia.node("n")).to_have_accessible_name("no. Leaf: no 5 × no, 2 × yes")
    press(mia.node("n"), "Shift+Tab")
    press(feature("energy_kcal"))
    reach(mia.threshold)
    page.keyboard.type("220")
    press(mia.button("Add to tree"))
    mia.expect_text("All 11 right")
    page.keyboard.press("Control+z")
    mia.expect_text("2 of 11 wrong")

    # A dialog takes the focus, shows what is being said, and gives the focus back.
    press(mia.button("Sentences"), "Shift+Tab")
    expect(mia.dialog).to_be_focused()
    lesson.join("Ben").do("merge", path="")
    expect(mia.dialog.get_by_role("log")).to_contain_text("Ben removed a question")
    page.keyboard.press("Escape")
    expect(mia.button("Sentences")).to_be_focused()

    lesson.change(paused=True)
    expect(mia.dialog).to_be_focused()
    for _ in range(3):
        page.keyboard.press("Escape")
        expect(mia.dialog).to_contain_text("Eyes to the front", use_inner_text=True)
    expect(mia.dialog).to_have_attribute("open", "")


def test_a_deep_tree_with_long_names_stays_readable_and_in_view(device, teacher):
    long = "Kohlenhydratgehalt je hundert Gramm des verzehrfertigen Lebensmittels"
    labels = ["<5 g", "Donaudampfschifffahrtsgesellschaftskapitänsmütze"]
    rows = "".join(f"{row % 19},{labels[row % 2]}\n" for row in range(40))
    table = teacher.upload(f"{long},label\n{rows}")
    lesson = teacher.start(dataset_id=table, target="label", max_depth=8)
    ben = lesson.join("Ben")
    for depth in range(8):
        ben.split("n" * depth, long, depth + 0.5)
    mia = Tablet.seated(device, lesson, "Mia", reduced_motion="reduce")
    mia.expect_text("<5 g")

    mia.node("n" * 8).tap()
    overflowing = """(nodes) => nodes.filter((node) => {
        const box = node.getBoundingClientRect();
        const text = node.children[1].getBoundingClientRect();
        return text.top < box.top || text.right > box.right || box.height < 43.5;
    }).length"""
    for size in SIZES:
        resize(mia.page, size)
        expect(mia.node("n" * 8)).to_be_in_viewport(ratio=0.99)
        assert mia.page.locator("[data-path]").evaluate_all(overflowing) == 0
        assert not scrolls_sideways(mia.page)

    resize(mia.page, SIZES[0])
    ben.do("merge", path="n")
    for path in ("", "y", "n"):
        expect(mia.node(path)).to_be_in_viewport(ratio=0.99)
