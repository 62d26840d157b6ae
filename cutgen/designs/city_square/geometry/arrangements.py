"""Telling arrangements apart, up to the symmetries of the square."""

import math
from collections.abc import Iterable, Iterator

from cutgen.designs.city_square.geometry.plan import quarter_turns
from cutgen.dissection.polygons.outlines import Outline, edges, moved
from cutgen.drawing.plane import Move

Arrangement = tuple[Outline, ...]
"""Pieces where they lie, around the square from the origin to (side, side)."""


def distinct(
    arrangements: Iterable[Arrangement], side: float, slack: float, most: int | None = None
) -> list[Arrangement]:
    """One of each. Pieces that have only slid about within the slack make no new one."""
    found: list[Arrangement] = []
    images: list[Arrangement] = []
    for arrangement in arrangements:
        if not any(_same(arrangement, image, 3 * slack) for image in images):
            found.append(arrangement)
            images += _images(arrangement, side)
            if len(found) == most:
                break
    return found


def _images(arrangement: Arrangement, side: float) -> Iterator[Arrangement]:
    flipped = tuple(moved(piece, Move(dx=side, mirror=True)) for piece in arrangement)
    for face in (arrangement, flipped):
        for count in range(4):
            yield tuple(moved(piece, quarter_turns(count, side)) for piece in face)


def _same(one: Arrangement, other: Arrangement, reach: float) -> bool:
    return all(any(_lies_on(piece, twin, reach) for twin in other) for piece in one)


def _lies_on(piece: Outline, twin: Outline, reach: float) -> bool:
    """Near, and equal edge for edge: a nearly symmetric piece that is flipped is another way."""
    if len(piece) != len(twin):
        return False
    return any(
        all(
            math.dist(edge[0], match[0]) <= reach
            and abs(math.dist(*edge) - math.dist(*match)) < 1e-5
            for edge, match in zip(edges(piece), edges(twin[first:] + twin[:first]), strict=True)
        )
        for first, point in enumerate(twin)
        if math.dist(piece[0], point) <= reach
    )
