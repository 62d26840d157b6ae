"""A tray for any outline: a frame with a finger notch, and the base that it is glued on."""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from cutgen.base.errors import ProofError
from cutgen.base.lengths import format_length
from cutgen.drawing.geometry import to_paths, to_polygon
from cutgen.drawing.parts import Kit, Part
from cutgen.drawing.plane import Box, Move, Point
from cutgen.drawing.roles import CUT, ENGRAVE
from cutgen.drawing.shapes import Drawing, Path, polygon, rectangle

CLEARANCE = 0.4
_WIDEST_CLEARANCE = 2.4
_THINNEST_WOOD = 1.2
_LEAST_ISLAND = 3.0
_FINGER = 9.0
"""The radius of a notch."""
_STRAIGHT = 2 * _FINGER
"""How far, each way from a notch, the edge should run straight."""
_NOTCH_PLACES = 96


@dataclass(frozen=True)
class HiddenLayer(Part):
    """A part that is covered in use, and so may be cut from a cheaper material."""


@dataclass(frozen=True)
class Frame(Part):
    """A part that lies around, or within, the assembled puzzle, and is drawn in its place there.

    The workshop may then cut the puzzle out of it.
    """

    notches: tuple[Path, ...] = ()
    """The waste beside the puzzle, where a finger goes."""

    def transformed(self, move: Move) -> "Frame":
        moved = super().transformed(move)
        assert isinstance(moved, Frame)
        return replace(moved, notches=tuple(each.transformed(move) for each in self.notches))


class Tray(NamedTuple):
    frame: Frame
    islands: tuple[Frame, ...]
    """They fill the outline's holes, and are glued on the marks of the base."""
    base: Part
    warnings: tuple[str, ...]

    @property
    def parts(self) -> tuple[Part, ...]:
        return self.frame, *self.islands, self.base

    @property
    def steps(self) -> tuple[str, ...]:
        glue = "Glue the frame onto the base with their edges flush, and wipe away any glue inside."
        islands = "Lay the puzzle in the frame, and glue each island on its mark on the base."
        return glue, *[islands] * bool(self.islands)


def make_tray(
    puzzle: BaseGeometry,
    clearance: float = CLEARANCE,
    *,
    rim: float | None = None,
    floor: Drawing | None = None,
    notch: bool = True,
) -> Tray:
    """`puzzle` is the area that the assembled pieces cover: any polygons, with any holes.

    `floor` is engraved on the base, which then shows and is no hidden layer. The frame's upper rim
    is kept for a set's name, and its lower rim for an inscription.
    """
    room = _grown(_grown(puzzle, clearance + _THINNEST_WOOD / 2), -_THINNEST_WOOD / 2)
    areas = _polygons(room.union(_grown(puzzle, clearance)).simplify(1e-4))
    inner = Box(*room.bounds)
    rim = rim or max(10, round(max(inner.width, inner.height) / 10))
    outline = rectangle(inner.grown(rim), CUT, rim / 2)
    # An area inside another's hole is an opening in an island.
    filled = [Polygon(area.exterior) for area in areas]
    openings = _polygons(shapely.union_all(filled))
    top = Box(inner.left, inner.top, inner.right, inner.top + rim).grown(-rim / 4)
    bottom = Box(inner.left, inner.bottom - rim, inner.right, inner.bottom).grown(-rim / 5)
    bites: list[Polygon] = []
    for opening in openings if notch else ():
        taken = [shapely.box(*top), shapely.box(*bottom), *bites]
        taken += [each for each in openings if each is not opening]
        bites += _bite(opening, puzzle, min(rim / 2, _FINGER * 0.7), shapely.union_all(taken))
    holes = _polygons(shapely.union_all([*openings, *bites]))
    frame = Frame(
        "frame",
        outline,
        tuple(_ring(hole.exterior) for hole in holes),
        label_box=top,
        inscription_box=bottom,
        notches=tuple(_ring(bite.exterior) for bite in bites),
    )
    within = _polygons(shapely.union_all(openings).difference(shapely.union_all(areas)))
    large = [each for each in within if not each.buffer(-_LEAST_ISLAND / 2).is_empty]
    islands = tuple(
        Frame(f"island {number}", _ring(each.exterior), tuple(map(_ring, each.interiors)))
        for number, each in enumerate(large, 1)
    )
    if any(
        to_polygon(p.outline, p.holes).intersection(puzzle).area > 1e-3 for p in (frame, *islands)
    ):
        raise ProofError("the puzzle does not fit its frame")
    # The marks lie a little inside the islands, which then cover them.
    marks = Drawing.of(*(to_paths(each.buffer(-0.5).simplify(0.02), ENGRAVE) for each in large))
    shows = floor is not None and bool(floor.shapes)
    base = (Part if shows else HiddenLayer)("base", outline, (), Drawing.of(floor or (), marks))
    small, least = len(within) - len(large), format_length(_LEAST_ISLAND)
    warning = f"the tray has no island for {small} of the holes, narrower than {least}"
    return Tray(frame, islands, base, (warning,) * bool(small))


def frames_around(kit: Kit) -> list[Frame]:
    """The frame and its islands, if the assembled puzzle fills them and so can be cut from them."""
    frames = [part for part in kit.parts if isinstance(part, Frame)]
    if not kit.assembly or not frames or len(frames[0].notches) != len(frames[0].holes):
        return []
    parts = [*frames, *map(Part.transformed, kit.parts, kit.assembly)]
    covered = [to_polygon(part.outline) for part in parts[len(frames) :]]
    covered += [to_polygon(part.outline, part.holes) for part in frames]
    covered += map(to_polygon, frames[0].notches)
    bare = to_polygon(frames[0].outline).difference(shapely.union_all(covered))
    return frames if bare.buffer(-_WIDEST_CLEARANCE / 2).is_empty else []


def _bite(
    opening: Polygon, puzzle: BaseGeometry, depth: float, taken: BaseGeometry
) -> list[Polygon]:
    """The wood that a notch takes: where the edge is straightest, and then at the right."""
    edge, box = opening.exterior, Box(*opening.bounds)
    right = edge.project(shapely.Point(box.right, box.center[1]))
    found: list[tuple[float, float, Polygon]] = []
    for step in range(_NOTCH_PLACES):
        along = right + edge.length * step / _NOTCH_PLACES
        before, at, after = (_along(edge, along + each) for each in (-_FINGER, 0, _FINGER))
        chord = math.dist(before, after)
        if chord < _FINGER:
            continue
        inward = (_FINGER - depth) / chord * (1 if edge.is_ccw else -1)
        center = at[0] - (after[1] - before[1]) * inward, at[1] + (after[0] - before[0]) * inward
        outside = _polygons(shapely.Point(center).buffer(_FINGER, 16).difference(puzzle))
        bite = min(outside, key=shapely.Point(at).distance, default=None)
        if bite is None or bite.distance(taken) < 2 * _THINNEST_WOOD:
            continue
        hole = opening.union(bite)
        thin = _grown(_grown(hole, _THINNEST_WOOD / 2), -_THINNEST_WOOD / 2).area - hole.area
        # Around a sharp tip, the notch's edge would pass close by the puzzle.
        whole = len(_polygons(bite.buffer(-_THINNEST_WOOD / 2))) == 1
        if isinstance(hole, Polygon) and not hole.interiors and thin < 0.05 and whole:
            reach = (_along(edge, along + each) for each in (-_STRAIGHT, _STRAIGHT))
            bend = round(2 * _STRAIGHT - math.dist(*reach))
            found.append((bend, math.dist(at, (box.right, box.center[1])), bite))
    return [min(found, key=lambda each: each[:2])[2]] if found else []


def _along(ring: shapely.LinearRing, distance: float) -> Point:
    point = ring.interpolate(distance % ring.length)
    return point.x, point.y


def _grown(area: BaseGeometry, distance: float) -> BaseGeometry:
    return area.buffer(distance, join_style="mitre")


def _polygons(area: BaseGeometry) -> list[Polygon]:
    return [each for each in shapely.get_parts(area) if each.area > 1e-6]


def _ring(ring: shapely.LinearRing) -> Path:
    corners = shapely.get_coordinates(Polygon(ring).simplify(1e-4))[:-1].tolist()
    return polygon(((point[0], point[1]) for point in corners), CUT)
