"""Giving neighbours the very same edge.

A file rounds each piece by itself, and a free curve becomes other arcs in each piece that has it.
"""

import math
from collections import defaultdict
from collections.abc import Sequence

from cutgen.dissection.fitting.space import split_at
from cutgen.dissection.plane.edges import Edge, Motion, Ring
from cutgen.dissection.plane.figure import Figure
from cutgen.dissection.plane.symmetry import corners_of


def welded(pieces: Sequence[Figure], layout: Sequence[Motion], reach: float) -> list[Figure]:
    """Each piece where it was given, changed by about `reach` at most to meet its neighbours."""
    laid = [piece.moved(motion) for piece, motion in zip(pieces, layout, strict=True)]
    corners = [corner for piece in laid for corner in corners_of(piece, reach)]
    joints = [edge.start for piece in laid for ring in piece.rings for edge in ring]
    # Corners come first, so that a mere joint in a curve gives way to them.
    kept: list[complex] = []
    stand_in: dict[complex, complex] = {}
    for point in dict.fromkeys(corners + joints):
        near = (other for other in kept if abs(other - point) < reach)
        stand_in[point] = next(near, point)
        if stand_in[point] == point:
            kept.append(point)
    sweeps: defaultdict[tuple[complex, complex], list[float]] = defaultdict(list)

    def shared(start: complex, end: complex, sweep: float) -> Edge:
        for other in sweeps[end, start]:
            if abs(math.tan(sweep / 4) + math.tan(other / 4)) * abs(end - start) / 2 < reach:
                return Edge(start, end, -other)
        sweeps[start, end].append(sweep)
        return Edge(start, end, sweep)

    def redrawn(ring: Ring) -> Ring:
        ends = [(stand_in[edge.start], stand_in[edge.end], edge.sweep) for edge in ring]
        own = [Edge(*each) for each in ends if each[0] != each[1]]
        others = set(kept).difference(edge.start for edge in own)
        return [shared(*stretch) for stretch in split_at(own, others, reach)]

    return [
        Figure((tuple(map(redrawn, piece.rings)),)).moved(motion.inverse)
        for piece, motion in zip(laid, layout, strict=True)
    ]
