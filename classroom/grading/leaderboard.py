"""Ranks the groups and the computer by test cards right."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

import trees
from classroom.grading.actions import counting
from classroom.grading.computer import best_depth, best_trees, greedy_tree
from classroom.grading.games.shapes import GameResult
from classroom.grading.grades import Grade, grade
from classroom.grading.models import Submission
from classroom.lessons.models import Group, Lesson, Round
from classroom.lessons.terms import terms_of
from classroom.web.shapes import Shape, unless_null

Kind = Literal["group", "computer", "best", "baseline"]
NAMES = {"computer": "Computer", "best": "Best tree", "baseline": "Always the majority"}


class LeaderboardEntry(Shape):
    kind: Kind
    name: str
    group_id: str | None
    group_number: int | None
    sample_id: str
    rank: int | None = None
    place: int | None = None
    """The rank without the vacant groups, as screens and reports show it."""
    train_cards: int
    train_correct: int
    test_correct: int | None
    interval: tuple[float, float] | None
    """Wilson's 95% interval around the share of test cards right."""
    questions: int
    beats_computer: bool | None = None
    """Compared with the computer on the group's own sample."""
    outside: bool = False
    """The tree was not built on the board."""
    vacant: bool = False
    """Nobody is in this group, and it has built nothing. Screens leave it out."""
    proved: bool | None = None
    """For the best tree: whether its search was complete."""
    max_depth: int | None = None
    """For the best tree: the depth that its search kept to, which may be below the lesson's."""
    game: GameResult | None = unless_null()


class Leaderboard(Shape):
    test_cards: int
    scored_cards: int
    """How many of the test cards the scores cover."""
    known_cards: int | None = unless_null()
    """In a game, how many of those are of a kind that was in training. Only they can be right."""
    entries: list[LeaderboardEntry]


@dataclass(frozen=True)
class Contestant:
    kind: Kind
    sample_id: str
    grade: Grade
    group: Group | None = None
    submission: Submission | None = None
    proved: bool | None = None
    max_depth: int | None = None


def round_submissions(round: Round) -> dict[str, list[Submission]]:
    """By group, each group's in order. Trees that a later one has replaced are not loaded."""
    listed = list(Submission.objects.filter(sample__round=round).defer("tree", "table"))
    latest = {(one.group_id, one.sample_id, one.late): one.id for one in listed}
    whole = Submission.objects.in_bulk(latest.values())
    still_there = {one.group_id for one in whole.values()}
    by_group = defaultdict(list)
    for submission in listed:
        if submission.group_id in still_there:
            by_group[submission.group_id].append(whole.get(submission.id, submission))
    return by_group


def contestants(
    lesson: Lesson,
    groups: Sequence[Group],
    submissions: dict[str, list[Submission]],
    open_cards: int | None,
) -> list[Contestant]:
    """The groups that have handed in, then the computer's trees for each sample in use."""
    found = []

    def enter(kind: Kind, sample_id: str, tree: dict[str, Any], **more: Any) -> None:
        graded = grade(terms_of(lesson, sample_id), tree, open_cards)
        found.append(Contestant(kind, sample_id, graded, **more))

    for group in groups:
        if submission := counting(submissions[group.id], group):
            enter("group", group.sample_id, submission.tree, group=group, submission=submission)
    in_use = dict.fromkeys(terms_of(lesson, group.sample_id) for group in groups)
    ready = best_trees(lesson.id, in_use)
    for terms in in_use:
        enter("computer", terms.sample_id, greedy_tree(terms))
        if best := ready.get(terms):
            enter(
                "best", terms.sample_id, best.tree, proved=best.proved, max_depth=best_depth(terms)
            )
        enter("baseline", terms.sample_id, trees.to_json(trees.Leaf()))
    return found


def leaderboard(round: Round, field: Sequence[Contestant], open_cards: int | None) -> Leaderboard:
    entries = sorted(map(_entry, field), key=by_name)
    if open_cards is not None:
        _rank(entries)
    return Leaderboard(test_cards=round.test_cards, scored_cards=open_cards or 0, entries=entries)


def _entry(contestant: Contestant) -> LeaderboardEntry:
    group, submission, graded = contestant.group, contestant.submission, contestant.grade
    return LeaderboardEntry(
        kind=contestant.kind,
        name=group.name if group else NAMES[contestant.kind],
        group_id=group.id if group else None,
        group_number=group.number if group else None,
        sample_id=contestant.sample_id,
        train_cards=graded.train_cards,
        train_correct=graded.train_correct,
        test_correct=graded.test.correct if graded.test else None,
        interval=graded.test.interval if graded.test else None,
        questions=trees.questions(graded.tree),
        outside=submission is not None and submission.board_revision is None,
        proved=contestant.proved,
        max_depth=contestant.max_depth,
    )


def set_places(entries: Sequence[LeaderboardEntry]) -> None:
    ranked = [(entry, entry.rank) for entry in entries if entry.rank and not entry.vacant]
    for entry, rank in ranked:
        entry.place = 1 + sum(other < rank for _, other in ranked)


def by_name(entry: LeaderboardEntry) -> tuple[str, int]:
    """Group 2 comes before Group 10."""
    stem = entry.name.rstrip("0123456789")
    return stem.casefold(), int(entry.name[len(stem) :] or 0)


def _rank(entries: list[LeaderboardEntry]) -> None:
    def right(entry: LeaderboardEntry) -> int:
        return entry.test_correct or 0

    ranked = [entry for entry in entries if entry.kind in ("group", "computer")]
    computers = {entry.sample_id: entry for entry in ranked if entry.kind == "computer"}
    for entry in ranked:
        entry.rank = 1 + sum(right(other) > right(entry) for other in ranked)
        if entry.kind == "group":
            entry.beats_computer = right(entry) > right(computers[entry.sample_id])
    entries.sort(key=lambda entry: (entry.rank is None, -right(entry)))
