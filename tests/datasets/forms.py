"""One clean table, and the ways to write a table down."""

import csv
import io
import zipfile
from xml.sax.saxutils import escape

import xlsxwriter

from classroom.datasets.choices import Choices
from classroom.datasets.reading import read_table

HEADER = ["Name", "Fett", "Energie", "Änderung", "Farbe", "gesund"]
KINDS = ["name", "number", "number", "number", "category", "category"]
ROWS = [
    ["Äpfel, roh", 0.2, 218, -1.5, "grün", "yes"],
    ["Brot", 4.9, 1046.5, 2, "braun", "yes"],
    ["Nüsse", 61, 2630, -12, "braun", "yes"],
    ["Pommes", 14.25, 1213, None, "gelb", "no"],
    ["Wasser", 0, 0, 0, "None", "yes"],
    ["Käse", 33.5, 1686, 3.75, "gelb", "no"],
    ['Chips "scharf"', None, 2259.25, 8, None, "no"],
    ["Limo", 0, 176, -0.5, "None", "no"],
]


def german(number, group=""):
    return f"{number:,}".translate(str.maketrans({".": ",", ",": group or None}))


def delimited(rows, delimiter=",", ends="\n", number=str, missing="", **options):
    def text(cell):
        return missing if cell is None else cell if isinstance(cell, str) else number(cell)

    out = io.StringIO()
    writer = csv.writer(out, delimiter=delimiter, lineterminator=ends, **options)
    writer.writerows([text(cell) for cell in row] for row in rows)
    return out.getvalue()


def xlsx(sheets, at=(0, 0), formats=None):
    out = io.BytesIO()
    with xlsxwriter.Workbook(out, {"default_date_format": "yyyy-mm-dd hh:mm"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for column, code in (formats or {}).items():
                sheet.set_column(column, column, None, book.add_format({"num_format": code}))
            for number, row in enumerate(rows):
                sheet.write_row(at[0] + number, at[1], row)
    return out.getvalue()


def ods(rows, number_type="float", rows_repeated=1):
    def cell(value):
        if value is None:
            return "<table:table-cell/>"
        if isinstance(value, str):
            text = f"<text:p>{escape(value)}</text:p>"
            return f'<table:table-cell office:value-type="string">{text}</table:table-cell>'
        return f'<table:table-cell office:value-type="{number_type}" office:value="{value}"/>'

    start = f'<table:table-row table:number-rows-repeated="{rows_repeated}">'
    body = "".join(f"{start}{''.join(map(cell, row))}</table:table-row>" for row in rows)
    spaces = " ".join(
        f'xmlns:{space}="urn:oasis:names:tc:opendocument:xmlns:{space}:1.0"'
        for space in ("office", "table", "text")
    )
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="Cards">{body}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return out.getvalue()


def table_from(source, **choices):
    return read_table(source.encode() if isinstance(source, str) else source, Choices(**choices))


def kinds(table):
    return [column.kind for column in table.columns]


def names(table):
    return [column.name for column in table.columns]
