"""A square lattice laid over an outline, as the blocks that pieces may be made of.

A line of the lattice is left out where it would graze the rim, or make a junction close to it. So
cells at the rim merge, and hardly any way of grouping the blocks leaves a sliver.
"""

import math
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise

import numpy
import shapely
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from cutgen.dissection.cutting.seams import OVERSHOOT, faces, moved_area
from cutgen.dissection.plane.edges import Motion
from cutgen.dissection.plane.figure import Points, pairs, points_of

_CLEAR = 3.6
"""The wood beside a seam, in millimetres."""
_STEEPEST = math.sin(math.radians(42))


class Blocks:
    """Measured in cells, with the lattice's vertices at whole numbers."""

    def __init__(self, area: BaseGeometry, onto_outline: Motion) -> None:
        self.onto_outline, self.cell = onto_outline, abs(onto_outline.turn)
        self.area = self.on_lattice(area)
        self.rim = self.area.boundary
        shapely.prepare([self.area, self.rim])
        self.links = self._links()
        """The stretches of lattice line that may be cut."""
        self.faces = faces(self.area, self.links)

    def on_lattice(self, geometry: BaseGeometry) -> BaseGeometry:
        turn, shift, _ = self.onto_outline
        return moved_area(geometry, Motion(1 / turn, -shift / turn))

    def at_rim(self, points: Points, reach: float) -> numpy.ndarray:
        """`reach` is in millimetres."""
        spots = shapely.points(pairs(points))
        return numpy.asarray(shapely.dwithin(self.rim, spots, reach / self.cell))

    @cached_property
    def sides(self) -> list[tuple[LineString, int, int]]:
        """Each link that parts two blocks, with those."""
        middles = shapely.line_interpolate_point(self.links, 0.5, normalized=True)
        links, blocks = shapely.STRtree(self.faces).query(middles, "dwithin", 1e-7)
        beside = (blocks[links == at].tolist() for at in range(len(self.links)))
        return [
            (link, two[0], two[1])
            for link, two in zip(self.links, beside, strict=True)
            if len(two) == 2
        ]

    @cached_property
    def neighbours(self) -> list[list[int]]:
        found: list[list[int]] = [[] for _ in self.faces]
        for _, one, other in self.sides:
            found[one].append(other)
            found[other].append(one)
        return found

    def _links(self) -> list[LineString]:
        links, outer = [], []
        for start, end, ends_at_rim in self._stretches():
            if abs(end - start) == 1 and not any(ends_at_rim):
                links.append(_line(start, end))
            else:
                outer.append((start, end, ends_at_rim))
        clear, taken = _CLEAR / self.cell, list[LineString]()
        for start, end, ends_at_rim in sorted(outer, key=lambda each: abs(each[1] - each[0])):
            along = (end - start) / abs(end - start)
            first, last = (along * each for each in ends_at_rim)
            past = OVERSHOOT / self.cell
            # Links may meet at a vertex, but nowhere else.
            body = _line(start + (along - first) * clear, end - (along - last) * clear)
            if self._keeps_clear(start, end, first, last) and not (
                taken and shapely.dwithin(taken, body, clear).any()
            ):
                taken.append(body)
                links.append(_line(start - first * past, end + last * past))
        return links

    def _keeps_clear(self, start: complex, end: complex, first: complex, last: complex) -> bool:
        """Whether the rim falls away steeply from an end that is on it, and stays away."""
        reach = min(_CLEAR / _STEEPEST / self.cell, abs(end - start) / 2.01)
        return abs(end - start) * self.cell > _CLEAR and not any(
            self.rim.dwithin(_line(start + first * inset, end - last * inset), inset * _STEEPEST)
            for inset in (reach, reach / 4)
        )

    def _stretches(self) -> Iterator[tuple[complex, complex, tuple[bool, bool]]]:
        """Each line within the outline, divided at the vertices that leave room for a bend."""
        left, bottom, right, top = self.area.bounds
        xs, ys = (range(math.floor(a), math.ceil(b) + 1) for a, b in ((left, right), (bottom, top)))
        grid = numpy.add.outer(xs, 1j * numpy.array(ys))
        deep = shapely.contains_xy(self.area, grid.real, grid.imag)
        deep &= ~self.at_rim(grid, max(self.cell / 2 + 1.5, _CLEAR + 0.5))
        for row, are_deep in (*zip(grid, deep, strict=True), *zip(grid.T, deep.T, strict=True)):
            along, vertices = row[1] - row[0], row[are_deep]
            for chord in shapely.get_parts(self.area & _line(row[0], row[-1])):
                if chord.length:
                    low, high = sorted((points_of(chord)[[0, -1]] / along).real.tolist())
                    places = (vertices / along).real
                    stops = [low, *places[(low < places) & (places < high)].tolist(), high]
                    across = (row[0] / along).imag * 1j
                    for start, end in pairwise(stops):
                        ends = (complex((each + across) * along) for each in (start, end))
                        yield next(ends), next(ends), (start == low, end == high)


def _line(start: complex, end: complex) -> LineString:
    return LineString([(start.real, start.imag), (end.real, end.imag)])
