"""Whether an outline on the lattice is a house, which way up, and how good a one."""

import math
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from shapely import Polygon

from cutgen.designs.city_square.geometry.constructions.lattice import Ring, heading, sides
from cutgen.dissection.polygons.outlines import Outline, edges
from cutgen.drawing.plane import Box

_ARROWS = "→↗↑↖←↙↓↘"
# What an edge may be, walking anticlockwise round an upright house: its name; the way of the edge
# before, its own, and the next; its least and greatest length in millimetres; and how much it mars
# the house. Mirror images follow by themselves.
_EDGES = (
    ("wall", "→↗", "↑", "↖←→↗↙", 11, 70, 0),
    ("fascia", "→", "↑", "↖→", 4, 11, 0),
    ("wall", "←↖", "↑", "↖", 5, 30, 0),  # above a wing or a lean-to
    ("wall", "←↖", "↑", "→", 10, 50, 2),  # between a wing and the eaves
    ("wall", "←↖↙", "↑", "←", 5.5, 26, 0),  # of a chimney or a tower
    ("wall", "↙", "↑", "↖", 7, 26, 2),  # that a roof runs down to
    ("eaves", "↑", "→", "↖", 4, 12.6, -1),
    ("porch", "↑", "→", "↖", 12.6, 21, 1),
    ("porch", "↑", "→", "↖", 21, 26, 2),
    ("jetty", "↑", "→", "↑", 4, 12.6, 0),
    ("jetty", "↑", "→", "↑", 12.6, 21, 1),
    ("bracket", "↑", "↗", "↑", 5, 15, 1),
    ("bracket", "↑", "↗", "→", 5, 15, 0),
    ("eaves", "↗", "→", "↖", 4, 12.6, 0),
    ("eaves", "↑", "→", "↗", 4, 15.5, 0),
    ("fascia", "↑→", "↗", "↖", 5, 12, 0),
    ("deep fascia", "↑→", "↗", "↖", 12, 19, 1),
    ("gable", "↑→↗←↙↓", "↖", "↙", 11, 80, 0),
    ("hip", "↑→↗↙", "↖", "←", 9, 50, 0),
    ("lean-to", "↑→↗←", "↖", "↑", 14, 60, 0),
    ("pent roof", "↑→", "↖", "↓", 20, 72, 4),
    ("wing", "↑↖", "←", "↖↑", 10, 45, -1),
    ("ridge", "↖", "←", "↙", 10, 45, -1),
    ("half hip", "↖", "←", "↓", 11, 40, 2),
    ("passage", "↓↙", "←", "↖↑", 10, 30, 1),  # between a house and its tower
    ("chimney", "↑", "←", "↓", 5.5, 8.4, -3),
    ("tower", "↑", "←", "↓", 10, 16.8, -2),
)
_DEEPEST_OVERHANG = 26
_LOWEST_WALL = 13.9
_CORNERS_FOR_FREE = 9
_MOST_CORNERS = 12
MOST_STRAIGHT_EDGES = 7


class Limits(NamedTuple):
    """Lengths are in millimetres."""

    unit: float
    """Of the lattice."""
    sides: tuple[float, float]
    """The least and the most, of a house's width and of its height."""
    least_area: float
    straight: bool
    gabled: bool
    """Every house must fit under its own ridge, so that any ridge might take a corner."""


@dataclass(frozen=True)
class Reading:
    floor: int
    """The index of the corner at which it begins."""
    upright: Outline
    """In millimetres, with that corner at the origin."""
    blemish: int
    features: frozenset[str]
    snags: int
    """Inside corners less sharp tips. With few, it fits into more wrong places."""


def read_house(ring: Ring, limits: Limits) -> Reading | None:
    """The best way up, if there is any."""
    if not 4 <= len(ring) <= (MOST_STRAIGHT_EDGES if limits.straight else _MOST_CORNERS):
        return None
    left, bottom = ring[0]
    return _read(tuple((x - left, y - bottom) for x, y in ring), limits)


@lru_cache(maxsize=50_000)
def _read(ring: Ring, limits: Limits) -> Reading | None:
    edges = sides(ring)
    headings = [heading(*edge) for edge in edges]
    lengths = [math.dist(*edge) * limits.unit for edge in edges]
    turns = [(way - headings[index - 1]) % 8 for index, way in enumerate(headings)]
    snags = sum(turn > 4 for turn in turns) - turns.count(3)
    best = None
    for floor, way in enumerate(headings):
        if turns[floor] != 2 or turns[floor + 1 - len(ring)] != 2:
            continue
        arrows = "".join(_ARROWS[each - way] for each in headings[floor:] + headings[:floor])
        if not (named := _named(arrows, lengths[floor:] + lengths[:floor])):
            continue
        upright = _upright(ring[floor:] + ring[:floor], way, limits.unit)
        if (blemish := _of_the_whole(upright, arrows, limits)) is None:
            continue
        blemish += sum(each for _, each in named)
        if best is None or blemish < best.blemish:
            best = Reading(floor, upright, blemish, frozenset(name for name, _ in named), snags)
    return best


def _named(arrows: str, lengths: list[float]) -> list[tuple[str, int]] | None:
    """The name and the blemish of each edge after the floor, if all are allowed."""
    named = []
    for index in range(1, len(arrows)):
        for name, least, most, blemish in _ALLOWED.get((arrows + "→")[index - 1 : index + 2], ()):
            if least - 1e-6 <= lengths[index] <= most + 1e-6:
                named.append((name, blemish))
                break
        else:
            return None
    return named


def _of_the_whole(house: Outline, arrows: str, limits: Limits) -> int | None:
    """The blemish that no single edge shows, or None if it is no house after all."""
    if not _well_built(house, limits) or (roof := _of_the_roof(house, arrows)) is None:
        return None
    fussy = max(0, len(house) - _CORNERS_FOR_FREE) + max(0, arrows.count("→") - 3)
    if not limits.gabled:
        return roof + fussy
    if not _is_two_sided(arrows) or not _could_take_a_corner(house):
        return None
    # A tall bare wall would betray a house whose ridge is not in a corner.
    bare = [house[2]] * arrows.startswith("→↑↖") + [house[-1]] * arrows.endswith("↙↓")
    return roof + fussy + sum(int(max(0, height - 22) / 7) for _, height in bare)


def _well_built(house: Outline, limits: Limits) -> bool:
    """Of a good size, with room for a door, and able to stand by itself.

    Here and in the roof, odd digits keep rounding from deciding a close case.
    """
    box, floor = Box.around(house), house[1][0]
    if not (
        all(limits.sides[0] <= side <= limits.sides[1] for side in (box.width, box.height))
        and floor >= max(19, box.width * 0.499)
        and max(-box.left, box.right - floor) <= _DEEPEST_OVERHANG
        and min(y for _, y in house[2:]) >= _LOWEST_WALL
    ):
        return False
    shape = Polygon(house)
    return bool(
        shape.area >= limits.least_area
        and shape.is_valid
        and shape.minimum_clearance >= 3.9
        and floor * 0.301 < shape.centroid.x < floor * 0.699
    )


def _of_the_roof(house: Outline, arrows: str) -> int | None:
    """Its slopes must crown the house, cover much of it, and peak above the floor."""
    box, floor = Box.around(house), house[1][0]
    slopes = [edge for edge, arrow in zip(edges(house), arrows, strict=True) if arrow in "↖↙"]
    if sum(abs(end[0] - start[0]) for start, end in slopes) < box.width * 0.39:
        return None
    top = max(y for slope in slopes for _, y in slope)
    ridge = [x for slope in slopes for x, y in slope if y == top]
    off_centre = max(min(ridge) - floor / 2, floor / 2 - max(ridge), 0) / floor
    peaks = [x for at, (x, _) in enumerate(house) if arrows[at - 1] + arrows[at] == "↖↙"]
    two_sided = _is_two_sided(arrows)
    if top < box.top - 9 or off_centre > (0.39 if two_sided else 0.501):
        return None
    if not all(3 < x < floor - 3 for x in peaks):
        return None
    return (off_centre > 0.21) + 2 * (not two_sided)


def _is_two_sided(arrows: str) -> bool:
    return "↖↙" in arrows or "↖←↙" in arrows


def _could_take_a_corner(house: Outline) -> bool:
    middle, top = max(house, key=lambda point: point[1])
    return all(abs(x - middle) < top - y + 1e-6 for x, y in house)


def _upright(ring: Ring, way: int, unit: float) -> Outline:
    points = [(x - ring[0][0], y - ring[0][1]) for x, y in ring]
    if way % 2:
        points, unit = [(x + y, y - x) for x, y in points], unit / math.sqrt(2)
    for _ in range(way // 2):
        points = [(y, -x) for x, y in points]
    return tuple((x * unit, y * unit) for x, y in points)


def _allowed() -> dict[str, list[tuple[str, float, float, int]]]:
    mirror = str.maketrans("↗↑↖↙↓↘", "↘↓↙↖↑↗")
    table: dict[str, list[tuple[str, float, float, int]]] = {}
    for name, before, own, after, least, most, blemish in _EDGES:
        for ways in map("".join, product(before, own, after)):
            for each in (ways, ways[::-1].translate(mirror)):
                table.setdefault(each, []).append((name, least, most, blemish))
    return table


_ALLOWED = _allowed()
