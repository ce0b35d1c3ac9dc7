"""The lesson file, which is JSON. It touches no model, so a large one is handled apart."""

import codecs
from collections.abc import Sequence
from functools import partial
from typing import Annotated, Any, Literal, Self

import numpy as np
from pydantic import Field, StringConstraints, ValidationError, model_validator

from classroom.datasets.errors import MAX_BYTES, MAX_CELLS, MAX_COLUMNS, MAX_ROWS
from classroom.datasets.table import Cells, Column, Kind, Role, Table, table_of
from classroom.lessons.shapes import MAX_GROUPS, RuleChange, Script
from classroom.web.apart import apart
from classroom.web.languages import LanguageCode
from classroom.web.parsers import parse_json
from classroom.web.refusals import Error, Refusal, TooLarge, invalid
from classroom.web.shapes import Body, Id

FORMAT: Literal["treeroom-lesson"] = "treeroom-lesson"
VERSION: Literal[1] = 1
MAX_SCRIPT = 100_000
# Smaller ones take less time than a new process does.
SMALL_FILE, SMALL_TABLE = 500_000, 50_000
MEMORY = 1_000_000_000

Wording = Annotated[str, StringConstraints(max_length=1000)]
Title = dict[LanguageCode, Wording]
RowList = Annotated[
    list[Annotated[int, Field(ge=0, lt=MAX_ROWS)]], Field(max_length=MAX_ROWS, fail_fast=True)
]


class FileColumn(Body):
    name: Wording = Field(min_length=1)
    kind: Kind
    values: list[str] = Field([], max_length=MAX_ROWS, fail_fast=True)
    ordered: bool = False
    unit: Wording = ""
    title: Title = {}
    value_titles: dict[str, Title] = {}
    role: Role | None = None
    cells: list[float | None] = Field(max_length=MAX_ROWS, fail_fast=True)
    """Numbers, or for the other kinds places in `values`. Null is missing."""

    def unpacked(self) -> tuple[Column, Cells]:
        cells = np.array(self.cells, dtype=np.float64)
        known = cells[~np.isnan(cells)]
        if self.kind != "number" and not np.isin(known, np.arange(len(self.values))).all():
            raise malformed("columns", f"a cell of {self.name!r} is none of its values")
        if len({*self.values}) < len(self.values):
            raise malformed("columns", f"{self.name!r} lists a value twice")
        if self.kind == "category" and not self.ordered and self.values != sorted(self.values):
            raise malformed("columns", f"the values of {self.name!r} are not in code point order")
        about = self.model_dump(exclude={"cells", "values"})
        return Column(**about, values=tuple(self.values)), cells


class FileSample(Body):
    title: Title = {}
    rows: RowList | None = None
    """Some of the training cards, or null for all."""


class FileDeal(Body):
    training: RowList
    test: RowList
    """In the order of turning."""
    samples: list[FileSample] = Field([FileSample()], min_length=1, fail_fast=True)
    seed: int = Field(0, ge=0, lt=2**63)


class FileThing(Body):
    label: Wording = Field(min_length=1, max_length=80)
    title: Title
    picture: Wording | None = None
    photo: str | None = None
    """A JPEG, in base64."""
    test: bool = False


class LessonFile(Body):
    format: Literal["treeroom-lesson"]
    version: Literal[1]
    title: Title = Field(min_length=1)
    template: Id = ""
    groups: int = Field(ge=1, le=MAX_GROUPS)
    rules: RuleChange
    script: Script
    # A game has things. Any other lesson has a target, columns and a deal.
    things: list[FileThing] = Field([], fail_fast=True)
    target: Wording = ""
    deal: FileDeal | None = None
    columns: list[FileColumn] = Field([], max_length=MAX_COLUMNS, fail_fast=True)

    @model_validator(mode="after")
    def _script_fits_a_tablet(self) -> Self:
        if len(self.script.model_dump_json()) > MAX_SCRIPT:
            raise ValueError(f"The script has more than {MAX_SCRIPT:,} characters")
        return self


def malformed(field: str, cause: str) -> Refusal:
    return Refusal("bad_lesson_file", f"This lesson file is damaged: {cause}.", field)


def too_large() -> TooLarge:
    return TooLarge("lesson_too_large", f"A lesson file has {MAX_BYTES >> 20} MB at most.")


def write_file(file: LessonFile, table: Table | None) -> bytes:
    job = partial(_written, file, table)
    data = job() if table is None or table.cells.size <= SMALL_TABLE else apart(job, "download")
    if len(data) > MAX_BYTES:
        raise too_large()
    return data


def _written(file: LessonFile, table: Table | None) -> bytes:
    if table is not None:
        file.columns = [
            _packed(column, table.cells[:, at]) for at, column in enumerate(table.columns)
        ]
    return file.model_dump_json(exclude_unset=True).encode()


def _packed(column: Column, cells: Cells) -> FileColumn:
    about: dict[str, Any] = vars(column) | {"values": list(column.values)}
    listed = [cell if cell == cell else None for cell in cells.tolist()]
    return FileColumn.model_construct(**about, cells=listed)


def read_file(data: bytes) -> tuple[LessonFile, Table | None]:
    """The file without its columns, and those as a table."""
    if len(data) > MAX_BYTES:
        raise too_large()
    job = partial(_read_or_refused, data)
    try:
        outcome = job() if len(data) <= SMALL_FILE else apart(job, "large file", memory=MEMORY)
    except (MemoryError, TimeoutError, ChildProcessError):
        raise too_large() from None
    if isinstance(outcome, Error):
        raise Refusal(**outcome.model_dump())
    return outcome


def _read_or_refused(data: bytes) -> tuple[LessonFile, Table | None] | Error:
    try:
        file = _validated(data)
        table = _table(file.columns) if file.columns else None
    except Refusal as refusal:
        return refusal.error  # which, unlike the exception, can leave its process
    return file.model_copy(update={"columns": []}), table


def _validated(data: bytes) -> LessonFile:
    try:
        content = parse_json(data.removeprefix(codecs.BOM_UTF8))
    except Refusal as refusal:
        message = f"This is not a whole lesson file. {refusal.error.message}"
        raise Refusal("not_a_lesson_file", message, "file") from None
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise Refusal("not_a_lesson_file", "This is not a Treeroom lesson file.", "file")
    if isinstance(version := content.get("version"), int) and version > VERSION:
        message = "This lesson comes from a newer Treeroom. Update this server to import it."
        raise Refusal("newer_lesson_file", message, "version")
    try:
        return LessonFile.model_validate(content)
    except ValidationError as error:
        fault = invalid(error).error
        raise malformed(fault.field or "file", fault.message) from None


def _table(columns: Sequence[FileColumn]) -> Table:
    if len({len(column.cells) for column in columns}) > 1:
        raise malformed("columns", "its columns differ in length")
    if len({column.name for column in columns}) < len(columns):
        raise malformed("columns", "two columns have one name")
    if len(columns) * len(columns[0].cells) > MAX_CELLS:
        raise malformed("columns", f"it has more than {MAX_CELLS:,} cells")
    return table_of([column.unpacked() for column in columns])
