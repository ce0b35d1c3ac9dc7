"""What a group sees of a game's test, and the teacher's corrections to what pupils typed."""

from collections.abc import Iterable
from typing import TypeVar

import trees
from classroom.boards.models import Board, Entry
from classroom.boards.own_table import edits
from classroom.boards.own_table.commands import Wording
from classroom.boards.own_table.edits import Work
from classroom.boards.own_table.shapes import TableState
from classroom.boards.own_table.state import table_state
from classroom.boards.own_table.table import OwnTable, asked_in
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
    noted = {one.card: one.answers for one in observations if one.tester_id == tester.id}
    sealed = dealt.test_rows[visible_cards(None, standing.round) :]

    def trial(thing: Thing) -> TestedThing:
        answers, named = noted.get(thing.id, {}), thing.id not in sealed
        return TestedThing(
            card=thing.id,
            test=thing.id in dealt.test_rows,
            picture=thing.picture,
            title=thing.title if named or not thing.picture else None,
            label=thing.label if named else None,
            answers=answers,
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
        boards = Board.objects.filter(group=group)
        entries = Entry.objects.filter(board_id=group.id)
        rewritten = _rewritten(entries, correction)
        if not rewritten:
            raise Conflict("gone", "The group has typed no such thing.")
        Entry.objects.bulk_update(rewritten, ["tree", "table"], batch_size=100)
        Board.objects.bulk_update(_rewritten(boards, correction), ["tree", "table"])
        handed = _rewritten(group.submissions.all(), correction)
        Submission.objects.bulk_update(handed, ["tree", "table"], batch_size=100)


def _rewritten(rows: Iterable[Row], correction: Correction) -> list[Row]:
    changed = []
    for row in rows:
        work = Work(trees.from_json(row.tree), OwnTable.from_json(row.table or {}))
        if not edits.has(work.table, correction):
            continue
        if correction.text or correction.question in asked_in(work.tree):
            work = edits.reword(work, correction, correction.text or BLANK)
        else:
            work = edits.drop(work, correction)
            work = work if correction.question else edits.regrown(work)
        row.tree, row.table = trees.to_json(work.tree), work.table.to_json()
        changed.append(row)
    return changed
