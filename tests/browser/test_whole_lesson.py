"""The food lesson from the vote to a new round, with a teacher, a projector and tablets."""

import re

from playwright.sync_api import expect

from tests.support.axe import violations
from tests.support.projector import Wall
from tests.support.tablet import Tablet

GOOD, BAD = "rather recommendable", "rather not recommendable"


class Room:
    def __init__(self, teacher, device, dashboard):
        self.lesson = lesson = teacher.start(groups=4, phase="labelling")
        self.desk = Tablet(dashboard(f"/teacher/lessons/{lesson.id}"))
        self.wall = Wall(device, lesson)
        self.heard = []
        self.wall.page.on("response", self.heard.append)
        self.wall.expect_text(lesson.code)
        self.mia = Tablet.seated(device, lesson, "Mia")
        self.tom = Tablet.seated(device, lesson, "Tomasz", 1, size=(768, 1024))
        self.tests = teacher.get(f"{lesson.path}cards/", set="test")["results"]

    def show(self, screen):
        self.desk.tap("Projector")
        self.desk.choose(screen)
        self.desk.page.keyboard.press("Escape")

    def confirm(self, action):
        self.desk.tap(action)
        self.desk.dialog.get_by_role("button", name=action, exact=True).tap()

    def check_wall(self):
        assert not violations(self.wall.page)
        assert not self.wall.spills()
        assert not re.search("Mia|Tomasz", self.wall.page.inner_text("body"))

    def score(self, name):
        return self.lesson.leaderboard(self.lesson.projector())[name]["test_correct"]


def test_a_class_goes_through_the_whole_lesson(teacher, device, dashboard):
    room = Room(teacher, device, dashboard)
    for part in (vote, build, pause, collect, reveal, results, replay, reflect, new_round):
        part(room)


def vote(room):
    desk, wall = room.desk, room.wall
    wall.expect_text("2 have joined")
    room.check_wall()

    # The fourth seat's share of the cards wraps round to the first card, the apple.
    room.mia.tap(GOOD)
    room.lesson.join("Third")
    room.lesson.join("Fourth").post("me/ballot/", card_id=0, label="no")
    desk.tap("Show it on the projector")
    wall.expect_text("Here the class disagrees")
    wall.expect_text("Apple")
    room.check_wall()

    desk.page.get_by_role("group", name="Label of Apple").get_by_role("button", name=GOOD).tap()
    wall.expect_text("Vote on your tablets")
    desk.tap("End the vote and build")


def build(room):
    room.wall.expect_text("Step 1: Look at the cards")
    room.mia.ask("", "Energy", 200)
    room.tom.ask("", "Protein", 5)
    expect(room.wall.tile("Group 1")).to_contain_text("Energy")
    expect(room.wall.tile("Group 2")).to_contain_text("Protein")
    expect(room.wall.tile("Group 3")).to_have_count(0)

    room.mia.tap("Hand in")
    room.mia.tap("Hand in this tree")
    room.mia.tap("Done")
    expect(room.wall.tile("Group 1").get_by_role("img", name="handed in")).to_be_visible()


def pause(room):
    room.desk.tap("Pause")
    room.lesson.change(countdown=300, message="Last <b>changes</b>")
    room.tom.expect_text("Eyes to the front")
    room.wall.expect_text("Pause: eyes to the front")
    room.wall.expect_text("Last <b>changes</b>")
    expect(room.wall.page.get_by_role("timer")).to_have_text(re.compile(r"[345]:\d\d"))
    room.check_wall()

    room.show("One or two trees")
    expect(room.wall.tile("Group 2")).to_have_count(0)
    room.check_wall()
    room.lesson.change(countdown=None, message="")
    room.desk.tap("Resume")


def collect(room):
    room.desk.page.get_by_text("Collect and reveal").tap()
    room.desk.tap("Collect all trees")
    room.desk.expect_text("2 of 2 groups have handed in.")
    room.show("The leaderboard")
    room.wall.expect_text("The test cards are still sealed")
    expect(room.wall.line("Group 2").get_by_role("img", name="sealed")).to_be_visible()


def reveal(room):
    desk, wall = room.desk, room.wall
    first, second, third = (card["caption"]["en"] for card in room.tests[:3])
    room.confirm("Start the reveal")
    wall.expect_text("15 test cards")
    room.mia.expect_text("about to be turned over")

    desk.tap("Turn the first card")
    wall.expect_text(first)
    room.mia.expect_text(first)
    for name in ("Group 1", "Group 2", "Computer"):
        verdict = "right" if room.score(name) else "wrong"
        expect(wall.tile(name).get_by_role("img", name=verdict, exact=True)).to_be_visible()
        expect(wall.line(name).get_by_role("cell").last).to_have_text(str(room.score(name)))
    expect(wall.tile("Group 3")).to_have_count(0)
    room.check_wall()
    assert not violations(room.mia.page)

    desk.tap("Turn it and let the class vote")
    wall.expect_text(second)
    for pupil in (room.mia, room.tom):
        pupil.dialog.get_by_role("button", name=BAD).tap()
    wall.expect_text("2 votes")
    room.check_wall()
    desk.page.get_by_role("group", name=f"Label of {second}").get_by_role("button", name=BAD).tap()
    wall.expect_text("Card 2 of 15")
    assert all(f'"{third}"' not in one.text() for one in room.heard if "/api/" in one.url)

    room.confirm("Turn all")
    desk.expect_text("15 of 15 test cards turned")
    expect(wall.line("Group 1")).to_contain_text(f"{room.score('Group 1')} of 15")
    wall.expect_text("says little")
    room.check_wall()


def results(room):
    tom, right = room.tom, room.score("Group 2")
    tom.expect_text(f"Your tree got {right} of 15 test cards right")
    assert not violations(tom.page)

    tom.choose("Mistakes")
    tom.expect_text(f"{15 - right} cards that your tree got wrong")
    tom.expect_text("But the card is")
    assert not violations(tom.page)
    tom.page.get_by_role("button", name=f"is {BAD}, your tree says {BAD}").tap()
    tom.expect_text("And the card is")

    tom.choose("Compare")
    tom.expect_text(re.compile(r"At the start Your tree asks “Protein ≤\s5\sg\?”"))
    expect(tom.page.get_by_role("row", name=re.compile("^Protein"))).to_contain_text("100%")
    assert not violations(tom.page)

    tom.choose("Keep building")
    tom.ask("y", "Sugar", 15)
    tom.expect_node("y", "Sugar")
    tom.tap("Changed since handing in")
    tom.tap("Hand in this tree")
    tom.tap("Done")
    tom.choose("Leaderboard")
    tom.expect_text("Your late try gets")
    tom.expect_text(f"Your tree got {right} of 15 test cards right")


def replay(room):
    desk, wall, mia = room.desk, room.wall, room.mia
    desk.tap("How the computer does it")
    wall.expect_text("The computer starts with all 40 cards")
    desk.tap("Play")
    wall.expect_text("It sorts the cards by “Energy”")
    desk.expect_text("“Energy”")
    desk.tap("Skip to the next decision")
    wall.expect_text("It picks the question with the fewest mistakes")
    expect(wall.page.get_by_role("listitem").filter(has_text="≤")).to_have_count(7)
    room.check_wall()
    desk.tap("Step back")
    wall.expect_text("“Salt”: it slides the divider")
    desk.tap("Best tree")
    wall.expect_text("Greedy is not always best")
    room.check_wall()
    assert not violations(desk.page)

    mia.choose("The computer")
    mia.tap("Skip to the next decision")
    expect(mia.page.get_by_role("listitem").filter(has_text="≤")).to_have_count(7)
    assert not violations(mia.page)
    desk.tap("Back to the trees")


def reflect(room):
    desk, mia = room.desk, room.mia
    mia.choose("Think it over")
    field = mia.page.get_by_label("Why were the yellow cards hidden")
    field.fill("So that")
    mia.expect_text("Saved")
    mia.page.context.set_offline(True)
    field.fill("So that nobody can cheat")
    mia.expect_text("Your text is kept on this tablet")
    assert not violations(mia.page)
    mia.page.context.set_offline(False)

    desk.page.get_by_role("tab", name="Answers").tap()
    desk.expect_text("Mia: So that nobody can cheat")
    assert not violations(desk.page)
    desk.tap("Remove the answer from Mia")
    desk.tap("Remove")
    desk.expect_text("No answers yet")
    expect(field).to_have_value("")


def new_round(room):
    before = room.score("Group 2")
    room.desk.tap("New round")
    room.desk.tap("Deal the round")
    room.tom.expect_node("y", "Sugar")
    room.tom.expect_text(f"Round 1: {before} of 15 right")
    expect(room.wall.tile("Group 2")).to_contain_text("Sugar")

    room.lesson.change(phase="revealed", turned=1, stage={"screen": "reveal"})
    [fresh] = room.lesson.projector().get(f"{room.lesson.path}cards/", set="test")["results"]
    room.wall.expect_text(fresh["caption"]["en"])
    assert fresh["id"] not in [card["id"] for card in room.tests]

    room.lesson.change(stage={"screen": "leaderboard"})
    for page in (room.wall.page, room.tom.page):
        expect(page.get_by_role("row", name="Group 2")).to_contain_text(f"{before} of 15")
