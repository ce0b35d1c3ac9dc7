"""An ordinary file gives the same cards as a clean one."""

import csv
import unicodedata
from datetime import datetime
from pathlib import Path

import pytest

from classroom.datasets.builtin import FOLDER, builtin_sets, builtin_table
from classroom.datasets.choices import Choices
from classroom.datasets.reading import read
from tests.datasets.forms import (
    HEADER,
    KINDS,
    ROWS,
    delimited,
    german,
    kinds,
    names,
    ods,
    table_from,
    xlsx,
)

TABLE = [HEADER, *ROWS]
CLEAN = delimited(TABLE)
GERMAN = delimited(TABLE, ";", "\r\n", german)
BLANK = [None] * 6


def padded(*cells):
    return [*cells, *BLANK][:6]


def respelled(column, spell):
    rows = [
        [*row[:column], spell(i, row[column]), *row[column + 1 :]] for i, row in enumerate(ROWS)
    ]
    return [HEADER, *rows]


FORMS = {
    "clean": CLEAN,
    "tabs": delimited(TABLE, "\t"),
    "semicolons": delimited(TABLE, ";"),
    "German Excel": GERMAN.encode("cp1252"),
    "decimal commas in quotes": delimited(TABLE, number=german),
    "UTF-8 with a mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": delimited(TABLE, "\t", "\r\n").encode("utf-16"),
    "UTF-16 without a mark": CLEAN.encode("utf-16-le"),
    "old Mac line ends": delimited(TABLE, ends="\r"),
    "doubled line ends": delimited(TABLE, ends="\r\r\n"),
    "no last line end": CLEAN.rstrip(),
    "decomposed accents": unicodedata.normalize("NFD", CLEAN),
    "all in quotes": delimited(TABLE, quoting=csv.QUOTE_ALL),
    "a quoted line break": CLEAN.replace("Äpfel, roh", "Äpfel,\r\nroh"),
    "spaces around cells": delimited(TABLE, ";").replace(";", " ; "),
    "a sep line": "sep=;\r\n" + GERMAN,
    "a sep line for bars": "sep=|\n" + delimited(TABLE, "|"),
    "a title": "Unsere Umfrage, Klasse 7b\n\n" + GERMAN,
    "a padded title": delimited([padded("Food"), BLANK, *TABLE]),
    "comments": "# Made on 3 May, 2024\n# by a, b, c, d, e, f\n" + CLEAN,
    "export details": delimited([padded("Stand:", 2024), padded("Klasse", "7b"), *TABLE], ";"),
    "group names above": delimited([padded(None, "Werte", None, None, "Mehr"), *TABLE]),
    "a row of no units": delimited([HEADER, padded(None, "-", "-", "-"), *ROWS]),
    "a row of units": delimited([HEADER, padded(None, "g", "kJ", "-"), *ROWS]),
    "empty rows": delimited([BLANK, HEADER, BLANK, *ROWS[:3], [], BLANK, *ROWS[3:], BLANK]),
    "empty columns": delimited([[None, *row[:2], None, *row[2:], None] for row in TABLE]),
    "a note": CLEAN + "Source: USDA, 2016\n",
    "sentences with commas": "Our food, as we found it, in May, at school, more or less, we think\n"
    + CLEAN
    + "All values are rounded, as usual\n\nData from USDA, 2016, public domain\n",
    "two blocks": delimited([HEADER, *ROWS[:2], [], HEADER, *ROWS[2:]]),
    "a Markdown table": "".join(
        f"| {line} |\n" for line in delimited([HEADER, ["---"] * 6, *ROWS], "|").splitlines()
    ),
    "padded notes": delimited([*TABLE, BLANK, padded("Erhoben"), padded("* geschätzt")], ";"),
    "a legend": delimited([*TABLE, [], ["Legende"], ["Fett", "in Gramm"], ["Energie", "in kJ"]]),
    "totals": delimited([*TABLE, padded("Summe", 113.85, 9228.75), padded("Mittelwert", 16.3)]),
    "a repeated header": delimited([HEADER, *ROWS[:4], HEADER, *ROWS[4:]]),
    "a section title": delimited([HEADER, *ROWS[:4], [], ["Zweiter Teil"], *ROWS[4:]]),
    "a code fence": f"```csv\n{CLEAN}```\n",
    "thousands commas": delimited(TABLE, number="{:,}".format),
    "thousands points": delimited(TABLE, ";", number=lambda n: german(n, ".")),
    "thousands spaces": delimited(TABLE, ";", number=lambda n: german(n, "\u202f")),
    "thousands apostrophes": delimited(TABLE, ";", number=lambda n: f"{n:,}".replace(",", "’")),
    "a typographic minus": CLEAN.replace("-", "−"),
    "exponents": delimited(TABLE, number="{:.5E}".format),
    "units": delimited(TABLE, ";", number=lambda n: f"{german(n)} g"),
    "percent": delimited(TABLE, number="{}%".format),
    "euros": delimited(TABLE, ";", number=lambda n: f"{german(n, '.')}\xa0€").encode("cp1252"),
    "dollars": delimited(TABLE, number=lambda n: f"{'-' * (n < 0)}${abs(n):,.2f}"),
    "accountants' brackets": delimited(TABLE, number=lambda n: f"({-n})" if n < 0 else str(n)),
    "letter case": delimited(respelled(5, lambda i, v: {0: "Yes", 1: "YES "}.get(i, v))),
    **{
        f"{missing} for missing": delimited(TABLE, missing=missing)
        for missing in ("NA", "n/a", "?", "-", "#DIV/0!")
    },
    "xlsx": xlsx({"Cards": TABLE}),
    "xlsx off the corner, after a cover": xlsx(
        {"Cover": [["About"], ["Class", "7b"]], "Cards": [["Food"], [], *TABLE]}, at=(2, 1)
    ),
    "xlsx with numbers as text": xlsx({"C": respelled(1, lambda i, v: german(v) if i == 1 else v)}),
    "ods": ods(TABLE),
    "xls": (Path(__file__).parent / "cards.xls").read_bytes(),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_cards(form):
    table = table_from(FORMS[form])

    assert (names(table), kinds(table), table.rows()) == (HEADER, KINDS, ROWS)


@pytest.mark.parametrize(
    ("form", "unit"),
    [("units", "g"), ("a row of units", "g"), ("percent", "%"), ("euros", "€"), ("dollars", "$")],
)
def test_a_unit_in_the_cells_becomes_the_columns(form, unit):
    assert table_from(FORMS[form]).column("Fett").unit == unit


def test_a_workbook_gives_what_its_formats_show():
    rows = [["share", "price", "fat", "plain"], [0.07, 1.5, 4.9, 0.1 + 0.2], [0.125, 1.234, 3, 1]]
    formats = {1: "0.0%", 2: "#,##0.00\\ [$€-407]", 3: '0.0" g"'}

    table = table_from(xlsx({"Cards": rows}, at=(1, 1), formats=formats))

    assert table.rows() == [[7, 1.5, 4.9, 0.3], [12.5, 1.234, 3, 1]]
    assert [column.unit for column in table.columns] == ["%", "€", "g", ""]
    assert table_from(ods([["a"], [0.07], [0.5]], "percentage")).rows() == [[7], [50]]


def test_an_xls_is_read_as_its_formats_show_it():
    table = table_from((Path(__file__).parent / "formats.xls").read_bytes())

    assert [column.unit for column in table.columns] == ["%", "€", "kg", ""]
    assert table.rows() == [[12, 1.5, 3, 0.12], [7, 2, 4.5, 0.07]]


def test_a_bare_text_among_percent_cells_is_not_guessed_at():
    book = xlsx({"Cards": [["share"], [0.07], ["0.5"], [0.2]]}, formats={0: "0%"})

    assert [(d.code, d.row) for d in read(book, Choices()).doubts] == [("other_unit", 3)]


def test_a_sheet_can_be_chosen():
    book = xlsx({"7a": TABLE, "7b": [["day", "ok"], [datetime(2024, 5, 3, 8, 15), True]]})

    reading = read(book, Choices(sheet="7b"))

    assert (reading.sheets, reading.sheet) == (["7a", "7b"], "7b")
    assert reading.table.rows() == [["2024-05-03 08:15:00", "TRUE"]]


def test_what_is_left_out_is_reported():
    reading = read(FORMS["totals"].encode(), Choices())

    assert [(note.code, note.row) for note in reading.notes] == [
        ("skipped_row", 10),
        ("skipped_row", 11),
    ]


def test_a_forms_export_keeps_its_long_headers_and_other_scripts():
    question = "How many hours, roughly, do you sleep on a school night?"
    table = table_from(
        f'Timestamp,Username,"{question}",Цвет,Score,Score,\n'
        "2024/03/04 8:15:02 AM GMT+1,a@example.org,8,赤,1,4,x\n"
        "2024/03/04 8:15:02 AM GMT+1,b@example.org,7.5,青,2,4,y\n"
        "2024/03/04 8:17:45 AM GMT+1,c@example.org,9 h,赤,2,5,x\n"
    )

    assert names(table) == [
        "Timestamp",
        "Username",
        question,
        "Цвет",
        "Score",
        "Score 2",
        "Column 7",
    ]
    assert kinds(table) == ["name", "name", "number", "category", "number", "number", "category"]
    assert table.read(question) == [8, 7.5, 9]
    assert [column.role for column in table.columns] == [None] * 7


@pytest.mark.parametrize(
    ("text", "header", "cards"),
    [
        ("5.1,3.5,a\n4.9,3,a\n6.3,2.5,b\n", ["Column 1", "Column 2", "Column 3"], 3),
        ("a,x,u\na,y,u\nb,x,v\nb,y,v\n", ["Column 1", "Column 2", "Column 3"], 4),
        ("land,2023,2024\nPeru,3.5,4\nChad,2,1.5\n", ["land", "2023", "2024"], 2),
        ("0,1,label\n3.5,4,a\n2,1.5,a\n1,1,b\n", ["0", "1", "label"], 3),
        ("#,size,label\n1,4,a\n2,3,b\n", ["#", "size", "label"], 2),
        (",size\n0,4\n1,3\n2,3\n", ["Column 1", "size"], 3),
        ("a,,,b\n1,2,3,x\n4,5,6,y\n", ["a", "Column 2", "Column 3", "b"], 2),
        ("Survey, 7b\n\nsize,ok\n4,yes\n3,no\n", ["size", "ok"], 2),
        ("Year,2024\n\npet,size,ok\ncat,4,yes\ndog,3,no\n", ["pet", "size", "ok"], 2),
        ("Weather\nsky,wind,play\nsun,low,yes\nrain,low,no\n", ["sky", "wind", "play"], 2),
        ("name,100 m,200 m\nA,12.1,25\nB,13,27\n", ["name", "100 m", "200 m"], 2),
        ("first name, shoe size\nAnn,35\nBo,36\nCy Lee Jr, 38\n", ["first name", "shoe size"], 3),
        ("Fett\n4,9\n3,2\n11\n", ["Fett"], 3),
        ("name,size,ok\nAnn,4,yes\nBo,3,no\nTom,,\n", ["name", "size", "ok"], 3),
        ("name,size,ok\nAnn,4,yes\nBo,3,no\nMax,5,\n", ["name", "size", "ok"], 3),
        ("name,size,ok\nBP,4,yes\nEsso,3,no\nTotal,5,no\n", ["name", "size", "ok"], 3),
        ("hex,size,ok\n#f00,4,yes\n#0f0,3,no\n#00f,5,no\n", ["hex", "size", "ok"], 3),
        ("size,ok\n4,yes\n3,no\n\n5,\n", ["size", "ok"], 3),
        ("Titel\n\nFett;Zucker\n4,9 g;1,5 g\n3,2 g;0,5 g\nQuelle: x\n", ["Fett", "Zucker"], 2),
        ("pets,age,ok\ncat;dog,11,yes\ncat;fish,12,no\n", ["pets", "age", "ok"], 2),
    ],
)
def test_the_header_and_the_cards_are_found(text, header, cards):
    table = table_from(text)

    assert (names(table), len(table)) == (header, cards)


def test_the_header_row_can_be_given():
    text = "a,b\nx,u\ny,v\n"

    assert names(table_from(text, header_row=2)) == ["x", "u"]
    assert table_from(text, header_row=0).rows() == [["a", "b"], ["x", "u"], ["y", "v"]]


@pytest.mark.parametrize("id", builtin_sets())
def test_the_built_in_files_read_as_they_are_described(id):
    described = builtin_table(id)

    table = table_from((FOLDER / f"{id}.csv").read_bytes())

    assert [k == "name" for k in kinds(table)] == [k == "name" for k in kinds(described)]
    assert len(table) == len(described)
    for column in described.columns:
        if column.kind == "number":
            assert table.read(column.name) == described.read(column.name)
