import json

from playwright.sync_api import expect

from tests.support import axe


def saved(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button, exact=True).click()
    return download.value


def choose(page, name, text):
    file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    page.get_by_role("dialog").locator("input[type=file]").set_input_files(file)


def test_a_teacher_prints_in_their_paper_and_shares_the_lesson(dashboard, teacher):
    lesson = teacher.start(max_depth=2)
    lesson.join("Ana").split()
    page = dashboard(f"/teacher/lessons/{lesson.id}", locale="en-US")
    page.get_by_role("button", name="More").click()
    page.get_by_role("button", name="Print and export").click()
    expect(page.get_by_role("radio", name="Letter")).to_be_checked()
    assert axe.violations(page) == []

    assert b"/MediaBox [ 0 0 612 792 ]" in saved(page, "Group tickets: PDF").path().read_bytes()
    assert saved(page, "A tree: Rules").path().read_text().count("IF   Fat ≤\xa08\xa0g? ") == 2
    page.get_by_role("dialog").last.get_by_role("radio", name="Deutsch").click()
    page.get_by_label("A row for each").select_option(label="By pupil")
    grades = saved(page, "Grades: CSV")
    assert '"Ana";"Gruppe 1"' in grades.path().read_text()
    assert grades.suggested_filename == "Lebensmittelkarten - 6b - Ergebnisse je Person.csv"
    file = saved(page, "Share this lesson: File").path().read_text()

    page.goto("/teacher/")
    page.get_by_role("button", name="Import a lesson").click()
    choose(page, "cut.json", file[:500])
    page.get_by_role("button", name="Import", exact=True).click()
    expect(page.get_by_role("alert")).to_have_text("This is not a whole Treeroom lesson file.")
    choose(page, "food.json", json.dumps(json.loads(file) | {"title": {"en": "From Łódź"}}))
    expect(page.get_by_role("alert")).to_have_count(0)
    page.get_by_role("button", name="Import", exact=True).click()
    expect(page.get_by_role("heading", name="From Łódź")).to_be_visible()
    assert teacher.get(f"lessons/{page.url.split('/')[-1]}/")["rules"]["max_depth"] == 2


def test_a_roster_is_shown_before_it_sets_up_the_groups(dashboard, teacher, lesson):
    page = dashboard(f"/teacher/lessons/{lesson.id}?tab=pupils")
    page.get_by_role("button", name="Upload a roster").click()
    choose(page, "6b.csv", "Group;Name\nFoxes;Ana\n;Ben\n")
    expect(page.get_by_role("alert")).to_have_text("Row 3 has a name but no group.")

    choose(page, "6b.csv", "Group;Name\nFoxes;Ana\nFoxes;Ben\nOwls;Oğuz\n")
    expect(page.get_by_text("This adds 3 pupils.")).to_be_visible()
    assert axe.violations(page) == []
    assert teacher.get(lesson.path)["groups"][0]["pupils"] == []
    page.get_by_role("button", name="Set up groups").click()
    expect(page.get_by_role("region", name="Owls")).to_contain_text("Oğuz")
