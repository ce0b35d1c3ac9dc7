import re

from playwright.sync_api import expect

from tests.support.axe import scrolls_sideways, violations
from tests.support.fingers import drag


def scores(page):
    """The training and the test points that the tree gets right, of how many."""
    return page.get_by_role("status").filter(has_text="Training:")


def right(page):
    return [int(part) for part in re.findall(r"(\d+) of", scores(page).inner_text())]


def test_depth_redraws_everything_without_the_server_and_shows_overfitting(device):
    page = device("/")
    page.get_by_role("link", name="Try it on your own").tap()
    depth = page.get_by_role("slider", name="Greatest depth")
    depth.wait_for()
    page.context.set_offline(True)

    results = {}
    for level in (1, 4, 8):
        depth.fill(str(level))
        results[level] = training, _ = right(page)
        expect(page.get_by_role("figure")).to_contain_text(f"Training {training / 140:.0%}")

    assert results[1][0] < results[4][0] < results[8][0]
    assert results[1][1] < results[4][1] > results[8][1]
    assert page.evaluate("localStorage.length + sessionStorage.length") == 0
    assert page.context.cookies() == []


def test_every_control_changes_what_it_names(device):
    page = device("/playground/", size=(768, 1024))
    tree = page.get_by_role("group", name="The computer’s tree")

    page.get_by_role("radio", name="Apple or lemon?").tap()
    page.get_by_role("slider", name="Points").fill("100")
    expect(page.get_by_role("img", name="70 cards by Mass and Redness")).to_be_visible()
    for switch, legend in [
        ("Test data", "test card"),
        ("Hidden rule", "hidden rule"),
        ("Swapped points", "label swapped by noise"),
    ]:
        expect(page.get_by_text(legend, exact=True)).to_have_count(0)
        page.locator("label", has_text=switch).tap()
        expect(page.get_by_text(legend, exact=True)).to_be_visible()
    page.get_by_role("slider", name="Noise").fill("0")
    expect(scores(page)).to_contain_text("Training: 70 of 70")
    with page.expect_response(re.compile("criterion=entropy")):
        page.get_by_role("radio", name="Entropy").tap()
    page.get_by_role("slider", name="Noise").fill("30")
    expect(scores(page)).not_to_contain_text("Training: 70 of 70")
    before = tree.text_content()
    page.get_by_role("button", name="New data").tap()
    expect(tree).not_to_have_text(before)


def test_a_pupil_cuts_merges_and_keeps_the_tree_on_new_data(device):
    page = device("/playground/")
    heading = page.get_by_role("heading", name="Your tree")
    page.get_by_role("radio", name="I build").tap()
    expect(page.get_by_role("slider", name="Greatest depth")).to_have_value("8")

    page.get_by_role("button", name="Best question").tap()
    expect(page.get_by_role("textbox")).to_have_value("14")
    page.get_by_role("button", name="Cut", exact=True).tap()
    expect(heading).to_contain_text("1 question")

    page.get_by_role("button", name=re.compile(r"^no\. ")).tap()
    expect(page.get_by_text("40 of 98 wrong")).to_be_visible()
    drag(page.get_by_role("slider", name="Cut across").locator(".."), dy=-60)
    expect(page.get_by_text(re.compile(r"Gini 0\.\d+ → 0\.\d+"))).to_be_visible()
    page.get_by_role("button", name="Cut", exact=True).tap()
    expect(heading).to_contain_text("2 questions")

    page.get_by_role("button", name="Merge").tap()
    expect(heading).to_contain_text("1 question")
    page.get_by_role("button", name="Undo").tap()
    expect(heading).to_contain_text("2 questions")

    page.get_by_role("slider", name="Greatest depth").fill("1")
    expect(heading).to_contain_text("1 question")
    page.get_by_role("slider", name="Greatest depth").fill("3")
    page.get_by_role("slider", name="Points").fill("40")
    page.get_by_role("button", name="New data").tap()
    expect(scores(page)).to_contain_text("of 28")
    expect(heading).to_contain_text("2 questions")


def test_both_modes_fit_a_phone_in_german_and_pass_axe(device):
    page = device("/playground/", size=(390, 844), locale="de-DE")

    for mode, title in (("Der Computer baut", "Baum des Computers"), ("Ich baue", "Dein Baum")):
        page.get_by_role("radio", name=mode).tap()
        expect(page.get_by_role("group", name=title)).to_be_attached()
        assert violations(page) == []
        assert not scrolls_sideways(page)
