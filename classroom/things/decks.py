"""A game's deck: a table with only names and pictures, in which each name is a label."""

import tomllib
from dataclasses import dataclass, field, replace
from functools import lru_cache
from importlib.resources import files

from classroom.datasets.table import Column, Table, Text, index_texts, table_of
from classroom.lessons.models import Lesson
from classroom.lessons.terms import Hand
from classroom.things.models import Photo, ThingSet
from classroom.web.refusals import Refusal

TARGET = "kind"


@dataclass(frozen=True)
class Thing:
    id: int
    label: str
    title: Text
    # An emoji, a path under /pictures/, or the address of a photo.
    picture: str | None


@dataclass(frozen=True)
class Stock:
    """What a game starts with. The guessing game starts with nothing."""

    things: list[Thing] = field(default_factory=list)
    test_ids: list[int] = field(default_factory=list)
    # JPEGs, by what the things' pictures call them until a lesson gives them an address.
    photos: dict[str, bytes] = field(default_factory=dict)

    def table(self) -> Table:
        labels, label_cells = index_texts([thing.label for thing in self.things])
        pictures, picture_cells = index_texts([thing.picture for thing in self.things])
        titles = {thing.label: thing.title for thing in self.things}
        title = {"en": "Kind", "de": "Sorte"}
        kind = Column(TARGET, "category", labels, title=title, value_titles=titles)
        picture = Column("picture", "name", pictures, role="picture")
        name = Column("name", "name", labels, value_titles=titles, role="caption")
        return table_of([(kind, label_cells), (picture, picture_cells), (name, label_cells)])


def pasta_stock() -> Stock:
    listed = tomllib.loads((files("fixtures") / "things" / "pasta.toml").read_text("utf-8"))[
        "thing"
    ]
    return Stock(
        [Thing(id, one["label"], one["title"], one["picture"]) for id, one in enumerate(listed)],
        [id for id, one in enumerate(listed) if one.get("test")],
    )


def stock_of(thing_set: ThingSet) -> Stock:
    items = sorted(thing_set.items.select_related("photo"), key=lambda item: item.test)
    known = [item.name.casefold() for item in items if not item.test]
    if len(known) < 2:
        message = "A set needs two things at least that are not for the test."
        raise Refusal("too_few_things", message, "thing_set_id")
    stock, spellings = Stock(), dict[str, str]()
    for id, item in enumerate(items):
        if not item.test and known.count(item.name.casefold()) > 1:
            message = f"{item.name!r} is in the set twice. Mark one of them for the test."
            raise Refusal("twice_in_set", message, "thing_set_id", name=item.name)
        label, picture = spellings.setdefault(item.name.casefold(), item.name), item.emoji or None
        if hasattr(item, "photo"):
            picture = f"photos/{id}"
            stock.photos[picture] = bytes(item.photo.jpeg)
        stock.things.append(Thing(id, label, {"en": label}, picture))
        if item.test:
            stock.test_ids.append(id)
    return stock


def photos_of(lesson: Lesson) -> dict[str, bytes]:
    return {Photo.address(photo.id): bytes(photo.jpeg) for photo in lesson.photos.all()}


def with_photos(table: Table, photos: dict[str, bytes], lesson: Lesson) -> Table:
    """The same things, with photos that belong to this lesson."""
    moved: dict[str | None, str] = {
        name: Photo.address(lesson.photos.create(jpeg=jpeg).id) for name, jpeg in photos.items()
    }
    things = [replace(t, picture=moved.get(t.picture, t.picture)) for t in things_in(table)]
    return Stock(things).table()


@lru_cache(maxsize=128)
def things_of(hand: Hand) -> list[Thing]:
    """The whole deck by card id, the test cards included."""
    return things_in(hand.table)


def things_in(table: Table) -> list[Thing]:
    titles = table.column(TARGET).value_titles
    rows = zip(table.read(TARGET), table.read("picture"), strict=True)
    return [
        Thing(id, str(label), titles[str(label)], None if picture is None else str(picture))
        for id, (label, picture) in enumerate(rows)
    ]
