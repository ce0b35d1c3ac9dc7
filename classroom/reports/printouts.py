"""Gathers what goes on the tickets, the deck and the guide."""

from collections.abc import Callable
from functools import partial
from typing import ParamSpec

import numpy as np

from classroom.accounts.models import Teacher
from classroom.lessons.models import Lesson
from classroom.lessons.templates import Template
from classroom.lessons.terms import Rows
from classroom.reports.names import Names, group_name
from classroom.reports.sheets.deck import Deck, Face, Pile
from classroom.reports.sheets.guide import Guide
from classroom.reports.sheets.tickets import Ticket
from classroom.reports.texts import Words, joined
from classroom.teaching.screens.cards import Card, open_cards
from classroom.teaching.screens.standing import Standing
from classroom.things.decks import photos_of
from classroom.web.apart import apart
from classroom.web.refusals import Conflict, busy

MAX_TRAINING_CARDS, MAX_TEST_CARDS, MAX_FEATURES = 270, 135, 30

Arguments = ParamSpec("Arguments")


def printed(
    draw: Callable[Arguments, bytes], *arguments: Arguments.args, **named: Arguments.kwargs
) -> bytes:
    """Each kind of printout takes its own turns, so that no ticket waits for a long report."""
    try:
        return apart(partial(draw, *arguments, **named), draw.__name__)
    except TimeoutError:
        raise busy() from None


def tickets_of(standing: Standing, words: Words) -> list[Ticket]:
    return [
        Ticket(
            group_name(group, words), group.code, [p.nickname for p in standing.pupils[group.id]]
        )
        for group in standing.groups
    ]


def deck_of(
    teacher: Teacher, lesson: Lesson, sample_id: str | None, labelled: bool, words: Words
) -> Deck:
    sample_id = sample_id or lesson.groups.values_list("sample", flat=True)[0]
    cards = open_cards(teacher, lesson, sample_id)
    if not len(cards.rows):
        raise Conflict("no_deck", "This lesson starts without cards.")
    if len(lesson.features) > MAX_FEATURES:
        message = f"A printed card holds {MAX_FEATURES} features. Offer fewer in the rules."
        raise Conflict("too_many_features", message, limit=MAX_FEATURES)
    names, photos = Names(cards.legend(), words), photos_of(lesson)
    solutions = []

    def face(card: Card) -> Face:
        caption = words.text(card.caption)
        if lesson.game and card.set == "test" and card.picture:
            solutions.append((card.id + 1, caption))
            caption = ""
        return Face(
            number=card.id + 1,
            caption=caption,
            picture=photos.get(card.picture or "", card.picture),
            values=[names.value(name, card.values[name]) for name in lesson.features],
            label=names.labels[card.label] if labelled else None,
        )

    def pile(test: bool, rows: Rows, most: int) -> Pile:
        # Evenly spaced, because a file is often sorted by label.
        chosen = rows[np.linspace(0, len(rows) - 1, min(len(rows), most)).round().astype(np.intp)]
        count = words("of", part=most, whole=len(rows)) if len(rows) > most else str(len(rows))
        kind, advice = ("test_cards", "keep_back") if test else ("training_cards", "one_set_each")
        heading = joined(f"{words(kind)} ({count})", words(advice))
        return Pile(heading, test, [face(card) for card in cards.describe(chosen)])

    piles = [
        pile(False, cards.only("training"), MAX_TRAINING_CARDS),
        pile(True, cards.only("test"), MAX_TEST_CARDS),
    ]
    labels = [] if lesson.game else list(names.labels.values())
    features = [names.feature(name) for name in lesson.features]
    return Deck(features, labels, piles, words.text(lesson.script.get("credit")), solutions)


def guide_of(template: Template, words: Words) -> Guide:
    text, guide = words.text, template.guide
    return Guide(
        title=text(template.title),
        facts=joined(
            words("guide"),
            words("ages", first=template.ages[0], last=template.ages[-1]),
            words("minutes", count=template.minutes),
        ),
        aim=text(template.aim),
        summary=text(guide.summary),
        steps=[text(step.title) for step in template.steps],
        timing=[(stage.minutes, text(stage.text)) for stage in guide.timing],
        answers=[(text(one.question), text(one.answer)) for one in guide.answers],
        reflection=[text(prompt.text) for prompt in template.reflection],
        credit=text(template.credit),
    )
