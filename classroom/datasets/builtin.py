"""The datasets that ship in fixtures/: a clean CSV, and a TOML file that describes it."""

import csv
import io
import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np

from classroom.datasets.table import Cells, Column, Table, Text, index_texts, table_of

FOLDER = files("fixtures") / "datasets"


@dataclass(frozen=True)
class BuiltinSet:
    id: str
    title: Text
    credit: Text
    target: str


@cache
def builtin_sets() -> dict[str, BuiltinSet]:
    """Every built-in set, by its id."""
    names = sorted(file.name for file in FOLDER.iterdir() if file.name.endswith(".toml"))
    described = {id: _description(id) for id in (name.removesuffix(".toml") for name in names)}
    return {
        id: BuiltinSet(id, about["title"], about["credit"], about.get("target", ""))
        for id, about in described.items()
    }


@cache
def builtin_table(id: str) -> Table:
    """Raises KeyError for an unknown id. All callers share the table, so it is read-only."""
    described = _description(builtin_sets()[id].id)["columns"]
    rows = csv.reader(io.StringIO((FOLDER / f"{id}.csv").read_text(encoding="utf-8")))
    table = table_of(
        [_column(name, described[name], texts) for name, *texts in zip(*rows, strict=True)]
    )
    table.cells.flags.writeable = False
    return table


def _description(id: str) -> dict[str, Any]:
    return tomllib.loads((FOLDER / f"{id}.toml").read_text(encoding="utf-8"))


def _column(name: str, about: dict[str, Any], texts: list[str]) -> tuple[Column, Cells]:
    values: tuple[str, ...] = ()
    if about["kind"] == "number":
        cells = np.array([float(text) if text else np.nan for text in texts])
    else:
        values, cells = index_texts([text or None for text in texts], about.get("order"))
    column = Column(
        name,
        about["kind"],
        values,
        ordered="order" in about,
        unit=about.get("unit", ""),
        title=about.get("title", {}),
        value_titles=about.get("value_titles", {}),
        role=about.get("role"),
    )
    return column, cells
