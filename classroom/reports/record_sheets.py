"""Pasta Land's record sheets, worded for the class report."""

from collections.abc import Iterator, Sequence

import trees
from classroom.grading.actions import counting
from classroom.grading.games.leaderboard import own_answers
from classroom.grading.games.testing import Answers, Entrant, entrant_of
from classroom.lessons.models import Group
from classroom.reports.drawn_trees import TreeWording
from classroom.reports.names import group_name
from classroom.reports.sheets.report import Trial
from classroom.teaching.screens.standing import Standing
from classroom.things.decks import Thing, things_of


def record_sheets(
    standing: Standing, groups: Sequence[Group], wording: TreeWording
) -> Iterator[tuple[str, list[Trial]]]:
    """Of the groups that have begun to test, each under its name."""
    for group in groups if standing.lesson.game else []:
        submission = counting(standing.submissions[group.id], group)
        if submission and (answers := own_answers(standing.observations[group.id])):
            entrant = entrant_of(standing.lesson, submission)
            dealt = entrant.terms.dealt
            tests = [things_of(dealt)[card] for card in dealt.test_rows.tolist()]
            trials = [_trial(entrant, one, answers.get(one.id, {}), wording) for one in tests]
            yield group_name(group, wording.words), trials


def _trial(entrant: Entrant, thing: Thing, answers: Answers, wording: TreeWording) -> Trial:
    words, way, node = wording.words, [], entrant.stored
    while isinstance(node, trees.Split) and (answer := answers.get(node.question.feature)):
        question = entrant.terms.wording[node.question.feature].removesuffix("?")
        way.append(f"{question}? {words(answer)}")
        node = node.yes if answer == "yes" else node.no
    outcome = words("untested")
    if landing := entrant.land(thing, answers, named=True):
        titles = {known.label: words.text(known.title) for known in entrant.terms.things}
        outcome = words(f"landed_{landing.verdict}", name=titles[landing.label])
    picture = wording.photos.get(thing.picture, thing.picture) if thing.picture else None
    return Trial(picture, words.text(thing.title), " · ".join(way), outcome)
