"""The table of cards, on a pupil's page."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.axe import violations
from tests.support.fingers import Finger, centre, drag
from tests.support.table import Table
from tests.support.tablet import worked_example
from tests.support.waiting import eventually

SHIRTS = """name,colour,weight,sold
a,red,1,yes
b,red,2,yes
c,green,2,no
d,green,2,no
e,blue,5,yes
f,blue,6,no
g,,,no
h,red,3,yes
"""


@pytest.fixture
def foods(teacher):
    return worked_example(teacher)


@pytest.fixture
def shirts(teacher):
    source = {"dataset_id": teacher.upload(SHIRTS), "target": "sold", "test_rows": [7]}
    return teacher.start(**source, criterion="errors")


def test_a_finger_finds_the_worked_examples_errors_in_every_gap(device, foods):
    table = Table.open(device, foods, "fat_g")
    table.divider.press("Home")
    table.rest()
    asked = []
    table.page.on("request", lambda request: "/api/" in request.url and asked.append(request.url))
    xs = table.cards.evaluate_all("cards => cards.map(card => card.getBoundingClientRect().x)")
    step = xs[2] - xs[1]

    errors = []
    with Finger(table.page, centre(table.divider)) as finger:
        for gap in range(10):
            expect(table.yes).to_contain_text(f"of {gap + 1} wrong")
            errors.append(int(table.errors.inner_text()))
            finger.move(step, steps=2)

    assert errors == [5, 4, 3, 2, 3, 4, 3, 4, 3, 4]
    expect(table.divider).to_have_value("9")
    assert asked == []


def test_a_threshold_is_typed_with_a_comma_or_stepped_and_used_as_shown(device, foods):
    table = Table.open(device, foods, "fat_g")

    table.threshold.fill("4,9")
    expect(table.yes).to_contain_text("0 of 4 wrong")
    expect(table.no).to_contain_text("2 of 7 wrong")
    assert table.wrong_cards() == ["avocado", "fried egg"]

    table.control("one gap higher").tap()
    expect(table.yes).to_contain_text("1 of 5 wrong")
    table.divider.press("ArrowLeft")
    expect(table.threshold).to_have_value("8")

    table.threshold.fill("500")
    expect(table.yes).to_contain_text("5 of 11 wrong")
    table.threshold.fill("lots")
    expect(table.page.get_by_role("alert").filter(has_text="Type a number")).to_be_visible()
    expect(table.control("Add to tree")).to_be_disabled()

    table.threshold.fill("7.25")
    table.control("Add to tree").tap()
    watcher = foods.join("Bo")
    assert eventually(lambda: watcher.board()["tree"].get("threshold")) == 7.25


def test_equal_values_cross_together_and_missing_ones_show_their_side(device, shirts):
    table = Table.open(device, shirts, "weight")

    table.divider.press("Home")
    expect(table.yes).to_contain_text("0 of 1 wrong")
    expect(table.control("1 card without a value")).to_contain_text("to No")

    table.divider.press("ArrowRight")
    expect(table.threshold).to_have_value("3")
    expect(table.cards).to_have_count(6)
    table.control("1 card without a value").tap()
    expect(table.cards).to_have_count(7)


def test_categories_change_sides_by_tap_drag_and_key(device, shirts):
    table = Table.open(device, shirts, "colour")
    yes = table.page.get_by_role("group", name="Yes side").first.locator("button > b")

    table.control(re.compile("^red")).tap()
    expect(yes).to_have_text(["blue", "red"])
    expect(table.errors).to_have_text("1")

    table.rest()
    drag(table.control(re.compile("^blue")), dx=200)
    expect(yes).to_have_text(["red"])

    table.control(re.compile("^green")).press("Enter")
    expect(yes).to_have_text(["green", "red"])
    table.page.keyboard.press("Enter")
    expect(yes).to_have_text(["red"])

    assert violations(table.page) == []

    table.control("Add to tree").tap()
    watcher = shirts.join("Bo")
    assert eventually(lambda: watcher.board()["tree"].get("values")) == ["red"]


def test_the_level_of_help_decides_what_the_table_gives_away(device, teacher):
    lesson = worked_example(teacher, help_level=1)
    table = Table.open(device, lesson, "fat_g")
    table.threshold.fill("8")
    curve = table.page.get_by_role("img", name="Best: 2, for fat_g ≤ 8?")

    table.yes.get_by_role("button", name="yes").tap()
    table.no.get_by_role("button", name="no", exact=True).tap()
    table.no.get_by_role("button", name="One more").tap()
    table.control("Check").tap()
    expect(table.yes).to_contain_text("This side is right")
    expect(table.no).to_contain_text("Count the others again")
    expect(table.divider).not_to_have_attribute("aria-valuetext", re.compile("wrong"))
    assert table.wrong_cards() == []
    assert violations(table.page) == []

    table.no.get_by_role("button", name="One more").tap()
    table.control("Check").tap()
    expect(table.errors).to_have_text("2")
    assert table.wrong_cards() == ["avocado", "fried egg"]

    table.control("one gap higher").tap()
    expect(table.control("Check")).to_be_visible()
    lesson.change(help_level=2)
    expect(table.errors).to_have_text("3")
    expect(curve).to_have_count(0)
    lesson.change(help_level=3)
    expect(curve).to_be_visible()


def test_gini_and_entropy_show_their_arithmetic_on_the_cars(device, teacher):
    lesson = teacher.start(template="cars", criterion="gini", help_level=2)
    table = Table.open(device, lesson, "Automation level")
    table.page.get_by_role("radio", name="Cards").tap()

    table.control("Show the working").tap()
    gini = table.page.get_by_role("region", name="Gini").locator("dd")
    expect(gini.nth(1)).to_have_text("1 − (8/10)² − (2/10)² = 0.32")
    expect(gini.last).to_have_text("0.5 − 0.32 = 0.18")

    lesson.change(criterion="entropy")
    expect(table.errors).to_have_text("4")
    entropy = table.page.get_by_role("region", name="Entropy")
    expect(entropy.locator("dd").last).to_have_text("1 − 0.722 ≈ 0.278 bits")
    expect(entropy.get_by_role("img", name="Entropy is 0 bits")).to_be_visible()
    assert violations(table.page) == []


def test_a_teammate_sees_the_divider_before_the_finger_lifts(device, foods):
    ada, bo = (Table.open(device, foods, "fat_g", nickname=name) for name in ("Ada", "Bo"))
    line = bo.page.locator("[data-teammate=Ada]")
    before, own = line.bounding_box()["x"], bo.threshold.input_value()

    with Finger(ada.page, centre(ada.divider)) as finger:
        finger.move(120)
        eventually(lambda: line.bounding_box()["x"] > before + 80)

    expect(bo.threshold).to_have_value(own)


@pytest.mark.parametrize("size", [(1024, 768), (768, 1024), (390, 844)])
def test_forty_cards_can_be_tapped_and_a_drag_scrolls_nothing(device, lesson, size):
    table = Table.open(device, lesson, "Energy", size=size)
    expect(table.divider).to_be_in_viewport()
    table.rest()
    boxes = table.cards.evaluate_all("cards => cards.map(card => card.getBoundingClientRect())")
    assert len(boxes) == 40
    assert min(min(box["width"], box["height"]) for box in boxes) >= 44
    if size[0] > 700:
        assert max(box["bottom"] for box in boxes) <= table.divider.bounding_box()["y"]

    at, before = centre(table.divider), table.threshold.input_value()
    table.page.evaluate("addEventListener('scroll', () => window.scrolled = true, true)")
    with Finger(table.page, at) as finger:
        finger.move(dy=-120)
        finger.move(dx=60)
    expect(table.threshold).not_to_have_value(before)
    assert table.page.evaluate("window.scrolled") is None

    table.cards.first.tap()
    expect(table.page.get_by_role("definition").first).to_have_text("0 kcal")


def test_a_german_phone_shows_whole_names_the_curves_caption_and_a_square_plane(device, teacher):
    lesson = teacher.start(help_level=3)
    page = device(f"/join/{lesson.groups[0]['code']}", size=(390, 844), locale="de-DE")
    page.get_by_role("textbox").fill("Ada")
    page.get_by_role("textbox").press("Enter")
    table = Table(page)
    table.choose("Kohlenhydrate")

    assert page.locator("label").get_by_text("Kohlenhydrate").bounding_box()["height"] < 20
    label = page.get_by_role("group").get_by_text("eher nicht empfehlenswert")
    assert label.evaluate(
        "e => e.scrollWidth <= e.clientWidth && e.scrollHeight < e.clientHeight + 3"
    )

    # The first gap has the most errors, so the badge is as high as it gets.
    page.get_by_role("slider").press("Home")
    table.rest()
    caption = page.get_by_text("Falsche Karten je Lücke")
    badge = caption.locator("~ div > b")
    expect(badge).to_have_text("18")
    above = caption.bounding_box()
    assert badge.bounding_box()["y"] >= above["y"] + above["height"]

    lesson.change(step=1)
    expect(page.locator("[data-step] p")).to_be_visible()
    table.choose("Ebene")
    plane = page.locator("rect[data-box='']").bounding_box()
    assert plane["height"] > 0.9 * plane["width"]


def test_on_a_phone_the_cards_scroll_and_the_handles_arrows_step(device, lesson):
    table = Table.open(device, lesson, "Energy", size=(390, 700))
    table.rest()
    gap, top = int(table.divider.input_value()), table.cards.first.bounding_box()["y"]

    drag(table.cards.first, dy=-100)
    eventually(lambda: table.cards.first.bounding_box()["y"] < top - 50)
    expect(table.divider).to_have_value(str(gap))

    x, y = centre(table.divider)
    table.page.touchscreen.tap(x + 30, y)
    expect(table.divider).to_have_value(str(gap + 1))


@pytest.mark.parametrize(("motion", "flying"), [("no-preference", True), ("reduce", False)])
def test_cards_fly_to_their_places_unless_motion_is_reduced(device, foods, motion, flying):
    table = Table.open(device, foods, reduced_motion=motion)
    expect(table.cards).to_have_count(11)
    table.page.evaluate("""() => {
        const { animate } = Element.prototype;
        window.flights = 0;
        Element.prototype.animate = function (...how) {
            flights += "card" in this.dataset;
            return animate.apply(this, how);
        };
    }""")

    table.choose("fat_g")

    expect(table.cards.first).to_have_accessible_name(re.compile("^apple, 0.2"))
    assert table.page.evaluate("flights") == (11 if flying else 0)

    table.control("one gap higher").tap()
    expect(table.yes).to_contain_text("of 6 wrong")
    assert table.page.evaluate("flights") == (12 if flying else 0)


@pytest.mark.parametrize(
    ("template", "feature", "name", "plot"),
    [
        ("penguins", "bill_length_mm", "Bill length", "Dot plot"),
        ("food-groups", "carbohydrate_g", "Carbohydrate", "Histogram"),
    ],
)
def test_many_cards_become_a_plot_with_the_same_divider(
    device, teacher, template, feature, name, plot
):
    lesson = teacher.start(template=template, help_level=2)
    table = Table.open(device, lesson, name)
    expect(table.page.get_by_role("img", name=f"{plot} of {name}")).to_be_visible()
    before = table.threshold.input_value()

    drag(table.divider, dx=90)

    expect(table.threshold).not_to_have_value(before)
    watcher = lesson.join("Bo")
    question = {"path": "", "feature": feature, "threshold": float(table.threshold.input_value())}
    errors = watcher.post(f"{watcher.path}try/", **question)["gap"]["errors"]
    expect(table.errors).to_have_text(str(errors))
    assert violations(table.page) == []
    table.page.get_by_role("slider", name="Look at a card").press("Enter")
    table.control("Put the card back").tap()
    table.page.touchscreen.tap(*centre(table.page.get_by_role("slider", name="Look at a card")))
    expect(table.control("Put the card back")).to_be_visible()
