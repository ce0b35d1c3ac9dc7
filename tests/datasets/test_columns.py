"""What a column holds: numbers, categories or names, and what the teacher has to settle."""

import pytest

from classroom.datasets.choices import Choices, ColumnChoice
from classroom.datasets.reading import TableError, read
from tests.datasets.forms import delimited, table_from


def file_with(header, cells, delimiter=";"):
    """The column, then two ordinary ones."""
    cells = cells.split("|") if isinstance(cells, str) else cells
    rows = [[cell, 5 + i % 3, "yes" if i % 2 else "no"] for i, cell in enumerate(cells)]
    return delimited([[header, "size", "label"], *rows], delimiter)


@pytest.mark.parametrize(
    ("cells", "numbers", "unit"),
    [
        ("1,234|4,9", [1.234, 4.9], ""),
        ("1,234|4.9", [1234, 4.9], ""),
        ("1.234|1.234.567", [1234, 1234567], ""),
        ("0,123|1,234", [0.123, 1.234], ""),
        ("1,5|2.5|,5", [1.5, 2.5, 0.5], ""),
        ("12,34,567|1,234", [1234567, 1234], ""),
        ("+3|– 2|‐4|１２", [3, -2, -4, 12], ""),
        ("5,- €|3 Euro|2,50€|€ 4|1 €", [5, 3, 2.5, 4, 1], "€"),
        ("1 Jahr|2 Jahre|3 Jahre", [1, 2, 3], "Jahre"),
        ("152|148 cm|160", [152, 148, 160], "cm"),
        ("4,9 g/100 g|3 g/100 g", [4.9, 3], "g/100 g"),
        ("-3 °C|21°C|4 °C", [-3, 21, 4], "°C"),
    ],
)
def test_numbers_are_read_as_people_write_them(cells, numbers, unit):
    table = table_from(file_with("x", cells))

    assert (table.read("x"), table.column("x").unit) == (numbers, unit)


def test_the_rest_of_the_file_can_explain_a_number():
    assert table_from("a;b\n1.234;4,9\n2.500;3\n").read("a") == [1234, 2500]
    assert table_from("a,b\n1.234,4\n2.500,3\n").read("a") == [1.234, 2.5]


@pytest.mark.parametrize(
    ("cells", "delimiter", "code", "row"),
    [
        ("12|1,234|2,500", ";", "ambiguous_number", 3),
        ("12|1,234|2,500", ",", "ambiguous_number", 3),
        ("1.234|2.500", "\t", "ambiguous_number", 2),
        ("1,5|2.5|1,234", ";", "ambiguous_number", 4),
        ("12|14|about 13|15", ";", "stray_text", 4),
        ("tall|14|13|15", ";", "stray_text", 2),
        ("12|14|13|tall", ";", "stray_text", 5),
        ("12|inf|1e999|15|16", ";", "stray_text", 3),
        ("1|2|1|2|1|2|1|2|two", ";", "stray_text", 10),
        ("0,3|<0,1|0,7", ";", "stray_text", 3),
        ("1|2-|2|3", ";", "stray_text", 3),
        ("1,60 m|152 cm|149", ";", "other_unit", 2),
        ("12|2k|15", ";", "stray_text", 3),
        ("12|2 Mio|15", ";", "other_unit", 3),
        ("500 g|1 kg|250 g", ";", "other_unit", 3),
        ("152|1,48 m|160", ";", "other_unit", 3),
        ("50 %|0,4|45 %", ";", "other_unit", 3),
    ],
)
def test_what_could_be_misread_is_refused_by_column_and_row(cells, delimiter, code, row):
    with pytest.raises(TableError) as refusal:
        table_from(file_with("x", cells, delimiter))

    assert (refusal.value.code, refusal.value.column, refusal.value.row) == (code, "x", row)
    assert f"“x”, row {row}" in str(refusal.value)


@pytest.mark.parametrize(
    ("cells", "choice", "values"),
    [
        ("1,234|2", ColumnChoice(decimal="comma"), [1.234, 2]),
        ("1,234|2", ColumnChoice(decimal="point"), [1234, 2]),
        ("1|two|3", ColumnChoice(strays="missing"), [1, None, 3]),
        ("1|two|3", ColumnChoice(corrections={"two": "2"}), [1, 2, 3]),
        ("1|two|3", ColumnChoice(kind="category"), ["1", "two", "3"]),
        ("007|008|009", ColumnChoice(kind="number"), [7, 8, 9]),
    ],
)
def test_the_teacher_settles_it(cells, choice, values):
    assert table_from(file_with("x", cells), columns={"x": choice}).read("x") == values


def test_a_cell_in_another_unit_than_the_headers_is_refused():
    with pytest.raises(TableError, match="row 3: “3 mg” is not in the same unit"):
        table_from(file_with("fat (g)", "4,9|3 mg|5"))


def test_a_dropped_column_leaves_no_doubt():
    table = table_from(file_with("x", "1|two|3"), columns={"x": ColumnChoice(drop=True)})

    assert [column.name for column in table.columns] == ["size", "label"]


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        ("None|none|None|Dog|dog.|Dog", ("Dog", "None")),
        ("+|-|+|-", ("+", "-")),
        ("Na|K|Na|NA", ("K", "Na")),
        ("AA|Aa|aa|Aa", ("AA", "Aa", "aa")),
        ("7a|8a|7a|8a", ("7a", "8a")),
        ("1 low|2 mid|3 high|1 low", ("1 low", "2 mid", "3 high")),
        ("0|1|0|1|2|2|3+", ("0", "1", "2", "3+")),
        ("2|4|more|2|4|more", ("2", "4", "more")),
        ("1-2|3-4|1-2", ("1-2", "3-4")),
    ],
)
def test_categories_stay_what_they_are(cells, values):
    column = table_from(file_with("x", cells)).column("x")

    assert (column.kind, column.values) == ("category", values)


def test_merged_spellings_are_reported():
    [note] = read(file_with("x", "yes|Yes|yes|no").encode(), Choices()).notes

    assert str(note) == "Column “x”: “yes”, “Yes” count as one value."


@pytest.mark.parametrize(
    ("header", "cells", "kind"),
    [
        ("Name", "Ann|Bo|Ann|Cy", "name"),
        ("Wie ist dein Vorname?", "Ann|Bo|Cy", "name"),
        ("food", "egg|ham|jam|rye", "name"),
        ("ID", "17|4|23", "name"),
        ("PassengerId", "17|4|23", "name"),
        ("id", "a|b|a|b", "name"),
        ("Nr.", "1|2|4|5", "name"),
        ("", "0|1|2", "name"),
        ("Day", "1|2|3|4", "name"),
        ("Student number", "17|4|23", "name"),
        ("Matrikelnummer", "48213|10522|77310", "name"),
        ("Pilz", range(1, 15), "name"),
        ("source", "09003|11040|09200", "name"),
        ("PLZ", "10115|10115|80331", "name"),
        ("when", "03.05.2024|03.05.2024|04.05.2024", "name"),
        ("when", "3/5/2024 8:15:02|3/5/2024 8:15:02|3/5/2024 8:16:00", "name"),
        ("when", "3 May 2024|3 May 2024|4 May 2024", "name"),
        ("Timestamp", "45355.34|45355.35|45356.1", "name"),
        ("contact", "a@example.org|a@example.org|b@example.org", "name"),
        ("Email", "anonymous|anonymous", "name"),
        ("created_at", "1714724102|1714724188", "name"),
        ("Comments", "|fun||too long|", "name"),
        ("Name", "setosa|setosa|setosa|virginica|virginica|virginica", "category"),
        ("colour", "red|green|blue|red", "category"),
        ("phone", "yes|no|no", "category"),
        ("hours", range(1, 15), "number"),
        ("x", range(30), "number"),
        ("shots", "1|2|3|4|5", "number"),
        ("year", range(2001, 2020), "number"),
        ("Number of legs", "2|4|6|8", "number"),
        ("No. of pets", "0|1|2|3", "number"),
        ("Lucky number", "7|13|3", "number"),
        ("Glycemic index", "55|70|38", "number"),
        ("Born", "2011|2012|2013", "number"),
        ("mass", "3750|3800|3250|4675", "number"),
        ("month", "01|02|02|11", "number"),
    ],
)
def test_names_are_told_from_features(header, cells, kind):
    assert table_from(file_with(header, cells)).columns[0].kind == kind


def test_beside_the_names_a_small_tables_different_values_are_a_feature():
    table = table_from("fruit,colour,sweet\nlime,green,no\nplum,blue,yes\nfig,brown,yes\n")

    assert [(c.kind, c.role) for c in table.columns] == [
        ("name", "caption"),
        ("category", None),
        ("category", None),
    ]


@pytest.mark.parametrize("header", ["created_at", "Time submitted", "Erstellt"])
def test_the_moment_of_an_event_in_seconds_is_no_feature(header):
    moments = table_from(file_with(header, "1717171717|1717171999|1717171999"))
    durations = table_from(file_with(header, "17|19|19"))

    assert (moments.column(header).kind, moments.column(header).role) == ("name", None)
    assert durations.column(header).kind == "number"


@pytest.mark.parametrize(
    ("headers", "role"),
    [
        ("Vorname;Weg", None),
        ("What is your name?;Weg", None),
        ("Wie heißt du?;Weg", None),
        ("Name;Zeitstempel", None),
        ("Name;E-Mail-Adresse", None),
        ("Name;Weg", "caption"),
        ("Name of your pet;Timestamp", "caption"),
    ],
)
def test_the_names_of_those_who_answered_stay_off_the_cards(headers, role):
    text = "\n".join([f"{headers};size", *(f"A{c};x;{ord(c) % 3}" for c in "bdghklmnps")])
    name = headers.partition(";")[0]
    chosen = read(text.encode(), Choices(columns={name: ColumnChoice(kind="name")})).table

    assert (table_from(text).column(name).kind, table_from(text).column(name).role) == (
        "name",
        role,
    )
    assert chosen.column(name).role == "caption"
