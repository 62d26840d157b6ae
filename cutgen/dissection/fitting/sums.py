"""What must add up in a free space: patches to pieces, walls to edges, and angles to angles."""

import math
from collections.abc import Sequence
from functools import lru_cache

from cutgen.dissection.fitting.fits import Stock, Trial, less_one
from cutgen.dissection.fitting.space import Space
from cutgen.dissection.plane.edges import Edge
from cutgen.dissection.plane.figure import Figure
from cutgen.dissection.plane.vertices import Vertex, vertices
from cutgen.dissection.stock import Kind

_STOCKS_REMEMBERED = 20_000
_SURE_ANGLE = 0.02


class Sums:
    def __init__(self, kinds: Sequence[Kind], target: Figure) -> None:
        precision = target.precision
        outlines = [list(vertices(kind.figure.rings, precision)) for kind in kinds]
        self._all_straight = all(vertex.is_plain for each in outlines for vertex in each)
        longest = max(edge.length for ring in target.rings for edge in ring) + target.area**0.5
        arms = [[vertex.arm for vertex in each] for each in outlines if self._all_straight]
        walls = [_along_one_line(each, precision) for each in arms]
        self._lengths = _Totals(walls, precision / 2, longest, 3 * precision)
        angles = [[[vertex.angle] for vertex in each] for each in outlines]
        blur = max(vertex.doubt for each in outlines for vertex in each)
        self._angles = _Totals(angles, 0.002, math.pi, _SURE_ANGLE + blur)
        self._clear = 4 * precision
        areas = [[[kind.figure.area]] for kind in kinds]
        doubt = precision * target.perimeter
        self._areas = _Totals(areas, doubt / 8, target.area, doubt)

    def allow(self, space: Space, stock: Stock) -> bool:
        for corner in space.corners if self._all_straight else ():
            if not self._is_fillable(stock, corner.angle, corner.doubt) or (
                _is_walled(corner) and not self._lengths.hold(stock, corner.arm.length)
            ):
                return False
        if len(space.rings) == 1 or len(patches := space.patches) < len(space.rings):
            return True
        return all(self._areas.hold(stock, patch) for patch in patches)

    def sifted(self, trials: list[Trial], corner: Vertex, stock: Stock) -> list[Trial]:
        """Less those that are sure to leave a wall or an angle that is no such sum."""
        if not self._all_straight or not corner.is_plain:
            return trials
        return [each for each in trials if self._leaves_sums(each.tip, corner, stock)]

    def _leaves_sums(self, tip: Vertex, corner: Vertex, stock: Stock) -> bool:
        spare, doubt = corner.angle - tip.angle, corner.doubt + tip.doubt
        if not self._is_fillable(stock, spare, doubt):
            return False
        along = [(corner.arm.length - tip.arm.length, corner.after, tip.after)]
        if spare < doubt < _SURE_ANGLE:
            along.append((corner.back.length - tip.back.length, corner.before, tip.before))
        for rest, far, far_tip in along:
            if far.is_convex and not self._lengths.hold(stock, rest):
                return False
            if rest > self._clear and not self._is_fillable(
                stock, math.pi - far_tip.angle, far_tip.doubt
            ):
                return False
        return True

    def _is_fillable(self, stock: Stock, angle: float, doubt: float) -> bool:
        return doubt > _SURE_ANGLE or self._angles.hold(stock, angle)


def _is_walled(corner: Vertex) -> bool:
    return corner.is_plain and corner.after.is_convex


class _Totals:
    """What pieces can add up to, as the bits of an integer.

    A kind's terms come in groups. A piece adds nothing, or any terms of one of its groups.
    """

    def __init__(
        self, terms: Sequence[list[list[float]]], step: float, largest: float, doubt: float
    ) -> None:
        self._terms = [[[int(term / step) for term in group] for group in each] for each in terms]
        self._step, self._largest, self._doubt = step, largest, int(doubt / step)
        self._mask = (2 << int((largest + 2 * doubt) / step)) - 1
        self._bits = lru_cache(_STOCKS_REMEMBERED)(self._work_out)

    def hold(self, stock: Stock, value: float) -> bool:
        if value > self._largest:
            return True
        if (steps := int(value / self._step)) <= self._doubt:
            return steps >= -self._doubt
        lowest = steps - self._doubt
        return bool(self._bits(stock) >> lowest & (2 << 2 * self._doubt) - 1)

    def _work_out(self, stock: Stock) -> int:
        kind = next((kind for kind, count in enumerate(stock) if count), None)
        if kind is None:
            return 1
        total = others = self._bits(less_one(stock, kind))
        for group in self._terms[kind]:
            bits = others
            for steps in group:
                # Rounded both ways, so that no true sum is missed.
                bits |= 3 * bits << steps & self._mask
            total |= bits
        return total


def _along_one_line(edges: Sequence[Edge], precision: float) -> list[list[float]]:
    """The lengths of a piece's edges, grouped by which can lie on one wall at once."""
    lines: list[list[Edge]] = []
    for edge in edges:
        for line in lines:
            if all(line[0].locate(end)[0] < 4 * precision for end in (edge.start, edge.end)):
                line.append(edge)
                break
        else:
            lines.append([edge])
    return [[edge.length for edge in line] for line in lines]
