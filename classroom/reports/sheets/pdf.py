"""Figures as the pages of a PDF."""

import io
import re
from collections.abc import Sequence
from functools import cache, lru_cache

from reportlab import rl_config
from reportlab.lib.colors import HexColor
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from classroom.reports.sheets.figures import Bitmap, Box, Figure, Lettering, Part, Path
from classroom.reports.sheets.lettering import REGULAR, runs

STEP = re.compile(r"([MLCZ])([^MLCZ]*)")

# Spelling every picture in ASCII takes longer than drawing all the rest.
rl_config.useA85 = 0

_colour = cache(HexColor)


def pdf_of(pages: Sequence[Figure], title: str, language: str) -> bytes:
    runs(" ", bold=False)  # registers the font that the canvas starts with
    out = io.BytesIO()
    canvas = Canvas(out, initialFontName=REGULAR, lang=language)  # type: ignore[arg-type]
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("Treeroom")
    for page in pages:
        canvas.setPageSize((page.width, page.height))
        _draw(canvas, page, 0, page.height)
        canvas.showPage()
    canvas.save()
    return out.getvalue()


def _draw(canvas: Canvas, part: Part, x: float, y: float) -> None:
    """Here y runs up, as a PDF has it."""
    match part:
        case Figure(zoom=1):
            for right, down, inner in part.parts:
                _draw(canvas, inner, x + right, y - down)
        case Figure():
            canvas.saveState()
            canvas.transform(part.zoom, 0, 0, part.zoom, x, y)
            for right, down, inner in part.parts:
                _draw(canvas, inner, right, -down)
            canvas.restoreState()
        case Lettering():
            _write(canvas, part, x, y)
        case Bitmap():
            image = ImageReader(io.BytesIO(part.data))
            place = x, y - part.side, part.side, part.side
            canvas.drawImage(image, *place, mask="auto", preserveAspectRatio=True)
        case Box():
            place = x, y - part.height, part.width, part.height
            if part.radius:
                canvas.roundRect(*place, part.radius, *_paint(canvas, part))
            else:
                canvas.rect(*place, *_paint(canvas, part))
        case Path():
            canvas.saveState()
            canvas.transform(1, 0, 0, -1, x, y)
            canvas.drawPath(_traced(part.steps), *_paint(canvas, part))
            canvas.restoreState()


def _write(canvas: Canvas, lettering: Lettering, x: float, y: float) -> None:
    canvas.setFillColor(_colour(lettering.colour))
    line = canvas.beginText(x, y)
    for font, stretch in runs(lettering.text, lettering.bold):
        line.setFont(font, lettering.size)
        line.textOut(stretch)
    if max(lettering.text, default="") <= "\uffff":
        canvas.drawText(line)
        return
    # reportlab would tell searches and screen readers a wrong character for each emoji.
    actual = lettering.text.encode("utf-16-be").hex()
    canvas.addLiteral(f"/Span <</ActualText <feff{actual}>>> BDC")
    canvas.drawText(line)
    canvas.addLiteral("EMC")


@lru_cache(maxsize=256)
def _traced(steps: str) -> PDFPathObject:
    path = PDFPathObject()
    pens = {"M": path.moveTo, "L": path.lineTo, "C": path.curveTo, "Z": path.close}
    for letter, numbers in STEP.findall(steps):
        pens[letter](*map(float, numbers.split()))  # type: ignore[operator]
    return path


def _paint(canvas: Canvas, shape: Box | Path) -> tuple[bool, bool]:
    """Sets the pens, and says whether to stroke and whether to fill."""
    if shape.fill:
        canvas.setFillColor(_colour(shape.fill))
    if shape.stroke:
        canvas.setStrokeColor(_colour(shape.stroke))
        canvas.setLineWidth(shape.weight)
        canvas.setDash([4, 3] if isinstance(shape, Path) and shape.dashed else [])
    return bool(shape.stroke), bool(shape.fill)
