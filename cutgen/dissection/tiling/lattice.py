"""Finding the lattice on which pieces and a target lie, however they were turned and moved."""

import math
from cmath import phase, rect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import numpy
import shapely
from shapely import Polygon

from cutgen.dissection.plane.edges import Edge, Motion, Ring
from cutgen.dissection.plane.figure import Figure, pairs

MOST_CELLS = 2500
ROUNDING = 2
"""By how many times the precision a file's rounding may have moved a corner off its lattice."""

Cell = tuple[int, int]
"""The row and column of a cell's centre, in sixths of a step. Cells sort row by row."""


@dataclass(frozen=True)
class Pattern:
    name: str
    up: complex
    """The second step; the first is 1."""
    centers: tuple[Cell, ...]
    strides: tuple[float, ...]
    """The distance between lattice points in each direction of an edge, round a half turn."""
    turns: int

    @property
    def holds_every_placing(self) -> bool:
        """A piece in a corner of lattice cells lies on the lattice, if all strides are equal."""
        return len(set(self.strides)) == 1

    @property
    def symmetries(self) -> list[Motion]:
        turns = [rect(1, math.tau * step / self.turns) for step in range(self.turns)]
        return [Motion(turn, 0, flip) for flip in (False, True) for turn in turns]

    def steps(self, point: complex) -> tuple[float, float]:
        row = point.imag / self.up.imag
        return row, point.real - row * self.up.real

    def cell_at(self, center: complex) -> Cell:
        row, column = self.steps(center)
        return round(6 * row), round(6 * column)

    def center(self, cell: Cell) -> complex:
        return (cell[0] * self.up + cell[1]) / 6

    def nearest(self, point: complex) -> complex:
        row, column = self.steps(point)
        return round(row) * self.up + round(column)


SQUARES = Pattern("squares", 1j, ((3, 3),), (1, 1), 4)
TRIANGLES = Pattern("triangles", rect(1, math.pi / 3), ((2, 2), (4, 4)), (1, 1, 1), 6)
# Either diagonal may halve a square, so its cells are quarters.
HALF_SQUARES = Pattern("half-squares", 1j, ((1, 3), (3, 1), (3, 5), (5, 3)), (1, 2**0.5) * 2, 4)


class Patch(NamedTuple):
    """A piece or one part of the target. `onto` lays it on the lattice."""

    cells: list[Cell]
    onto: Motion


@dataclass(frozen=True)
class Lattice:
    pattern: Pattern
    unit: float
    """The length of a step, in millimetres."""
    pieces: list[Patch]
    parts: list[Patch]


def find_lattice(pieces: Sequence[Figure], target: Figure) -> Lattice | None:
    """The coarsest on which every corner lies, and along whose lines every edge runs."""
    return _lattice(pieces, target, 0.2 * target.precision, MOST_CELLS)


def straightened(pieces: Sequence[Figure], target: Figure) -> tuple[list[Figure], Figure] | None:
    """With their corners back on a lattice, if a file's rounding took them off it."""
    # Any corner is near a point of a fine lattice, so only a coarse one will do.
    lattice = _lattice(pieces, target, ROUNDING * target.precision, MOST_CELLS // 4)
    if not lattice or find_lattice(pieces, target):
        return None
    pattern, unit = lattice.pattern, lattice.unit

    def redrawn(rings: Sequence[Ring], patch: Patch) -> Figure:
        ideal = ([pattern.nearest(patch.onto(e.start) / unit) for e in ring] for ring in rings)
        outline, *holes = (pairs(numpy.array(ring) * unit).tolist() for ring in ideal)
        return Figure.of(outline, holes).moved(patch.onto.inverse)

    figures = list(map(redrawn, (piece.rings for piece in pieces), lattice.pieces))
    return figures, Figure.together(map(redrawn, target.parts, lattice.parts))


def _lattice(
    pieces: Sequence[Figure], target: Figure, precision: float, most_cells: int
) -> Lattice | None:
    shapes = [*(piece.rings for piece in pieces), *target.parts]
    edges = [edge for rings in shapes for ring in rings for edge in ring]
    if any(edge.sweep for edge in edges):
        return None
    lengths = [edge.length for edge in edges]
    for pattern in (SQUARES, TRIANGLES, HALF_SQUARES):
        if all(_runs_along(rings, pattern, precision) for rings in shapes):
            for unit in _units(lengths, target.area / (most_cells + 0.5), pattern, precision):
                found = [_patch(rings, pattern, unit, precision) for rings in shapes]
                if len(patches := [patch for patch in found if patch]) == len(found):
                    return Lattice(pattern, unit, patches[: len(pieces)], patches[len(pieces) :])
    return None


def _longest(rings: Sequence[Ring]) -> Edge:
    return max((edge for ring in rings for edge in ring), key=lambda edge: edge.length)


def _runs_along(rings: Sequence[Ring], pattern: Pattern, precision: float) -> bool:
    base, step = _longest(rings).leaves, math.pi / len(pattern.strides)
    return all(
        abs(math.remainder(phase(edge.leaves / base), step)) * edge.length < 4 * precision
        for ring in rings
        for edge in ring
    )


def _units(
    lengths: list[float], least_cell: float, pattern: Pattern, precision: float
) -> Iterator[float]:
    """Those that measure every edge, the longest first."""
    strides, longest = set(pattern.strides), max(lengths)
    least = math.sqrt(least_cell * len(pattern.centers) / pattern.up.imag)
    counts = range(1, int(longest / least) + 1)
    for unit in sorted(longest / count / each for count in counts for each in strides)[::-1]:
        if unit > least and all(
            any(abs(math.remainder(length, unit * stride)) < 4 * precision for stride in strides)
            for length in lengths
        ):
            spans = [_nearest_span(length, unit, strides) for length in lengths]
            yield sum(lengths) / sum(spans)


def _nearest_span(length: float, unit: float, strides: set[float]) -> float:
    spans = (round(length / unit / stride) * stride for stride in strides)
    return min(spans, key=lambda span: abs(span * unit - length))


def _patch(rings: Sequence[Ring], pattern: Pattern, unit: float, precision: float) -> Patch | None:
    base = _longest(rings)
    drawn = numpy.array([edge.start for ring in rings for edge in ring])
    for direction in range(len(set(pattern.strides))):
        guess = rect(1, direction * math.pi / len(pattern.strides)) / base.leaves / unit
        corners = [
            [pattern.nearest((e.start - base.start) * guess) for e in ring] for ring in rings
        ]
        ideal = numpy.concatenate(corners) * unit
        turn = rect(1, phase(numpy.vdot(drawn - drawn.mean(), ideal - ideal.mean())))
        shift = complex(ideal.mean() - turn * drawn.mean())
        if abs(turn * drawn + shift - ideal).max() < precision and all(map(_is_whole, corners)):
            return Patch(_cells(corners, pattern), Motion(turn, shift))
    return None


def _is_whole(corners: list[complex]) -> bool:
    return all(corner != corners[index - 1] for index, corner in enumerate(corners))


def _cells(rings: list[list[complex]], pattern: Pattern) -> list[Cell]:
    outer, *holes = ([pattern.cell_at(corner) for corner in ring] for ring in rings)
    shape = Polygon(outer, holes)
    low_row, low_column, high_row, high_column = map(int, shape.bounds)
    corners = list(product(range(low_row, high_row, 6), range(low_column, high_column, 6)))
    centers = (numpy.array(corners)[:, None] + numpy.array(pattern.centers)).reshape(-1, 2)
    return [(row, column) for row, column in centers[shapely.contains_xy(shape, centers)].tolist()]
