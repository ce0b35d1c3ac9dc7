"""Cards to cut out. In grey, a training card has a dark band and a test card a striped one."""

from collections.abc import Sequence
from dataclasses import dataclass

from classroom.reports.sheets.figures import (
    INK,
    RULE,
    SHADE,
    SOFT,
    WHITE,
    Box,
    Figure,
    Path,
    column,
    framed,
    padded,
    paragraph,
    phrase,
    row,
    rule,
    space,
)
from classroom.reports.sheets.lettering import width_of, words_of
from classroom.reports.sheets.marks import Label, Picture, picture
from classroom.reports.sheets.pages import Paper, cutting_grid

BLUE, YELLOW, DEEP_YELLOW, PALE_YELLOW = "#2462ad", "#e3ae12", "#9a7400", "#fff4c7"
# Up to this many features three cards stand side by side, and beyond it two.
FEW_FEATURES = 9
MAX_ROWS = 7
MAX_TICK_BOXES = 3
PAGE_HEADING, INSET, PADDING, BAND, STRIP = 32, 6, 8, 17, 24


@dataclass(frozen=True)
class Face:
    number: int
    caption: str
    picture: Picture | None
    values: Sequence[str]
    # None leaves room for the class to decide.
    label: Label | None


@dataclass(frozen=True)
class Pile:
    heading: str
    test: bool
    faces: Sequence[Face]


@dataclass(frozen=True)
class Deck:
    features: Sequence[str]
    # The labels to choose from. A game has none.
    labels: Sequence[Label]
    piles: Sequence[Pile]
    credit: str
    # For the teacher: what the cards without a caption show, by their numbers.
    solutions: Sequence[tuple[int, str]] = ()


def deck_pdf(paper: Paper, deck: Deck) -> bytes:
    """Each pile begins a page, so that the test cards can be kept back uncut."""
    across = 3 if len(deck.features) <= FEW_FEATURES else 2
    # Pictures alone need less room, and so the ten pastas fit on one page.
    down = max(across, _rows(deck, paper, across)) if deck.features else 4
    size = paper.width / across, (paper.height - PAGE_HEADING) / down
    pages = []
    for pile in deck.piles:
        cards = [_card(paper, deck, face, pile.test, *size) for face in pile.faces]
        heading = Figure(paper.width, PAGE_HEADING)
        heading.put(phrase(pile.heading, 9, True, SOFT, paper.width))
        heading.put(paragraph(deck.credit, paper.width, 6.5, colour=SOFT, lines=2), 0, 12)
        for at in range(0, len(cards), across * down):
            pages.append(column([heading, cutting_grid(cards[at : at + across * down], across)]))
    if deck.solutions:
        heading = paper.heading(paper.words("solutions"), paper.words("for_teacher"))
        lines = [f"{paper.words('card', number=n)}: {name}" for n, name in deck.solutions]
        pages += paper.flow([heading, *(paragraph(line, paper.width, 12) for line in lines)])
    return paper.bind(pages)


def _rows(deck: Deck, paper: Paper, across: int) -> int:
    """How many rows of cards leave room for all that is on them."""
    faces = [face for pile in deck.piles for face in pile.faces]
    inner = paper.width / across - 2 * (INSET + PADDING)
    stacks = any(_stacks([*zip(deck.features, face.values, strict=True)], inner) for face in faces)
    head = 52 * any(face.caption or face.picture for face in faces)
    strip = _label_strip(faces[0].label, deck.labels, inner).height
    needed = 2 * INSET + BAND + 12 + head + len(deck.features) * (36 if stacks else 17) + strip
    return min(MAX_ROWS, int((paper.height - PAGE_HEADING) // needed))


def _stacks(pairs: Sequence[tuple[str, str]], width: float) -> bool:
    return any(_length(*pair) * 8 > width - 6 for pair in pairs)


def _card(paper: Paper, deck: Deck, face: Face, test: bool, width: float, height: float) -> Figure:
    card = Figure(width - 2 * INSET, height - 2 * INSET)
    card.put(_band(paper, face, test, card.width))
    inner, bottom = card.width - 2 * PADDING, card.height - 4
    if deck.labels:
        strip = _label_strip(face.label, deck.labels, inner)
        bottom = card.height - strip.height
        card.put(rule(card.width), 0, bottom).put(strip, PADDING, bottom)
    room = bottom - BAND - 8
    if deck.features:
        has_head = bool(face.caption or face.picture)
        line = (room - 34 * has_head) / len(deck.features)
        pairs = list(zip(deck.features, face.values, strict=True))
        if line >= 23 and _stacks(pairs, inner):
            values = _stacked_values(pairs, inner, min(line, 46))
        else:
            values = _values(pairs, inner, min(line, 15 if face.picture else 22))
        if has_head:
            card.put(_head(face, inner, room - values.height - 3), PADDING, BAND + 4)
            card.put(values, PADDING, bottom - 4 - values.height)
        else:
            card.put(values, PADDING, BAND + 4 + (room - values.height) / 2)
    else:
        card.put(_portrait(face, inner, room), PADDING, BAND + 4)
    edge = DEEP_YELLOW if test else BLUE
    card.put(Box(card.width, card.height, None, edge, 1.4))
    return padded(card, INSET, INSET)


def _band(paper: Paper, face: Face, test: bool, width: float) -> Figure:
    band = Figure(width, BAND).put(Box(width, BAND, PALE_YELLOW if test else BLUE))
    if test:
        starts = range(0, int(width) - BAND - 5, 11)
        stripes = (f"M{x} {BAND}L{x + 5} {BAND}L{x + 5 + BAND} 0L{x + BAND} 0Z" for x in starts)
        band.put(Path("".join(stripes), YELLOW))

    def tag(text: str) -> Figure:
        words = padded(phrase(text, 8.5, True, INK if test else WHITE), PADDING - 3, 0)
        return framed(words, WHITE, None, 5) if test else words

    kind, number = tag(paper.words("test_card" if test else "training_card")), tag(str(face.number))
    return band.put(kind, 3, 3).put(number, width - number.width - 3, 3)


def _head(face: Face, width: float, height: float) -> Figure:
    side = min(height, 46)
    drawn = picture(face.picture, side)
    beside = width - side - 5 if drawn else width
    caption = _caption(face.caption, beside, height, centred=False)
    both = row([drawn, caption], 5) if drawn else caption
    return Figure(width, height).centre(both)


def _portrait(face: Face, width: float, height: float) -> Figure:
    drawn = picture(face.picture, min(width, height - 40))
    caption = [_caption(face.caption, width, 38 if drawn else height, True)] if face.caption else []
    return Figure(width, height).centre(column([drawn or space(0), *caption], 2, "centre"))


def _caption(text: str, width: float, height: float, centred: bool) -> Figure:
    """In the largest size that keeps its words whole and all its lines."""
    longest = max((width_of(word, 1, True) for word in words_of(text)[:50]), default=0)
    for size in (14, 12, 10.5, 9, 8, 7):
        lines = max(1, int(height / size / 1.28))
        caption = paragraph(text, width, size, True, INK, "centre" if centred else "left", lines)
        if longest * size <= width and not [*caption.texts()][-1].endswith("…"):
            break
    return caption


def _length(feature: str, value: str) -> float:
    return width_of(feature, 1) + width_of(value, 1, True)


def _stacked_values(pairs: Sequence[tuple[str, str]], width: float, line: float) -> Figure:
    """For a survey's long questions: each value stands below its feature."""
    table, lines = Figure(width, line * len(pairs)), int(line // 11)
    for at, (feature, value) in enumerate(pairs):
        if at % 2 == 0:
            table.put(Box(width + 6, line, SHADE), -3, at * line)
        name = paragraph(feature, width, 8, lines=lines - lines // 2)
        both = column([name, paragraph(value, width, 8.5, True, align="right", lines=lines // 2)])
        table.centre(both, at * line + (line - both.height) / 2)
    return table


def _values(pairs: Sequence[tuple[str, str]], width: float, line: float) -> Figure:
    table, size = Figure(width, line * len(pairs)), min(9.5, line / 1.2)
    for at, (feature, value) in enumerate(pairs):
        if at % 2 == 0:
            table.put(Box(width + 6, line, SHADE), -3, at * line)
        # A long line shrinks before any of it is cut.
        small = max(min(size, (width - 6.5) / (_length(feature, value) or 1)), min(size, 6.5))
        room = max(width * 0.55, width - 6 - width_of(feature, small))
        shown = phrase(value, small, True, room=room)
        y = at * line + (line - shown.height) / 2
        table.put(phrase(feature, small, room=width - shown.width - 6), 0, y)
        table.put(shown, width - shown.width, y)
    return table


def _label_strip(label: Label | None, labels: Sequence[Label], width: float) -> Figure:
    if label:
        tag = label.tag(10, 1000, bold=True)
        if tag.width > width:
            tag = row([label.mark(10), paragraph(label.title, width - 14, 7.5, True, lines=2)], 4)
        return Figure(width, STRIP).centre(tag)
    if len(labels) > MAX_TICK_BOXES:
        return Figure(width, STRIP).put(rule(width, RULE), 0, STRIP - 6)
    box = Figure(8, 8).put(Box(8, 8, None, INK))
    return padded(column([row([box, one.tag(8, width - 13)], 5) for one in labels], 1.5), 0, 4)
