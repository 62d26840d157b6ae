"""SVG in millimetres: a picture to look at, or a file for a laser."""

from collections.abc import Mapping, Sequence
from io import StringIO
from typing import Any

import svgwrite

from cutgen.base.lengths import format_number
from cutgen.drawing.geometry import with_holes
from cutgen.drawing.plane import Box, Move
from cutgen.drawing.roles import COLOUR, FILL, WHITE, Ink, Role, Theme
from cutgen.drawing.shapes import Circle, Curve, Drawing, Path, Shape, Text, as_path
from cutgen.drawing.typeface import SANS, SERIF, printable

# Print-driver lasers engrave a wider stroke where they should cut.
_LASER_STROKE = "0.02"
_ANCHORS = {"left": "start", "center": "middle", "right": "end"}
_FACTORY = svgwrite.Drawing(debug=False)
_AT_ORIGIN = Box(0, 0, 0, 0)


def write_svg(drawing: Drawing, margin: float = 2, theme: Theme = COLOUR) -> bytes:
    """A picture, on white, as it would print."""
    box = drawing.bounds.grown(margin)
    document = _document(box)
    document.add(document.rect(size=(_number(box.width), _number(box.height)), fill=WHITE))
    for shape in drawing:
        document.add(_element(document, shape, box, theme))
    return _bytes(document)


def svg_elements(drawing: Drawing, theme: Theme = COLOUR) -> str:
    """Bare elements for a page to put together, in which a point (x, y) lies at (x, -y)."""
    return "".join(_element(_FACTORY, shape, _AT_ORIGIN, theme).tostring() for shape in drawing)


def write_cut_svg(
    groups: Sequence[Sequence[Curve]], sheet: Box, colours: Mapping[Role, str]
) -> bytes:
    """Bare paths, each with its own colour, since some laser programs ignore inherited ones.

    LaserGRBL runs every <circle> before any path, and would free a disc before engraving it.
    """
    document, flip = _document(sheet), _from_top_left(sheet)

    def data(*curves: Curve) -> str:
        return " ".join(_path_data(as_path(curve).transformed(flip)) for curve in curves)

    for number, curves in enumerate(groups, 1):
        group = document.add(document.g(id=f"part-{number}"))
        # With a stroke as well, a Glowforge would cut the area out.
        for outline, holes in with_holes(curve for curve in curves if curve.role is FILL):
            paint = {"fill": colours[FILL], "fill-rule": "evenodd", "stroke": "none"}
            group.add(document.path(data(outline, *holes), **paint))
        for curve in (curve for curve in curves if curve.role is not FILL):
            paint = {"fill": "none", "stroke": colours[curve.role], "stroke-width": _LASER_STROKE}
            group.add(document.path(data(curve), **paint))
    return _bytes(document)


def _document(box: Box) -> Any:
    width, height = _number(box.width), _number(box.height)
    size = f"{width}mm", f"{height}mm"
    return svgwrite.Drawing(size=size, viewBox=f"0 0 {width} {height}", debug=False)


def _bytes(document: Any) -> bytes:
    file = StringIO()
    document.write(file)
    return file.getvalue().replace("><", ">\n<").encode() + b"\n"


def _element(document: Any, shape: Shape, box: Box, theme: Theme) -> Any:
    if isinstance(shape, Text):
        return _text(document, shape, box, theme)
    return _curve(document, shape, box, _paint(theme.ink(shape.role, shape.weight), shape.closed))


def _paint(ink: Ink, closed: bool) -> dict[str, str]:
    paint = {"fill": ink.fill if ink.fill and closed else "none"}
    if ink.stroke:
        paint |= {
            "stroke": ink.stroke,
            "stroke-width": _number(ink.width),
            "stroke-linecap": "square" if ink.sharp else "round",
            "stroke-linejoin": "miter" if ink.sharp else "round",
        }
        if ink.dashes:
            paint["stroke-dasharray"] = " ".join(map(_number, ink.dashes))
    return paint


def _curve(document: Any, curve: Curve, box: Box, paint: dict[str, str]) -> Any:
    curve = curve.transformed(_from_top_left(box))
    if isinstance(curve, Circle):
        return document.circle(tuple(map(_number, curve.center)), _number(curve.radius), **paint)
    return document.path(_path_data(curve), **paint)


def _path_data(curve: Path) -> str:
    steps = ["M", *map(_number, curve.points[0])]
    for _, end, arc in curve.segments():
        if arc:
            large, forward = int(abs(arc.sweep) > 180), int(arc.sweep > 0)
            radius = format_number(arc.radius, 6)
            steps.append(f"A {radius} {radius} 0 {large} {forward}")
        else:
            steps.append("L")
        steps += map(_number, end)
    if curve.closed:
        # Z draws the last side itself, unless that side is an arc.
        steps[len(steps) - (0 if arc else 3) :] = ["Z"]
    return " ".join(steps)


def _text(document: Any, text: Text, box: Box, theme: Theme) -> Any:
    x, y = map(_number, _from_top_left(box).point(text.at))
    font = text.face.files[0]
    element = document.text(
        printable(text.text),
        (x, y),
        fill=theme.text_colour(text.role),
        font_family="DejaVu Serif, serif" if font == SERIF.files[0] else "DejaVu Sans, sans-serif",
        font_size=_number(text.size),
        font_weight="normal" if font == SANS.files[0] else "bold",
        text_anchor=_ANCHORS[text.align],
    )
    if text.degrees:
        element["transform"] = f"rotate({_number(-text.degrees)} {x} {y})"
    return element


def _from_top_left(box: Box) -> Move:
    """SVG's y points down: a mirror and a half turn flip a drawing top to bottom."""
    return Move(-box.left, box.top, degrees=180, mirror=True)


def _number(value: float) -> str:
    return format_number(value, 4)
