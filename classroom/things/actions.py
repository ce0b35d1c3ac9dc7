"""Changing a teacher's own sets."""

from django.db import transaction
from django.db.models import Max

from classroom.accounts.models import Teacher
from classroom.things.models import Item, Photo, ThingSet
from classroom.web.refusals import Conflict, NotFound

MAX_SETS = 100
MAX_ITEMS = 40


def set_of(teacher: Teacher, id: str, field: str | None = None) -> ThingSet:
    if thing_set := ThingSet.objects.filter(owner=teacher, id=id).first():
        return thing_set
    raise NotFound("set of things", field)


def item_of(teacher: Teacher, id: str) -> Item:
    if item := Item.objects.filter(thing_set__owner=teacher, id=id).first():
        return item
    raise NotFound("thing")


def create_set(teacher: Teacher, name: str) -> ThingSet:
    if ThingSet.objects.filter(owner=teacher).count() >= MAX_SETS:
        raise Conflict("too_many_sets", f"A teacher keeps {MAX_SETS} sets at most.")
    return ThingSet.objects.create(owner=teacher, name=name)


def rename_set(thing_set: ThingSet, name: str) -> None:
    # Not `save`, which would bring back a set that was deleted meanwhile.
    ThingSet.objects.filter(id=thing_set.id).update(name=name)
    thing_set.name = name


def change_item(item: Item, **fields: object) -> None:
    Item.objects.filter(id=item.id).update(**fields)


@transaction.atomic
def add_item(thing_set: ThingSet, name: str, emoji: str, test: bool) -> Item:
    if not ThingSet.objects.select_for_update().filter(id=thing_set.id).first():
        raise NotFound("set of things")
    if thing_set.items.count() >= MAX_ITEMS:
        raise Conflict("set_full", f"A set holds {MAX_ITEMS} things at most.", limit=MAX_ITEMS)
    last = thing_set.items.aggregate(last=Max("number"))["last"] or 0
    return thing_set.items.create(number=last + 1, name=name, emoji=emoji, test=test)


@transaction.atomic
def set_photo(item: Item, jpeg: bytes | None) -> None:
    """A new photo gets a new address."""
    if not Item.objects.select_for_update().filter(id=item.id).first():
        raise NotFound("thing")
    Photo.objects.filter(item=item).delete()
    if jpeg:
        Photo.objects.create(item=item, jpeg=jpeg)
