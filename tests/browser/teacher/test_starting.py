"""From signing in to a code on the wall."""

from playwright.sync_api import expect

from tests.support.accounts import PASSWORD, Browser
from tests.support.dashboard import PHONE, Dashboard
from tests.support.tablet import Tablet


def test_a_teacher_without_a_class_has_a_code_on_the_wall_in_three_taps(device, teacher):
    Browser(teacher).sign_in("Teacher").invite("Newcomer")
    screen = Dashboard(device("/teacher/"))
    screen.field("Your name").fill("newcomer")
    screen.field("Password").fill("a wrong guess")
    screen.tap("Sign in")
    expect(screen.page.get_by_role("alert")).to_have_text("The name or the password is wrong.")
    screen.check()
    screen.field("Password").fill(PASSWORD)
    screen.tap("Sign in")
    screen.expect_text("Ages 10–12")
    screen.check()

    screen.follow("Food cards")
    screen.expect_text("Teacher’s guide")
    screen.tap("Start the lesson")
    with screen.page.context.expect_page() as opened:
        screen.follow("Open the projector")

    code = screen.code.inner_text()
    expect(opened.value.get_by_text(code).first).to_be_visible()
    assert len(teacher.using(None).get(f"join/{code}/")["groups"]) == 8
    screen.page.wait_for_function("() => document.querySelector('img[alt^=QR]').naturalWidth > 0")
    screen.expect_text("My class")
    screen.check()


def test_a_dataset_starts_under_the_rules_that_were_chosen(dashboard, teacher):
    screen = Dashboard(dashboard("/teacher/new?dataset=penguins&target=sex", size=PHONE))
    screen.select("Groups", "3")
    screen.tap_text("Change the rules")
    screen.select("Test cards", "20% of the cards")
    screen.select("What makes a question good", "Entropy")
    screen.select("Greatest depth", "2")
    screen.select("Language of the tablets", "Deutsch")
    screen.page.get_by_role("group", name="Features on offer").get_by_text("Island").click()
    screen.tap_text("Show test scores on handing in")
    screen.check()
    screen.tap("Start with these rules")
    screen.expect_connection("live")

    lesson = teacher.get(screen.lesson_path)
    rules, test_cards = lesson["rules"], lesson["round"]["test_cards"]
    assert (rules["criterion"], rules["max_depth"], lesson["language"]) == ("entropy", 2, "de")
    assert (rules["live_scores"], rules["submission_cap"], len(lesson["groups"])) == (True, 3, 3)
    assert {"species", "island", "sex"} & {*rules["features"]} == {"species"}
    assert round(test_cards / (test_cards + lesson["samples"][0]["size"]), 1) == 0.2


def test_every_ready_lesson_starts_from_the_gallery_with_its_own_rules(dashboard, teacher):
    screen = Dashboard(dashboard())
    for template in teacher.get("templates/")["results"]:
        screen.page.locator(f"a[href$='template={template['id']}']").click()
        screen.tap("Start the lesson")
        if template["vote"]:
            screen.tap("Skip the vote")
        expect(screen.tile("Group 8")).to_be_visible()

        by_the_api = teacher.start(template=template["id"]).info
        started = teacher.get(screen.lesson_path)
        assert (started["rules"], started["round"]) == (by_the_api["rules"], by_the_api["round"])
        screen.follow("Lessons")


def test_seeing_it_as_a_pupil_leaves_no_trace_in_the_lesson(dashboard, teacher, lesson):
    lessons = teacher.get("lessons/")["count"]
    screen = Dashboard.of(dashboard, lesson)
    screen.tap("More")
    screen.tap("See it as a pupil")
    with screen.page.context.expect_page() as opened:
        screen.follow("Open as a pupil")
    tablet = Tablet(opened.value)
    tablet.page.get_by_text("Group 1").click()
    tablet.join("Me").ask("", "Fat", 8)

    screen.follow("Steer it as the teacher")
    expect(screen.tile("Group 1")).to_contain_text("Fat ≤ 8 g?")
    trial = screen.lesson_path
    screen.tap("End the trial")
    screen.expect_text("Start a lesson")

    assert teacher.get(lesson.path)["groups"] == lesson.groups
    assert teacher.get("lessons/")["count"] == lessons
    assert teacher.refusal("GET", trial) == (404, "not_found")


def test_a_lesson_is_copied_to_a_new_class(dashboard, teacher):
    lesson = teacher.start(max_depth=5)
    screen = Dashboard.of(dashboard, lesson)
    screen.tap("More")
    screen.tap("Copy to another class")
    screen.select("Class", "A new class…")
    screen.field("Name of the class").fill("<b>6c</b>")
    screen.tap("Copy and open")

    screen.expect_text("<b>6c</b>")
    expect(screen.code).not_to_have_text(lesson.code)
    assert teacher.get(screen.lesson_path)["rules"]["max_depth"] == 5
