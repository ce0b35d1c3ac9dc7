from playwright.sync_api import expect

from tests.support.tablet import Tablet


def pupils(lesson):
    groups = lesson.teacher.using(None).get(f"join/{lesson.code}/")["groups"]
    return [group["nicknames"] for group in groups]


def test_a_pupil_joins_by_a_sloppy_code_and_is_back_after_closing_the_tab(device, lesson):
    mia = Tablet(device("/"))
    mia.page.get_by_label("Your code").fill("CCCCC")
    mia.tap("Next")
    mia.expect_text("No lesson has this code")
    mia.page.get_by_label("Your code").fill(f" {lesson.code[:3]} {lesson.code[3:].lower()} ")
    mia.tap("Next")
    mia.page.get_by_role("button", name="Group 2").tap()
    mia.join("<b>Mia")

    for path in ("/", f"/join/{lesson.code}"):
        again = Tablet(mia.page.context.new_page())
        again.page.goto(path)
        expect(again.page.get_by_role("heading", level=1)).to_contain_text("Group 2")
        again.expect_text("<b>Mia")
    assert pupils(lesson) == [[], ["<b>Mia"]]


def test_on_another_tablet_a_pupil_picks_their_name_even_when_joining_is_locked(device, lesson):
    lesson.join("Mia")
    address = f"/join/{lesson.groups[0]['code']}"
    tablet = Tablet(device(address))
    tablet.page.get_by_label("Your nickname").fill("mia ")
    tablet.tap("Join")
    expect(tablet.dialog).to_contain_text("There is a Mia in this group already")

    lesson.change(joining_locked=True)
    tablet.page.reload()
    tablet.expect_text("locked this lesson")
    tablet.tap("Mia")
    tablet.expect_connection("live")
    assert pupils(lesson) == [["Mia"], []]
    expect(tablet.dialog).to_be_hidden()

    classmate = lesson.join("Mia")
    expect(tablet.dialog).to_contain_text("Another tablet has joined as Mia")
    tablet.page.touchscreen.tap(5, 300)  # a stray tap beside the question is no answer
    tablet.tap("No, sign it out")
    expect(tablet.dialog).to_be_hidden()
    assert classmate.refusal("GET", "me/") == (401, "invalid_token")


def test_a_shared_tablet_asks_after_a_break_and_starts_afresh_for_another_lesson(device, lesson):
    tablet = Tablet.seated(device, lesson, "Mia")
    page = tablet.page
    now = page.evaluate("Date.now()") / 1000

    page.clock.set_system_time(now + 20 * 60)
    page.reload()
    tablet.expect_text("Are you still Mia?")
    tablet.tap("Yes, that’s me")
    tablet.expect_connection("live")

    page.goto(f"/join/{lesson.teacher.start().groups[0]['code']}")
    tablet.join("Jo")

    page.clock.set_system_time(now + 40 * 60)
    page.touchscreen.tap(200, 30)
    tablet.expect_text("Are you still Jo?")
    tablet.tap("No, I’m someone else")
    page.reload()
    expect(page.get_by_label("Your code")).to_be_empty()


def test_a_teacher_can_be_a_pupil_and_stay_signed_in(dashboard, lesson):
    tablet = Tablet.seated(dashboard, lesson, "Mia")
    tablet.ask("", "Fat", 8)
    tablet.expect_node("", "Fat ≤ 8 g?")

    assert tablet.page.request.get("/api/v1/session/").json()["teacher"]["name"] == "Teacher"
    history = lesson.teacher.get(f"groups/{lesson.groups[0]['id']}/history/")["results"]
    assert [entry["author"] for entry in history] == ["Mia"]


def test_the_lessons_language_is_the_default_and_numbers_follow_it(device, lesson):
    lesson.change(language="de")
    lesson.join("Mia").split(threshold=1234.5678)
    tablet = Tablet(device(f"/join/{lesson.groups[0]['code']}"))
    tablet.expect_text("Gruppe 1")
    tablet.tap("Mia")
    tablet.expect_text("Fett ≤ 1234,5678 g?")
    expect(tablet.page.locator("html")).to_have_attribute("lang", "de")

    tablet.page.get_by_role("button", name="Sprache").tap()
    tablet.tap("English")
    tablet.page.reload()
    tablet.expect_node("", "Fat ≤ 1234.5678 g?")


def test_a_browser_that_refuses_storage_still_plays(device, lesson):
    page = device("/")
    page.add_init_script(
        """for (const name of ["localStorage", "sessionStorage"])
            Object.defineProperty(window, name, {get() { throw new Error("SecurityError") }})"""
    )
    page.goto(f"/join/{lesson.groups[0]['code']}")
    mia = Tablet(page).join("Mia")
    mia.ask("", "Fat", 8)
    mia.expect_node("", "Fat ≤ 8 g?")
