"""The table of cards, on a pupil's page."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.fingers import Finger, centre, drag
from tests.support.server import eventually

ROOT = Path(__file__).parents[2]
FOODS = (ROOT / "tests/golden/foods-11.csv").read_text()
SHIRTS = """name,colour,weight,sold
a,red,1,yes
b,red,2,yes
c,green,2,no
d,green,2,no
e,blue,5,yes
f,blue,6,no
g,,,no
"""


def start(teacher, table, target, **rules):
    """A lesson that trains on the whole table; a copy of its first card is the test."""
    rows = table.strip().splitlines()
    dataset = teacher.upload("\n".join([*rows, f"z{rows[1]}"]))
    rules = {"criterion": "errors", "test_rows": [len(rows) - 1]} | rules
    return teacher.start(dataset_id=dataset, target=target, **rules)


class Table:
    def __init__(self, device, lesson, feature=None, nickname="Ada", **options):
        self.page = page = device(f"/join/{lesson.groups[0]['code']}", **options)
        page.get_by_role("textbox").fill(nickname)
        page.keyboard.press("Enter")
        self.divider = page.get_by_role("slider", name="Divider")
        self.threshold = page.get_by_role("textbox", name="Threshold")
        self.yes, self.no = (
            page.get_by_role("group", name=f"{s} side").last for s in ("Yes", "No")
        )
        self.errors = page.get_by_role("status").filter(has_text="wrong").locator("b")
        self.cards = page.locator("[data-card]")
        if feature:
            self.sort_by(feature)

    def sort_by(self, feature):
        self.page.get_by_role("radio", name=feature, exact=True).tap()

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def rest(self):
        self.page.evaluate("Promise.allSettled(document.getAnimations().map(a => a.finished))")

    def wrong_cards(self):
        names = self.cards.evaluate_all("cards => cards.map(card => card.ariaLabel)")
        return sorted(name.split(",")[0] for name in names if name.endswith("wrong"))


@pytest.fixture
def foods(teacher):
    return start(teacher, FOODS, "recommended")


def test_a_finger_finds_the_worked_examples_errors_in_every_gap(device, foods):
    table = Table(device, foods, "fat_g")
    table.divider.press("Home")
    table.rest()
    asked = []
    table.page.on("request", lambda request: "/api/" in request.url and asked.append(request.url))
    xs = table.cards.evaluate_all("cards => cards.map(card => card.getBoundingClientRect().x)")
    step = xs[2] - xs[1]

    errors = []
    with Finger(table.page, centre(table.divider)) as finger:
        for gap in range(10):
            expect(table.divider).to_have_value(str(gap))
            errors.append(int(table.errors.inner_text()))
            finger.move(step, steps=2)

    assert errors == [5, 4, 3, 2, 3, 4, 3, 4, 3, 4]
    assert asked == []


def test_a_threshold_is_typed_with_a_comma_or_stepped_and_used_as_shown(device, foods):
    table = Table(device, foods, "fat_g")

    table.threshold.fill("4,9")
    expect(table.yes).to_contain_text("0 of 4 wrong")
    expect(table.no).to_contain_text("2 of 7 wrong")
    assert table.wrong_cards() == ["avocado", "fried egg"]

    table.button("one gap higher").tap()
    expect(table.yes).to_contain_text("1 of 5 wrong")
    table.divider.press("ArrowLeft")
    expect(table.threshold).to_have_value("8")

    table.threshold.fill("500")
    expect(table.yes).to_contain_text("5 of 11 wrong")
    table.threshold.fill("lots")
    expect(table.page.get_by_role("alert").filter(has_text="Type a number")).to_be_visible()
    expect(table.button("Add to tree")).to_be_disabled()

    table.threshold.fill("7.25")
    table.button("Add to tree").tap()
    watcher = foods.join("Bo")
    assert eventually(lambda: watcher.board()["tree"].get("threshold")) == 7.25


def test_equal_values_cross_together_and_missing_ones_show_their_side(device, teacher):
    table = Table(device, start(teacher, SHIRTS, "sold"), "weight")

    table.divider.press("Home")
    expect(table.yes).to_contain_text("0 of 1 wrong")
    expect(table.button("1 card without a value")).to_contain_text("to No")

    table.divider.press("ArrowRight")
    expect(table.threshold).to_have_value("3")
    expect(table.cards).to_have_count(6)
    table.button("1 card without a value").tap()
    expect(table.cards).to_have_count(7)


def test_categories_change_sides_by_tap_drag_and_key(device, teacher):
    lesson = start(teacher, SHIRTS, "sold")
    table = Table(device, lesson, "colour")
    yes = table.page.get_by_role("group", name="Yes side").first.locator("button > b")

    table.button(re.compile("^red")).tap()
    expect(yes).to_have_text(["blue", "red"])
    expect(table.errors).to_have_text("1")

    table.rest()
    drag(table.button(re.compile("^blue")), dx=200)
    expect(yes).to_have_text(["red"])

    table.button(re.compile("^green")).press("Enter")
    expect(yes).to_have_text(["green", "red"])
    table.page.keyboard.press("Enter")
    expect(yes).to_have_text(["red"])

    table.button("Add to tree").tap()
    watcher = lesson.join("Bo")
    assert eventually(lambda: watcher.board()["tree"].get("values")) == ["red"]


def test_the_level_of_help_decides_what_the_table_gives_away(device, teacher):
    lesson = start(teacher, FOODS, "recommended", help_level=1)
    table = Table(device, lesson, "fat_g")
    table.threshold.fill("8")
    curve = table.page.get_by_role("img", name="Best: 2, for fat_g ≤ 8?")

    table.yes.get_by_role("button", name="yes").tap()
    table.no.get_by_role("button", name="no", exact=True).tap()
    table.no.get_by_role("button", name="One more").tap()
    table.button("Check").tap()
    expect(table.yes).to_contain_text("This side is right")
    expect(table.no).to_contain_text("Count the others again")
    expect(table.divider).not_to_have_attribute("aria-valuetext", re.compile("wrong"))
    assert table.wrong_cards() == []

    table.no.get_by_role("button", name="One more").tap()
    table.button("Check").tap()
    expect(table.errors).to_have_text("2")
    assert table.wrong_cards() == ["avocado", "fried egg"]

    table.button("one gap higher").tap()
    expect(table.button("Check")).to_be_visible()
    lesson.change(help_level=2)
    expect(table.errors).to_have_text("3")
    expect(curve).to_have_count(0)
    lesson.change(help_level=3)
    expect(curve).to_be_visible()


def test_gini_and_entropy_show_their_arithmetic_on_the_cars(device, teacher):
    lesson = teacher.start(template="cars", criterion="gini", help_level=2)
    table = Table(device, lesson, "Automation level")
    table.page.get_by_role("radio", name="Cards").tap()

    table.button("Show the working").tap()
    gini = table.page.get_by_role("region", name="Gini").locator("dd")
    expect(gini.nth(1)).to_have_text("1 − (8/10)² − (2/10)² = 0.32")
    expect(gini.last).to_have_text("0.5 − 0.32 = 0.18")

    lesson.change(criterion="entropy")
    expect(table.errors).to_have_text("4")
    entropy = table.page.get_by_role("region", name="Entropy")
    expect(entropy.locator("dd").last).to_have_text("1 − 0.722 ≈ 0.278 bits")
    expect(entropy.get_by_role("img", name="Entropy is 0 bits")).to_be_visible()


def test_a_teammate_sees_the_divider_before_the_finger_lifts(device, foods):
    ada, bo = (Table(device, foods, "fat_g", nickname=name) for name in ("Ada", "Bo"))
    line = bo.page.locator("[data-teammate=Ada]")
    before, own = line.bounding_box()["x"], bo.threshold.input_value()

    with Finger(ada.page, centre(ada.divider)) as finger:
        finger.move(120)
        eventually(lambda: line.bounding_box()["x"] > before + 80)

    expect(bo.threshold).to_have_value(own)


@pytest.mark.parametrize("size", [(1024, 768), (768, 1024), (390, 844)])
def test_forty_cards_can_be_tapped_and_a_drag_scrolls_nothing(device, lesson, size):
    table = Table(device, lesson, "Energy", size=size)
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


@pytest.mark.parametrize(("motion", "flying"), [("no-preference", True), ("reduce", False)])
def test_cards_fly_to_their_places_unless_motion_is_reduced(device, foods, motion, flying):
    table = Table(device, foods, reduced_motion=motion)
    expect(table.cards).to_have_count(11)
    table.page.evaluate("""() => {
        const { animate } = Element.prototype;
        window.flights = 0;
        Element.prototype.animate = function (...how) {
            flights += "card" in this.dataset;
            return animate.apply(this, how);
        };
    }""")

    table.sort_by("fat_g")

    expect(table.cards.first).to_have_accessible_name(re.compile("^apple, 0.2"))
    assert table.page.evaluate("flights") == (11 if flying else 0)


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
    table = Table(device, lesson, name)
    expect(table.page.get_by_role("img", name=f"{plot} of {name}")).to_be_visible()
    before = table.threshold.input_value()

    drag(table.divider, dx=90)

    expect(table.threshold).not_to_have_value(before)
    watcher = lesson.join("Bo")
    question = {"path": "", "feature": feature, "threshold": float(table.threshold.input_value())}
    errors = watcher.post(f"{watcher.path}try/", **question)["gap"]["errors"]
    expect(table.errors).to_have_text(str(errors))
    if plot == "Dot plot":
        table.page.get_by_role("slider", name="Look at a card").press("Enter")
        expect(table.button("Put the card back")).to_be_visible()
