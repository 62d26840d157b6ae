"""Where the cells of a board lie, with their names, the arrows and the edge around them."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate, count
from typing import NamedTuple

import shapely

from cutgen.drawing.arcs import Arc
from cutgen.drawing.geometry import to_polygon
from cutgen.drawing.plane import ORIGIN, Box, Move, Point, polar
from cutgen.drawing.roles import CUT
from cutgen.drawing.shapes import Circle, Curve, Drawing, Path, arc_path, line, rectangle

SMALLEST_UNIT = 5.0

# In units.
_BADGE = 0.78
"""The radius of the bare plate behind a pit's number."""
_NAME_OFFSET = 1.2
_PLAQUE_HEIGHT, _PLAQUE_WIDTH = 2.0, 10.4


class Cell(NamedTuple):
    center: Point
    radius: float
    name_at: Point


@dataclass(frozen=True)
class Layout:
    pits: tuple[Cell, ...]
    ruma: Cell
    outline: Path
    """The same from the left and from the right, so that the base can be turned over."""
    ways: tuple[Path, ...]
    """The lines of the arrows."""
    plates: tuple[Curve, ...]
    """Bare places in the ornament, behind the names and the arrows."""
    plaque: Box
    """One more, for the title or an inscription."""
    rosettes: tuple[Circle, ...]
    unit: float
    """The wall between two cells. Rims, lettering and marks are measured in it."""
    pointed: bool = False
    """Its left and right ends come to a point."""

    @property
    def cells(self) -> tuple[Cell, ...]:
        return (*self.pits, self.ruma)


def lay_out(shape: str, pits: int, pit_diameter: float, ruma_diameter: float) -> Layout:
    unit = max(SMALLEST_UNIT, pit_diameter / 7, ruma_diameter / 12)
    pit, ruma = pit_diameter / 2, ruma_diameter / 2
    if shape == "ring":
        return _ring(pits, pit, ruma, unit)
    return _row(pits, pit, ruma, unit, boat=shape == "boat")


def ring_cells(pits: int, pit: float, ruma: float, unit: float) -> list[Cell]:
    """Clockwise from the Ruma, which is last and at the top. All touch one circle from inside."""

    def angle(reach: float, one: float, other: float) -> float:
        near, far, apart = reach - one, reach - other, one + other + unit
        cosine = (near * near + far * far - apart * apart) / (2 * near * far)
        return math.degrees(math.acos(max(-1.0, min(1.0, cosine))))

    def steps(reach: float) -> list[float]:
        beside_ruma = angle(reach, ruma, pit)
        return [beside_ruma, *[angle(reach, pit, pit)] * (pits - 1), beside_ruma]

    reach = math.ceil(2 * ruma + 2.2 * unit)
    while sum(steps(reach)) > 360:
        reach += 1
    slack = (360 - sum(steps(reach))) / (pits + 1)
    bearings = [90 - turn for turn in accumulate(step + slack for step in steps(reach))]
    return [
        Cell(polar(reach - radius, bearing), radius, polar(reach + _NAME_OFFSET * unit, bearing))
        for radius, bearing in zip([*[pit] * pits, ruma], bearings, strict=True)
    ]


def _ring(pits: int, pit: float, ruma: float, unit: float) -> Layout:
    """On an oblong with round corners, like a head cloth, with the plaque at its foot."""
    *cells, store = ring_cells(pits, pit, ruma, unit)
    badges = [Circle(cell.name_at, _BADGE * unit, CUT) for cell in cells]
    sign = _plate(store.name_at, 2.3 * unit, unit)
    discs = [*badges, *(Circle(cell.center, cell.radius, CUT) for cell in cells)]
    half, height = _PLAQUE_WIDTH * unit / 2, _PLAQUE_HEIGHT * unit
    foot = min(_lowest(disc, half, 0.5 * unit) for disc in discs)
    foot = min(foot, -2.5 * unit)
    plaque = Box(-half, foot - height, half, foot)
    all_in = Drawing.of(discs, sign, rectangle(plaque, CUT)).bounds.grown(0.55 * unit)
    reach = max(all_in.right, ruma + 2.6 * unit, 1.7 * half)
    corner = 0.2 * min(2 * reach, all_in.height)
    edges = (all_in._replace(left=-side, right=side) for side in count(reach, unit / 2))
    outline = _first_to_hold((rectangle(edge, CUT, corner) for edge in edges), discs, 0.5 * unit)
    hub = _hub([*cells, store], foot, unit)
    way = arc_path(Arc(hub.center, hub.radius - 0.5 * unit, 65, -305), CUT)
    rosette = Circle(hub.center, hub.radius - unit, CUT)
    plates: tuple[Curve, ...] = (*badges, sign, hub)
    return Layout(tuple(cells), store, outline, (way,), plates, plaque, (rosette,), unit)


def _lowest(disc: Circle, half_width: float, margin: float) -> float:
    """How far down a disc with a margin reaches, within so much of the middle."""
    aside, radius = max(0.0, abs(disc.center[0]) - half_width), disc.radius + margin
    return disc.center[1] - math.sqrt(radius**2 - aside**2) if aside < radius else math.inf


def _hub(cells: list[Cell], foot: float, unit: float) -> Circle:
    """The largest disc between the cells; a large Ruma pushes it down."""

    def room(y: float) -> float:
        return min(y - foot, *(math.dist((0, y), cell.center) - cell.radius for cell in cells))

    y = max((-step * cells[-1].radius / 20 for step in range(20)), key=room)
    return Circle((0, y), min(room(y) - 0.45 * unit, 9 * unit), CUT)


def _row(pits: int, pit: float, ruma: float, unit: float, boat: bool) -> Layout:
    """Left to right, with the names and arrows below and the plaque above."""
    xs = [step * (2 * pit + unit) for step in range(pits)]
    xs.append(xs[-1] + pit + unit + ruma)
    *cells, store = (
        Cell((x, 0.0), radius, (x, -radius - _NAME_OFFSET * unit))
        for x, radius in zip(xs, [*[pit] * pits, ruma], strict=True)
    )
    level = cells[0].name_at[1]
    tips = [*(x - 0.9 * unit for x in xs[1:-1]), xs[-2] + pit - 0.3 * unit]
    ways = [
        line((x + 0.9 * unit, level), (tip, level), CUT) for x, tip in zip(xs, tips, strict=False)
    ]
    left, right = -unit, tips[-1] + 0.6 * unit
    ribbon = _plate(((left + right) / 2, level), (right - left) / 2, unit)
    middle, half = (xs[-1] + ruma - pit) / 2, _PLAQUE_WIDTH * unit / 2
    span, beam = middle + pit, ruma + 3.9 * unit
    discs = [Circle(cell.center, cell.radius, CUT) for cell in (*cells, store)]
    head = -min(_lowest(disc.transformed(Move(-middle)), half, 0.6 * unit) for disc in discs)
    plaque = Box(middle - half, head, middle + half, head + _PLAQUE_HEIGHT * unit)
    plates: list[Curve] = [ribbon, _plate(store.name_at, 2.3 * unit, unit)]
    rosettes: list[Circle] = []
    if boat:
        size = 0.25 * beam
        ends = [middle + side * (span + size + 0.8 * unit) for side in (-1, 1)]
        rosettes = [Circle((x, 0), size, CUT) for x in ends]
        plates += [Circle((x, 0), size + 0.2 * unit, CUT) for x in ends]
        straights = count(max(unit, span - 2 * beam), unit / 2)
        hulls = (_hull(straight, beam).transformed(Move(middle)) for straight in straights)
        outline = _first_to_hold(hulls, [*discs, *plates, rectangle(plaque, CUT)], unit)
    else:
        reach = max(span, half) + 2.2 * unit
        outline = rectangle(Box(middle - reach, -beam, middle + reach, beam), CUT, 4.8 * unit)
    return Layout(
        tuple(cells),
        store,
        outline,
        tuple(ways),
        tuple(plates),
        plaque,
        tuple(rosettes),
        unit,
        boat,
    )


def _first_to_hold(outlines: Iterable[Path], cargo: Iterable[Curve], margin: float) -> Path:
    load = shapely.union_all([to_polygon(each, tolerance=0.05) for each in cargo]).buffer(margin)
    return next(each for each in outlines if to_polygon(each, tolerance=0.05).contains(load))


def _hull(straight: float, beam: float) -> Path:
    """Seen from above, about the origin: each side swings in, and out again to a blunt point."""
    # A quarter, from the point to the shoulder, as the radius and the turn of each arc.
    bends = [(0.06, 68.0), (-0.7, -21.0), (1.9, 43.0)]
    points, heading = [ORIGIN], 90.0
    for radius, turn in bends:
        points.append(polar(radius, heading + turn - 90, polar(radius, heading + 90, points[-1])))
        heading += turn
    (shoulder, height), bulges = points[-1], [math.tan(math.radians(turn) / 4) for _, turn in bends]
    quarter = [(straight + (x - shoulder) * beam / height, y * beam / height) for x, y in points]
    upper = quarter + [(-x, y) for x, y in quarter[:0:-1]]
    lower = [(-x, -y) for x, y in upper]
    return Path((*upper, *lower), CUT, True, (*bulges, 0.0, *bulges[::-1]) * 2)


def _plate(center: Point, half_width: float, unit: float) -> Path:
    (x, y), half = center, 0.7 * unit
    return rectangle(Box(x - half_width, y - half, x + half_width, y + half), CUT, 0.9 * half)
