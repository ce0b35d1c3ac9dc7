"""A lesson as it stands, read once with a fixed number of queries for whoever describes it."""

from dataclasses import dataclass
from functools import cached_property

from classroom.boards.models import Board
from classroom.grading.games.leaderboard import game_leaderboard, lesson_observations
from classroom.grading.leaderboard import (
    Contestant,
    Leaderboard,
    contestants,
    leaderboard,
    round_submissions,
    set_places,
)
from classroom.grading.models import Observation, Submission
from classroom.lessons.callers import Caller
from classroom.lessons.models import Group, Lesson, Pupil, Round
from classroom.teaching.seal import scored_cards, visible_cards


@dataclass
class Standing:
    lesson: Lesson
    # None stands for the whole class.
    caller: Caller | None

    @cached_property
    def round(self) -> Round:
        """Read with the groups: a round dealt in between would be scored under the old seal."""
        return self.groups[0].sample.round

    @cached_property
    def groups(self) -> list[Group]:
        groups = self.lesson.groups.select_related("sample__round", "board")
        return list(groups.defer("sample__rows"))

    @cached_property
    def pupils(self) -> dict[str, list[Pupil]]:
        by_group: dict[str, list[Pupil]] = {group.id: [] for group in self.groups}
        for pupil in Pupil.objects.filter(group__lesson=self.lesson):
            by_group.setdefault(pupil.group_id, []).append(pupil)
        return by_group

    @cached_property
    def boards(self) -> dict[str, Board]:
        return {group.id: group.board for group in self.groups}

    @cached_property
    def submissions(self) -> dict[str, list[Submission]]:
        return round_submissions(self.round)

    @cached_property
    def observations(self) -> dict[str, list[Observation]]:
        return lesson_observations(self.lesson)

    @property
    def scored_cards(self) -> int | None:
        return scored_cards(self.caller, self.lesson, self.round)

    @cached_property
    def contestants(self) -> list[Contestant]:
        return contestants(self.lesson, self.groups, self.submissions, self.scored_cards)

    @cached_property
    def leaderboard(self) -> Leaderboard:
        return self._leaderboard(self.scored_cards)

    def leaderboard_after(self, cards: int) -> Leaderboard:
        """As it stood earlier in the reveal. It never covers more than the seal allows."""
        scored = None if self.scored_cards is None else min(cards, self.scored_cards)
        return self._leaderboard(scored)

    def _leaderboard(self, scored: int | None) -> Leaderboard:
        lesson, round, groups, submissions = self.lesson, self.round, self.groups, self.submissions
        if lesson.game:
            seen, named = self.observations, visible_cards(self.caller, round)
            ranked = game_leaderboard(lesson, round, groups, submissions, seen, scored, named)
        else:
            ranked = leaderboard(round, contestants(lesson, groups, submissions, scored), scored)
        for entry in ranked.entries:
            if entry.group_id:
                entry.vacant = not (entry.questions or self.pupils[entry.group_id])
        set_places(ranked.entries)
        return ranked
