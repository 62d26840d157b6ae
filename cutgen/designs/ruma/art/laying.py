"""Patterns laid over an area or along an edge, and trimmed so that no lines burn together."""

import math
from collections.abc import Iterable

import numpy
import shapely
from numpy.typing import NDArray
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from cutgen.designs.ruma.art.figures import Figures, Repeat, moved
from cutgen.drawing.plane import Move, Point

NEAREST = 0.5
"""Lines that are nearer to each other than this may burn together."""
GAP = 0.8
"""What is left bare between a pattern and whatever interrupts it."""

_LEAST_AREA = 1.6
_LEAST_LENGTH = 2.0


def cover(area: BaseGeometry, repeat: Repeat, center: Point, scale: float) -> Figures:
    """One repeat lies on the centre, so that a symmetrical board gets a symmetrical pattern."""
    if area.is_empty:
        return []
    place = Move(*center, repeat.degrees, scale)
    reach = math.dist(area.bounds[:2], area.bounds[2:]) / scale
    across, up = (math.ceil(reach / side) for side in (repeat.width, repeat.height))
    spots = place.points(
        (column * repeat.width, row * repeat.height)
        for row in range(-up, up + 1)
        for column in range(-across, across + 1)
    )
    near = shapely.dwithin(area, shapely.points(spots), scale * max(repeat.width, repeat.height))
    moves = (place._replace(dx=x, dy=y) for x, y in numpy.array(spots)[near].tolist())
    return trimmed(_joined(moved(repeat.figures, *moves)), area)


def follow(edge: LineString, repeat: Repeat, scale: float) -> Figures:
    """A whole number of repeats on the left of an edge, each bent to it."""
    count = max(1, round(edge.length / (repeat.width * scale)))
    steps = numpy.linspace(0, edge.length, math.ceil(edge.length / scale) + 1)
    points = shapely.get_coordinates(shapely.line_interpolate_point(edge, steps))
    spots = points[:, 0] + 1j * points[:, 1]
    heading = numpy.gradient(spots)
    period = edge.length if edge.is_closed else None
    if edge.is_closed:
        heading[0] = heading[-1] = spots[1] - spots[-2]

    def bent(flat: NDArray[numpy.float64]) -> NDArray[numpy.float64]:
        along = flat[:, 0] * edge.length / (count * repeat.width)
        spot, ahead = (numpy.interp(along, steps, each, period=period) for each in (spots, heading))
        placed = spot + 1j * ahead / abs(ahead) * flat[:, 1] * scale
        return numpy.column_stack([placed.real, placed.imag])

    # An open edge loses its first and last repeat, which would overhang its ends.
    places = range(count) if edge.is_closed else range(1, count)
    row = moved(repeat.figures, *(Move(place * repeat.width) for place in places))
    return _joined(shapely.transform(numpy.array(row, dtype=object), bent))


def trimmed(figures: Figures, area: BaseGeometry) -> Figures:
    """What lies in the area, less the crumbs and slivers that cutting leaves."""
    shapely.prepare(area)
    kept: Figures = []
    for figure in figures:
        if area.contains(figure):
            kept.append(figure)
        elif not area.intersects(figure):
            continue
        elif isinstance(figure, Polygon):
            rounded = (figure & area).buffer(-0.3, 2).buffer(0.3, 2).simplify(0.02)
            least = max(_LEAST_AREA, figure.area / 5)
            kept += [part for part in shapely.get_parts(rounded) if part.area > least]
        else:
            # Where a line only grazes the edge, the two ends of a break would burn together.
            outside = shapely.get_parts(figure - area)
            grazes = [
                part for part in outside if part.length < NEAREST and part.disjoint(figure.boundary)
            ]
            pieces = shapely.get_parts(_merged([*shapely.get_parts(figure & area), *grazes]))
            kept += [piece for piece in pieces if piece.length > _LEAST_LENGTH]
    return kept


def kept_apart(figures: Figures) -> Figures:
    """Without each figure that comes too near an earlier one, as a tight bend can make it."""
    if not figures:
        return []
    dropped: set[int] = set()
    pairs = shapely.STRtree(figures).query(figures, "dwithin", NEAREST)
    for earlier, later in sorted(pairs.T.tolist()):
        if earlier < later and earlier not in dropped:
            dropped.add(later)
    return [figure for index, figure in enumerate(figures) if index not in dropped]


def _joined(figures: Iterable[BaseGeometry]) -> Figures:
    """Lines that run on from one repeat into the next become one."""
    figures = list(figures)
    lines = [shapely.set_precision(each, 0.001) for each in figures if isinstance(each, LineString)]
    areas = [each for each in figures if isinstance(each, Polygon)]
    return [*(each.simplify(0.01) for each in shapely.get_parts(_merged(lines))), *areas]


def _merged(parts: Iterable[BaseGeometry]) -> BaseGeometry:
    lines = [part for part in parts if isinstance(part, LineString) and not part.is_empty]
    return shapely.line_merge(shapely.MultiLineString(lines))
