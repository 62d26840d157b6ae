"""Straight and circular edges, and rings of them. Points are complex numbers here."""

import math
from cmath import phase, rect
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cutgen.drawing.plane import Move

_SURE_CORNER = math.radians(20.3)
_CUSP = math.radians(3.1)
_IN_LINE = math.radians(0.51)


class Motion(NamedTuple):
    """Mirror in the x axis if `flip`, turn about the origin, then shift."""

    turn: complex = 1
    shift: complex = 0
    flip: bool = False

    def __call__(self, point: complex) -> complex:
        return self.turn * (point.conjugate() if self.flip else point) + self.shift

    def then(self, other: "Motion") -> "Motion":
        turn = other.turn * (self.turn.conjugate() if other.flip else self.turn)
        return Motion(turn, other(self.shift), self.flip != other.flip)

    @property
    def inverse(self) -> "Motion":
        back = Motion(self.turn if self.flip else self.turn.conjugate(), 0, self.flip)
        return back._replace(shift=-back(self.shift))

    @property
    def move(self) -> Move:
        degrees = (math.degrees(phase(self.turn)) + 180 * self.flip) % 360
        return Move(self.shift.real, self.shift.imag, degrees, 1.0, self.flip)


class Edge:
    """`sweep` is how far it turns to the left, in radians. `leaves` and `arrives` are headings."""

    __slots__ = ("arrives", "end", "leaves", "length", "start", "sweep")

    def __init__(self, start: complex, end: complex, sweep: float = 0.0) -> None:
        self.start, self.end, self.sweep = start, end, sweep
        self.length = abs(end - start)
        self.leaves = self.arrives = (end - start) / self.length
        if sweep:
            self.length *= sweep / 2 / math.sin(sweep / 2)
            self.leaves *= rect(1, -sweep / 2)
            self.arrives *= rect(1, sweep / 2)

    @property
    def curvature(self) -> float:
        return self.sweep / self.length

    @property
    def center(self) -> complex:
        return self.start + 1j * self.leaves / self.curvature

    def at(self, share: float) -> complex:
        if not self.sweep:
            return self.start + share * (self.end - self.start)
        half = self.sweep * share / 2
        return self.start + self.leaves * rect(2 * math.sin(half) / self.curvature, half)

    def locate(self, point: complex) -> tuple[float, float]:
        """How far a point is off the edge's line or circle, and at what share of the edge."""
        if not self.sweep:
            local = (point - self.start) / self.leaves
            return abs(local.imag), local.real / self.length
        center = self.center
        spoke, middle = point - center, self.at(0.5) - center
        return abs(abs(spoke) - abs(middle)), 0.5 + phase(spoke / middle) / self.sweep

    def points(self, flatness: float) -> list[complex]:
        """A polyline along it, less its end."""
        count = math.ceil(math.sqrt(abs(self.sweep) * self.length / (8 * flatness)))
        return [self.start, *(self.at(step / count) for step in range(1, count))]


Ring = Sequence[Edge]
"""Edges end to end, with the inside on their left."""


def moved(ring: Ring, motion: Motion) -> list[Edge]:
    if motion.flip:
        return [Edge(motion(edge.end), motion(edge.start), edge.sweep) for edge in reversed(ring)]
    return [Edge(motion(edge.start), motion(edge.end), edge.sweep) for edge in ring]


def backwards(ring: Ring) -> list[Edge]:
    return [Edge(edge.end, edge.start, -edge.sweep) for edge in reversed(ring)]


def area(ring: Iterable[Edge]) -> float:
    """Negative for a hole."""
    total = 0.0
    for edge in ring:
        total += (edge.start.conjugate() * edge.end).imag
        if edge.sweep:
            total += (edge.sweep - math.sin(edge.sweep)) / edge.curvature**2
    return total / 2


def flattened(ring: Ring, flatness: float) -> list[complex]:
    points = []
    for edge in ring:
        points += edge.points(flatness) if edge.sweep else [edge.start]
    return points


def inner_angle(before: Edge, after: Edge) -> float:
    """In radians, and more than pi at a notch. Edges that touch make a cusp or a crack."""
    angle = phase(-before.arrives / after.leaves)
    if abs(angle) < _CUSP and (before.sweep or after.sweep):
        return max(angle, 0.0) if before.curvature + after.curvature < 0 else math.tau
    return angle % math.tau


def is_corner(before: Edge, after: Edge, precision: float) -> bool:
    """A slight bend between short edges is no corner, but a curve that was drawn in pieces."""
    bend = abs(phase(after.leaves / before.arrives))
    return bend > _SURE_CORNER or bend * min(before.length, after.length) > 8 * precision


def joined(ring: Ring, precision: float) -> list[Edge]:
    """With one edge for each run along one line or circle. A whole circle takes two or three."""
    edges = [ring[0]]
    for edge in ring[1:]:
        if whole := _as_one(edges[-1], edge, precision):
            edges[-1] = whole
        else:
            edges.append(edge)
    if len(edges) > 2 and (whole := _as_one(edges[-1], edges[0], precision)):
        edges = [whole, *edges[1:-1]]
    return edges


def _as_one(before: Edge, after: Edge, precision: float) -> Edge | None:
    if abs(after.leaves - before.arrives) > _IN_LINE:
        return None
    sweep = before.sweep + after.sweep
    if bool(before.sweep) != bool(after.sweep) or abs(sweep) > 6 or before.start == after.end:
        return None
    whole = Edge(before.start, after.end, sweep if abs(sweep) > 1e-6 else 0.0)
    probes = (before.end, before.at(0.5), after.at(0.5)) if before.sweep else (before.end,)
    return whole if all(whole.locate(probe)[0] < precision / 2 for probe in probes) else None
