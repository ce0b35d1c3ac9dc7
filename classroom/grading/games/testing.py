"""A game's test: pupils answer a frozen tree's questions for a card, and it lands on a leaf."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import trees
from classroom.boards.own_table.table import OwnTable, asked_in
from classroom.boards.own_table.terms import OwnTerms, own_terms
from classroom.events import LessonChanged, announce
from classroom.grading.actions import counting, hands_in_once
from classroom.grading.games.computer import planned_tree
from classroom.grading.games.shapes import Landing
from classroom.grading.models import Observation, Submission
from classroom.lessons.locking import locked, require_work_allowed
from classroom.lessons.models import Group, Lesson
from classroom.lessons.terms import terms_of
from classroom.things.decks import Thing
from classroom.web.refusals import Conflict, NotFound

Answers = Mapping[str, trees.Answer]


@dataclass(frozen=True)
class Entrant:
    """A tree with the table that it was built from."""

    terms: OwnTerms
    stored: trees.Tree

    @cached_property
    def settled(self) -> trees.Tree:
        return self.terms.settle(self.stored)

    @cached_property
    def computer(self) -> "Entrant":
        return Entrant(self.terms, planned_tree(self.terms))

    def land(self, thing: Thing, answers: Answers, named: bool) -> Landing | None:
        """None while a question on the way is unanswered, and for a tree that asks nothing."""
        table = OwnTable(answers={(question, thing.id): a for question, a in answers.items()})
        path = table.place(self.stored, thing.id)
        leaf = trees.node_at(self.settled, path)
        if not path or not isinstance(leaf, trees.Leaf):
            return None
        landing = Landing(path=path, label=str(leaf.label), verdict=None)
        if named and thing.label not in self.terms.hand.labels:
            landing.verdict = "new"
        elif named:
            landing.verdict = "right" if leaf.label == thing.label else "wrong"
        return landing


def entrant_of(lesson: Lesson, submission: Submission) -> Entrant:
    terms = own_terms(terms_of(lesson, submission.sample_id), submission.table or {})
    return Entrant(terms, trees.from_json(submission.tree))


def handed_in(group: Group) -> Submission:
    """A group that was added after the reveal has only late trees."""
    submission = counting(group.submissions.all(), group) or group.submissions.last()
    if submission is None:
        raise Conflict("not_handed_in", "The test begins when the tree is handed in.")
    return submission


def observe(
    tester: Group, owner: Group, card: int, given: Mapping[str, trees.Answer | None]
) -> None:
    """Notes a group's answers to its own questions, or to another group's. None takes one back."""
    with locked(tester.lesson_id) as lesson:
        require_work_allowed(lesson.phase, lesson.paused)
        handed_in(tester)
        entrant = entrant_of(lesson, handed_in(owner))
        dealt, visiting = entrant.terms.dealt, tester.id != owner.id
        if card not in dealt.test_rows and not (visiting and card in dealt.training_rows):
            raise NotFound("test card", "card")
        asked = asked_in(entrant.stored) | asked_in(entrant.computer.stored)
        if any(answer and question not in asked for question, answer in given.items()):
            raise Conflict("gone", "The tree that was handed in does not ask this.", "answers")
        noted, _ = Observation.objects.get_or_create(tester=tester, owner=owner, card=card)
        if visiting or card not in dealt.test_rows[: lesson.current_round().turned]:
            noted.answers = _amended(noted.answers, given)
        elif any(noted.answers.get(question, a) != a for question, a in given.items()):
            raise Conflict("named", "Answers cannot change once the card's name is out.", "card")
        else:
            added = {question: a for question, a in given.items() if question not in noted.answers}
            noted.late_answers = _amended(noted.late_answers, added)
        noted.save()
        announce(LessonChanged(lesson.id, [tester.id, owner.id]))


def _amended(answers: Answers, given: Mapping[str, trees.Answer | None]) -> Answers:
    return {question: answer for question, answer in {**answers, **given}.items() if answer}


def hand_back(group: Group) -> None:
    """Gives a group its one try again. Every test of the tree that it had handed in is void."""
    with locked(group.lesson_id) as lesson:
        if not hands_in_once(lesson):
            raise Conflict("wrong_game", "In this lesson a group can just hand in again.")
        if lesson.current_round().revealed:
            raise Conflict("revealed", "A tree cannot be handed back after the reveal.")
        group.submissions.all().delete()
        Observation.objects.filter(owner=group).delete()
        announce(LessonChanged(lesson.id))
