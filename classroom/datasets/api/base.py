"""What the dataset routes share."""

from pydantic import ConfigDict
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from classroom.accounts.models import Teacher
from classroom.accounts.rules import teacher_of
from classroom.datasets.builtin import BuiltinSet, builtin_sets, builtin_table
from classroom.datasets.choices import Choices
from classroom.datasets.errors import TableError
from classroom.datasets.models import Dataset, stored_column
from classroom.datasets.rules import usable_dataset
from classroom.datasets.shapes import DatasetInfo, DatasetSummary, column_info
from classroom.web.addresses import public_url
from classroom.web.guessing import mark_familiar
from classroom.web.refusals import Refusal, TooLarge
from classroom.web.shapes import Body

LIMITS = (
    "file_too_large",
    "too_many_rows",
    "too_many_columns",
    "too_many_cells",
    "unpacks_too_large",
)


class TableView(APIView):
    def handle_exception(self, exc: Exception) -> Response:
        if isinstance(exc, TableError):
            refusal = TooLarge if exc.code in LIMITS else Refusal
            field = "file" if self.request.content_type.startswith("multipart/") else None
            exc = refusal(exc.code, exc.message, field, column=exc.column, row=exc.row)
        return super().handle_exception(exc)


class Shaping(Body):
    # Strict validation would want instances of the dataclasses, which JSON cannot hold.
    model_config = ConfigDict(strict=False, str_max_length=1000)

    choices: Choices = Choices()
    target: str | None = None
    """The column of labels, by its name before any renaming."""


def dataset_with(teacher: Teacher, id: str) -> Dataset | BuiltinSet:
    return builtin_sets().get(id) or usable_dataset(teacher, id)


def summary_of(dataset: Dataset | BuiltinSet, teacher: Teacher) -> DatasetSummary:
    if isinstance(dataset, BuiltinSet):
        card_count, column_count = builtin_table(dataset.id).cells.shape
        return DatasetSummary(
            id=dataset.id,
            name=dataset.title["en"],
            title=dataset.title,
            builtin=True,
            credit=dataset.credit,
            target=dataset.target or None,
            card_count=card_count,
            column_count=column_count,
        )
    return DatasetSummary(
        id=dataset.id,
        name=dataset.name,
        title={"en": dataset.name},
        owner=dataset.owner.name,
        mine=dataset.owner_id == teacher.id,
        shared=dataset.shared,
        collecting=dataset.code is not None,
        target=dataset.target or None,
        card_count=dataset.card_count,
        column_count=dataset.column_count,
        created=dataset.created,
    )


def info_of(dataset: Dataset | BuiltinSet, request: Request) -> DatasetInfo:
    summary = summary_of(dataset, teacher_of(request))
    if isinstance(dataset, BuiltinSet):
        columns, revision, code = list(builtin_table(dataset.id).columns), 0, None
    else:
        columns = [stored_column(stored) for stored in dataset.columns]
        revision, code = dataset.revision, dataset.code if summary.mine else None
    if code:
        mark_familiar(request, dataset.id)
    return DatasetInfo(
        **dict(summary),
        columns=[column_info(column) for column in columns],
        revision=revision,
        code=code,
        address=public_url(request),
    )
