"""Files on their way in, and the list that they end up in."""

from pathlib import PurePath
from typing import Any, Literal

from django.core.files.uploadedfile import UploadedFile
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request

from classroom.accounts.rules import teacher_of
from classroom.datasets import actions
from classroom.datasets.api.base import Shaping, TableView, info_of, summary_of
from classroom.datasets.builtin import BuiltinSet, builtin_sets
from classroom.datasets.errors import check_bytes
from classroom.datasets.models import Dataset
from classroom.datasets.preview import Preview, preview
from classroom.datasets.reading import Reading, read
from classroom.datasets.shapes import DatasetInfo, DatasetSummary
from classroom.web.endpoints import operation, validated
from classroom.web.parsers import parse_json
from classroom.web.refusals import Refusal
from classroom.web.shapes import Name, Page, Paging, paged

# The choices for a whole file may also be fields of their own, which suits curl.
PLAIN_CHOICES: dict[str, dict[str, Any]] = {
    "sheet": {"type": "string"},
    "header_row": {"type": "integer", "minimum": 0},
    "decimal": {"type": "string", "enum": ["point", "comma"]},
    "strays": {"type": "string", "enum": ["missing"]},
}
FORM = {
    "multipart/form-data": {
        "type": "object",
        "required": ["file"],
        "properties": {
            "file": {"type": "string", "format": "binary"},
            "name": {"type": "string", "description": "By default, the file's."},
            "target": {"type": "string"},
            "choices": {"type": "string", "description": "Choices, as JSON."},
            **PLAIN_CHOICES,
        },
    }
}
# What a form adds to its file.
FORM_BYTES = 1_000_000


class DatasetFilter(Paging):
    origin: Literal["mine", "shared", "builtin"] | None = None
    """`shared` are those of colleagues."""


class Upload(Shaping):
    name: Name


def read_upload(request: Request) -> tuple[Upload, Reading]:
    check_bytes(int(request.META.get("CONTENT_LENGTH") or 0) - FORM_BYTES)
    file: UploadedFile[Any] | None = request.FILES.get("file")
    if file is None:
        raise Refusal("invalid", "Send the table as the multipart field “file”.", "file")
    fields: dict[str, Any] = {key: text for key, text in request.POST.items() if text}
    choices = parse_json(fields.pop("choices", "{}").encode())
    if isinstance(choices, dict):
        choices |= {key: fields.pop(key) for key in PLAIN_CHOICES if key in fields}
    name = PurePath(file.name or "").stem.strip()[:80] or "Dataset"
    upload = validated(Upload, {"name": name, **fields, "choices": choices})
    return upload, read(file.read(), upload.choices)


class DatasetsView(TableView):
    parser_classes = [MultiPartParser]

    @operation("The teacher's datasets, those that colleagues share, and the built-in ones")
    def get(self, request: Request, query: DatasetFilter) -> Page[DatasetSummary]:
        teacher = teacher_of(request)
        stored = Dataset.objects.usable_by(teacher).select_related("owner")
        origins: list[tuple[str, Dataset | BuiltinSet]] = [
            ("mine" if dataset.owner_id == teacher.id else "shared", dataset)
            for dataset in stored.defer("columns", "cells").order_by("-created")
        ]
        origins += [("builtin", dataset) for dataset in builtin_sets().values()]
        datasets = [dataset for origin, dataset in origins if query.origin in (None, origin)]
        return paged(request, query, datasets, lambda dataset: summary_of(dataset, teacher))

    @operation("Store a file as a dataset", 201, request=FORM)
    def post(self, request: Request) -> DatasetInfo:
        teacher = teacher_of(request)
        upload, reading = read_upload(request)
        dataset = actions.create_dataset(
            teacher, upload.name, reading, upload.choices, upload.target
        )
        return info_of(dataset, request)


class UploadPreviewView(TableView):
    parser_classes = [MultiPartParser]
    only_reads = True

    @operation("How a file would be read. Nothing is stored", request=FORM)
    def post(self, request: Request) -> Preview:
        teacher_of(request)
        upload, reading = read_upload(request)
        return preview(reading, upload.choices, upload.target)
