from django.core.management import call_command

from tests.support.games import build, observe_all


def test_answers_from_before_late_ones_were_kept_apart_still_count(teacher):
    lesson = teacher.start(template="pasta")
    ada = lesson.join("Ada")
    build(ada, {"": "Is it square?"})
    ada.hand_in()
    observe_all(ada)
    call_command("migrate", "grading", "0001", verbosity=0)

    call_command("migrate", verbosity=0)

    assert lesson.leaderboard()["Group 1"]["game"]["tested"] == 6
    assert [row["late"] for row in ada.get(f"{ada.path}record-sheet/")["trials"]] == [[]] * 6
