import io

import pytest
import xlsxwriter

from classroom.reports.roster.reading import read_roster

SEATS = [("Füchse", "Jörg"), ("Füchse", "Ana"), ("Owls", "Max")]


def sending(lesson, text, **params):
    files = {"file": ("roster.csv", text)}
    path = f"{lesson.path}import/roster/"
    return {"method": "POST", "path": path, "files": files, "params": params}


def seating(lesson):
    groups = lesson.teacher.get(lesson.path)["groups"]
    return [(group["name"], [pupil["nickname"] for pupil in group["pupils"]]) for group in groups]


def workbook(rows):
    with xlsxwriter.Workbook(out := io.BytesIO()) as book:
        sheet = book.add_worksheet()
        for at, row in enumerate(rows):
            sheet.write_row(at + 1, 1, row)
    return out.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        "group,nickname\nFüchse,Jörg\nFüchse,Ana\nOwls,Max\n".encode(),
        "Schüler*in;Gruppe\r\nJörg;Füchse\r\n Ana ;Füchse\r\n\r\nMax;Owls".encode("cp1252"),
        "Klasse 6b\n\nTeam\tName\nFüchse\tJörg\nFüchse\tAna\nOwls\tMax\n".encode("utf-16"),
        "Group name,Pupil 1,Pupil 2\nFüchse,Jörg,Ana\nOwls,Max,\n".encode("utf-8-sig"),
        "Name,Vorname,Mail,Gruppe\nA,Jörg,a@b,Füchse\nB,Ana,,Füchse\nC,Max,,Owls\n".encode(),
        "Group,First name,Nickname\nFüchse,Jörg,\nFüchse,Anastasia,Ana\nOwls,Max,\n".encode(),
        "Group,Name\nFüchse,Jörg\nFüchse,Ana\nGroup,Name\nOwls,Max\n\nSource: office\n".encode(),
        workbook([("Group", "Name"), *SEATS]),
    ],
    ids=range(8),
)
def test_a_roster_is_read_as_schools_keep_it(data):
    assert [(seat.group, seat.nickname) for seat in read_roster(data).seats] == SEATS


def test_a_roster_names_the_unused_groups_and_its_pupils_join_as_themselves(teacher):
    lesson = teacher.start(groups=2)
    lesson.join("Early")
    roster = "Group,Name\nFoxes,Ana\nOwls,=1+1\nfoxes,Ben\nBats,\n"

    preview = teacher.ok(**sending(lesson, roster, preview=True))
    assert seating(lesson) == [("Group 1", ["Early"]), ("Group 2", [])]
    assert teacher.ok(**sending(lesson, roster)) == preview
    lesson.change(joining_locked=True)
    lesson.join("ANA", 1).split()
    assert teacher.ok(**sending(lesson, roster))["added"] == 0

    assert preview["added"] == 3
    named = [("Foxes", ["Ana", "Ben"]), ("Owls", ["=1+1"]), ("Bats", [])]
    assert seating(lesson) == [("Group 1", ["Early"]), *named]


def test_numbers_mean_the_groups_of_those_numbers(teacher, lesson):
    teacher.ok(**sending(lesson, workbook([("Name", "Tisch"), ("Ana", 3), ("Ben", "Gruppe 1")])))

    assert seating(lesson) == [("Group 1", ["Ben"]), ("Group 2", []), ("Group 3", ["Ana"])]


def test_a_number_finds_its_group_after_that_was_renamed(teacher, lesson):
    teacher.patch(f"groups/{lesson.groups[1]['id']}/", name="Owls")

    teacher.ok(**sending(lesson, "Group,Name\n2,Ana\nOwls,Ben\n"))

    assert seating(lesson) == [("Group 1", []), ("Owls", ["Ana", "Ben"])]


def test_a_list_of_groups_alone_names_them(teacher, lesson):
    teacher.ok(**sending(lesson, "Groups\nFoxes\nOwls\n"))

    assert seating(lesson) == [("Foxes", []), ("Owls", [])]


@pytest.mark.parametrize(
    ("roster", "code", "row"),
    [
        ("Foxes,Ana\nOwls,Ben\n", "no_roster_header", None),
        ("Group,Name\n", "empty_roster", None),
        ("", "empty_roster", None),
        ("Group,Name\nFoxes,Ana\n,Ben\nOwls,Cem\n", "no_group", 3),
        ("Name,Group\nAna,Foxes\nBen,\nCem,Owls\n", "no_group", 3),
        ("Name,Group\nAna,Foxes\nCem,Owls\nBen\n", "no_group", 4),
        ("Group,Name\nFoxes,Ana\nOwls,Ana\nfoxes,ANA\n", "twice_in_group", 4),
        (f"Group,Name\nFoxes,{'a' * 33}\n", "name_too_long", 2),
        ("Group,Name\n" + "".join(f"G{n},Ana\n" for n in range(61)), "too_many_groups", None),
        ("Group,Name\n" + "".join(f"G,P{n}\n" for n in range(501)), "lesson_full", None),
        ("Group,Name\n" + "G,P\n" * 2001, "long_roster", None),
    ],
    ids=range(11),
)
def test_a_bad_roster_changes_nothing_and_names_its_row(teacher, lesson, roster, code, row):
    error = teacher.request(**sending(lesson, roster)).json()

    assert (error["code"], error.get("row")) == (code, row)
    assert seating(lesson) == [("Group 1", []), ("Group 2", [])]


def test_only_the_lessons_teachers_upload_a_roster(lesson, colleague):
    request = sending(lesson, "Group,Name\nFoxes,Ana\n")

    assert colleague.refusal(**request) == (404, "not_found")
    assert lesson.join("Ben").refusal(**request) == (403, "teachers_only")


def test_a_groups_number_may_be_written_as_a_decimal_or_an_ordinal(teacher, lesson):
    files = {"file": ("roster.csv", "Group;Name\n1.0;Ana\n1,00;Ben\n2.;Cem\n")}

    groups = teacher.ok("POST", f"{lesson.path}import/roster/", files=files)["groups"]

    assert [(group["name"], group["nicknames"]) for group in groups] == [
        ("Group 1", ["Ana", "Ben"]),
        ("Group 2", ["Cem"]),
    ]
