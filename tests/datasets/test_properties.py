import re
from contextlib import suppress
from unittest.mock import patch

from babel.numbers import format_decimal
from hypothesis import given, settings
from hypothesis import strategies as st

from classroom.datasets.choices import Choices
from classroom.datasets.reading import TableError, columns
from tests.datasets.forms import delimited, names, table_from

quick = settings(derandomize=True, deadline=None, max_examples=150, database=None)

LOCALES = st.sampled_from(["en", "de", "fr", "sv", "en_IN"])
NUMBERS = st.integers(-(10**9), 10**9).flatmap(
    lambda digits: st.sampled_from([digits, digits / 10, digits / 100, digits / 1000])
)
COLOURS = st.sampled_from(["red", "grün", "None", "light, blue", 'a "b"', "x; y"])


@quick
@given(st.lists(NUMBERS, min_size=1, max_size=6), LOCALES, st.sampled_from(";,\t"))
def test_a_number_is_read_right_or_not_at_all(numbers, locale, delimiter):
    rows = [[format_decimal(number, locale=locale), "yes"] for number in numbers]
    text = delimited([["x", "label"], *rows], delimiter)
    if delimiter == "," and locale == "de":
        text = delimited([["x", "label"], *rows, ["0,5", "no"]], delimiter)
        numbers = [*numbers, 0.5]

    try:
        table = table_from(text)
    except TableError as error:
        if error.code != "ambiguous_number":
            raise
        table = table_from(text, decimal="comma" if locale in ("de", "fr", "sv") else "point")

    assert table.read("x") == numbers


@quick
@given(
    cards=st.lists(
        st.tuples(st.integers(-9999, 9999).map(lambda n: n / 100), COLOURS, st.booleans()),
        min_size=2,
        max_size=12,
    ),
    locale=LOCALES,
    delimiter=st.sampled_from(";,\t"),
    ends=st.sampled_from(["\n", "\r\n", "\r"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    unit=st.sampled_from(["", " g", "%", " €"]),
    above=st.lists(
        st.sampled_from([[], ["Our survey"], ["# made, by us"], ["Survey, 7b"], [""] * 3]),
        max_size=3,
    ),
    below=st.lists(st.sampled_from([[], ["Source: us"], ["* roughly", "", ""]]), max_size=3),
)
def test_no_way_of_writing_a_table_changes_its_cards(
    cards, locale, delimiter, ends, encoding, unit, above, below
):
    header = ["Größe", "colour", "label"]
    rows = [[size, colour, "yes" if label else "no"] for size, colour, label in cards]

    def number(value):
        return format_decimal(value, locale=locale) + unit

    text = delimited([*above, header, *rows, *below], delimiter, ends, number)
    table = table_from(text.encode(encoding))

    assert (names(table), table.rows()) == (header, rows)


@quick
@given(st.binary(max_size=200) | st.text('ab1.,;"\t\n\r -#€e(', max_size=60).map(str.encode))
def test_any_bytes_give_a_table_or_a_refusal(data):
    with suppress(TableError):
        table = table_from(data)

        assert len(table) > 0
        assert len(set(names(table))) == len(table.columns) == len(table.rows()[0])


@settings(quick, max_examples=400)
@given(
    st.lists(
        st.from_regex(r"-?[019]{1,4}(\.[05]{1,4})?", fullmatch=True)
        | st.sampled_from([1.0, 2.5])
        | st.sampled_from(["", "-", "k.A.", "#DIV/0!", "1.234", "1,234", "2.5", "1\n2", "1" * 16]),
        min_size=1,
        max_size=4,
    ),
    st.sampled_from(".,"),
    st.sampled_from(["x", "Nr", "Fat (g)"]),
)
def test_the_short_way_through_bare_numbers_changes_nothing(cells, mark, header):
    cells = [re.sub(r"\.(?=\d)", mark, cell) if isinstance(cell, str) else cell for cell in cells]
    raw = [
        columns.RawColumn(header, header, cells),
        columns.RawColumn("y", "y", ["1.234"] * len(cells)),
    ]

    def read():
        table, *findings = columns.read_columns(raw, range(len(cells)), Choices(), ";")
        return table.columns, table.rows(), findings

    short = read()
    with patch.object(columns, "plain_numbers", return_value=None):
        assert short == read()
