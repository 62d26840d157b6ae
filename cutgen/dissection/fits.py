"""The pieces that fit into one corner of the free space, flush with its arm."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy
import shapely

from cutgen.dissection.edges import Motion, is_corner
from cutgen.dissection.figure import Figure, pairs, points_of
from cutgen.dissection.space import Space, Vertex, vertices
from cutgen.dissection.stock import Kind, Placing

Stock = tuple[int, ...]
"""How many pieces of each kind are left."""

_PROBES = 8
_SHORTEST_CONTACT = 20


class Face(NamedTuple):
    """One side of one kind of piece."""

    kind: int
    flip: bool
    figure: Figure


class Fit(NamedTuple):
    face: Face
    motion: Motion

    @property
    def placing(self) -> Placing:
        return Placing(self.face.kind, self.motion._replace(flip=self.face.flip))


class Side:
    """The way along a ring from a vertex to the next corner."""

    def __init__(self, vertex: Vertex, precision: float) -> None:
        onward = [*vertex.ring[vertex.index :], *vertex.ring[: vertex.index]]
        self.edges = onward[:1]
        for edge in onward[1:]:
            if is_corner(self.edges[-1], edge, precision):
                break
            self.edges.append(edge)
        self._ends = list(accumulate(edge.length for edge in self.edges))
        self.length = self._ends[-1]

    def at(self, distance: float) -> complex:
        index = min(bisect_left(self._ends, distance), len(self.edges) - 1)
        edge = self.edges[index]
        return edge.at(1 - (self._ends[index] - distance) / edge.length)

    def probes(self, length: float) -> list[complex]:
        """Points along its first stretch, as seen from its start."""
        start = self.edges[0].start
        return [self.at(length * step / _PROBES) - start for step in range(1, _PROBES + 1)]


class Fitter:
    def __init__(self, kinds: Sequence[Kind], precision: float) -> None:
        self.precision = precision
        self.faces = faces_of(kinds)
        self.tips = sorted(
            (
                (vertex, row)
                for row, face in enumerate(self.faces)
                for vertex in tips_of(face, kinds[face.kind], precision)
            ),
            key=lambda tip: tip[0].angle - tip[0].doubt,
        )
        """Each vertex that may lie in a corner, with its face's row; the sharpest first."""
        self._sides: dict[Vertex, Side] = {}
        cores = [core_of(kind.figure, 1.5 * precision) for kind in kinds]
        longest = max(map(len, cores))
        padded = [core + core[-1:] * (longest - len(core)) for core in cores]
        self._cores = numpy.array([padded[face.kind] for face in self.faces])
        self._cores.imag[[face.flip for face in self.faces]] *= -1
        self._holed = numpy.array([len(face.figure.rings) > 1 for face in self.faces])

    def sharpest(self, stock: Stock) -> float:
        """No corner under this angle can be filled."""
        for tip, row in self.tips:
            if stock[self.faces[row].kind]:
                return tip.angle - tip.doubt
        return math.pi

    def fits(self, space: Space, corner: Vertex, stock: Stock) -> list[Fit]:
        return self.inside(space, self.trials(corner, stock))

    def trials(self, corner: Vertex, stock: Stock) -> list[tuple[int, Motion]]:
        """Faces laid flush with the corner's arm, which leave no sliver beside its other edge."""
        sharpest, found = self.sharpest(stock), []
        side = None if corner.is_plain else Side(corner, self.precision)
        for tip, row in self.tips:
            spare, doubt = corner.angle - tip.angle, corner.doubt + tip.doubt
            if spare < -doubt:
                break
            if not stock[self.faces[row].kind] or doubt < spare < sharpest - doubt:
                continue
            if corner.is_plain and tip.is_plain:
                turn = _straight_turn(tip, corner, fills=spare < doubt < 0.1)
            else:
                side = side or Side(corner, self.precision)
                turn = self._curved_turn(self.side(tip), side)
            if turn:
                found.append((row, Motion(turn, corner.at - turn * tip.at)))
        return found

    def inside(self, space: Space, trials: Sequence[tuple[int, Motion]]) -> list[Fit]:
        """Those that cross no wall."""
        if not trials:
            return []
        rows = [row for row, _ in trials]
        motions = numpy.array([motion[:2] for _, motion in trials])
        cores = self._cores[rows] * motions[:, :1] + motions[:, 1:]
        shapes = numpy.asarray(shapely.polygons(pairs(cores)))
        if self._holed.any():
            shapes = numpy.where(self._holed[rows], numpy.asarray(shapely.boundary(shapes)), shapes)
        blocked = shapely.intersects(space.walls, shapes).tolist()
        return [
            Fit(self.faces[row], motion)
            for (row, motion), hit in zip(trials, blocked, strict=True)
            if not hit
        ]

    def side(self, tip: Vertex) -> Side:
        if tip not in self._sides:
            self._sides[tip] = Side(tip, self.precision)
        return self._sides[tip]

    def _curved_turn(self, own: Side, wall: Side) -> complex:
        """The turn that lays one side along the other, or 0. They may part before either ends."""
        whole = length = min(own.length, wall.length)
        while length == whole or length > _SHORTEST_CONTACT * self.precision:
            ours, theirs = own.probes(length), wall.probes(length)
            turn = _best_turn(ours, theirs)
            if all(abs(a * turn - b) < self.precision for a, b in zip(ours, theirs, strict=True)):
                # Sides that part do so gently, so only the first half is to be trusted.
                half = _PROBES if length == whole else _PROBES // 2
                return _best_turn(ours[:half], theirs[:half])
            length /= 2
        return 0


def faces_of(kinds: Sequence[Kind]) -> list[Face]:
    return [
        Face(number, flip, kind.figure.moved(Motion(flip=True)) if flip else kind.figure)
        for number, kind in enumerate(kinds)
        for flip in kind.flips
    ]


def tips_of(face: Face, kind: Kind, precision: float) -> list[Vertex]:
    """The vertices that are no notch, less those that a turn of the piece makes of others."""
    mirror = Motion(flip=face.flip)
    turns = [mirror.then(each).then(mirror) for each in kind.symmetries if not each.flip]
    tips: list[Vertex] = []
    for vertex in vertices(face.figure.rings, precision):
        if vertex.is_corner and not vertex.is_convex:
            continue
        images = [turn(vertex.at) for turn in turns] if turns[1:] else []
        if all(abs(image - tip.at) > precision for image in images for tip in tips):
            tips.append(vertex)
    return tips


def core_of(figure: Figure, margin: float) -> list[complex]:
    """The outline of a piece less a margin all round: the part that must overlap nothing."""
    while (core := figure.shape.buffer(-margin, join_style="mitre")).is_empty:
        margin *= 0.8
    if not isinstance(core, shapely.Polygon):
        core = max(shapely.get_parts(core), key=lambda part: part.area)
    return list(points_of(core.exterior).tolist())


def less_one(stock: Stock, kind: int) -> Stock:
    return (*stock[:kind], stock[kind] - 1, *stock[kind + 1 :])


def _straight_turn(tip: Vertex, corner: Vertex, fills: bool) -> complex:
    """A piece that fills the corner lies along both edges, and the longer says more."""
    turn = corner.arm.leaves / tip.arm.leaves * min(corner.arm.length, tip.arm.length) ** 2
    if fills:
        weight = min(corner.back.length, tip.back.length) ** 2
        turn += corner.back.arrives / tip.back.arrives * weight
    return turn / abs(turn)


def _best_turn(ours: Sequence[complex], theirs: Sequence[complex]) -> complex:
    turn = sum(a.conjugate() * b for a, b in zip(ours, theirs, strict=True))
    return turn / abs(turn) if turn else 1
