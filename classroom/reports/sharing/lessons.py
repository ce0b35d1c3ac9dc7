"""From a blueprint to a file and back. All that a lesson relies on is checked on the way in."""

import io
import re
from base64 import b64decode, b64encode
from collections.abc import Iterable
from typing import Any

import numpy as np

from classroom.datasets.builtin import builtin_sets, builtin_table
from classroom.datasets.cards import feature_names, without_hidden
from classroom.datasets.table import Table
from classroom.lessons import dealing
from classroom.lessons.shapes import RuleChange, Script
from classroom.lessons.templates import templates
from classroom.reports.sharing.format import (
    FORMAT,
    VERSION,
    FileThing,
    LessonFile,
    malformed,
    read_file,
    write_file,
)
from classroom.reports.sheets.marks import drawings
from classroom.teaching.running.rules import checked_features
from classroom.teaching.setting_up.blueprints import Blueprint
from classroom.teaching.setting_up.starting import MAX_LABELS
from classroom.things import photos
from classroom.things.actions import MAX_ITEMS
from classroom.things.decks import TARGET, Stock, Thing, things_in
from trees.generated import PLANES

# It becomes part of an address.
PROMPT_ID = re.compile(r"[\w-]{1,64}", re.ASCII)


def file_of_lesson(plan: Blueprint) -> bytes:
    fields, piles, game = plan.fields, plan.piles, plan.fields["script"].get("game")
    content: dict[str, Any] = {name: fields[name] for name in ("title", "template", "script")}
    content["rules"] = {rule: fields[rule] for rule in RuleChange.model_fields}
    if game:
        del content["rules"]["features"]
        content["things"] = [_file_thing(thing, plan) for thing in things_in(plan.table)]
    else:
        samples = [{"title": title, "rows": rows} for title, rows in piles.samples]
        deal = {"training": piles.training, "test": piles.test, "seed": plan.seed}
        content |= {"target": plan.target, "deal": deal | {"samples": samples}}
    file = LessonFile(format=FORMAT, version=VERSION, groups=plan.groups, **content)
    return write_file(file, None if game else without_hidden(plan.table, plan.target))


def _file_thing(thing: Thing, plan: Blueprint) -> dict[str, Any]:
    jpeg = plan.photos.get(thing.picture or "")
    look = {"photo": b64encode(jpeg).decode()} if jpeg else {"picture": thing.picture}
    return {"label": thing.label, "title": thing.title, "test": thing.id in plan.piles.test} | look


def lesson_in_file(data: bytes) -> Blueprint:
    file, table = read_file(data)
    prompts = [prompt.id for prompt in file.script.reflection]
    if len({*prompts}) < len(prompts) or not all(map(PROMPT_ID.fullmatch, prompts)):
        raise malformed("script.reflection", "each question needs a plain id of its own")
    fields = {
        "title": file.title,
        "template": file.template if file.template in templates() else "",
        "script": file.script.model_dump(),
        **file.rules.given(),
    }
    if file.script.game:
        if table is not None or file.script.generator or file.script.plane or file.script.vote:
            raise malformed("script.game", "a game has things, and no table")
        return _game(file, fields | {"criterion": "entropy", "features": []})
    if table is None or file.deal is None or file.things:
        raise malformed("columns", "a lesson that is no game has columns and a deal, and no things")
    _check_table(table, file.target, file.script)
    on_offer = feature_names(table, file.target)
    fields["features"] = checked_features(on_offer, file.rules.features or on_offer)
    samples = [(dict[str, str](s.title.items()), s.rows) for s in file.deal.samples]
    piles = dealing.Piles(file.deal.training, file.deal.test, samples)
    _check_deal(piles, dealing.labelled_rows(table, file.target))
    return Blueprint(fields, table, file.target, piles, file.deal.seed, file.groups)


def _check_table(table: Table, target: str, script: Script) -> None:
    kinds = {column.name: column.kind for column in table.columns}
    if kinds.get(target) != "category" or table.column(target).ordered:
        raise malformed("target", "the target must be a column of unordered categories")
    if len(table.column(target).values) > MAX_LABELS:
        raise malformed("target", f"a lesson takes {MAX_LABELS} labels at most")
    for column in table.columns:
        if column.role and column.kind != "name":
            raise malformed("columns", f"{column.name!r} has a role, so its kind must be name")
        if column.role == "picture":
            _check_pictures(column.values)
    axes = script.plane
    if axes is not None and (len(axes) != 2 or any(kinds.get(axis) != "number" for axis in axes)):
        raise malformed("script.plane", "a plane needs two columns of numbers")
    if script.generator is not None and not _is_generated(table, target, script.generator):
        raise malformed("script.generator", "the cards are not those of this generator")


def _is_generated(table: Table, target: str, generator: str) -> bool:
    def outline(table: Table) -> list[tuple[object, ...]]:
        return [(column.name, column.kind, column.values) for column in table.columns]

    return (
        generator in PLANES
        and target == builtin_sets()[generator].target
        and outline(table) == outline(builtin_table(generator))
        and not np.isnan(table.cells).any()
    )


def _check_pictures(pictures: Iterable[str]) -> None:
    """An address would make every tablet fetch what the file's author chose."""
    for picture in pictures:
        if "." in picture and picture not in drawings():
            raise malformed("picture", f"this server has no picture {picture[:80]!r}")


def _check_deal(piles: dealing.Piles, labelled: list[int]) -> None:
    dealt, training = [*piles.training, *piles.test], {*piles.training}
    if len({*dealt}) < len(dealt):
        raise malformed("deal", "a card is dealt twice")
    if not {*dealt} <= {*labelled}:
        raise malformed("deal", "a dealt card is missing or has no label")
    if len(piles.samples) > dealing.MAX_SAMPLES:
        raise malformed("deal.samples", f"a round has {dealing.MAX_SAMPLES} samples at most")
    for _, rows in piles.samples:
        if rows is not None and len(training.intersection(rows)) < len(rows):
            raise malformed("deal.samples", "a sample holds training cards, each once")


def _game(file: LessonFile, fields: dict[str, Any]) -> Blueprint:
    training = [id for id, thing in enumerate(file.things) if not thing.test]
    if file.script.game == "guessing":
        if file.things:
            raise malformed("things", "the guessing game starts without things")
    elif len(training) < 2 or len(file.things) > MAX_ITEMS:
        raise malformed("things", f"a game needs 2 to {MAX_ITEMS} things")
    if len({file.things[id].label for id in training}) < len(training):
        raise malformed("things", "two training things have one name")
    _check_pictures(thing.picture for thing in file.things if thing.picture)
    jpegs = {f"photos/{id}": _photo(thing) for id, thing in enumerate(file.things) if thing.photo}
    things = [
        Thing(
            id,
            thing.label,
            {"en": thing.label} | dict[str, str](thing.title.items()),
            f"photos/{id}" if thing.photo else thing.picture or None,
        )
        for id, thing in enumerate(file.things)
    ]
    piles = dealing.Piles(training, [id for id, thing in enumerate(file.things) if thing.test])
    return Blueprint(fields, Stock(things).table(), TARGET, piles, 0, file.groups, jpegs)


def _photo(thing: FileThing) -> bytes:
    try:
        data = b64decode(thing.photo or "", validate=True)
    except ValueError:
        raise malformed("things", f"the photo of {thing.label!r} is not base64") from None
    return photos.cleaned(io.BytesIO(data), len(data))
