"""ASCII DXF in millimetres, with only the entities that every laser program reads."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from io import StringIO
from threading import Lock
from typing import Any, NamedTuple

import ezdxf
from ezdxf import document, filemanagement, units
from ezdxf.layouts.layout import Modelspace

from cutgen.drawing.arcs import Arc
from cutgen.drawing.plane import Point
from cutgen.drawing.roles import Role
from cutgen.drawing.shapes import Circle, Curve, Drawing, Path

_R12_FLATNESS = 0.005
_LEAST_BULGE = 1e-8
_WRITING = Lock()


class Layer(NamedTuple):
    name: str
    colour_index: int


def write_dxf(
    curves: Sequence[Curve], layers: Mapping[Role, Layer], version: str = "R2000"
) -> bytes:
    """R2000 keeps circles and arcs. R12, for old controllers, has straight segments only."""
    with _repeatably():
        dxf = filemanagement.new(version, units=units.MM)
        for name, colour_index in layers.values():
            dxf.layers.add(name, color=colour_index)
        add = _add_flattened if version == "R12" else _add
        for curve in curves:
            # Some programs read only the layer's colour, and others only the entity's.
            name, colour_index = layers[curve.role]
            add(dxf.modelspace(), curve, {"layer": name, "color": colour_index})
        _frame(dxf, Drawing(tuple(curves)))
        del dxf.header["$PDMODE"]  # Inkscape warns of it.
        file = StringIO()
        dxf.write(file)
    return file.getvalue().encode("ascii")


def _add(space: Modelspace, curve: Curve, style: dict[str, Any]) -> None:
    if isinstance(curve, Circle):
        space.add_circle(_rounded(curve.center), round(curve.radius, 6), style)
        return
    polyline = space.add_lwpolyline([], close=curve.closed, dxfattribs=style)
    # All at once, as (x, y, two widths, bulge): ezdxf copies its array for each single point.
    polyline.lwpoints.set(
        [(*_rounded(point), 0, 0, round(bulge, 9)) for point, bulge in _vertices(curve)]
    )


def _vertices(path: Path) -> list[tuple[Point, float]]:
    """With a lone arc in two halves: K40 Whisperer can take a single bulge code as straight."""
    bulges = list(path.bulges or [0.0] * len(path.points))
    if not path.closed:
        bulges[-1] = 0.0
    bulges = [bulge if abs(bulge) > _LEAST_BULGE else 0.0 for bulge in bulges]
    vertices = list(zip(path.points, bulges, strict=True))
    bent = [place for place, bulge in enumerate(bulges) if bulge]
    if len(bent) == 1:
        (place,) = bent
        start, end = path.points[place], path.points[(place + 1) % len(bulges)]
        arc = Arc.between(start, end, bulges[place])
        half = arc._replace(sweep=arc.sweep / 2).bulge
        vertices[place : place + 1] = (start, half), (arc.at(0.5), half)
    return vertices


def _add_flattened(space: Modelspace, curve: Curve, style: dict[str, Any]) -> None:
    points = map(_rounded, curve.flattened(_R12_FLATNESS))
    space.add_polyline2d(points, close=curve.closed, dxfattribs=style)


def _frame(dxf: document.Drawing, drawing: Drawing) -> None:
    """Real extents, and a first view that shows them."""
    box = drawing.bounds
    low, high = _rounded((box.left, box.bottom)), _rounded((box.right, box.top))
    space = dxf.modelspace().dxf
    space.extmin = dxf.header["$EXTMIN"] = (*low, 0)
    space.extmax = dxf.header["$EXTMAX"] = (*high, 0)
    space.limmin, space.limmax = (0, 0), high
    dxf.set_modelspace_vport(round(max(box.width, box.height) * 1.1, 3), _rounded(box.center))


@contextmanager
def _repeatably() -> Iterator[None]:
    """No dates or random identifiers, and no notes on what R12 lacks. Both switches are global."""
    options, log = ezdxf.options, logging.getLogger("ezdxf")  # type: ignore[attr-defined]
    with _WRITING:
        before = options.write_fixed_meta_data_for_testing, log.disabled
        options.write_fixed_meta_data_for_testing = log.disabled = True
        try:
            yield
        finally:
            options.write_fixed_meta_data_for_testing, log.disabled = before


def _rounded(point: Point) -> Point:
    return round(point[0], 6) + 0.0, round(point[1], 6) + 0.0
