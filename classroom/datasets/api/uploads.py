"""Files on their way in, and the list that they end up in."""

from pathlib import PurePath
from typing import Any, Literal

from django.core.files.uploadedfile import UploadedFile
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request

from classroom.accounts.rules import teacher_of
from classroom.datasets import actions, drafts
from classroom.datasets.api.base import Shaping, TableView, info_of, summary_of
from classroom.datasets.builtin import BuiltinSet, builtin_sets
from classroom.datasets.drafts import Draft
from classroom.datasets.errors import check_bytes
from classroom.datasets.models import Dataset
from classroom.datasets.preview import Preview, preview
from classroom.datasets.shapes import DatasetInfo, DatasetSummary
from classroom.web.endpoints import operation, validated
from classroom.web.parsers import parse_json
from classroom.web.refusals import Refusal
from classroom.web.shapes import Id, Name, Page, Paging, paged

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
        "properties": {
            "file": {"type": "string", "format": "binary"},
            "draft": {"type": "string", "description": "In place of the file, from its preview."},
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
    name: Name | None = None
    draft: Id | None = None


class DraftPreview(Preview):
    draft: str
    """Stands for the file in the next calls, until one is refused with `draft_gone`."""


def read_upload(request: Request) -> tuple[Upload, Draft]:
    check_bytes(int(request.META.get("CONTENT_LENGTH") or 0) - FORM_BYTES)
    file: UploadedFile[Any] | None = request.FILES.get("file")
    if file is None and not request.POST.get("draft"):
        raise Refusal("invalid", "Send the table as the multipart field “file”.", "file")
    fields: dict[str, Any] = {key: text for key, text in request.POST.items() if text}
    choices = parse_json(fields.pop("choices", "{}").encode())
    if isinstance(choices, dict):
        choices |= {key: fields.pop(key) for key in PLAIN_CHOICES if key in fields}
    upload = validated(Upload, {**fields, "choices": choices})
    if file is None:
        return upload, drafts.kept(teacher_of(request), str(upload.draft)).under(upload.choices)
    return upload, Draft.of(file.name or "", file.read(), upload.choices)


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
        upload, draft = read_upload(request)
        name = upload.name or PurePath(draft.file_name).stem.strip()[:80] or "Dataset"
        dataset = actions.create_dataset(
            teacher, name, draft.reading, upload.choices, upload.target
        )
        drafts.forget(teacher.pk)
        return info_of(dataset, request)


class UploadPreviewView(TableView):
    parser_classes = [MultiPartParser]
    only_reads = True

    @operation("How a file would be read. Nothing is stored", request=FORM)
    def post(self, request: Request) -> DraftPreview:
        teacher = teacher_of(request)
        upload, draft = read_upload(request)
        drafts.keep(teacher, draft)
        shown = preview(draft.reading, upload.choices, upload.target)
        return DraftPreview(**dict(shown), draft=draft.id)
