"""Starting a lesson, from a ready one or from a dataset."""

import secrets
from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field

from classroom.accounts.models import Teacher
from classroom.classes.models import Class
from classroom.classes.rules import class_of
from classroom.datasets.answers import yes_first
from classroom.datasets.builtin import builtin_sets, builtin_table
from classroom.datasets.cards import TEST_SHARE, feature_names, labelled
from classroom.datasets.models import Dataset
from classroom.datasets.table import Table, Text
from classroom.lessons import dealing
from classroom.lessons.models import Lesson
from classroom.lessons.shapes import MAX_GROUPS, PhaseName, RuleChange, Script, Seed
from classroom.lessons.templates import ReadyDeal, Template, template_named
from classroom.teaching.running.rules import checked_features
from classroom.teaching.running.steering import LessonChange, change_lesson
from classroom.teaching.setting_up.blueprints import Blueprint, build_lesson
from classroom.teaching.setting_up.plain_script import plain_script
from classroom.things.actions import set_of
from classroom.things.decks import TARGET, Stock, pasta_stock, stock_of
from classroom.web.refusals import NotFound, Refusal
from classroom.web.shapes import Id, Name

MAX_LABELS = 200


class NewLesson(RuleChange):
    class_id: Id
    groups: int = Field(8, ge=1, le=MAX_GROUPS)
    template: Id | None = None
    dataset_id: Id | None = None
    """A stored dataset's id, or a built-in one's."""
    thing_set_id: Id | None = None
    """With the template `pasta`: the teacher's own things, instead of the pastas."""
    target: str | None = None
    title: Name | None = None
    phase: PhaseName = "building"
    test_share: float | None = Field(None, ge=0, lt=1)
    seed: Seed | None = None
    test_rows: list[Annotated[int, Field(ge=0)]] | None = None
    yes_first: bool = False
    """Orders each yes-or-no feature with its yes first, so that questions ask for the yes."""


def start_lesson(teacher: Teacher, new: NewLesson) -> Lesson:
    school_class = class_of(teacher, new.class_id, "class_id")
    if (new.template is None) == (new.dataset_id is None):
        raise Refusal("invalid", "Give either a template or a dataset_id.", "template")
    template = template_named(new.template) if new.template is not None else None
    rules = (template.rules.given() if template else {}) | new.model_dump(
        include=set(RuleChange.model_fields), exclude_unset=True
    )
    if new.thing_set_id is not None and not (template and template.game == "pasta"):
        raise Refusal("invalid", "A set of things is played as the lesson pasta.", "thing_set_id")
    if template and template.game:
        return _start_game(teacher, school_class, new, template, rules)
    title, table, target, script = _material(teacher, new, template)
    if new.yes_first:
        table = yes_first(table, target)

    on_offer = feature_names(table, target)
    rules["features"] = checked_features(on_offer, rules.get("features", on_offer))
    ready = template.deal if template else ReadyDeal()
    seed = next(s for s in (new.seed, ready.seed, secrets.randbits(31)) if s is not None)
    piles = _piles(table, target, new, ready, seed)

    fields = {"title": title, "script": script, **rules}
    return _create(school_class, new, Blueprint(fields, table, target, piles, seed, new.groups))


def _start_game(
    teacher: Teacher, school_class: Class, new: NewLesson, template: Template, rules: dict[str, Any]
) -> Lesson:
    usual: dict[str, Any] = {
        "phase": "building",
        "criterion": template.rules.criterion,
        "features": [],
    }
    for name in ("target", "test_share", "test_rows", *usual):
        if getattr(new, name) not in (None, usual.get(name)):
            raise Refusal("is_a_game", f"A game has no choice of {name}.", name)
    title, stock = template.title, pasta_stock() if template.game == "pasta" else Stock()
    if new.thing_set_id is not None:
        thing_set = set_of(teacher, new.thing_set_id, "thing_set_id")
        title, stock = {"en": thing_set.name}, stock_of(thing_set)
    training = [thing.id for thing in stock.things if thing.id not in stock.test_ids]
    fields = {"title": title, "script": Script.model_validate(dict(template)).model_dump(), **rules}
    piles = dealing.Piles(training, stock.test_ids)
    plan = Blueprint(fields, stock.table(), TARGET, piles, 0, new.groups, stock.photos)
    return _create(school_class, new, plan)


def _create(school_class: Class, new: NewLesson, plan: Blueprint) -> Lesson:
    named: dict[str, Any] = {"template": new.template or ""} | (
        {"title": {"en": new.title}} if new.title else {}
    )
    lesson = build_lesson(school_class, replace(plan, fields=plan.fields | named), new.phase)
    if new.phase == "revealed":
        return change_lesson(lesson.id, LessonChange(phase="revealed"))
    return lesson


def _material(
    teacher: Teacher, new: NewLesson, template: Template | None
) -> tuple[Text, Table, str, dict[str, Any]]:
    dataset_id = template.dataset if template else new.dataset_id or ""
    if builtin := builtin_sets().get(dataset_id):
        title, table, usual_target = builtin.title, builtin_table(dataset_id), builtin.target
        credit = builtin.credit
    elif dataset := Dataset.objects.usable_by(teacher).filter(id=dataset_id).first():
        title, table, usual_target = {"en": dataset.name}, dataset.table, dataset.target
        credit = {}
    else:
        raise NotFound("dataset", "dataset_id")

    target = new.target or usual_target
    if template and target != usual_target:
        raise Refusal("fixed_target", f"This ready lesson is about {usual_target}.", "target")
    if target not in (column.name for column in table.columns):
        names = ", ".join(column.name for column in table.columns)
        raise Refusal("unknown_target", f"The target must be one of: {names}.", "target")
    table = labelled(table, target)
    if (labels := len(table.column(target).values)) > MAX_LABELS:
        message = f"{target} has {labels:,} labels; a lesson takes {MAX_LABELS} at most."
        raise Refusal("too_many_labels", message, "target")
    if template:
        return template.title, table, target, Script.model_validate(dict(template)).model_dump()
    return title, table, target, plain_script(table.column(target), credit).model_dump()


def _piles(table: Table, target: str, new: NewLesson, ready: ReadyDeal, seed: int) -> dealing.Piles:
    if new.test_rows is not None and new.test_share is not None:
        raise Refusal("invalid", "Give either test_rows or a test_share.", "test_rows")
    rows = dealing.labelled_rows(table, target)
    if not rows:
        raise Refusal("no_training_cards", f"No card has a value for {target}.", "target")
    if piles := dealing.ready_piles(ready):
        if new.test_rows is None and new.test_share is None:
            return piles
        if len(piles.samples) > 1:
            raise Refusal("fixed_deal", "This lesson's samples need its own deal.", "test_share")
        rows = sorted(piles.training + piles.test)  # the spare cards stay spare
    if new.test_rows is not None:
        return dealing.piles_by_rows(table, target, rows, new.test_rows)
    share = next(s for s in (new.test_share, ready.test_share, TEST_SHARE) if s is not None)
    return dealing.piles_by_share(table, target, rows, share, seed)
