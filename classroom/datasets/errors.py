"""Why a table is refused, and the limits that it must keep to."""

MAX_BYTES = 25 * 1024 * 1024
MAX_ROWS = 100_000
MAX_COLUMNS = 200
MAX_CELLS = 2_000_000


class TableError(ValueError):
    """Screens translate by `code`. `row` counts from 1, as a spreadsheet shows it."""

    def __init__(
        self, code: str, message: str, column: str | None = None, row: int | None = None
    ) -> None:
        super().__init__(code, message, column, row)
        self.code, self.message, self.column, self.row = code, message, column, row

    def __str__(self) -> str:
        return self.message


def check_bytes(size: int) -> None:
    if size > MAX_BYTES:
        raise TableError("file_too_large", f"The file is larger than {MAX_BYTES >> 20} MB.")


def check_size(rows: int, columns: int) -> None:
    if rows > MAX_ROWS:
        raise TableError("too_many_rows", f"The table has more than {MAX_ROWS:,} rows.")
    if columns > MAX_COLUMNS:
        raise TableError("too_many_columns", f"The table has more than {MAX_COLUMNS} columns.")
    if rows * columns > MAX_CELLS:
        raise TableError("too_many_cells", f"The table has more than {MAX_CELLS:,} cells.")


def not_a_table() -> TableError:
    return TableError(
        "not_a_table", "This file is not a table. Save it as CSV, TSV, xlsx, xls or ods."
    )


def unpacks_too_large() -> TableError:
    return TableError("unpacks_too_large", "This file unpacks to more than a table may hold.")


def no_cards() -> TableError:
    return TableError("no_cards", "The table has no cards: it needs a header and a row below it.")


def unknown_column(name: str, names: list[str]) -> TableError:
    known = ", ".join(f"“{known}”" for known in names)
    return TableError("unknown_column", f"No column is called “{name}”. There are: {known}.", name)
