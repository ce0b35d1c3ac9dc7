"""The one layout of a tree: whole for SVG, and in numbered parts where a page is too small."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from classroom.reports.sheets.figures import (
    BRAND,
    INK,
    SHADE,
    SOFT,
    WHITE,
    Figure,
    Path,
    column,
    framed,
    padded,
    paragraph,
    phrase,
    row,
    shelves,
    space,
)
from classroom.reports.sheets.lettering import width_of, words_of, wrapped
from classroom.reports.sheets.marks import Label, Picture, picture
from classroom.reports.sheets.pages import Paper
from classroom.reports.sheets.svg import svg_of
from classroom.reports.texts import Words

SIZE = 10
# No tree is printed smaller than this, which makes its text 7 points.
MIN_ZOOM = 0.7
GAP, DROP = 7, 36
MAX_COUNTS = 5
PART_HEADING = 20


@dataclass(frozen=True, eq=False)
class Node:
    """A question, or with no branches a leaf."""

    text: str
    branches: tuple["Node", ...] = ()
    label: Label | None = None
    counts: Sequence[tuple[Label, int]] = ()
    note: str = ""
    pictures: Sequence[Picture] = ()

    def walk(self) -> Iterator["Node"]:
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += node.branches[::-1]

    @cached_property
    def box(self) -> Figure:
        width = self._width()
        pictures = [drawn for one in self.pictures[:6] if (drawn := picture(one, 28))]
        content = [self.label.mark(13)] if self.label else shelves(pictures, width, 2)
        content.append(paragraph(self.text, width, SIZE, True, align="centre", lines=16))
        content += shelves(self._counts(), width, 6)
        if self.note:
            content.append(paragraph(self.note, width, SIZE, False, SOFT, "centre", 4))
        inside = padded(column(content, 1.5, "centre"), 5, 5)
        if self.branches:
            return framed(inside, WHITE, INK, 3, 1.3)
        colours = (self.label.tint, self.label.colour) if self.label else (WHITE, SOFT)
        return framed(inside, *colours, radius=12)

    def _width(self) -> float:
        """As narrow as a few lines of whole words allow."""
        words = [width_of(word, SIZE, True) for word in words_of(self.text)[:100]]
        crowded = len(self.counts) > 3 or (self.note and self.branches)
        narrowest = min(max([*words, 84 if crowded else 54]), 150)
        widths = [width for width in (narrowest, 90, 120, 150) if width >= narrowest]
        most = 2 if self.branches else 3
        few = (w for w in widths if len(wrapped(self.text, w, SIZE, True, most + 1)) <= most)
        return next(few, 150 if width_of(self.text[:2000], SIZE, True) < 1000 else 300)

    def _counts(self) -> list[Figure]:
        largest = sorted(self.counts, key=lambda count: -count[1])[:MAX_COUNTS]
        shown = [count for count in self.counts if count in largest]
        tallies = [_tally(label, n) for label, n in shown]
        rest = sum(n for _, n in self.counts) - sum(n for _, n in shown)
        return [*tallies, phrase(f"+{rest}", SIZE)] if rest else tallies


@lru_cache(maxsize=10_000)
def _tally(label: Label, count: int) -> Figure:
    return row([label.mark(8), phrase(str(count), SIZE)], 2)


@dataclass(frozen=True)
class TreeSheet:
    title: str
    subtitle: str
    root: Node


class Layout:
    """Yes goes left, and branches stand as close as their outlines allow.

    A question that is not in `opened` is drawn as the figure that `stand_in` gives for it.
    """

    def __init__(self, root: Node, opened: set[Node], stand_in: Callable[[Node], Figure]) -> None:
        self.root, self.opened, self.stand_in = root, opened, stand_in
        self.boxes: dict[Node, Figure] = {}
        self.spreads: dict[Node, float] = {}
        self.rows: dict[int, float] = {}
        outline = self._outline(root, 0)
        self.left = min(left for left, _ in outline)
        self.width = max(right for _, right in outline) - self.left
        self.height = sum(self.rows.values()) + DROP * (len(self.rows) - 1)

    def _outline(self, node: Node, depth: int) -> list[tuple[float, float]]:
        """For each row from this node down, how far it reaches on both sides of the node."""
        cut = node.branches and node not in self.opened
        box = self.boxes[node] = self.stand_in(node) if cut else node.box
        self.rows[depth] = max(self.rows.get(depth, 0), box.height)
        outline = [(-box.width / 2, box.width / 2)]
        if node in self.opened:
            yes, no = (self._outline(branch, depth + 1) for branch in node.branches)
            apart = max(right - left for (_, right), (left, _) in zip(yes, no, strict=False))
            half = self.spreads[node] = (apart + GAP) / 2
            for at in range(max(len(yes), len(no))):
                edges = [x - half for reach in yes[at : at + 1] for x in reach]
                edges += [x + half for reach in no[at : at + 1] for x in reach]
                outline.append((min(edges), max(edges)))
        return outline

    def figure(self, words: Words) -> Figure:
        figure = Figure(self.width, self.height)

        def draw(node: Node, x: float, y: float, depth: int) -> None:
            box, below = self.boxes[node], y + self.rows[depth] + DROP
            figure.put(box, x - box.width / 2, y)
            if node not in self.opened:
                return
            for branch, side, answer in zip(node.branches, (-1, 1), ("yes", "no"), strict=True):
                end, bar = x + side * self.spreads[node], below - DROP + 8
                bend = f"{end - side * 8:.2f} {bar:.2f}C{f'{end:.2f} {bar:.2f} ' * 2}"
                steps = f"M{x:.2f} {y + box.height:.2f}L{x:.2f} {bar:.2f}L{bend}"
                steps += f"{end:.2f} {bar + 8:.2f}L{end:.2f} {below:.2f}"
                figure.put(Path(steps, stroke=SOFT, weight=1.1))
                tag = framed(padded(phrase(words(answer), SIZE), 3, 0), WHITE, None, 0)
                figure.put(tag, end - tag.width / 2, below - 20)
                draw(branch, end, below, depth + 1)

        draw(self.root, -self.left, 0, 0)
        return figure


def tree_parts(
    root: Node, words: Words, width: float, height: float, zoom: float, most: int
) -> list[Figure]:
    """The tree in figures of this size at most: each as large as fits, up to `zoom`.

    What would need more than `most` parts is left as a count of its questions.
    """
    height -= PART_HEADING
    starts = [(root, 0)]
    numbers: dict[Node, int] = {}

    def stand_in(node: Node) -> Figure:
        if node in numbers:
            text = words("see_part", number=numbers[node])
        else:
            text = words("more_questions", count=sum(bool(n.branches) for n in node.walk()))
        inside = Figure(70, 38).centre(paragraph(text, 62, SIZE, True, BRAND, "centre", 2))
        return framed(inside, SHADE, BRAND, 19)

    parts = []
    blank = Figure(70, 38)
    for number, (start, above) in enumerate(starts, 1):
        opened, cut = _fitting(start, blank, width / MIN_ZOOM, height / MIN_ZOOM)
        for node in cut[: most - len(starts)]:
            starts.append((node, number))
            numbers[node] = len(starts)
        figure = Layout(start, opened, stand_in).figure(words)
        largest = zoom if len(starts) == 1 else min(zoom, 0.85)
        figure = figure.scaled(min(largest, width / figure.width, height / figure.height))
        if len(starts) > 1:
            heading = words("part_from" if above else "part", number=number, above=above)
            figure = column([phrase(heading, SIZE, True, BRAND), figure], 5, "centre")
        parts.append(figure)
    return parts


def _fitting(
    start: Node, stand_in: Figure, width: float, height: float
) -> tuple[set[Node], list[Node]]:
    """The questions that fit, taken from the top down, and those at which the part ends."""

    def fits(opened: set[Node]) -> bool:
        layout = Layout(start, opened, lambda _: stand_in)
        return layout.width <= width and layout.height <= height

    opened: set[Node] = set()
    waiting = [start] if start.branches else []
    for node in waiting:
        if node is start or fits(opened | {node}):
            opened.add(node)
            waiting += [branch for branch in node.branches if branch.branches]
    cut = set(waiting) - opened
    return opened, [node for node in start.walk() if node in cut]


def key_of(roots: Sequence[Node], words: Words, width: float) -> list[Figure]:
    """What the marks in these trees stand for, in rows."""
    nodes = [node for root in roots for node in root.walk()]
    labels = dict.fromkeys(label for node in nodes for label, _ in node.counts)
    if not labels:
        return []
    tags = [label.tag(9, width / 2) for label in labels]
    return [*shelves([phrase(words("key"), 9, colour=SOFT), *tags], width, 12), space(10)]


def tree_pdf(paper: Paper, sheet: TreeSheet) -> bytes:
    heading = paper.heading(sheet.title, sheet.subtitle)
    key = key_of([sheet.root], paper.words, paper.width)
    # A long key follows the tree, so that it leaves the first page to it.
    above, below = (key, []) if len(key) <= 4 else ([], key)
    room = paper.height - column([heading, *above]).height - 16
    parts = tree_parts(sheet.root, paper.words, paper.width, room, zoom=1.5, most=5000)
    rows = [Figure(paper.width, r.height + 16).centre(r) for r in shelves(parts, paper.width, 24)]
    return paper.bind(paper.flow([heading, *above, *rows, *below]))


def tree_svg(words: Words, sheet: TreeSheet) -> bytes:
    opened = {node for node in sheet.root.walk() if node.branches}
    tree = Layout(sheet.root, opened, lambda node: node.box).figure(words)
    key = key_of([sheet.root], words, max(tree.width, 300))
    return svg_of(padded(column([tree, space(16), *key], 0, "centre"), 12, 12), sheet.title)
