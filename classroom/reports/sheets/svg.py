"""A figure as an SVG file that needs nothing beside it."""

from base64 import b64encode
from xml.etree.ElementTree import Element, SubElement, tostring

from classroom.reports.sheets.figures import WHITE, Bitmap, Box, Figure, Lettering, Part, Path
from classroom.reports.sheets.lettering import printable, width_of

FONTS = "Nunito, ui-rounded, 'Segoe UI', Roboto, Arial, sans-serif"
NOT_XML = dict.fromkeys([*range(32), 0xFFFE, 0xFFFF])


def svg_of(figure: Figure, title: str) -> bytes:
    size = _numbers(width=figure.width, height=figure.height)
    root = Element(
        "svg",
        {name: f"{length}pt" for name, length in size.items()} | {"font-family": FONTS},
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {size['width']} {size['height']}",
        role="img",
    )
    SubElement(root, "title").text = title.translate(NOT_XML)
    _draw(root, Box(figure.width, figure.height, WHITE), 0, 0)
    _draw(root, figure, 0, 0)
    return tostring(root, "unicode").encode()


def _draw(parent: Element, part: Part, x: float, y: float) -> None:
    match part:
        case Figure():
            if part.zoom != 1:
                move = f"translate({x:.2f} {y:.2f}) scale({part.zoom:.4f})"
                parent, x, y = SubElement(parent, "g", transform=move), 0, 0
            for right, down, inner in part.parts:
                _draw(parent, inner, x + right, y + down)
        case Lettering():
            style = {"font-size": str(part.size), "font-weight": "700" if part.bold else "400"}
            text = SubElement(parent, "text", _numbers(x=x, y=y) | style, fill=part.colour)
            text.text = part.text.translate(NOT_XML)
            # The viewer brings its own font, which must keep to the width that was laid out.
            if printable(part.text):
                text.attrib |= _numbers(textLength=width_of(part.text, part.size, part.bold))
                text.set("lengthAdjust", "spacingAndGlyphs")
        case Bitmap():
            kind = "png" if part.data.startswith(b"\x89PNG") else "jpeg"
            href = f"data:image/{kind};base64,{b64encode(part.data).decode()}"
            place = _numbers(x=x, y=y, width=part.side, height=part.side)
            SubElement(parent, "image", place, href=href)
        case Box():
            place = _numbers(x=x, y=y, width=part.width, height=part.height, rx=part.radius)
            SubElement(parent, "rect", place | _paint(part))
        case Path():
            move = f"translate({x:.2f} {y:.2f})"
            SubElement(parent, "path", _paint(part), d=part.steps, transform=move)


def _paint(shape: Box | Path) -> dict[str, str]:
    paint = {"fill": shape.fill or "none", "fill-rule": "evenodd"}
    if shape.stroke:
        paint |= {"stroke": shape.stroke, "stroke-width": str(shape.weight)}
    dashed = isinstance(shape, Path) and shape.dashed
    return paint | ({"stroke-dasharray": "4 3"} if dashed else {})


def _numbers(**lengths: float) -> dict[str, str]:
    return {name: f"{length:.2f}" for name, length in lengths.items()}
