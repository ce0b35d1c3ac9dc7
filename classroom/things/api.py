"""A teacher's own sets of things. Every change answers with the whole set."""

from typing import Annotated

from django.core.files.uploadedfile import UploadedFile
from pydantic import StringConstraints, WithJsonSchema
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.views import APIView

from classroom.accounts.rules import teacher_of
from classroom.things import actions, photos
from classroom.things.models import Photo, ThingSet
from classroom.things.shapes import ThingName
from classroom.web.endpoints import operation
from classroom.web.refusals import Refusal
from classroom.web.shapes import Body, Name, Page, Paging, Shape, optional, paged

Emoji = Annotated[
    str,
    StringConstraints(
        strip_whitespace=True,
        max_length=16,
        pattern=r"^[\p{Extended_Pictographic}\p{Emoji_Component}]*$",
    ),
    # Many clients' regular expressions cannot read that pattern.
    WithJsonSchema({"type": "string", "maxLength": 16, "description": "An emoji, or empty."}),
]
UPLOAD = {"type": "object", "properties": {"file": {"type": "string", "format": "binary"}}}


class SetName(Body):
    name: Name


class NewItem(Body):
    name: ThingName
    """A test item with the name of another item is a known kind."""
    emoji: Emoji = ""
    test: bool = False


class ItemChange(Body):
    name: ThingName = optional()
    emoji: Emoji = optional()
    test: bool = optional()


class ItemInfo(Shape):
    id: str
    name: str
    emoji: str
    photo: str | None
    """Its address. A photo is shown instead of the emoji."""
    test: bool


class ThingSetInfo(Shape):
    id: str
    name: str
    items: list[ItemInfo]


def describe(thing_set: ThingSet) -> ThingSetInfo:
    rows = thing_set.items.values("id", "name", "emoji", "test", "photo")
    items = [{**row, "photo": row["photo"] and Photo.address(row["photo"])} for row in rows]
    return ThingSetInfo.model_validate(vars(thing_set) | {"items": items})


class ThingSetsView(APIView):
    @operation("The teacher's own sets of things, the newest first")
    def get(self, request: Request, query: Paging) -> Page[ThingSetInfo]:
        return paged(request, query, ThingSet.objects.filter(owner=teacher_of(request)), describe)

    @operation("Make an empty set of things", 201)
    def post(self, request: Request, body: SetName) -> ThingSetInfo:
        return describe(actions.create_set(teacher_of(request), body.name))


class ThingSetView(APIView):
    @operation("Rename a set")
    def patch(self, request: Request, id: str, body: SetName) -> ThingSetInfo:
        thing_set = actions.set_of(teacher_of(request), id)
        actions.rename_set(thing_set, body.name)
        return describe(thing_set)

    @operation("Delete a set; lessons keep their own copy")
    def delete(self, request: Request, id: str) -> None:
        actions.set_of(teacher_of(request), id).delete()


class ItemsView(APIView):
    @operation("Add a thing to the end of a set", 201)
    def post(self, request: Request, id: str, body: NewItem) -> ThingSetInfo:
        thing_set = actions.set_of(teacher_of(request), id)
        return describe(actions.add_item(thing_set, **dict(body)).thing_set)


class ItemView(APIView):
    @operation("Change a thing")
    def patch(self, request: Request, id: str, body: ItemChange) -> ThingSetInfo:
        item = actions.item_of(teacher_of(request), id)
        actions.change_item(item, **body.given())
        return describe(item.thing_set)

    @operation("Take a thing out of its set")
    def delete(self, request: Request, id: str) -> ThingSetInfo:
        item = actions.item_of(teacher_of(request), id)
        item.delete()
        return describe(item.thing_set)


class ItemPhotoView(APIView):
    parser_classes = [MultiPartParser]

    @operation("Give a thing a photo: JPEG, PNG or WebP", request={"multipart/form-data": UPLOAD})
    def put(self, request: Request, id: str) -> ThingSetInfo:
        item, file = actions.item_of(teacher_of(request), id), request.FILES.get("file")
        if not isinstance(file, UploadedFile):
            raise Refusal("invalid", "Send the photo as the field `file`.", "file")
        actions.set_photo(item, photos.cleaned(file, file.size or 0))
        return describe(item.thing_set)

    @operation("Remove a thing's photo")
    def delete(self, request: Request, id: str) -> ThingSetInfo:
        item = actions.item_of(teacher_of(request), id)
        actions.set_photo(item, None)
        return describe(item.thing_set)
