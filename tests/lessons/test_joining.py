def test_a_code_works_in_any_case_and_with_stray_spaces(lesson, nobody):
    typed = f" {lesson.code[:3].lower()} {lesson.code[3:]} "
    groups = nobody.get(f"join/{typed}/")["groups"]

    seat = nobody.post("join/", code=typed, nickname=" Fox ", group_id=groups[1]["id"])

    assert (seat["lesson_id"], seat["nickname"]) == (lesson.id, "Fox")
    assert seat["group_id"] == lesson.groups[1]["id"]


def test_a_groups_code_shows_that_group_only(lesson, nobody):
    lesson.join("Fox", group=0)
    lesson.join("Owl", group=1)

    doorway = nobody.get(f"join/{lesson.groups[1]['code']}/")

    assert [group["nicknames"] for group in doorway["groups"]] == [["Owl"]]


def test_a_known_nickname_is_the_same_pupil_even_when_joining_is_locked(lesson, nobody):
    first = lesson.join("Füchsin")
    lesson.change(joining_locked=True)

    assert lesson.join("FÜCHSIN").id == first.id
    assert first.get("me/")["nickname"] == "Füchsin"
    newcomer = {"code": lesson.groups[0]["code"], "nickname": "Owl"}
    assert nobody.refusal("POST", "join/", newcomer) == (409, "joining_locked")


def test_a_seat_is_not_taken_unnoticed_and_only_later_tablets_can_be_signed_out(teacher, lesson):
    fox = lesson.join("Fox")
    assert fox.view()["group"]["pupils"][0]["rejoined"] is None

    second, third = lesson.join("Fox"), lesson.join("Fox")
    [seen] = fox.view()["group"]["pupils"]
    assert seen["rejoined"] == teacher.get(lesson.path)["groups"][0]["pupils"][0]["rejoined"]
    assert seen["rejoined"]

    third.ok("DELETE", "me/later-devices/")
    assert fox.get("me/") == second.get("me/") == third.get("me/")
    fox.ok("DELETE", "me/later-devices/")
    assert [one.request("GET", "me/").status_code for one in (fox, second, third)] == [
        200,
        401,
        401,
    ]


def test_another_tablet_neither_reads_nor_replaces_a_pupils_written_answer(teacher, lesson):
    path = f"me/reflections/{lesson.info['script']['reflection'][0]['id']}/"
    fox = lesson.join("Fox")
    fox.ok("PUT", path, {"text": "Private", "version": 5})
    other = lesson.join("Fox")

    assert other.get("me/reflections/")["results"] == []
    assert other.ok("PUT", path, {"text": "Other", "version": 1})["text"] == "Other"
    fox.ok("DELETE", "me/later-devices/")

    assert [one["text"] for one in fox.get("me/reflections/")["results"]] == ["Private"]
    answers = teacher.get(f"{lesson.path}reflections/")["results"]
    assert {one["text"] for one in answers} == {"Private", "Other"}


def test_joining_is_refused_with_the_cause(teacher, lesson, nobody):
    def refusal(**body):
        return nobody.refusal("POST", "join/", {"nickname": "Owl"} | body)

    lesson.join("Fox")
    lesson.change(group_size=1)
    elsewhere = teacher.start().groups[0]["id"]

    assert refusal(code="NOSUCH") == (404, "unknown_code")
    assert refusal(code=lesson.code) == (400, "group_needed")
    assert refusal(code=lesson.code, group_id=elsewhere) == (400, "unknown_group")
    assert refusal(code=lesson.groups[0]["code"]) == (409, "group_full")
    assert refusal(code=lesson.groups[1]["code"], nickname="  ") == (400, "invalid")


def test_a_renewed_code_shuts_out_the_old_one_but_not_the_pupils(lesson, nobody):
    fox = lesson.join("Fox")

    code = lesson.change(renew_code=True)["code"]

    assert nobody.refusal("GET", f"join/{lesson.code}/") == (404, "unknown_code")
    assert nobody.get(f"join/{code}/")["lesson_id"] == fox.get("me/")["lesson_id"]


def test_a_moved_pupil_reaches_the_new_group_only(teacher, lesson):
    fox = lesson.join("Fox")

    teacher.patch(f"pupils/{fox.id}/", group_id=lesson.groups[1]["id"])

    assert fox.get("me/")["group_id"] == lesson.groups[1]["id"]
    assert fox.refusal("GET", f"{fox.path}board/") == (403, "not_your_group")


def test_a_removed_pupil_is_out_and_the_work_stays(teacher, lesson):
    fox = lesson.join("Fox")
    fox.split()

    teacher.ok("DELETE", f"pupils/{fox.id}/")

    assert fox.refusal("GET", "me/") == (401, "invalid_token")
    assert teacher.get(f"{fox.path}board/")["revision"] == 1
