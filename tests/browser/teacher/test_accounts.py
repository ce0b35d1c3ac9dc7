"""Colleagues, classes and tokens."""

from playwright.sync_api import expect

from tests.support.accounts import PASSWORD, Browser
from tests.support.dashboard import PHONE, Dashboard

NEW = "seven blue umbrellas"


def test_a_colleague_is_invited_forgets_the_password_and_changes_it(dashboard, device, teacher):
    admin = Dashboard(dashboard("/teacher/account"))
    admin.tap("Invite a colleague")
    admin.tap("Make the link")
    bea = Dashboard(device(admin.field("Invitation link").input_value(), size=PHONE))
    admin.check()
    bea.field("Your name").fill("Bea")
    bea.field("Password").fill("password")
    bea.tap("Create my account")
    bea.expect_text("Choose a password of at least 8 characters")
    bea.check()
    bea.field("Password").fill("soon to be forgotten")
    bea.tap("Create my account")
    bea.follow("Account")
    bea.expect_text("To invite a colleague or reset a password, ask Teacher.")
    bea.tap("Sign out")
    bea.expect_text("Sign in to teach")

    admin.page.reload()
    admin.tap("Manage Bea")
    admin.tap("Make a link to reset the password")
    bea.page.goto(admin.field("Link to reset the password").input_value())
    bea.field("New password").fill(PASSWORD)
    bea.tap("Save and sign in")
    bea.follow("Account")
    bea.tap("Change password")
    bea.field("Current password").fill(PASSWORD)
    bea.field("New password").fill(NEW)
    bea.finish("Change password")
    assert Browser(teacher).sign_in("Bea", NEW).me

    admin.finish("Done")
    admin.tap("Manage Bea")
    admin.tap("Remove the account")
    admin.finish("Remove for good")
    expect(admin.region("Colleagues")).not_to_contain_text("Bea")
    bea.follow("Classes")
    bea.expect_text("Sign in to teach")


def test_a_token_is_shown_once_and_revoked(dashboard, teacher):
    screen = Dashboard(dashboard("/teacher/account", size=PHONE))
    screen.tap("New token")
    screen.field("What is it for?").fill("Gradebook")
    screen.tap_text("Read-only")
    screen.tap("Make the token")
    program = teacher.using(screen.field("Token").input_value())
    screen.tap("Copy")
    screen.expect_text("Copied.")
    screen.finish("Done")
    screen.check()
    assert program.token not in screen.page.content()
    assert program.refusal("POST", "classes/", {"name": "6b"}) == (403, "read_only")

    row = screen.page.get_by_role("listitem").filter(has_text="Gradebook")
    row.get_by_role("button", name="Revoke").click()
    screen.finish("Revoke")
    expect(row).to_have_count(0)
    assert program.refusal("GET", "classes/") == (401, "invalid_token")


def test_a_class_is_shared_archived_and_deleted(dashboard, teacher, lesson):
    cy = Browser(teacher).sign_in("Teacher").invite("Cy")
    teacher.patch(f"classes/{lesson.info['class_id']}/", name="Year 9")
    watching = Dashboard.of(dashboard, lesson)
    screen = Dashboard(dashboard("/teacher/classes"))
    settings = screen.region("Year 9").get_by_role("button", name="Settings")
    settings.click()
    screen.tap_text("Cy")
    screen.select("Remove pupils’ nicknames", "After 30 days")
    screen.check()
    screen.finish("Save")
    assert [one["forget_names_after"] for one in cy.get("classes/")["results"]] == [30]

    settings.click()
    screen.tap("Archive")
    screen.finish("Archive")
    screen.page.get_by_text("Archived classes").click()
    assert cy.refusal("GET", f"join/{lesson.code}/") == (404, "unknown_code")
    settings.click()
    screen.tap("Delete")
    screen.finish("Delete for good")

    watching.expect_text("This lesson has been deleted")
    assert cy.get("lessons/")["count"] == 0


def test_a_lesson_is_archived_brought_back_and_deleted(dashboard, teacher, lesson):
    screen = Dashboard.of(dashboard, lesson)
    screen.tap("More")
    screen.tap("Archive")
    screen.finish("Archive")
    expect(screen.code).to_have_count(0)
    screen.tap("Bring it back")
    expect(screen.code).to_have_text(lesson.code)

    screen.tap("More")
    screen.tap("Delete")
    screen.finish("Delete for good")
    screen.expect_text("Start a lesson")
    assert teacher.refusal("GET", lesson.path) == (404, "not_found")
