"""A LightBurn project, `.lbrn2`: millimetres, with y up. The format has no published schema."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from cutgen.base.lengths import format_number
from cutgen.drawing.plane import ORIGIN, Point, polar
from cutgen.drawing.roles import FILL, Role
from cutgen.drawing.shapes import Circle, Curve, Path

_LONGEST_SWEEP = 30.0
"""In degrees. A Bézier curve then strays from its arc by under a millionth of the radius."""


class CutSetting(NamedTuple):
    name: str
    colour_index: int


class _Step(NamedTuple):
    end: Point
    handles: tuple[Point, Point] | None = None


def write_lightburn(
    groups: Sequence[Sequence[Curve]], settings: Mapping[Role, CutSetting], note: str
) -> bytes:
    """The layers run in the order of `settings`. `note` is shown when the file is opened."""
    project = Element(
        "LightBurnProject",
        AppVersion="1.4.00",
        FormatVersion="1",
        MaterialHeight="0",
        MirrorX="False",
        MirrorY="False",
    )
    for priority, (role, (name, index)) in enumerate(settings.items()):
        layer = SubElement(project, "CutSetting", type="Scan" if role is FILL else "Cut")
        for key, value in (("index", index), ("name", name), ("priority", priority)):
            SubElement(layer, key, Value=str(value))
    for curves in groups:
        children = SubElement(_shape(project, "Group"), "Children")
        for curve in curves:
            _add(children, curve, str(settings[curve.role].colour_index))
    SubElement(project, "Notes", ShowOnLoad="1", Notes=note)
    indent(project, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(project, "unicode")}\n'.encode()


def _shape(parent: Element, kind: str, at: Point = ORIGIN, **attributes: str) -> Element:
    shape = SubElement(parent, "Shape", {"Type": kind} | attributes)
    SubElement(shape, "XForm").text = f"1 0 0 1 {_number(at[0])} {_number(at[1])}"
    return shape


def _add(parent: Element, curve: Curve, layer: str) -> None:
    if isinstance(curve, Circle):
        radius = _number(curve.radius)
        _shape(parent, "Ellipse", curve.center, CutIndex=layer, Rx=radius, Ry=radius)
        return
    steps = list(_steps(curve))
    points = [curve.points[0], *(step.end for step in steps)][: len(steps) + (not curve.closed)]
    # A handle with no y stands for none.
    outgoing, incoming, primitives = ["c0x1"] * len(points), ["c1x1"] * len(points), []
    for start, (_, handles) in enumerate(steps):
        end = (start + 1) % len(points)
        if handles:
            outgoing[start], incoming[end] = _handle("c0", handles[0]), _handle("c1", handles[1])
        # Each is written out, since MeerK40t misreads the shorthands LineOpen and LineClosed.
        primitives.append(f"{'B' if handles else 'L'}{start} {end}")
    shape = _shape(parent, "Path", CutIndex=layer)
    SubElement(shape, "VertList").text = "".join(
        f"V{_number(x)} {_number(y)}{leaving}{arriving}"
        for (x, y), leaving, arriving in zip(points, outgoing, incoming, strict=True)
    )
    SubElement(shape, "PrimList").text = "".join(primitives)


def _steps(path: Path) -> Iterator[_Step]:
    """The format has no arcs, so each becomes a few Bézier curves."""
    for _, end, arc in path.segments():
        if not arc:
            yield _Step(end)
            continue
        count = math.ceil(abs(arc.sweep) / _LONGEST_SWEEP)
        sweep = arc.sweep / count
        reach = 4 / 3 * math.tan(math.radians(sweep) / 4) * arc.radius
        for piece in range(count):
            first, last = arc.at(piece / count), arc.at((piece + 1) / count)
            heading = arc.start + piece * sweep + 90
            yield _Step(last, (polar(reach, heading, first), polar(-reach, heading + sweep, last)))


def _handle(name: str, point: Point) -> str:
    return f"{name}x{_number(point[0])}{name}y{_number(point[1])}"


def _number(value: float) -> str:
    return format_number(value, 5)
