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
    # Not saved yet: they wait for their lesson.
    photos: list[Photo] = field(default_factory=list)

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
            stock.photos.append(copy := Photo(jpeg=item.photo.jpeg))
            picture = Photo.address(copy.id)
        stock.things.append(Thing(id, label, {"en": label}, picture))
        if item.test:
            stock.test_ids.append(id)
    return stock


def copy_deck(table: Table, original: Lesson, lesson: Lesson) -> Table:
    """The same things, with photos that belong to the new lesson."""
    moved: dict[str | None, str] = {
        Photo.address(photo.id): Photo.address(lesson.photos.create(jpeg=photo.jpeg).id)
        for photo in original.photos.all()
    }
    return Stock(
        [replace(t, picture=moved.get(t.picture, t.picture)) for t in _read(table)]
    ).table()


@lru_cache(maxsize=128)
def things_of(hand: Hand) -> list[Thing]:
    """The whole deck by card id, the test cards included."""
    return _read(hand.table)


def _read(table: Table) -> list[Thing]:
    titles = table.column(TARGET).value_titles
    rows = zip(table.read(TARGET), table.read("picture"), strict=True)
    return [
        Thing(id, str(label), titles[str(label)], None if picture is None else str(picture))
        for id, (label, picture) in enumerate(rows)
    ]
