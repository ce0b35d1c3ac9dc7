from collections import Counter


def labels(lesson):
    return {c["id"]: c["label"] for c in lesson.teacher.get(f"{lesson.path}cards/")["results"]}


def test_the_cards_are_shared_out_evenly(teacher):
    lesson = teacher.start(phase="labelling")

    asked = Counter(
        card for n in range(10) for card in lesson.join(f"P{n}").get("me/ballot/")["card_ids"]
    )

    assert asked == dict.fromkeys(range(40), 3)


def test_majorities_become_labels_unless_the_teacher_has_settled_the_card(teacher):
    lesson = teacher.start(phase="labelling")
    fox, before = lesson.join("Fox"), labels(lesson)
    flipped = {card: {"yes": "no", "no": "yes"}[before[card]] for card in (0, 1)}
    for card, label in flipped.items():
        fox.post("me/ballot/", card_id=card, label=label)
    teacher.patch(f"{lesson.path}labels/", labels=[{"card_id": 1, "label": before[1]}])

    lesson.change(phase="building")

    assert labels(lesson) == before | {0: flipped[0]}


def test_a_split_vote_is_disputed_and_decides_nothing(lesson):
    before = labels(lesson)
    lesson.change(phase="labelling", poll_card=3)
    lesson.join("Fox").post("me/ballot/", card_id=3, label="yes")
    lesson.join("Owl").post("me/ballot/", card_id=3, label="no")

    [card] = lesson.projector().get(f"{lesson.path}votes/")["cards"]
    lesson.change(phase="building")

    assert (card["disputed"], card["majority"]) == (True, None)
    assert labels(lesson) == before


def test_a_test_card_can_be_put_to_the_class_once_it_is_turned(teacher, lesson):
    fox = lesson.join("Fox")
    assert teacher.refusal("PATCH", lesson.path, {"poll_card": 40}) == (400, "sealed")
    assert fox.refusal("POST", "me/ballot/", {"card_id": 40, "label": "no"})[0] == 409

    lesson.change(phase="revealed", turned=1, poll_card=40)
    fox.post("me/ballot/", card_id=40, label="no")

    assert fox.get("me/ballot/") == {"card_ids": [40], "votes": {"40": "no"}}


def test_a_new_round_in_the_middle_of_the_vote_keeps_what_the_class_decided(teacher):
    lesson = teacher.start(phase="labelling")
    other = {"yes": "no", "no": "yes"}[labels(lesson)[0]]
    lesson.join("Fox").post("me/ballot/", card_id=0, label=other)

    teacher.post(f"{lesson.path}rounds/")

    assert labels(lesson)[0] == other
