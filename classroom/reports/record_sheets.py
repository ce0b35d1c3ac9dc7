"""Pasta Land's record sheets, worded for the class report."""

from collections.abc import Iterator, Sequence

import trees
from classroom.grading.actions import counting
from classroom.grading.games.testing import Entrant, entrant_of
from classroom.grading.models import Observation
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
        noted = {o.card: o for o in standing.observations[group.id] if o.tester_id == group.id}
        if submission and noted:
            entrant = entrant_of(standing.lesson, submission)
            dealt = entrant.terms.dealt
            tests = [things_of(dealt)[card] for card in dealt.test_rows.tolist()]
            trials = [
                _trial(entrant, one, noted.get(one.id, Observation()), wording) for one in tests
            ]
            yield group_name(group, wording.words), trials


def _trial(entrant: Entrant, thing: Thing, noted: Observation, wording: TreeWording) -> Trial:
    words, way, node = wording.words, [], entrant.stored
    answers = noted.answers | noted.late_answers
    while isinstance(node, trees.Split) and (answer := answers.get(node.question.feature)):
        question = entrant.terms.wording[node.question.feature].removesuffix("?")
        way.append(f"{question}? {words(answer)}")
        node = node.yes if answer == "yes" else node.no
    outcome, remark = words("untested"), ""
    if landing := entrant.land(thing, answers, named=True):
        titles = {known.label: words.text(known.title) for known in entrant.terms.things}
        outcome = words(f"landed_{landing.verdict}", name=titles[landing.label])
        remark = "" if entrant.land(thing, noted.answers, named=True) else words("answered_late")
    picture = wording.photos.get(thing.picture, thing.picture) if thing.picture else None
    return Trial(picture, words.text(thing.title), " · ".join(way), outcome, remark)
