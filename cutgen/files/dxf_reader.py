"""Any program's DXF as plain polylines, in the file's own unit."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy
from ezdxf.document import Drawing as Document
from ezdxf.math import Matrix44
from ezdxf.path import make_path
from numpy.typing import NDArray

from cutgen.base.errors import InputError
from cutgen.base.lengths import INCH
from cutgen.drawing.plane import Point
from cutgen.drawing.roles import CUT
from cutgen.drawing.shapes import FLATNESS, Circle, Path
from cutgen.files.dxf_loader import load_document

MOST_ENTITIES = 200_000
MOST_POINTS = 3_000_000
DEEPEST_BLOCK = 32

# The codes of $INSUNITS, each with its name and its length in millimetres.
_UNITS = {
    1: ("in", INCH),
    2: ("ft", 12 * INCH),
    4: ("mm", 1.0),
    5: ("cm", 10.0),
    6: ("m", 1000.0),
    9: ("mil", INCH / 1000),
    10: ("yd", 36 * INCH),
    13: ("micron", 0.001),
    14: ("dm", 100.0),
}
MILLIMETRES = dict(_UNITS.values())

_FARTHEST = 1e12
_BY_BLOCK, _BY_LAYER, _WHITE = 0, 256, 7
_TEXTS = {"TEXT", "MTEXT", "ATTRIB", "DIMENSION", "ARC_DIMENSION", "MULTILEADER", "MLEADER"}
_CURVES = {"LINE", "LWPOLYLINE", "CIRCLE", "ARC", "ELLIPSE", "SPLINE", "SOLID", "TRACE", "3DFACE"}
_NEVER_DRAWN = {"ATTDEF", "VIEWPORT"}


class Pen(NamedTuple):
    layer: str
    colour: int
    """A DXF colour index."""


class Stroke(NamedTuple):
    points: NDArray[numpy.float64]
    """A closed stroke repeats its first point."""
    pen: Pen


class Stray(NamedTuple):
    """An entity that gave no stroke."""

    kind: str
    at: Point | None


@dataclass
class DxfContent:
    declared_unit: str | None
    can_declare_unit: bool
    """R12 cannot."""
    strokes: list[Stroke] = field(default_factory=list)
    """In millimetres, like every position here."""
    texts: list[Stray] = field(default_factory=list)
    hidden: list[Stray] = field(default_factory=list)
    unread: list[Stray] = field(default_factory=list)


def read_dxf(content: bytes, source: str, unit: str | None = None) -> DxfContent:
    """The model space with its blocks expanded. A `unit` given here overrules the file."""
    try:
        return _Reader(load_document(content), unit).read()
    except InputError as error:
        raise InputError(f"{source}: {error}") from None
    except Exception as error:  # ezdxf raises nearly anything on a damaged file.
        cause = " ".join(str(error).split())[:200] or type(error).__name__
        raise InputError(f"{source}: cannot be read as a DXF file ({cause})") from None


class _Reader:
    def __init__(self, document: Document, unit: str | None) -> None:
        self._document = document
        declared, _ = _UNITS.get(document.header.get("$INSUNITS", 0), (None, 0))
        self._scale = MILLIMETRES[unit or declared or "mm"]
        self._content = DxfContent(declared, document.dxfversion > "AC1009")
        self._layers = {layer.dxf.name.lower(): layer for layer in document.layers}
        self._block_sizes: dict[str, int] = {}
        self._points = 0

    def read(self) -> DxfContent:
        entities = self._document.modelspace()
        if self._expanded_size(entities, ()) > MOST_ENTITIES:
            raise InputError(f"has more than {MOST_ENTITIES:,} entities, counting those in blocks")
        self._add_all(entities, Matrix44.scale(self._scale), Pen("0", _WHITE))
        return self._content

    def _expanded_size(self, entities: Iterable[Any], inside: tuple[str, ...]) -> int:
        """Counted before anything is expanded, since a few nested blocks can hold billions."""
        return sum(
            _copies(entity) * (1 + self._block_size(entity, inside))
            if entity.dxftype() == "INSERT"
            else 1
            for entity in entities
        )

    def _block_size(self, insert: Any, inside: tuple[str, ...]) -> int:
        name = insert.dxf.name
        if name in inside:
            raise InputError(f"the block {name!r} contains itself")
        if len(inside) >= DEEPEST_BLOCK:
            raise InputError(f"has blocks nested more than {DEEPEST_BLOCK} deep")
        if name not in self._block_sizes:
            if insert.block() is None:
                raise InputError(f"uses the block {name!r}, which it does not define")
            self._block_sizes[name] = self._expanded_size(insert.block(), (*inside, name))
        return self._block_sizes[name] + len(insert.attribs)

    def _add_all(self, entities: Iterable[Any], matrix: Matrix44, outer: Pen) -> None:
        for entity in entities:
            kind = entity.dxftype()
            if kind in _NEVER_DRAWN:
                continue
            if not hasattr(entity, "graphic_properties"):
                self._content.unread.append(Stray(kind, None))
                continue
            pen = self._pen(entity, outer)
            if self._is_hidden(entity, pen):
                self._content.hidden.append(_stray(entity, matrix))
            elif kind == "INSERT":
                for copy in entity.multi_insert() if _copies(entity) > 1 else [entity]:
                    self._add_all(entity.block(), copy.matrix44() @ matrix, pen)
                    self._add_all(copy.attribs, matrix, pen)
            elif kind in _TEXTS:
                self._content.texts.append(_stray(entity, matrix))
            elif kind in _CURVES or (
                kind == "POLYLINE" and (entity.is_2d_polyline or entity.is_3d_polyline)
            ):
                self._add_curve(entity, matrix, pen)
            else:
                self._content.unread.append(_stray(entity, matrix))

    def _pen(self, entity: Any, outer: Pen) -> Pen:
        """In a block, layer 0 and the colour "by block" stand for those of the reference."""
        layer = outer.layer if entity.dxf.layer == "0" else entity.dxf.layer
        colour = entity.dxf.color
        if colour == _BY_LAYER:
            defined = self._layers.get(layer.lower())
            colour = _WHITE if defined is None else defined.color
        return Pen(layer, outer.colour if colour == _BY_BLOCK else colour)

    def _is_hidden(self, entity: Any, pen: Pen) -> bool:
        layer = self._layers.get(pen.layer.lower())
        switched_off = layer is not None and (layer.is_off() or layer.is_frozen())
        return bool(entity.dxf.invisible or switched_off)

    def _add_curve(self, entity: Any, matrix: Matrix44, pen: Pen) -> None:
        stretch = max(matrix.ux.magnitude, matrix.uy.magnitude, 1e-9)
        points = _flattened(entity, FLATNESS / stretch)
        self._points += len(points)
        _limit_points(self._points)
        if len(points) > 1:
            matrix.transform_array_inplace(points, 3)
            if not (abs(points) < _FARTHEST).all():
                raise InputError(f"has a {entity.dxftype()} with an impossible coordinate")
            self._content.strokes.append(Stroke(points[:, :2], pen))


def _copies(insert: Any) -> int:
    return int(max(1, insert.dxf.row_count) * max(1, insert.dxf.column_count))


def _flattened(entity: Any, tolerance: float) -> NDArray[numpy.float64]:
    """Rows of x, y and z. Arcs are ours to flatten: ezdxf's paths only come near them."""
    kind = entity.dxftype()
    if kind == "LINE":
        return numpy.array([entity.dxf.start.xyz, entity.dxf.end.xyz])
    if kind == "CIRCLE":
        x, y, _ = entity.dxf.center
        corners = Circle((x, y), abs(entity.dxf.radius), CUT).flattened(tolerance)
        corners.append(corners[0])
    elif kind == "ARC":
        corners = _bent(list(_arc_vertices(entity)), False, tolerance)
    elif kind == "LWPOLYLINE":
        vertices = entity.lwpoints.values.reshape(-1, 5)[:, (0, 1, 4)].tolist()
        corners = _bent(vertices, entity.closed, tolerance)
    elif kind == "POLYLINE" and entity.is_2d_polyline:
        drawn = [each.dxf for each in entity.vertices if not each.dxf.flags & 16]  # 16: a handle
        vertices = [(each.location.x, each.location.y, each.bulge) for each in drawn]
        corners = _bent(vertices, entity.is_closed, tolerance)
    else:
        return _flattened_freely(entity, tolerance)
    points = numpy.zeros((len(corners), 3))
    points[:, :2] = numpy.array(corners).reshape(-1, 2)
    if (plane := entity.ocs()).transform:  # A mirrored entity lies on the back of the plane.
        plane.matrix.transform_array_inplace(points, 3)
    return points


def _arc_vertices(arc: Any) -> Iterator[tuple[float, float, float]]:
    """In two halves, since no single bulge makes a full turn."""
    (x, y, _), radius = arc.dxf.center, abs(arc.dxf.radius)
    turn = arc.dxf.end_angle - arc.dxf.start_angle
    sweep = math.radians(turn % 360 or (360 if turn else 0))
    for share in (0, 0.5, 1):
        angle = math.radians(arc.dxf.start_angle) + sweep * share
        yield x + radius * math.cos(angle), y + radius * math.sin(angle), math.tan(sweep / 8)


def _bent(vertices: list[Any], closed: bool, tolerance: float) -> list[Point]:
    if not vertices:
        return []
    points = tuple((x, y) for x, y, _ in vertices)
    bulges = tuple(bulge if abs(bulge) > 1e-9 else 0.0 for *_, bulge in vertices)
    corners = [points[0]]
    for _, end, arc in Path(points, CUT, closed, bulges).segments():
        if arc:
            corners += arc.inner_points(tolerance)
            _limit_points(len(corners))
        corners.append(end)
    return corners


def _limit_points(count: int) -> None:
    if count > MOST_POINTS:
        raise InputError(f"has more than {MOST_POINTS:,} points along its curves")


def _flattened_freely(entity: Any, tolerance: float) -> NDArray[numpy.float64]:
    path = make_path(entity, segments=4)
    controls = numpy.array([each.xyz for each in path.control_vertices()]).reshape(-1, 3)
    if not len(controls) or not (abs(controls) < _FARTHEST).all():
        return controls
    # A curve read in the wrong unit may be kilometres long, and must not take hours.
    tolerance = max(tolerance, float(numpy.ptp(controls, axis=0).max()) * 1e-6)
    is_exact = entity.dxftype() in ("SPLINE", "ELLIPSE")
    return numpy.array([each.xyz for each in (entity if is_exact else path).flattening(tolerance)])


def _stray(entity: Any, matrix: Matrix44) -> Stray:
    for name in ("insert", "text_midpoint", "location", "center", "start"):
        if entity.dxf.is_supported(name) and entity.dxf.hasattr(name):
            at = entity.dxf.get(name)
            in_own_plane = entity.dxftype() in ("TEXT", "ATTRIB", "INSERT", "CIRCLE", "ARC")
            x, y, _ = matrix.transform(entity.ocs().to_wcs(at) if in_own_plane else at)
            return Stray(entity.dxftype(), (x, y) if math.isfinite(x + y) else None)
    return Stray(entity.dxftype(), None)
