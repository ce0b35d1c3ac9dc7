"""Something is read, the teacher acts, and the first request goes on with what it had read."""

import pytest

from classroom.lessons import seating, voting
from classroom.lessons.models import Group, Lesson, Pupil
from classroom.teaching.running.groups import GroupChange, change_group
from classroom.teaching.screens.standing import Standing
from classroom.web.refusals import NotFound


def test_a_new_round_is_not_scored_under_the_seal_of_the_last(teacher, lesson):
    lesson.change(phase="revealed")
    standing = Standing(Lesson.objects.get(), None)
    revealed = standing.round

    teacher.post(f"{lesson.path}rounds/")

    scored = {entry.sample_id for entry in standing.leaderboard.entries}
    assert scored == {sample.id for sample in revealed.samples.all()}


def test_a_group_cannot_be_sent_back_to_a_sample_of_the_last_round(teacher, lesson):
    group = Group.objects.first()

    teacher.post(f"{lesson.path}rounds/")

    with pytest.raises(NotFound):
        change_group(group, GroupChange(sample_id=group.sample_id))


def test_renaming_a_pupil_does_not_undo_their_move(teacher, lesson):
    fox, other = lesson.join("Fox"), lesson.groups[1]["id"]
    pupil = Pupil.objects.get()

    teacher.patch(f"pupils/{fox.id}/", group_id=other)
    seating.change_pupil(pupil, "Foxy", None)

    assert (fox.get("me/")["nickname"], fox.get("me/")["group_id"]) == ("Foxy", other)


def test_the_vote_of_a_pupil_who_was_just_removed_is_refused(teacher, lesson):
    fox = lesson.join("Fox")
    pupil = Pupil.objects.get()
    lesson.change(poll_card=0)

    teacher.ok("DELETE", f"pupils/{fox.id}/")

    with pytest.raises(NotFound):
        voting.vote(pupil, 0, "yes")
