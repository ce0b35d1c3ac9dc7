"""The commands that work on a file alone: they start no server and touch no data folder."""

import json
import re
import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from classroom.datasets.table import Cell, Table

ROWS_SHOWN = 10
ADVICE = {
    "ambiguous_number": "Say which with --decimal point or --decimal comma.",
    "stray_text": "Correct the cell, or use --strays missing, --kind COLUMN=category or --drop.",
    "other_unit": "Correct the cell, or use --strays missing, --kind COLUMN=category or --drop.",
}


def reads_a_file(command: Callable[..., None]) -> Callable[..., None]:
    """FILE, and the options that settle what it leaves open."""
    options: list[Callable[[Any], Any]] = [
        click.argument("file", type=click.Path(allow_dash=True, path_type=Path)),
        click.option("--sheet", help="The workbook's sheet. Default: the first with a table."),
        click.option(
            "--header-row",
            type=click.IntRange(0),
            metavar="N",
            help="The row that names the columns, from 1; 0 for none.",
        ),
        click.option(
            "--decimal",
            type=click.Choice(["point", "comma"]),
            help="The decimal mark of numbers such as 1,234, which read both ways.",
        ),
        click.option(
            "--strays",
            type=click.Choice(["missing"]),
            help="Count the stray words of a number column as missing.",
        ),
        click.option(
            "--kind",
            "kinds",
            multiple=True,
            metavar="COLUMN=KIND",
            help="Read a column as number, category or name.",
        ),
        click.option("--drop", multiple=True, metavar="COLUMN", help="Leave a column out."),
        click.option("--json", "as_json", is_flag=True, help="Print JSON."),
    ]
    for add in reversed(options):
        command = add(command)
    return command


@click.command()
@reads_a_file
def inspect(as_json: bool, **options: Any) -> None:
    """Show how a CSV, TSV, xlsx, xls or ods file is read."""
    from classroom.datasets.table import number_text

    table = _read(**options)
    if as_json:
        columns = [
            {"name": c.name, "kind": c.kind} | ({"unit": c.unit} if c.unit else {})
            for c in table.columns
        ]
        click.echo(json.dumps({"columns": columns, "rows": table.rows()}))
        return

    def shown(cell: "Cell") -> str:
        return number_text(cell) if isinstance(cell, float) else cell or "?"

    lines = [
        [c.name for c in table.columns],
        [f"{c.kind} ({c.unit})" if c.unit else c.kind for c in table.columns],
        *(map(shown, row) for row in table.take(range(min(len(table), ROWS_SHOWN))).rows()),
    ]
    texts = [list(line) for line in lines]
    widths = [max(map(len, column)) for column in zip(*texts, strict=True)]
    texts.insert(2, ["-" * width for width in widths])
    for line in texts:
        _print("  ".join(map(str.ljust, line, widths)).rstrip())
    _print(f"\n{len(table):,} cards" + (f", {ROWS_SHOWN} shown" if len(table) > ROWS_SHOWN else ""))


@click.command()
@click.option("--target", required=True, metavar="COLUMN", help="The column of labels.")
@click.option(
    "--criterion",
    type=click.Choice(["gini", "entropy", "errors"]),
    default="gini",
    show_default=True,
    help="What makes a question good.",
)
@click.option(
    "--max-depth",
    type=click.IntRange(0),
    metavar="N",
    help="The most questions on a path. Default: no limit, and 3 with --best.",
)
@click.option("--best", is_flag=True, help="The tree with the fewest errors, not the greedy one.")
@reads_a_file
def grow(
    target: str, criterion: Any, max_depth: int | None, best: bool, as_json: bool, **options: Any
) -> None:
    """Grow the computer's tree on a file. Cards without a label are left out."""
    import numpy as np

    import trees
    from classroom.datasets.cards import cards_of

    table = _read(**options)
    target = _column_called(target, table)
    has_label = np.flatnonzero(~np.isnan(table.cells[:, table.index(target)]))
    if not len(has_label):
        raise click.ClickException(f"No card has a label in “{target}”.")
    if left_out := len(table) - len(has_label):
        _print(f"Cards without a label were left out: {left_out:,}.", err=True)
    cards = cards_of(table.take(has_label), target)

    depth = min(
        trees.MAX_DEPTH, (3 if best else trees.MAX_DEPTH) if max_depth is None else max_depth
    )
    if best:
        found = trees.search_best(cards, depth)
        tree = found.tree
        if not found.proved:
            _print("The search ran out of time: a better tree may exist.", err=True)
    else:
        tree = trees.grow(cards, criterion, depth)
    errors = trees.errors(tree)
    if as_json:
        click.echo(json.dumps({"tree": trees.to_json(tree), "cards": len(cards), "errors": errors}))
    else:
        _print(f"{trees.to_text(tree)}\n\n{errors:,} of {len(cards):,} cards wrong")


def _read(file: Path, kinds: tuple[str, ...], drop: tuple[str, ...], **options: Any) -> "Table":
    from classroom.datasets.choices import Choices, ColumnChoice
    from classroom.datasets.errors import MAX_BYTES
    from classroom.datasets.reading import TableError, read

    columns: dict[str, Any] = {}
    for name, _, kind in (option.rpartition("=") for option in kinds):
        if kind not in ("number", "category", "name") or not name:
            raise click.ClickException(
                "--kind takes COLUMN=number, COLUMN=category or COLUMN=name."
            )
        columns[name] = ColumnChoice(kind=kind)  # type: ignore[arg-type]
    for name in drop:
        columns[name] = replace(columns.get(name, ColumnChoice()), drop=True)
    choices = Choices(columns=columns, **options)
    try:
        with click.open_file(file, "rb") as stream:
            reading = read(stream.read(MAX_BYTES + 1), choices)
        table = reading.settled(choices)
    except OSError as error:
        raise click.ClickException(f"Cannot read {file}: {error.strerror}.") from None
    except TableError as error:
        raise click.ClickException(f"{error} {ADVICE.get(error.code, '')}".strip()) from None
    if len(reading.sheets) > 1 and not choices.sheet:
        _print(f"Read the sheet “{reading.sheet}”. --sheet chooses another.", err=True)
    for note in reading.notes:
        _print(str(note), err=True)
    return table


def _column_called(name: str, table: "Table") -> str:
    """The column of that name, or the only one that differs by letter case and spacing."""
    from classroom.datasets.errors import unknown_column
    from classroom.datasets.reading.cells import folded

    def plain(name: str) -> str:
        return re.sub(r"[\s_]+", "", folded(name))

    names = [column.name for column in table.columns]
    alike = [name] if name in names else [other for other in names if plain(other) == plain(name)]
    if len(alike) != 1:
        raise click.ClickException(str(unknown_column(name, names)))
    return alike[0]


def _print(text: str, err: bool = False) -> None:
    """A character that the terminal's encoding lacks becomes a question mark, not a crash."""
    encoding = sys.stdout.encoding
    click.echo(text.encode(encoding, "replace").decode(encoding), err=err)
