"""Flat parts standing in space, and a picture of them from above and to the front right."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import shapely
from shapely import Polygon

from cutgen.drawing.geometry import painted, to_paths, to_polygon
from cutgen.drawing.lettering import as_curves
from cutgen.drawing.parts import Part
from cutgen.drawing.plane import Point
from cutgen.drawing.roles import WHITE, Ink, Role
from cutgen.drawing.shapes import Drawing, Path, polygon

Vector = tuple[float, float, float]
X, Y, Z = range(3)

_TOWARDS_EYE: Vector = 0.5, -0.866, 0.7
_FACE = Role("face", Ink(fill="#ecd3a6"), Ink(fill=WHITE))
_EDGE = Role("edge", Ink("#8a6238", "#8a6238", 0.05), Ink("#bbbbbb", "#bbbbbb", 0.05))
_RIM = Role("rim", Ink("#4a3018", width=0.3))
_BURN = Role("burn", Ink("#6b4a2b", width=0.2))
_TOUCH = 0.01


class Solid(NamedTuple):
    """The part's x and y run along the two axes other than `normal`, in their order."""

    part: Part
    normal: int
    origin: Vector
    thickness: float

    def at(self, point: Sequence[float], depth: float) -> Vector:
        """`depth` is measured from the origin along the normal."""
        own = list(point)
        own.insert(self.normal, depth)
        x, y, z = own
        return x + self.origin[X], y + self.origin[Y], z + self.origin[Z]

    def moved(self, dx: float = 0, dy: float = 0, dz: float = 0) -> "Solid":
        x, y, z = self.origin
        return self._replace(origin=(x + dx, y + dy, z + dz))

    def flat(self, place: Vector) -> tuple[Point, float]:
        """The reverse of `at`."""
        own = [each - start for each, start in zip(place, self.origin, strict=True)]
        depth = own.pop(self.normal)
        return (own[0], own[1]), depth

    @property
    def face(self) -> Polygon:
        return to_polygon(self.part.outline, self.part.holes, 0.05)


def seen(place: Vector) -> Point:
    x, y, z = place
    return 0.866 * x + 0.5 * y, 0.57 * (0.866 * y - 0.5 * x) + 0.82 * z


def picture(solids: Sequence[Solid]) -> Drawing:
    """The solids are given from the back to the front. Faces that touch are left out."""
    faces = [each.face for each in solids]

    def is_covered(place: Vector) -> bool:
        return any(
            0 < depth < solid.thickness and face.contains(shapely.Point(point))
            for solid, face in zip(solids, faces, strict=True)
            for point, depth in [solid.flat(place)]
        )

    drawn: list[Drawing] = []
    for solid, face in zip(solids, faces, strict=True):
        edges = [quad for quad, outside in _edges(solid, face) if not is_covered(outside)]
        drawn.append(Drawing.of(polygon(map(seen, quad), _EDGE) for quad in edges))
        drawn.append(_face(solid, face, solids))
    return Drawing.of(*drawn)


def _edges(solid: Solid, face: Polygon) -> Iterator[tuple[list[Vector], Vector]]:
    """Each cut edge that faces the eye, and a point just outside it."""
    eye = [each for axis, each in enumerate(_TOWARDS_EYE) if axis != solid.normal]
    for ring in to_paths(shapely.orient_polygons(face), _RIM):
        for (x0, y0), (x1, y1), _ in ring.segments():
            if (y1 - y0) * eye[0] - (x1 - x0) * eye[1] > 0:
                step = _TOUCH / (abs(x1 - x0) + abs(y1 - y0))
                outside = (x0 + x1) / 2 + (y1 - y0) * step, (y0 + y1) / 2 - (x1 - x0) * step
                near, far = 0, solid.thickness
                corners = ((x0, y0), near), ((x1, y1), near), ((x1, y1), far), ((x0, y0), far)
                yield [solid.at(*each) for each in corners], solid.at(outside, far / 2)


def _face(solid: Solid, face: Polygon, solids: Sequence[Solid]) -> Drawing:
    faces_up = _TOWARDS_EYE[solid.normal] > 0
    depth = solid.thickness * faces_up
    level = solid.origin[solid.normal] + depth + (_TOUCH if faces_up else -_TOUCH)
    across = [each for each in solids if each.normal != solid.normal]
    bare = face.difference(shapely.union_all([_section(each, solid, level) for each in across]))

    def shown(points: Sequence[Point], closed: bool, role: Role) -> Path:
        return Path(tuple(seen(solid.at(point, depth)) for point in points), role, closed)

    rings = [shown(ring.points, True, _RIM) for ring in to_paths(bare, _RIM)]
    marks = as_curves(solid.part.decoration)
    burns = (shown(curve.flattened(0.05), curve.closed, _BURN) for curve in marks)
    return Drawing.of(painted(rings, _FACE), rings, burns)


def _section(solid: Solid, onto: Solid, level: float) -> shapely.Geometry:
    """Where a solid that stands across `onto` meets a plane beside it, as `onto` measures."""
    ends = []
    for reach in (-1e5, 1e5):
        x, y, z = (level if axis == onto.normal else reach for axis in (X, Y, Z))
        ends.append(solid.flat((x, y, z))[0])
    spans = shapely.get_parts(solid.face.intersection(shapely.LineString(ends)))
    corners = [
        (onto.flat(solid.at(box[:2], 0))[0], onto.flat(solid.at(box[2:], solid.thickness))[0])
        for box in (span.bounds for span in spans if not span.is_empty)
    ]
    return shapely.union_all([shapely.box(*low, *high) for low, high in corners])
