from classroom.cli.bots.client import Client
from classroom.cli.bots.school_class import BotClass


def test_thirty_bots_play_the_food_lesson_from_the_vote_to_a_new_round(server, live_teacher):
    lesson = live_teacher.start(groups=8, phase="labelling")
    pupils = BotClass(Client("127.0.0.1", server.port), lesson.info)

    def groups():
        return live_teacher.get(lesson.path)["groups"]

    pupils.finish()
    votes = live_teacher.get(f"{lesson.path}votes/")["cards"]
    assert sum(len(group["pupils"]) for group in groups()) == 30
    assert (len(votes), sum(sum(card["votes"].values()) for card in votes)) == (40, 30 * 12)
    assert any(card["disputed"] for card in votes)

    lesson.change(phase="building")
    pupils.finish()
    assert all(group["handed_in"] and not group["changed_since"] for group in groups())

    lesson.change(phase="revealed")
    pupils.finish()
    entries = lesson.leaderboard(lesson.projector())
    baseline = entries["Always the majority"]["train_correct"]
    assert [e["train_correct"] > baseline for e in entries.values() if e["group_id"]] == [True] * 8
    assert live_teacher.get(f"{lesson.path}reflections/")["count"] == 30 * 3

    live_teacher.post(f"{lesson.path}rounds/")
    assert not any(group["handed_in"] for group in groups())
    pupils.finish()
    assert all(group["handed_in"] for group in groups())


def test_a_bot_follows_when_the_teacher_moves_it(server, live_teacher):
    lesson = live_teacher.start()
    pupils = BotClass(Client("127.0.0.1", server.port), lesson.info, pupils=1)
    pupils.finish()
    [pupil] = live_teacher.get(lesson.path)["groups"][0]["pupils"]

    live_teacher.patch(f"pupils/{pupil['id']}/", group_id=lesson.groups[1]["id"])
    pupils.finish()

    assert live_teacher.get(lesson.path)["groups"][1]["handed_in"]
