"""The vertices of a ring, the sides between its corners, and laying one side along another."""

import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate

from cutgen.dissection.plane.edges import Edge, Ring, backwards, inner_angle, is_corner

# How far the first edge of a curve that is drawn in pieces may point from the curve's own heading.
_CURVE_DOUBT = 0.1
_PROBES = 8
_SHORTEST_CONTACT = 10


class Side:
    """Edges end to end, measured along their length."""

    def __init__(self, edges: Sequence[Edge]) -> None:
        self.edges = edges
        self._ends = list(accumulate(edge.length for edge in edges))
        self.length = self._ends[-1]

    def at(self, distance: float) -> complex:
        index = min(bisect_left(self._ends, distance), len(self.edges) - 1)
        edge = self.edges[index]
        return edge.at(1 - (self._ends[index] - distance) / edge.length)

    def probes(self, length: float) -> list[complex]:
        """Points along its first stretch, as seen from its start."""
        start = self.edges[0].start
        return [self.at(length * step / _PROBES) - start for step in range(1, _PROBES + 1)]


class Vertex:
    """Where two edges meet, seen from inside. Its `arm` is the edge that leaves it."""

    before: "Vertex"
    after: "Vertex"

    def __init__(self, ring: Ring, index: int, corners: Sequence[bool], precision: float) -> None:
        self.ring, self.index, self.is_corner = ring, index, corners[index]
        self.back, self.arm = back, arm = ring[index - 1], ring[index]
        self.at = arm.start
        self.angle = inner_angle(back, arm)
        self.is_convex = self.is_corner and self.angle < math.pi
        self.is_plain = not arm.sweep and corners[(index + 1) % len(ring)]
        """Whether its arm is straight all the way to the next corner."""
        self.doubt = precision / arm.length if self.is_plain else _CURVE_DOUBT
        """How far the angle may be out."""
        back_is_plain = not back.sweep and corners[index - 1]
        self.doubt += precision / back.length if back_is_plain else _CURVE_DOUBT

    @cached_property
    def ahead(self) -> Side:
        """The way to the next corner."""
        edges, vertex = [self.arm], self.after
        while not vertex.is_corner and vertex is not self:
            edges.append(vertex.arm)
            vertex = vertex.after
        return Side(edges)

    @cached_property
    def behind(self) -> Side:
        """The way back to the last corner."""
        edges, vertex = [self.back], self.before
        while not vertex.is_corner and vertex is not self:
            edges.append(vertex.back)
            vertex = vertex.before
        return Side(backwards(edges[::-1]))


def vertices(rings: Sequence[Ring], precision: float) -> Iterator[Vertex]:
    for ring in rings:
        corners = [is_corner(ring[index - 1], edge, precision) for index, edge in enumerate(ring)]
        found = [Vertex(ring, index, corners, precision) for index in range(len(ring))]
        for index, vertex in enumerate(found):
            vertex.before, found[index - 1].after = found[index - 1], vertex
        yield from found


def flush_turn(tip: Vertex, corner: Vertex, may_fill: bool, precision: float) -> complex:
    """The turn that lays a piece's vertex flush with a corner's arm, or 0 if their curves differ.

    A piece that fills the corner lies along both its sides, and the longer says more.
    """
    if tip.is_plain and corner.is_plain:
        turn = corner.arm.leaves / tip.arm.leaves * min(corner.arm.length, tip.arm.length) ** 2
    else:
        turn = _along(tip.ahead, corner.ahead, precision)
    if not turn:
        return 0
    if may_fill:
        if tip.before.is_plain and corner.before.is_plain and tip.is_corner:
            other = corner.back.arrives / tip.back.arrives
            other *= min(corner.back.length, tip.back.length) ** 2
        else:
            other = _along(tip.behind, corner.behind, precision)
        if other:
            shorter = min(abs(turn), abs(other)) ** 0.5
            if abs(other / abs(other) - turn / abs(turn)) * shorter < 2 * precision:
                turn += other
    return turn / abs(turn)


def _along(own: Side, wall: Side, precision: float) -> complex:
    """The turn, times the square of the length for which the two sides agree."""
    whole = length = min(own.length, wall.length)
    while length == whole or length > _SHORTEST_CONTACT * precision:
        ours, theirs = own.probes(length), wall.probes(length)
        turn = _best_turn(ours, theirs)
        if all(abs(a * turn - b) < precision for a, b in zip(ours, theirs, strict=True)):
            if length == whole:
                return turn * length**2
            # Sides that part do so gently, so only the first half is to be trusted.
            half = _PROBES // 2
            return _best_turn(ours[:half], theirs[:half]) * length**2 / 4
        length /= 2
    return 0


def _best_turn(ours: Sequence[complex], theirs: Sequence[complex]) -> complex:
    turn = sum(a.conjugate() * b for a, b in zip(ours, theirs, strict=True))
    return turn / abs(turn) if turn else 1
