"""Reading an upright outline as a building: its chimneys, towers, wings and roofs."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from cutgen.designs.city_square.geometry.constructions.slopes import CHIMNEY_WIDTH, STEP
from cutgen.dissection.polygons.outlines import Outline, edges
from cutgen.drawing.plane import Box, Point

Kind = Literal["gable", "stepped gable", "hipped roof", "lean-to", "wing", "tower"]
Edge = tuple[Point, Point]

_WIDEST_TREAD = 9
_WIDEST_TOWER = 16


@dataclass(frozen=True)
class Volume:
    """A stretch of a house under one roof."""

    kind: Kind
    shape: Polygon
    skyline: tuple[Point, ...]
    """From left to right."""

    @property
    def top(self) -> float:
        return max(y for _, y in self.skyline)

    @property
    def eaves(self) -> float:
        return min(y for _, y in self.skyline)


@dataclass(frozen=True)
class Building:
    chimneys: tuple[Box, ...]
    volumes: tuple[Volume, ...]


def read_building(outline: Outline) -> Building:
    chimneys = _chimneys(outline)
    stacks = {(box.left, box.top): box for box in chimneys}
    tops = []
    for start, end in _upward_edges(outline):
        if (box := stacks.get(start)) is None:
            tops.append((start, end))
        elif box.bottom:
            tops.append(((box.left, box.bottom), (box.right, box.bottom)))
    roofs = _roofs(tops)
    volumes = []
    rest = Polygon(outline) - shapely.union_all([shapely.box(*box) for box in chimneys])
    # The lowest first: where a roof overhangs, what lies beneath it belongs to the lower one.
    for index in sorted(range(len(roofs)), key=lambda index: max(y for _, y in roofs[index])):
        skyline = roofs[index]
        column = Polygon([*skyline, (skyline[-1][0], 0), (skyline[0][0], 0)])
        if not (shape := largest(rest & column)).is_empty:
            volumes.append(Volume(_kind(roofs, index), shape, tuple(skyline)))
        rest -= column
    return Building(tuple(chimneys), tuple(volumes))


def polygons(shape: BaseGeometry) -> list[Polygon]:
    return [part for part in shapely.get_parts(shape) if isinstance(part, Polygon) and part.area]


def largest(shape: BaseGeometry) -> Polygon:
    return max(polygons(shape), key=lambda part: round(part.area, 6), default=Polygon())


def _upward_edges(outline: Outline) -> list[Edge]:
    """The edges that face the sky, from left to right."""
    first = outline.index(min(outline, key=lambda point: point[::-1]))
    clockwise = (outline[first:] + outline[:first])[::-1]
    return [(start, end) for start, end in edges(clockwise) if start[0] < end[0]]


def _chimneys(outline: Outline) -> list[Box]:
    """Narrow level tops with a drop on both sides."""
    tops = _upward_edges(outline)
    found = []
    for index, ((left, top), (right, other_top)) in enumerate(tops):
        beside = [*tops[max(0, index - 1) : index], *(edge[::-1] for edge in tops[index + 1 :][:1])]
        if top != other_top or right - left > CHIMNEY_WIDTH + 2.5 or all(map(_is_tread, beside)):
            continue
        feet = [near[1] for _, near in beside]
        if max(feet) < top - 3:
            # One at the low end of a roof is a stack that stands on the ground.
            at_ridge = any(far[1] < near[1] for far, near in beside)
            found.append(Box(left, max(feet) if at_ridge else 0, right, top))
    return found


def _roofs(tops: list[Edge]) -> list[list[Point]]:
    roofs = [list(tops[0])]
    for before, after in pairwise(tops):
        if _one_roof(before, after):
            roofs[-1] += after[before[1] == after[0] :]
        else:
            roofs.append(list(after))
    return roofs


def _one_roof(before: Edge, after: Edge) -> bool:
    (_, start_y), (left_x, left_y) = before
    (right_x, right_y), (_, end_y) = after
    if left_x != right_x or abs(left_y - right_y) > STEP:
        return False
    if left_y != right_y:
        lower, higher = (before, after) if left_y < right_y else (after, before)
        return not _is_wing(lower) and (_is_tread(lower) or not _is_wing(higher))
    if _is_wing(before):
        return end_y < right_y
    if _is_wing(after):
        return start_y < left_y
    return not start_y > left_y < end_y


def _is_tread(edge: Edge) -> bool:
    return edge[0][1] == edge[1][1] and abs(edge[1][0] - edge[0][0]) <= _WIDEST_TREAD


def _is_wing(edge: Edge) -> bool:
    return edge[0][1] == edge[1][1] and not _is_tread(edge)


def _kind(roofs: list[list[Point]], index: int) -> Kind:
    skyline = roofs[index]
    heights = [y for _, y in skyline]
    neighbours = [roof[-1][1] for roof in roofs[max(0, index - 1) : index]]
    neighbours += [roof[0][1] for roof in roofs[index + 1 : index + 2]]
    stands_out = bool(neighbours) and min(heights) > max(neighbours) + STEP
    if stands_out and _WIDEST_TREAD < skyline[-1][0] - skyline[0][0] <= _WIDEST_TOWER:
        return "tower"
    if min(heights) == max(heights):
        return "wing"
    if sum(start[0] == end[0] for start, end in pairwise(skyline)) >= 2:
        return "stepped gable"
    if any(_is_wing(edge) for edge in pairwise(skyline)):
        return "hipped roof"
    return "lean-to" if max(heights) in (heights[0], heights[-1]) else "gable"
