"""One dataset: its columns, its cards and its file."""

from functools import partial
from typing import Annotated, Any

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from drf_spectacular.types import OpenApiTypes
from pydantic import Field, StringConstraints
from rest_framework.request import Request

from classroom.accounts.rules import teacher_of
from classroom.datasets import actions, collecting
from classroom.datasets.api.base import Shaping, TableView, dataset_with, info_of, summary_of
from classroom.datasets.choices import DecimalMark
from classroom.datasets.downloads import MEDIA_TYPES, Extension, file_of
from classroom.datasets.editing import edited
from classroom.datasets.preview import Preview, preview
from classroom.datasets.reading import read_again
from classroom.datasets.rules import own_dataset, usable_table
from classroom.datasets.shapes import DatasetInfo, DatasetRow, dataset_rows
from classroom.web.endpoints import operation
from classroom.web.shapes import Body, Name, Page, Paging, Query, optional

MAX_EDITS = 1000
Values = dict[str, float | Annotated[str, StringConstraints(max_length=1000)] | None]


class DatasetChange(Shaping):
    name: Name = optional()
    shared: bool = optional()
    collecting: bool = optional()
    revision: int | None = None
    """If given, choices are refused once the table has changed since."""


class DatasetCopy(Shaping):
    name: Name


class RowChange(Body):
    row: int
    values: Values


class RowEdits(Body):
    """Rows count from 0, as they stand before the edits."""

    revision: int | None = None
    change: list[RowChange] = Field([], max_length=MAX_EDITS)
    add: list[Values] = Field([], max_length=MAX_EDITS)
    remove: list[int] = Field([], max_length=MAX_EDITS)


class DownloadQuery(Query):
    type: Extension = "csv"
    decimal: DecimalMark = "point"
    """In a CSV. With `comma`, semicolons part the cells."""


class DatasetView(TableView):
    @operation("A dataset's columns")
    def get(self, request: Request, id: str) -> DatasetInfo:
        return info_of(dataset_with(teacher_of(request), id), request)

    @operation("Rename, share or reshape a dataset, or let the class add cards")
    def patch(self, request: Request, id: str, body: DatasetChange) -> DatasetInfo:
        dataset = own_dataset(teacher_of(request), id)
        given = body.model_fields_set
        if given & {"choices", "target"}:
            target = body.target if "target" in given else dataset.target
            actions.reshape(dataset, body.choices, target, body.revision)
        if "collecting" in given:
            collecting.set_collecting(dataset, body.collecting)
        if fields := {field: getattr(body, field) for field in given & {"name", "shared"}}:
            actions.update(dataset, **fields)
        return info_of(dataset, request)

    @operation("Delete a dataset; its lessons keep their cards")
    def delete(self, request: Request, id: str) -> None:
        own_dataset(teacher_of(request), id).delete()


class DatasetPreviewView(TableView):
    only_reads = True

    @operation("How a dataset would look with these choices. Nothing is stored")
    def post(self, request: Request, id: str, body: Shaping) -> Preview:
        reading = read_again(usable_table(teacher_of(request), id), body.choices)
        return preview(reading, body.choices, body.target)


class DatasetCopyView(TableView):
    @operation("Store a copy of a dataset, with these choices", 201)
    def post(self, request: Request, id: str, body: DatasetCopy) -> DatasetInfo:
        teacher = teacher_of(request)
        reading = read_again(usable_table(teacher, id), body.choices)
        target = body.target or dataset_with(teacher, id).target
        return info_of(
            actions.create_dataset(teacher, body.name, reading, body.choices, target), request
        )


class DatasetRowsView(TableView):
    @operation("A dataset's cards")
    def get(self, request: Request, id: str, query: Paging) -> Page[DatasetRow]:
        table = usable_table(teacher_of(request), id)
        rows = dataset_rows(table, range(len(table))[query.span])
        return Page(**query.links(request, len(table)), results=rows)

    @operation("Change, add and remove cards")
    def patch(self, request: Request, id: str, body: RowEdits) -> DatasetInfo:
        dataset = own_dataset(teacher_of(request), id)
        change: dict[int, dict[str, Any]] = {}
        for edit in body.change:
            change.setdefault(edit.row, {}).update(edit.values)
        edit_table = partial(
            edited, change=change, add=body.add, remove=body.remove, keep_unused=bool(dataset.code)
        )
        actions.change_table(dataset, edit_table, body.revision, dataset.target)
        return info_of(dataset, request)


class DatasetFileView(TableView):
    @operation(
        "A dataset as CSV or xlsx",
        responses={(200, media_type): OpenApiTypes.BINARY for media_type in MEDIA_TYPES.values()},
    )
    def get(self, request: Request, id: str, query: DownloadQuery) -> HttpResponse:
        teacher = teacher_of(request)
        name = summary_of(dataset_with(teacher, id), teacher).name
        return HttpResponse(
            file_of(usable_table(teacher, id), query.type, query.decimal),
            MEDIA_TYPES[query.type],
            headers={
                "Content-Disposition": content_disposition_header(True, f"{name}.{query.type}")
            },
        )
