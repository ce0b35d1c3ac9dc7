import random
from itertools import combinations
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from classroom.datasets.builtin import builtin_table
from classroom.reports.sheets import lettering
from classroom.reports.sheets.figures import Box, Figure, Lettering, paragraph
from classroom.reports.sheets.marks import marked
from classroom.reports.sheets.pages import Paper
from classroom.reports.sheets.pdf import pdf_of
from classroom.reports.sheets.tree import Node, TreeSheet, tree_parts, tree_pdf, tree_svg
from classroom.reports.texts import TEXTS, Words
from classroom.web.languages import LANGUAGES
from tests.support.printouts import Printout

ENGLISH = Words("en")
YES, NO = marked(["yes", "no"], ["rather recommendable", "rather not recommendable"]).values()


def grown(depth, stops=lambda: False, path="r"):
    if not depth or stops():
        return Node(f"leaf-{path}", (), YES, [(YES, 12), (NO, 3)])
    branches = tuple(grown(depth - 1, stops, path + side) for side in "yn")
    return Node(f"ask-{path}", branches, None, [(YES, 120), (NO, 30)])


def placed(figure, x=0, y=0, zoom=1):
    """Every shape, with where it lands and how much it is enlarged."""
    zoom *= figure.zoom
    for right, down, part in figure.parts:
        at = x + right * zoom, y + down * zoom
        yield from placed(part, *at, zoom) if isinstance(part, Figure) else [(part, *at, zoom)]


@pytest.mark.parametrize("seed", range(6))
def test_a_deep_tree_is_split_so_that_every_node_is_printed_once_at_7_points_or_more(seed):
    dice = random.Random(seed)
    root = grown(8, lambda: dice.random() < 0.04 * seed)

    parts = tree_parts(root, ENGLISH, 523, 600, zoom=1, most=5000)

    texts = [text for part in parts for text in part.texts()]
    assert sorted(t for t in texts if "-r" in t) == sorted(node.text for node in root.walk())
    links = {t.rpartition("\xa0")[2] for t in texts if "part\xa0" in t}
    assert links == {str(number) for number in range(2, len(parts) + 1)}
    for part in parts:
        shapes = list(placed(part))
        assert part.width <= 523.01
        assert part.height <= 600.01
        assert min(s.size * zoom for s, _, _, zoom in shapes if isinstance(s, Lettering)) >= 7
        boxes = [
            (x, y, x + s.width * zoom, y + s.height * zoom)
            for s, x, y, zoom in shapes
            if isinstance(s, Box) and s.stroke
        ]
        for a, b in combinations(boxes, 2):
            assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]


def test_a_tree_that_is_cut_short_says_how_much_is_missing():
    parts = tree_parts(grown(8), ENGLISH, 523, 600, zoom=1, most=2)

    texts = [text for part in parts for text in part.texts()]
    missing = sum(int(text.split()[0]) for text in texts if text.endswith(" more"))
    assert len(parts) == 2
    assert missing + sum(text.startswith("ask-") for text in texts) == 255


def test_a_guessing_games_long_branch_runs_over_pages():
    root = Node("last")
    for number in range(60):
        root = Node(f"Question {number}?", (Node(f"thing {number}"), root))

    pages = Printout(tree_pdf(Paper("letter", "en", "", True), TreeSheet("Long", "", root)))

    assert all(f"thing {number} " in pages.text for number in range(60))
    assert pages.keeps_its_margins()


def test_twenty_six_labels_differ_in_shape():
    names = [str(number) for number in range(26)]

    assert len({label.shape for label in marked(names, names).values()}) == 26
    assert YES.shape != NO.shape


@pytest.mark.parametrize(
    "text", ["Łucja", "Oğuz", "≤ 8 µg €", "Nguyễn", "Даша", "Ελένη", "🦊👩🏽‍🚀❤️"]
)
def test_names_are_printed_with_their_own_letters(text):
    assert lettering.printable(text)
    assert "[" not in "".join(stretch for _, stretch in lettering.runs(text, bold=True))


def test_every_food_has_its_picture():
    assert all(map(lettering.printable, builtin_table("foods").column("picture").values))


def test_an_emoji_leaves_ink_and_other_scripts_are_spelled_out():
    def page(text):
        return Printout(pdf_of([Figure(200, 40).put(paragraph(text, 200, 20))], "", "en"))

    assert page("🦊").grey().tobytes() != page("🦉").grey().tobytes()
    assert page("Ana 🦊").text.removesuffix(" 🦊") == "Ana"  # and no wrong character to search for
    assert page("李明 and שרה").text == "[LiMing] and [srh]"


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.text(max_size=200), st.integers(60, 300))
def test_any_text_fits_its_lines_with_real_glyphs_and_makes_sound_xml(text, width):
    lines = lettering.wrapped(text, width, 10, False, most=3)

    assert len(lines) <= 3
    for line in lines:
        assert lettering.width_of(line, 10) <= width + 0.1 or len(line) == 1
        for font, stretch in lettering.runs(line, bold=False):
            assert all(lettering._font(font).face.charToGlyph.get(ord(c)) for c in stretch)
    ElementTree.fromstring(tree_svg(ENGLISH, TreeSheet(text, "", Node(text))))


@pytest.mark.parametrize(
    ("number", "english", "german"),
    [
        (8, "8", "8"),
        (200.0, "200", "200"),
        (-0.0, "0", "0"),
        (0.1 + 0.2, "0.30000000000000004", "0,30000000000000004"),
        (1e-7, "0.0000001", "0,0000001"),
        (4500.5, "4500.5", "4500,5"),
        (-120000, "-120\u202f000", "-120\u202f000"),
    ],
)
def test_numbers_keep_every_digit(number, english, german):
    assert (ENGLISH.number(number), Words("de").number(number)) == (english, german)


def test_each_text_is_there_in_every_language_and_takes_the_same_values():
    def slots(text):
        return {piece.partition("}")[0] for piece in text.split("{")[1:]}

    assert [key for key, texts in TEXTS.items() if len(texts) != len(LANGUAGES)] == []
    assert [key for key, texts in TEXTS.items() for x in texts if slots(x) != slots(texts[0])] == []
