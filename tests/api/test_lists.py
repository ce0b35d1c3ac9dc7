def ids(page):
    return [one["id"] for one in page["results"]]


def test_following_next_gives_everything_once_and_keeps_the_filter(teacher):
    made = [teacher.post("classes/", name=f"6{letter}")["id"] for letter in "abcdef"]
    teacher.patch(f"classes/{made.pop(2)}/", archived=True)

    pages = [teacher.get("classes/", archived=False, page_size=2)]
    while pages[-1]["next"]:
        pages.append(teacher.get(pages[-1]["next"].partition("/api/v1/")[2]))

    assert [ids(page) for page in pages] == [made[:2], made[2:4], made[4:]]
    assert {page["count"] for page in pages} == {5}
    assert teacher.get("classes/", page=9)["results"] == []


def test_cards_come_packed_only_for_those_who_can_unpack_them_and_follow_a_relabelling(lesson):
    fox, path = lesson.join("Fox"), f"{lesson.path}cards/"
    packed = fox.request("GET", path)
    plain = fox.request("GET", path, headers={"Accept-Encoding": "identity"})
    lesson.teacher.patch(f"{lesson.path}labels/", labels=[{"card_id": 0, "label": "no"}])

    assert [one.headers.get("Content-Encoding") for one in (packed, plain)] == ["gzip", None]
    assert packed.json() == plain.json()
    assert [page["results"][0]["label"] for page in (plain.json(), fox.get(path))] == ["yes", "no"]
    assert ids(fox.get(path, page=2, page_size=3)) == [3, 4, 5]


def test_datasets_are_filtered_by_origin(teacher, colleague):
    mine, theirs = (one.upload("x,y\n1,a\n2,b\n3,a\n") for one in (teacher, colleague))
    colleague.patch(f"datasets/{theirs}/", shared=True)

    assert ids(teacher.get("datasets/", origin="mine")) == [mine]
    assert ids(teacher.get("datasets/", origin="shared")) == [theirs]
    assert {one["builtin"] for one in teacher.get("datasets/", origin="builtin")["results"]} == {
        True
    }


def test_reflections_are_filtered_by_group_and_question(teacher, lesson):
    fox, owl = lesson.join("Fox", 0), lesson.join("Owl", 1)
    for pupil, prompt in ((fox, "wrong"), (fox, "sealed"), (owl, "wrong")):
        pupil.ok("PUT", f"me/reflections/{prompt}/", {"text": prompt, "version": 1})

    def found(**wanted):
        answers = teacher.get(f"{lesson.path}reflections/", **wanted)["results"]
        return [(answer["nickname"], answer["text"]) for answer in answers]

    assert found(group_id=owl.group_id) == [("Owl", "wrong")]
    assert found(prompt_id="sealed") == [("Fox", "sealed")]
