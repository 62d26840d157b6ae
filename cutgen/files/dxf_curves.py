"""Each kind of DXF curve as points along it."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import Any

import numpy
from ezdxf.math import BSpline, Vec3, distance_point_line_3d, fit_points_to_cad_cv
from ezdxf.path import make_path
from numpy.typing import NDArray

from cutgen.base.errors import InputError
from cutgen.drawing.plane import Point
from cutgen.drawing.roles import CUT
from cutgen.drawing.shapes import Circle, Path

MOST_POINTS = 3_000_000
FARTHEST = 1e12

_CURVES = {"LINE", "LWPOLYLINE", "CIRCLE", "ARC", "ELLIPSE", "SPLINE", "SOLID", "TRACE", "3DFACE"}
# Of a curve's size: one read in the wrong unit may be kilometres long, and must not take hours.
_FINEST = 1e-6
_FRAME_VERTEX, _QUADRATIC = 16, 5
# A fit point's pull on a cubic spline falls by half or more with each point between.
_OVERLAP = 20


def is_curve(entity: Any) -> bool:
    if entity.dxftype() == "POLYLINE":
        return bool(entity.is_2d_polyline or entity.is_3d_polyline)
    return entity.dxftype() in _CURVES


def flattened(entity: Any, tolerance: float) -> NDArray[numpy.float64]:
    """Rows of x, y and z. Arcs are ours to flatten: ezdxf's paths only come near them."""
    kind = entity.dxftype()
    if kind == "LINE":
        return numpy.array([entity.dxf.start.xyz, entity.dxf.end.xyz])
    if kind == "CIRCLE":
        x, y, _ = entity.dxf.center
        radius = abs(entity.dxf.radius)
        corners = Circle((x, y), radius, CUT).flattened(max(tolerance, radius * _FINEST))
        corners.append(corners[0])
    elif kind == "ARC":
        corners = _bent(list(_arc_vertices(entity)), False, tolerance)
    elif kind == "LWPOLYLINE":
        vertices = entity.lwpoints.values.reshape(-1, 5)[:, (0, 1, 4)].tolist()
        corners = _bent(vertices, entity.closed, tolerance)
    elif kind == "POLYLINE" and entity.is_2d_polyline:
        vertices = [(at.x, at.y, bulge) for at, bulge in _old_vertices(entity, tolerance)]
        corners = _bent(vertices, entity.is_closed, tolerance)
    else:
        return _rows(_free_curve(entity, tolerance))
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
            corners += arc.inner_points(max(tolerance, min(arc.radius, arc.length) * _FINEST))
            limit_points(len(corners))
        corners.append(end)
    return corners


def limit_points(count: int) -> None:
    if count > MOST_POINTS:
        raise InputError(f"has more than {MOST_POINTS:,} points along its curves")


def _rows(points: Iterable[Vec3]) -> NDArray[numpy.float64]:
    return numpy.array([each.xyz for each in points]).reshape(-1, 3)


def _free_curve(entity: Any, tolerance: float) -> Iterable[Vec3]:
    if entity.dxftype() == "SPLINE":
        return _spline(entity, tolerance)
    if entity.dxftype() == "POLYLINE":
        corners = [at for at, _ in _old_vertices(entity, tolerance)]
        return corners + corners[: entity.is_closed]
    path = make_path(entity, segments=4)
    curve = entity if entity.dxftype() == "ELLIPSE" else path
    controls = path.control_vertices()
    return curve.flattening(_coarsened(tolerance, controls)) if controls else []


def _coarsened(tolerance: float, controls: Sequence[Vec3]) -> float:
    points = _rows(controls)
    if not (abs(points) < FARTHEST).all():
        raise InputError("has a curve with an impossible coordinate")
    return max(tolerance, float(numpy.ptp(points, axis=0).max()) * _FINEST)


def _old_vertices(polyline: Any, tolerance: float) -> list[tuple[Vec3, float]]:
    """A spline-fit polyline holds its frame beside the curve, and at times the frame alone."""
    vertices = [each.dxf for each in polyline.vertices]
    drawn = [(each.location, each.bulge) for each in vertices if not each.flags & _FRAME_VERTEX]
    if drawn or len(vertices) < 3:
        return drawn or [(each.location, 0.0) for each in vertices]
    frame = [each.location for each in vertices]
    degree = min(2 if polyline.dxf.smooth_type == _QUADRATIC else 3, len(frame) - 1)
    if polyline.is_closed:
        curve = _periodic(frame, degree, range(len(frame) + 1))
    else:
        curve = BSpline(frame, degree + 1)
    return [(at, 0.0) for at in _along(curve, tolerance)]


def _spline(spline: Any, tolerance: float) -> list[Vec3]:
    controls, degree = Vec3.list(spline.control_points), spline.dxf.degree
    if spline.closed and controls and len(spline.knots) == len(controls) + 1:
        return _along(_periodic(controls, degree, spline.knots, spline.weights), tolerance)
    if spline.closed and not controls:
        fits = [point for point, _ in groupby(Vec3.list(spline.fit_points))]
        fits = fits[:-1] if fits and fits[0].isclose(fits[-1]) else fits
        if len(fits) > 2:
            return _loop_through(fits, tolerance)
    return _along(spline.construction_tool(), tolerance)


def _periodic(
    controls: list[Vec3], degree: int, knots: Sequence[float], weights: Sequence[float] = ()
) -> BSpline:
    """From one period's controls and knots, with the first few repeated to close it."""
    count, steps = len(controls), numpy.diff(knots)
    wrapped = [place % count for place in range(count + degree)]
    all_knots = numpy.cumsum([0, *steps[numpy.arange(-degree, count + degree) % count]])
    all_weights = [weights[place] for place in wrapped] if len(weights) else None
    return BSpline([controls[place] for place in wrapped], degree + 1, all_knots, all_weights)


def _loop_through(fits: list[Vec3], tolerance: float) -> list[Vec3]:
    """The middle of an open spline that runs on past both ends, and so closes without a kink."""
    around = [fits[place % len(fits)] for place in range(-_OVERLAP, len(fits) + _OVERLAP + 1)]
    return _along(fit_points_to_cad_cv(around), tolerance, _OVERLAP)


def _along(curve: BSpline, tolerance: float, skipped: int = 0) -> list[Vec3]:
    """Only between the inner knots: ezdxf's own flattening runs wild outside a periodic one's."""
    tolerance = _coarsened(tolerance, curve.control_points)
    knots = numpy.unique(curve.knots()[curve.degree + skipped : curve.count + 1 - skipped])
    point = curve.evaluator.point
    points = [point(knots[0])]
    for low, high in pairwise(knots):
        start, *stops = numpy.linspace(low, high, 5).tolist()
        stops.reverse()
        while stops:
            middle, end = (start + stops[-1]) / 2, point(stops[-1])
            if start < middle < stops[-1] and _sag(points[-1], point(middle), end) > tolerance:
                stops.append(middle)
            else:
                points.append(end)
                start = stops.pop()
                limit_points(len(points))
    return points


def _sag(start: Vec3, middle: Vec3, end: Vec3) -> float:
    return 0.0 if start.isclose(end) else float(distance_point_line_3d(middle, start, end))
