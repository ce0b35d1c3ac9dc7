"""Bases for what goes in and out. One definition validates, serialises and documents."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, Generic, TypeVar

from django.db.models import QuerySet
from pydantic import BaseModel, ConfigDict, Field, StringConstraints
from rest_framework.request import Request
from rest_framework.utils.urls import replace_query_param

# A text in each language that has one, by language code.
Text = dict[str, str]

ONE_LINE = r"^[^\x00-\x1f\x7f]*$"
Name = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=80, pattern=ONE_LINE)
]
Note = Annotated[str, StringConstraints(strip_whitespace=True, max_length=500)]
Id = Annotated[str, StringConstraints(max_length=64)]


class Body(BaseModel):
    """A request's JSON. A misspelt field is refused, since ignoring it would hide the mistake."""

    model_config = ConfigDict(
        strict=True, extra="forbid", allow_inf_nan=False, use_attribute_docstrings=True
    )

    def given(self) -> dict[str, Any]:
        """The fields that the caller sent, for a partial change."""
        return self.model_dump(exclude_unset=True)


class Query(BaseModel):
    """A request's query string."""

    model_config = ConfigDict(allow_inf_nan=False, use_attribute_docstrings=True)


class Shape(BaseModel):
    """An answer. `Shape.model_validate(instance)` reads a model's attributes."""

    model_config = ConfigDict(
        from_attributes=True,
        json_schema_serialization_defaults_required=True,
        use_attribute_docstrings=True,
    )


def optional(**constraints: Any) -> Any:
    """The default of a field that may be left out, but not be null. Read it through `given`."""
    return Field(
        default_factory=lambda: None, exclude_if=lambda value: value is None, **constraints
    )


def unless_null() -> Any:
    """The default of an answer's field that is left out where it does not apply."""
    return Field(None, exclude_if=lambda value: value is None)


class Paging(Query):
    page: int = Field(1, ge=1, le=1_000_000)
    page_size: int = Field(100, ge=1, le=1000)

    @property
    def span(self) -> slice:
        return slice((self.page - 1) * self.page_size, self.page * self.page_size)

    def links(self, request: Request, count: int) -> dict[str, Any]:
        def link(page: int) -> str:
            return replace_query_param(request.build_absolute_uri(), "page", page)

        return {
            "count": count,
            "next": link(self.page + 1) if self.span.stop < count else None,
            "previous": link(self.page - 1) if self.page > 1 else None,
        }


Item = TypeVar("Item")


class Page(Shape, Generic[Item]):
    # pydantic would search every loaded module for the source of each `Page[…]`, which has none.
    model_config = ConfigDict(use_attribute_docstrings=False)

    count: int
    next: str | None
    previous: str | None
    results: list[Item]

    @classmethod
    def model_parametrized_name(cls, params: tuple[Any, ...]) -> str:
        return f"{params[0].__name__}Page"


def paged(
    request: Request,
    paging: Paging,
    rows: Sequence[Any] | QuerySet[Any],
    describe: Callable[[Any], Item],
) -> Page[Item]:
    count = rows.count() if isinstance(rows, QuerySet) else len(rows)
    return Page(**paging.links(request, count), results=[describe(r) for r in rows[paging.span]])
