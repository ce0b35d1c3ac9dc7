import pytest
from playwright.sync_api import expect

from tests.support.projector import Wall


def test_thirty_groups_fit_an_old_projector_on_every_screen(teacher, device):
    lesson = teacher.start(groups=30, language="de")
    for number in range(30):
        lesson.join("Kind", number).split(threshold=number)
    teacher.patch(f"groups/{lesson.groups[0]['id']}/", name="Sehr lang " * 8)
    wall = Wall(device, lesson, (1024, 768))
    wall.expect_text("30 sind dabei")
    assert not wall.spills()

    lesson.change(phase="revealed", turned=3, paused=True, countdown=600, message="Wort " * 100)
    screens = {"wall": "falsch", "reveal": "weitere", "leaderboard": "Mehrheit", "mistakes": "sagt"}
    for screen, text in screens.items():
        lesson.change(stage={"screen": screen})
        wall.expect_text(text)
        if screen in ("wall", "mistakes"):
            assert wall.page.locator("section").count() <= 8
            wall.page.get_by_role("button", name="4", exact=True).tap()
        if screen == "wall":
            expect(wall.tile("Gruppe 30").get_by_text("nein", exact=True)).to_be_visible()
        if screen != "mistakes":
            expect(wall.page.get_by_text("Gruppe 30").first).to_be_in_viewport()
        assert not wall.spills()


def test_the_back_row_can_read_a_cards_way_down_a_deep_tree(teacher, device):
    lesson = teacher.start(template="penguins", groups=4, max_depth=8, language="de")
    # Every card answers yes eight times, so its way is as long and as lopsided as can be.
    tree = leaf = {"label": "Adelie"}
    for mass in range(7000, 7008):
        tree = {"feature": "body_mass_g", "threshold": mass, "missing": "yes", "yes": tree}
        tree["no"] = leaf
    for number in range(4):
        lesson.join("Kind", number).hand_in(tree=tree)
    lesson.change(phase="revealed", turned=1, stage={"screen": "reveal"})

    for size, least in (((1920, 1080), 22), ((1024, 768), 13)):
        wall = Wall(device, lesson, size)
        assert wall.smallest_text("Gruppe 1", "y" * 8) >= least
        assert not wall.spills()

    lesson.change(turned=2)
    assert wall.smallest_text("Gruppe 3", "y" * 8) >= least
    expect(wall.page.get_by_role("listitem")).to_have_count(5)


def test_a_few_shallow_trees_fill_their_tiles_with_their_questions(teacher, device):
    lesson = teacher.start(template="penguins", groups=2, language="de")
    lesson.change(phase="revealed", turned=1, stage={"screen": "reveal"})

    assert Wall(device, lesson).smallest_text("Computer", "yy") >= 17


@pytest.mark.parametrize("template", ["mushrooms", "food-groups"])
def test_the_replay_takes_thousands_of_cards(teacher, device, template):
    lesson = teacher.start(template=template)
    replay = teacher.get(f"{lesson.path}replay/")
    wall = Wall(device, lesson)

    lesson.change(stage={"screen": "computer", "step": len(replay["visits"][0]["features"]) + 2})

    wall.expect_text("It picks the question")
    question = wall.page.locator("li[aria-current] span").inner_text()
    wall.expect_text(f"gain: {question}")
    assert replay["train_cards"] > 2000
    assert not wall.spills()

    lesson.change(phase="revealed", stage={"screen": "mistakes"})
    wall.page.set_viewport_size({"width": 1024, "height": 768})
    wall.expect_text({"mushrooms": "Card is", "food-groups": "92%"}[template])
    assert not wall.spills()


def test_a_wrong_link_says_so(lesson, device):
    page = device(f"/projector/{lesson.id}#wrong")

    expect(page.get_by_text("doesn’t lead to a lesson")).to_be_visible()
