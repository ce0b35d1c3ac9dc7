"""What the teacher does, as it arrives on a tablet."""

import re

from playwright.sync_api import expect

from tests.support.tablet import Tablet
from tests.support.waiting import eventually


def test_the_teachers_words_and_pause_reach_the_tablet(device, lesson):
    mia = Tablet.seated(device, lesson, "Mia")
    page, group = mia.page, f"groups/{lesson.groups[0]['id']}/"
    mia.try_out("", "Fat", 8)
    # The countdown goes by the server's clock, however wrong the tablet's is.
    page.clock.set_system_time(page.evaluate("Date.now()") / 1000 - 3600)

    lesson.change(step=1, message="Try <salt>", countdown=600)
    lesson.teacher.patch(group, note="Good start")
    for text in ("Guess a question", "To everyone: Try <salt>", "To your group: Good start"):
        mia.expect_text(text)
    expect(page.get_by_role("timer")).to_contain_text(re.compile(r"left(9:\d\d|10:00)"))

    mia.tap("Help")
    expect(mia.button("Hand is up")).to_be_visible()
    lesson.teacher.patch(group, needs_help=False)
    expect(mia.button("Help")).to_be_visible()

    lesson.change(paused=True)
    expect(mia.dialog).to_contain_text("Eyes to the front")
    page.keyboard.press("Escape")
    expect(mia.dialog).to_be_visible()
    lesson.change(paused=False)
    mia.tap("Add to tree")
    mia.expect_node("", "Fat ≤ 8 g?")

    lesson.change(phase="closed")
    mia.expect_text("This lesson is over")
    mia.tap("Type another code")
    expect(page.get_by_label("Your code")).to_be_visible()


def test_a_pupil_is_renamed_moved_and_removed(device, lesson):
    lesson.join("Ben", group=1).split()
    mia = Tablet.seated(device, lesson, "Mia")
    (pupil,) = lesson.teacher.get(f"groups/{lesson.groups[0]['id']}/view/")["group"]["pupils"]
    path = f"pupils/{pupil['id']}/"

    lesson.teacher.patch(path, nickname="Mia K")
    mia.expect_text("Mia K")
    lesson.teacher.patch(path, group_id=lesson.groups[1]["id"])
    mia.expect_text("moved you to another group")
    mia.expect_node("", "Fat ≤ 8 g?")
    lesson.teacher.ok("DELETE", path)
    mia.expect_text("You are no longer in that lesson")


def test_a_pupil_votes_on_their_share_and_on_a_card_put_to_the_class(device, teacher):
    lesson = teacher.start(phase="labelling")
    mia = Tablet.seated(device, lesson, "Mia")

    def votes():
        return [card["votes"] for card in teacher.get(f"{lesson.path}votes/")["cards"]]

    for number in range(1, 13):
        mia.expect_text(f"Card {number} of 12")
        if number == 3:
            mia.page.reload()
        mia.tap("rather recommendable")
    mia.expect_text("that’s all your cards")
    mia.tap("Previous card")
    mia.tap("rather not recommendable")
    mia.expect_text("that’s all your cards")
    assert votes() == [{"yes": 1}] * 11 + [{"no": 1}]

    lesson.change(phase="building")
    lesson.change(poll_card=20)
    mia.dialog.get_by_role("button", name="rather recommendable").tap()
    expect(mia.dialog).to_have_count(0)
    assert eventually(lambda: len(votes()) == 13)


def test_live_scores_come_with_a_number_of_tries(device, lesson):
    lesson.change(live_scores=True, submission_cap=1)
    ben = lesson.join("Ben")
    ben.split()
    mia = Tablet.seated(device, lesson, "Mia")

    mia.tap("Hand in")
    expect(mia.dialog).to_contain_text("1 try left")
    mia.tap("Hand in this tree")
    expect(mia.dialog).to_contain_text("used all its tries")
    right = lesson.leaderboard()["Group 1"]["test_correct"]
    expect(mia.dialog).to_contain_text(f"{right} of 15 test cards right")

    ben.split("n")
    expect(mia.dialog).to_contain_text("has changed since you handed in")
    expect(mia.button("Hand in this tree")).to_have_count(0)


def test_a_tree_that_looser_rules_have_brought_back_can_be_handed_in(device, lesson):
    ben = lesson.join("Ben")
    ben.split()
    ben.split("n", "sugar_g", 10)
    lesson.change(max_depth=1)
    ben.hand_in()
    lesson.change(max_depth=3)
    mia = Tablet.seated(device, lesson, "Mia")

    mia.page.get_by_role("button", name="Changed").tap()
    mia.tap("Hand in this tree")

    eventually(lambda: lesson.leaderboard()["Group 1"]["questions"] == 2)
