"""Leading the class through a lesson's phases."""

from playwright.sync_api import expect

from tests.support.dashboard import PHONE, Dashboard
from tests.support.waiting import eventually

YES, NO = "rather recommendable", "rather not recommendable"


def cards_of(lesson, card_set):
    return lesson.teacher.get(f"{lesson.path}cards/", set=card_set)["results"]


def test_the_vote_is_settled_by_the_teacher_and_then_by_majority(dashboard, teacher, lesson):
    pupils = [lesson.join(name) for name in ("Mia", "Ben", "Zoe", "Luca")]
    assert [card["label"] for card in cards_of(lesson, "training")[:3]] == ["yes", "no", "yes"]
    screen = Dashboard.of(dashboard, lesson, size=PHONE)
    screen.open_tab("Cards")
    screen.tap("Let the class vote")
    screen.finish("Start the vote")
    screen.expect_text("0 of 40 cards have a vote.")
    # The fourth pupil's ballot wraps round to the first cards.
    pupils[0].post("me/ballot/", card_id=0, label="yes")
    pupils[3].post("me/ballot/", card_id=0, label="no")
    pupils[0].post("me/ballot/", card_id=1, label="yes")
    screen.expect_text("2 of 40 cards have a vote. 1 is disputed.")
    screen.check()

    screen.region("Disputed").get_by_role("button", name=f"{NO} 1 vote").click()
    screen.expect_text("None is disputed.")
    screen.tap("End the vote and build")
    screen.expect_text("Step 1 of 5")

    assert [card["label"] for card in cards_of(lesson, "training")[:3]] == ["no", "yes", "yes"]


def test_test_cards_stay_out_of_sight_until_asked_for_or_turned(dashboard, teacher, lesson):
    mia = lesson.join("Mia")
    first, second = cards_of(lesson, "test")[:2]
    screen = Dashboard.of(dashboard, lesson)
    screen.open_tab("Cards")
    screen.expect_text("15 test cards are sealed.")
    shown = screen.page.get_by_role("button", name=first["caption"]["en"])
    expect(shown).to_have_count(0)
    screen.tap("Look at them")
    screen.finish("No, show the cards")
    expect(shown).to_be_visible()
    screen.tap("Hide them again")

    lesson.change(phase="revealed", turned=1)
    shown.click()
    screen.check()
    screen.finish("Put it to the class")
    expect(screen.page.get_by_text(second["caption"]["en"])).to_have_count(0)
    other, title = ("no", NO) if first["label"] == "yes" else ("yes", YES)
    mia.post("me/ballot/", card_id=first["id"], label=other)
    poll = screen.region("The class votes on this card")
    poll.get_by_role("button", name=f"{title} 1 vote").click()

    expect(poll).to_have_count(0)
    assert cards_of(lesson, "test")[0]["label"] == other


def test_the_toolbar_reaches_every_tablet(dashboard, teacher, lesson):
    mia = lesson.join("Mia")
    screen = Dashboard.of(dashboard, lesson, size=PHONE)
    screen.tap("Next step")
    screen.expect_text("Step 2 of 5")
    screen.tap("Timer")
    screen.finish("5 min")
    screen.tap("Message")
    screen.dialog.get_by_role("textbox").fill("Two more minutes")
    screen.finish("Send")
    screen.tap("Rules")
    screen.select("Level of help", "4 · The best question too")
    screen.tap_text("Show test scores on handing in")
    screen.select("Hand-ins for each group", "2")
    screen.check()
    screen.finish("Save")
    screen.tap("Pause")
    screen.expect_text("Paused.")
    expect(screen.page.get_by_role("button", name="Timer")).to_contain_text("4:")
    screen.check()

    view = mia.view()
    seen = view["lesson"]
    assert (seen["step"], seen["message"], seen["paused"]) == (1, "Two more minutes", True)
    assert (seen["rules"]["help_level"], view["submissions_left"]) == (4, 2)
    assert seen["countdown_ends"] > seen["now"]

    screen.tap("Projector")
    expect(screen.page.get_by_role("radio", name="All trees")).to_be_checked()
    screen.page.get_by_role("radio", name="One or two trees").click()
    screen.select("Beside it", "The computer")
    eventually(lambda: teacher.get(lesson.path)["stage"]["groups"] == [mia.group_id, "computer"])
    screen.check()


def test_ending_and_reopening_turns_no_card_and_a_new_round_follows(dashboard, teacher, lesson):
    lesson.change(phase="revealed", turned=2)
    screen = Dashboard.of(dashboard, lesson)
    screen.tap("More")
    screen.tap("End the lesson")
    screen.finish("End the lesson")
    expect(screen.page.get_by_role("dialog")).to_have_count(0)
    screen.tap("Reopen the lesson")
    screen.expect_text("The reveal")
    assert teacher.get(lesson.path)["round"]["turned"] == 2

    lesson.change(turned=15)
    screen.tap("New round")
    screen.field("Test cards").fill("10")
    screen.finish("Deal the round")
    screen.expect_text("Step 1 of 5")

    expected = {"number": 2, "test_cards": 10, "revealed": False, "turned": 0}
    assert teacher.get(lesson.path)["round"] == expected
