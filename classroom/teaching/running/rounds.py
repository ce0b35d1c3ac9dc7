"""New rounds, and different samples for different groups."""

import secrets
from typing import Annotated, Any

import numpy as np
from pydantic import Field

import trees
from classroom.lessons import dealing
from classroom.lessons.locking import require_dataset
from classroom.lessons.models import Deck, Lesson, Phase, Sample
from classroom.lessons.shapes import Script, Seed
from classroom.lessons.terms import first_hand
from classroom.teaching.running.groups import share_out
from classroom.teaching.running.labels import end_vote
from classroom.teaching.running.revising import revising
from classroom.web.errors import blaming
from classroom.web.shapes import Body, Name


class NewRound(Body):
    test_cards: int | None = Field(None, ge=1)
    """As many as in the last round, if left out."""
    seed: Seed | None = None


class NewSample(Body):
    title: Name
    where: dict[str, Any] | None = None
    """A question, such as `{"feature": "sex", "values": ["male"]}`: which cards may be drawn."""
    answer: trees.Answer = "yes"
    size: Annotated[int, Field(ge=1)] | None = None
    """Draw this many at random."""
    seed: Seed | None = None


def deal_round(lesson_id: str, new: NewRound) -> Lesson:
    """The groups keep their boards, to improve on what the last test showed."""
    seed = secrets.randbits(31) if new.seed is None else new.seed
    with revising(lesson_id) as lesson:
        require_dataset(lesson)
        last = lesson.current_round()
        begin_round(lesson, last.deck, dealing.fresh_piles(last, new.test_cards, seed), seed)
    return lesson


def begin_round(lesson: Lesson, deck: Deck, piles: dealing.Piles, seed: int) -> None:
    last = lesson.current_round()
    last.final_rules = {key: getattr(lesson, key) for key in ("criterion", "max_depth", "features")}
    last.save(update_fields=["final_rules"])
    end_vote(lesson, last)
    earlier = list(last.samples.all())
    samples = dealing.open_round(lesson, deck, piles, seed)
    for old in earlier:
        old.groups.update(sample=samples[min(old.number, len(samples)) - 1])
    lesson.phase, lesson.poll_card, lesson.stage = Phase.BUILDING, None, {"screen": "wall"}
    rounds = [step.round for step in Script.model_validate(lesson.script).steps]
    if last.number + 1 in rounds:
        lesson.step = rounds.index(last.number + 1)
        share_out(lesson)


def draw_sample(lesson_id: str, new: NewSample) -> Sample:
    with revising(lesson_id) as lesson:
        require_dataset(lesson)
        round = lesson.current_round()
        hand = first_hand(lesson, round)
        rows = hand.dealt_rows
        if new.where is not None:
            cards = hand.cards(rows, any_feature=True)
            with blaming("where"):
                question = trees.question_from_json(new.where, cards)
            asked = trees.Split(question, trees.Leaf(), trees.Leaf())
            rows = rows[trees.rows_at(trees.settle(asked, cards), cards, new.answer[0])]
        if new.size is not None:
            rows = np.sort(np.random.default_rng(new.seed).permutation(rows)[: new.size])
        return dealing.add_sample(round, {"en": new.title}, rows.tolist())
