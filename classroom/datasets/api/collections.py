"""Cards that the class collects: the teacher's side, and the tablets'."""

from typing import Annotated, Self

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from pydantic import Field, StringConstraints, model_validator
from rest_framework.request import Request

from classroom.accounts.rules import teacher_of
from classroom.datasets import collecting
from classroom.datasets.api.base import TableView, info_of
from classroom.datasets.models import Dataset
from classroom.datasets.reading.cells import folded, text_of
from classroom.datasets.rules import own_dataset
from classroom.datasets.shapes import ColumnInfo, DatasetInfo, column_info
from classroom.datasets.table import Column, Kind
from classroom.web.addresses import public_url
from classroom.web.endpoints import operation
from classroom.web.guessing import check_code
from classroom.web.qr import qr_response
from classroom.web.refusals import UnknownCode
from classroom.web.shapes import Body, Name, Shape

ShortText = Annotated[str, StringConstraints(strip_whitespace=True, max_length=80)]
Measurement = Annotated[float, Field(ge=-1e12, le=1e12)]


class CollectionColumn(Body):
    name: Name
    kind: Kind
    unit: ShortText = ""
    categories: list[Name] = Field([], max_length=collecting.MAX_ANSWERS)
    """The answers that pupils choose from."""
    ordered: bool = False

    @model_validator(mode="after")
    def has_answers(self) -> Self:
        answers = {folded(text_of(category)) for category in self.categories} - {""}
        if self.kind == "category" and not 2 <= len(answers) == len(self.categories):
            raise ValueError("a category column needs two or more different categories")
        return self

    def column(self) -> Column:
        if self.kind == "number":
            return Column(self.name, "number", unit=self.unit)
        if self.kind == "name":
            return Column(self.name, "name", role="caption")
        values = [text_of(category) for category in self.categories]
        return Column(
            self.name, "category", tuple(values if self.ordered else sorted(values)), self.ordered
        )


class NewCollection(Body):
    name: Name
    columns: list[CollectionColumn] = Field(min_length=1, max_length=collecting.MAX_QUESTIONS)
    target: str | None = None


class CollectionForm(Shape):
    name: str
    columns: list[ColumnInfo]


class CollectedCard(Body):
    id: str = Field(min_length=8, max_length=64)
    """Chosen at random by the tablet. A repeat is confirmed again, and not added."""
    values: dict[str, Measurement | ShortText | None] = Field(max_length=collecting.MAX_QUESTIONS)


class CollectionsView(TableView):
    @operation("Make an empty dataset that the class fills", 201)
    def post(self, request: Request, body: NewCollection) -> DatasetInfo:
        columns = [column.column() for column in body.columns]
        dataset = collecting.start_collection(teacher_of(request), body.name, columns, body.target)
        return info_of(dataset, request)


class CollectionQrView(TableView):
    @operation("The QR code for adding cards", responses={(200, "image/svg+xml"): OpenApiTypes.STR})
    def get(self, request: Request, id: str) -> HttpResponse:
        if (code := own_dataset(teacher_of(request), id).code) is None:
            raise UnknownCode
        return qr_response(f"{public_url(request)}/collect/{code}")


def behind_code(request: Request, code: str) -> Dataset:
    dataset = collecting.collection_with(code)
    check_code(request, dataset.id if dataset else None)
    if dataset is None:
        raise UnknownCode
    return dataset


class ContributionsView(TableView):
    """Knowing the code is all it takes, and it shows nobody's cards."""

    authentication_classes = []
    permission_classes = []

    @operation("What a collection asks for")
    def get(self, request: Request, code: str) -> CollectionForm:
        dataset = behind_code(request, code)
        questions = collecting.questions_of(dataset.table)
        return CollectionForm(name=dataset.name, columns=[column_info(c) for c in questions])

    @operation("Add a card to a collection")
    def post(self, request: Request, code: str, body: CollectedCard) -> None:
        collecting.add_card(behind_code(request, code), body.id, body.values)
