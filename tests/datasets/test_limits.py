import io
import random
import zipfile

import pytest
import xlsxwriter

from classroom.datasets.errors import MAX_BYTES, MAX_COLUMNS, MAX_ROWS
from classroom.datasets.reading import TableError
from tests.datasets.forms import HEADER, ROWS, ods, table_from, xlsx


def grid(rows, columns):
    return ",".join(f"c{i}" for i in range(columns)) + "\n" + ("1," * columns + "\n") * rows


def zipped(name, content):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(name, content)
    return out.getvalue()


def far_corner(row, column):
    out = io.BytesIO()
    with xlsxwriter.Workbook(out) as book:
        sheet = book.add_worksheet()
        sheet.write(0, 0, "a")
        sheet.write(row, column, 1)
    return out.getvalue()


REFUSED = {
    "large": (lambda: b"1" * (MAX_BYTES + 1), "file_too_large"),
    "long": (lambda: grid(MAX_ROWS + 1, 2), "too_many_rows"),
    "blank lines": (lambda: "a,b\n" + "\n" * 20_000_000, "too_many_rows"),
    "wide": (lambda: grid(2, MAX_COLUMNS + 1), "too_many_columns"),
    "full": (lambda: grid(10_001, 200), "too_many_cells"),
    "zip bomb": (lambda: zipped("xl/sharedStrings.xml", bytes(420 << 20)), "unpacks_too_large"),
    "a far cell": (lambda: far_corner(9000, 9000), "unpacks_too_large"),
    "the farthest cell": (lambda: far_corner(1_048_575, 16_383), "unpacks_too_large"),
    "repeated rows": (lambda: ods([["x" * 9000] * 50], rows_repeated=90_000), "unpacks_too_large"),
    "empty": (lambda: b"", "no_cards"),
    "only a header": (lambda: "a,b\n", "no_cards"),
    "an empty workbook": (lambda: xlsx({"Empty": []}), "no_cards"),
    "noise": (lambda: random.Random(1).randbytes(5000), "not_a_table"),
    "one endless line": (lambda: "," * 5_000_000, "not_a_table"),
    "PDF": (lambda: "%PDF-1.7\n1 0 obj\n<< /Type /Catalog >>\nendobj\n", "not_a_table"),
    "HTML": (lambda: "<!doctype html>\n<p>a,b</p>\n<p>1,2</p>\n", "not_a_table"),
    "JSON": (lambda: '[\n{"a": 1, "b": 2},\n{"a": 3, "b": 4}\n]', "not_a_table"),
    "prose": (
        lambda: "Dear parents of all the children in our class this year\n" * 3,
        "not_a_table",
    ),
    "a letter": (
        lambda: "Dear all.\nIt has, as ever, commas.\nBest wishes,\nMs X\n",
        "not_a_table",
    ),
    "a text document": (lambda: zipped("word/document.xml", "<w/>"), "not_a_table"),
    "half a workbook": (lambda: xlsx({"Cards": [HEADER, *ROWS]})[:3000], "not_a_table"),
    "an open quote": (lambda: 'a,b\n1,x\n2,"y\n3,z\n', "unclosed_quote"),
    "two open quotes": (lambda: 'a,b\n"x,1\ny,2\n"z,3\n', "unclosed_quote"),
    "a comma too many": (lambda: "fat,ok\n3,yes\n4,9,no\n5,no\n", "long_row"),
    "a comma too many everywhere": (lambda: "fat,ok\n3,1,yes\n4,9,no\n5,5,no\n", "long_row"),
}


@pytest.mark.parametrize("file", REFUSED)
def test_a_file_is_refused_for_its_cause(file):
    make, code = REFUSED[file]

    with pytest.raises(TableError) as refusal:
        table_from(make())

    assert refusal.value.code == code


def test_a_table_at_the_limits_is_read_with_its_title_and_notes():
    table = table_from(f"Title\n\n{grid(MAX_ROWS, 20)}\nSource: made up\n")

    assert table.cells.shape == (MAX_ROWS, 20)
