"""What a group sees of a game's test, and the teacher's corrections to what pupils typed."""

from typing import Any, TypeVar

from django.db.models import QuerySet

import trees
from classroom.boards.models import Board, Entry
from classroom.boards.own_table import edits
from classroom.boards.own_table.commands import Wording
from classroom.boards.own_table.edits import Work
from classroom.boards.own_table.shapes import TableState
from classroom.boards.own_table.state import table_state
from classroom.boards.own_table.table import OwnTable, TableJson, asked_in, reworded
from classroom.boards.own_table.terms import OwnTerms, board_terms
from classroom.boards.shapes import TreeJson
from classroom.grading.actions import counting
from classroom.grading.games.leaderboard import clarity
from classroom.grading.games.shapes import Clarity, Landing
from classroom.grading.games.testing import Entrant, entrant_of, handed_in
from classroom.grading.models import Observation, Submission
from classroom.lessons.access import lesson_for
from classroom.lessons.callers import Caller
from classroom.lessons.models import Group, Lesson, Pupil
from classroom.lessons.terms import first_hand
from classroom.teaching.running.revising import revising
from classroom.teaching.screens.standing import Standing
from classroom.teaching.seal import visible_cards
from classroom.things.decks import Thing, things_of
from classroom.things.models import Photo
from classroom.web.refusals import Conflict, NotFound
from classroom.web.shapes import Name, Shape, Text

# Stands for a removed question where a tree still asks it.
BLANK = "…"

Row = TypeVar("Row", Board, Entry, Submission)


class GameTree(Shape):
    tree: TreeJson
    table: TableState


class TestedThing(Shape):
    card: int
    test: bool
    picture: str | None
    title: Text | None
    """Null while the name is sealed. A thing without a picture can only be shown by its name."""
    label: str | None
    answers: dict[str, trees.Answer]
    late: list[str]
    """The questions that were answered once the name was out. Those answers are not ranked."""
    own: Landing | None
    """Null until every question on the way is answered."""
    computer: Landing | None


class OtherGroup(Shape):
    id: str
    name: str
    number: int


class RecordSheet(Shape):
    own: GameTree
    """The tree that was handed in."""
    computer: GameTree
    trials: list[TestedThing]
    clarity: dict[str, Clarity]
    """By question, of those that visitors have answered."""
    others: list[OtherGroup]
    """The groups whose trees can be tested."""


class Correction(Wording):
    text: Name | None
    """Null removes it."""


def require_game(lesson: Lesson) -> None:
    if not lesson.game:
        raise Conflict("not_a_game", "This lesson is not a game.")


def drawn(entrant: Entrant) -> GameTree:
    state = table_state(entrant.terms, entrant.stored, entrant.settled)
    return GameTree.model_validate({"tree": trees.to_json(entrant.settled), "table": state})


def own_computer(board: Board) -> GameTree:
    require_game(board.group.lesson)
    terms = board_terms(board)
    assert isinstance(terms, OwnTerms)
    return drawn(Entrant(terms, trees.from_json(board.tree)).computer)


def record_sheet(tester: Group, owner: Group) -> RecordSheet:
    """A visitor tries the training cards too, since those show at once what is unclear."""
    standing = Standing(tester.lesson, None)
    handed_in(tester)
    entrant = entrant_of(standing.lesson, handed_in(owner))
    dealt, observations = entrant.terms.dealt, list(Observation.objects.filter(owner=owner))
    noted = {one.card: one for one in observations if one.tester_id == tester.id}
    sealed = dealt.test_rows[visible_cards(None, standing.round) :]

    def trial(thing: Thing) -> TestedThing:
        seen, named = noted.get(thing.id) or Observation(), thing.id not in sealed
        answers = seen.answers | seen.late_answers
        return TestedThing(
            card=thing.id,
            test=thing.id in dealt.test_rows,
            picture=thing.picture,
            title=thing.title if named or not thing.picture else None,
            label=thing.label if named else None,
            answers=answers,
            late=list(seen.late_answers),
            own=entrant.land(thing, answers, named),
            computer=entrant.computer.land(thing, answers, named),
        )

    cards = [*([] if tester.id == owner.id else dealt.training_rows), *dealt.test_rows]
    ready = [g for g in standing.groups if counting(standing.submissions[g.id], g)]
    return RecordSheet(
        own=drawn(entrant),
        computer=drawn(entrant.computer),
        trials=[trial(things_of(dealt)[card]) for card in cards],
        clarity=clarity(entrant, observations),
        others=[OtherGroup.model_validate(group) for group in ready if group.id != tester.id],
    )


def open_photo(caller: Caller, id: str) -> Photo:
    """A set's photo is for its owner, and a lesson's for its class."""
    photo = Photo.objects.filter(id=id).first()
    if photo and photo.lesson_id:
        if _is_unsealed(caller, lesson_for(caller, photo.lesson_id), Photo.address(id)):
            return photo
    elif photo and photo.item and photo.item.thing_set.owner == caller:
        return photo
    raise NotFound("photo")


def _is_unsealed(caller: Caller, lesson: Lesson, picture: str) -> bool:
    """Handing in unseals the test pictures for that group."""
    round = lesson.current_round()
    dealt = first_hand(lesson, round)
    sealed = dealt.test_rows[visible_cards(caller, round) :]
    if all(things_of(dealt)[card].picture != picture for card in sealed):
        return True
    return isinstance(caller, Pupil) and caller.group.submissions.exists()


def correct(group: Group, correction: Correction) -> None:
    """Rewrites the history and the submissions too, so that no undo brings the text back."""
    with revising(group.lesson_id) as lesson:
        require_game(lesson)
        if correction.card is not None and lesson.game != "guessing":
            raise Conflict("wrong_game", "Pupils have not named this card.", "card")
        if not _rewrite(Entry.objects.filter(board_id=group.id), correction):
            raise Conflict("gone", "The group has typed no such thing.")
        _rewrite(Board.objects.filter(group=group), correction)
        _rewrite(group.submissions.all(), correction)


def _rewrite(rows: QuerySet[Row], correction: Correction) -> int:
    """How many rows held the text."""
    question, card, text = correction.question, correction.card, correction.text
    if text is None:
        found = rows.values_list("pk", "tree", "table")
        changes = {id: _removed(tree, table or {}, correction) for id, tree, table in found}
    else:
        edits.require_fitting(correction, text)
        # New words leave the trees alone, and reading those would take most of the time.
        changes = {
            id: {"table": corrected}
            for id, table in rows.values_list("pk", "table")
            if (corrected := reworded(table or {}, question, card, text))
        }
    return sum(rows.filter(pk=id).update(**fields) for id, fields in changes.items() if fields)


def _removed(tree: TreeJson, table: TableJson, what: Wording) -> dict[str, Any]:
    """The fields that change."""
    if not (blanked := reworded(table, what.question, what.card, BLANK)):
        return {}
    stored = trees.from_json(tree)
    if what.question in asked_in(stored):
        return {"table": blanked}
    work = edits.drop(Work(stored, OwnTable.from_json(table)), what)
    work = work if what.question else edits.regrown(work)
    return {"tree": trees.to_json(work.tree), "table": work.table.to_json()}
