"""The frame, shaped like the dial of a clock, and what is engraved on it."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace

import shapely
from shapely.geometry.base import BaseGeometry

from cutgen.designs.calendar.wood.sky import Sky, moon
from cutgen.drawing.geometry import to_paths, to_polygon
from cutgen.drawing.marks import Burn, Level, mark
from cutgen.drawing.plane import Box, Point, polar
from cutgen.drawing.roles import CUT, Role
from cutgen.drawing.shapes import Circle, Drawing, Path, Shape, label, rectangle
from cutgen.drawing.typeface import SERIF
from cutgen.workshop.tray import Frame

# In cells.
RIM = 0.8
_FOOT, _CROWN, _SUN = 1.5, 2.5, 0.95
_BORDER, _MARGIN, _MOON = 0.1, 0.07, 0.2

_LINE, _FINE, _DARK = mark(Level.SIMPLE), mark(Level.FULL), mark(Level.FULL, Burn.FILL)
_QUARTER = math.tan(math.pi / 8)


def dressed(frame: Frame, board: Box, cell: float, sky: Sky, title: str) -> Frame:
    """A plain tray's frame, with its own outline and ornament."""
    outline = _outline(board, cell, sky.crown)
    axis, horizon, margin = board.center[0], board.top + 0.25 * cell, _MARGIN * cell
    inside = to_polygon(outline, tolerance=0.02).buffer(-_BORDER * cell)
    field = inside.buffer(-margin) - to_polygon(frame.holes[0]).buffer(margin)
    left, _, right, top = inside.bounds
    above = shapely.box(left, horizon, right, top)
    sun, middle = _SUN * cell, board.bottom - (_FOOT - _BORDER) * cell / 2
    reach = board.width / 2 - 0.7 * cell
    plaque = Box(axis - reach, middle - 0.5 * cell, axis + reach, middle + 0.5 * cell)
    words = plaque.grown(-0.12 * cell)
    size = min(0.55 * cell, 0.9 * words.width / SERIF.width(title, 1))
    moons = [each for each in _moons(board, cell) if field.contains(_disc(*each[:2]))]
    taken = [above, shapely.box(*plaque), *(_disc(*each[:2]) for each in moons)]
    night = field - shapely.union_all(taken).buffer(margin / 2)
    decoration = Drawing.of(
        to_paths(inside.simplify(0.02), _LINE),
        to_paths(shapely.LineString([(left, horizon), (right, horizon)]) & inside, _LINE),
        _half_ring((axis, horizon), sun, _LINE),
        _half_ring((axis, horizon), sun - margin, _FINE),
        _dark([sky.sunrise(field & above.buffer(-margin), (axis, horizon), sun + margin)]),
        (Circle(center, radius, _FINE) for center, radius, _, _ in moons),
        _dark(moon(center, radius - 0.6, lit, waxing) for center, radius, lit, waxing in moons),
        _dark(sky.stars(night, axis, 0.3 * cell)),
        rectangle(plaque, _LINE, 0.18 * cell),
        label(title, words.center, size, _LINE, SERIF),
    )
    in_the_sun = Box(axis - 0.68 * sun, horizon + margin, axis + 0.68 * sun, horizon + 0.56 * sun)
    return replace(
        frame, outline=outline, decoration=decoration, label_box=in_the_sun, inscription_box=words
    )


def _outline(board: Box, cell: float, crown: str) -> Path:
    """Anticlockwise, from the left of the foot."""
    left, right, bottom = board.left - RIM * cell, board.right + RIM * cell, board.bottom
    bottom, top, corner = bottom - _FOOT * cell, board.top + _CROWN * cell, 0.4 * cell
    eaves = board.top + (0.75 if crown == "arch" else 1.0) * cell
    shoulder = 0.9 * cell if crown == "arch" else 0.0
    bulge = (top - eaves) / ((right - left) / 2 - shoulder)
    crowns = {
        "arch": [(right, eaves, 0), (right - shoulder, eaves, bulge), (left + shoulder, eaves, 0)],
        "bow": [(right, eaves, bulge)],
        "gable": [(right, eaves, -0.07), (board.center[0], top + 0.2 * cell, -0.07)],
    }
    corners = [
        (left, bottom + corner, _QUARTER),
        (left + corner, bottom, 0),
        (right - corner, bottom, _QUARTER),
        (right, bottom + corner, 0),
        *crowns[crown],
        (left, eaves, 0),
    ]
    return Path(tuple(each[:2] for each in corners), CUT, True, tuple(each[2] for each in corners))


def _moons(board: Box, cell: float) -> Iterator[tuple[Point, float, float, bool]]:
    """One beside each row: waxing up the left side, and waning down the right."""
    rows = round(board.height / cell)
    out = (RIM - _BORDER) * cell / 2
    for row in range(rows):
        y, lit = board.bottom + (row + 0.5) * cell, 0.25 + 0.75 * row / (rows - 1)
        for x in (board.left - out, board.right + out):
            yield (x, y), _MOON * cell, lit, x < board.left


def _disc(center: Point, radius: float) -> BaseGeometry:
    return shapely.Point(center).buffer(radius, 6)


def _half_ring(center: Point, radius: float, role: Role) -> Path:
    ends = tuple(polar(radius, angle, center) for angle in (0, 90, 180))
    return Path(ends, role, False, (_QUARTER, _QUARTER, 0.0))


def _dark(areas: Iterable[BaseGeometry]) -> Iterator[Shape]:
    for area in areas:
        yield from to_paths(area, _DARK)
