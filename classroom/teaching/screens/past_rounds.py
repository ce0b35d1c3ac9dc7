"""A round as it ended, to compare and export after the next has begun."""

from copy import copy

from classroom.grading.leaderboard import Leaderboard
from classroom.lessons.callers import Caller
from classroom.lessons.models import Lesson
from classroom.lessons.shapes import SampleInfo
from classroom.teaching.screens.standing import Standing
from classroom.web.refusals import NotFound
from classroom.web.shapes import Shape


class RoundResults(Shape):
    number: int
    samples: list[SampleInfo]
    leaderboard: Leaderboard


def standing_in(caller: Caller, lesson: Lesson, number: int | None) -> Standing:
    """Under that round's rules, with each group on the sample that it had then. Never saved."""
    if number in (None, lesson.current_round().number):
        return Standing(lesson, caller)
    round = next((one for one in lesson.rounds.all() if one.number == number), None)
    if round is None:
        raise NotFound("round")
    standing = Standing(copy(lesson), caller)
    # Cards that stayed face down may be dealt again, so the class gets no score over them.
    vars(standing.lesson).update(round.final_rules, live_scores=False)
    standing.round = round
    first_sample = round.samples.earliest("number").id
    for group in standing.groups:
        handed_in = standing.submissions[group.id]
        group.sample_id = handed_in[-1].sample_id if handed_in else first_sample
    return standing


def round_results(standing: Standing) -> RoundResults:
    samples = [SampleInfo.model_validate(one) for one in standing.round.samples.defer("rows")]
    return RoundResults(
        number=standing.round.number, samples=samples, leaderboard=standing.leaderboard
    )
