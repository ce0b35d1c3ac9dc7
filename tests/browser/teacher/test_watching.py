"""The wall of groups, and what a teacher does for one of them."""

from datetime import datetime, timedelta

from playwright.sync_api import expect

from tests.support.dashboard import PHONE, Dashboard
from tests.support.waiting import eventually


def test_the_wall_follows_the_class(dashboard, lesson):
    screen = Dashboard.of(dashboard, lesson, size=PHONE)
    tile, mia = screen.tile("Group 1"), lesson.join("Mia")
    expect(tile).to_contain_text("Mia")
    mia.split()
    expect(tile).to_contain_text("Fat ≤ 8 g?")
    expect(tile).to_contain_text(f"{mia.board()['errors']} of 40 wrong")
    mia.hand_in()
    right = lesson.leaderboard()["Group 1"]["test_correct"]
    expect(tile).to_contain_text("Handed in")
    mia.split("n", "sugar_g", 10)
    expect(tile).to_contain_text("Changed since handing in")
    mia.patch(mia.path, needs_help=True)
    expect(tile).to_contain_text("Needs help")
    screen.check()
    expect(screen.page.get_by_text("of 15")).to_have_count(0)

    screen.tap("Group 1 has been helped")
    expect(tile).not_to_contain_text("Needs help")
    screen.open_tab("Leaderboard")
    expect(screen.page.get_by_role("row", name="Group 1")).to_contain_text(f"{right} of 15")
    screen.check()


def test_an_idle_group_shows_as_stuck_while_it_is_connected(server, dashboard, lesson):
    mia = lesson.join("Mia")
    screen = Dashboard(dashboard("/teacher/account"))

    def minutes_later(route):
        answer = route.fetch().json()
        now = datetime.fromisoformat(answer["now"]) + timedelta(minutes=6)
        route.fulfill(json=answer | {"now": now.isoformat()})

    screen.page.route(f"**/api/v1/{lesson.path}", minutes_later)
    mia.split()
    with server.socket(mia.path, mia):
        screen.page.goto(f"/teacher/lessons/{lesson.id}")
        expect(screen.tile("Group 1")).to_contain_text("Idle for 6 min")
        screen.expect_text("1 of 1 connected")

    expect(screen.tile("Group 1")).to_contain_text("Mia (not connected)")
    expect(screen.tile("Group 1")).not_to_contain_text("Idle")
    screen.page.unroute_all(behavior="ignoreErrors")


def test_the_wall_stays_live_where_sockets_are_blocked(dashboard, lesson):
    screen = Dashboard(dashboard("/teacher/account"))
    screen.page.add_init_script("WebSocket = function () { throw new Error('blocked') }")
    screen.page.goto(f"/teacher/lessons/{lesson.id}")
    screen.expect_connection("polling")

    lesson.join("Mia").split()

    expect(screen.tile("Group 1")).to_contain_text("Fat ≤ 8 g?")
    expect(screen.tile("Group 1")).not_to_contain_text("not connected")


def test_a_group_gets_a_note_its_old_tree_and_the_projector(dashboard, teacher, lesson):
    mia, ben = lesson.join("Mia"), lesson.join("Ben")
    mia.split()
    best = mia.split("n", "sugar_g", 10)["tree"]
    ben.do("merge", path="")
    screen = Dashboard.of(dashboard, lesson)
    screen.tap("Group 1")
    screen.field("A note to this group").fill("Try salt")
    screen.tap("Send")
    screen.expect_text("The note is on their tablets.")
    assert mia.view()["group"]["note"] == "Try salt"

    screen.page.get_by_role("radio", name="History").click()
    screen.expect_text("Ben removed a question")
    screen.tap("Earlier")
    screen.expect_text("Mia asked a question")
    screen.check()
    screen.tap("Bring this tree back")
    screen.expect_text("The group has this tree again.")
    assert mia.board()["tree"] == best

    screen.tap("Show on the projector")
    screen.finish("Close")
    screen.tap("Group 2")
    screen.tap("Beside Group 1")
    both = [group["id"] for group in lesson.groups]
    eventually(lambda: teacher.get(lesson.path)["stage"]["groups"] == both)


def test_pupils_and_groups_are_rearranged(dashboard, teacher, lesson):
    mia, rude = lesson.join("Mia"), lesson.join("Rude")
    lesson.join("Ben", 1)
    screen = Dashboard.of(dashboard, lesson, size=PHONE)
    screen.open_tab("Pupils")
    screen.check()
    screen.tap("Rename, move or remove Mia")
    screen.field("Nickname").fill("ben")
    screen.select("Group", "Group 2")
    screen.tap("Save")
    screen.expect_text("That group already has a pupil of this name.")
    screen.field("Nickname").fill("Mia K")
    screen.finish("Save")
    expect(screen.region("Group 2")).to_contain_text("Mia K")
    assert mia.get("me/")["group_id"] == lesson.groups[1]["id"]

    screen.tap("Rename, move or remove Rude")
    screen.tap("Remove from the lesson")
    screen.finish("Remove")
    expect(screen.region("Group 1")).to_contain_text("Nobody yet")
    assert rude.refusal("GET", "me/")[0] == 401

    screen.tap("Add a group")
    screen.tap("Rename Group 3")
    screen.field("Name").fill("Owls")
    screen.finish("Save")
    screen.select("Pupils in a group", "At most 2")
    screen.tap_text("Lock joining")
    screen.expect_text("Locked for new pupils")
    screen.tap("New code")
    screen.finish("New code")
    expect(screen.code).not_to_have_text(lesson.code)

    door = teacher.using(None).get(f"join/{screen.code.inner_text()}/")
    groups = [(group["name"], group["full"]) for group in door["groups"]]
    assert groups == [("Group 1", False), ("Group 2", True), ("Owls", False)]
    assert door["joining_locked"]


def test_a_drawn_sample_is_shared_out_to_groups_with_pupils(dashboard, teacher):
    lesson = teacher.start(groups=3)
    mia, ben = lesson.join("Mia", 0), lesson.join("Ben", 2)
    screen = Dashboard.of(dashboard, lesson)
    screen.tap("Samples")
    screen.tap("Draw a new sample")
    screen.field("Name of the sample").fill("Rich food")
    screen.select("Only cards where", "Fat")
    screen.select("is", "more than")
    screen.field("Value").fill("7,5")
    screen.finish("Draw")
    screen.tap("Share out the samples")
    eventually(lambda: ben.view()["group"]["sample"]["title"] == {"en": "Rich food"})
    screen.check()

    def fat(pupil):
        return [card["values"]["fat_g"] for card in pupil.get(f"{lesson.path}cards/")["results"]]

    assert len(fat(mia)) == 40
    assert fat(ben) == [value for value in fat(mia) if value > 7.5]
