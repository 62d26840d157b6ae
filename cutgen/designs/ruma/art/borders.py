"""Patterns that run along an edge, which lies below them. Each takes a `fullness` from 0 to 1."""

import math
from collections.abc import Callable

from shapely import LineString, Polygon, box

from cutgen.designs.ruma.art.figures import Repeat, around, blade, diamond, dot, moved, petal
from cutgen.drawing.plane import Move

HEIGHT = 5.6
_MIDDLE = HEIGHT / 2


def tumpal(fullness: float) -> Repeat:
    """A row of tall triangles: bamboo shoots."""
    half = 2.2 + 0.5 * fullness
    shoot = Polygon([(-half, 0), (half, 0), (0, HEIGHT)])
    return Repeat(
        2 * half + 0.7, HEIGHT, [shoot - shoot.buffer(-0.85), dot((half + 0.35, 4.5), 0.85)]
    )


def lung_lungan(fullness: float) -> Repeat:
    """A creeper, with a leaf in every bend."""
    turns = [step / 16 for step in range(-8, 9)]
    stem = LineString([(13 * turn, _MIDDLE + 1.9 * math.cos(math.tau * turn)) for turn in turns])
    leaf = petal(-2.5, 2.5, 2.0 + 0.5 * fullness, 0.42)
    return Repeat(13, HEIGHT, [stem, *moved([leaf], Move(0.2, 1.6, -18), Move(6.7, 4.0, 18))])


def cemukiran(fullness: float) -> Repeat:
    """Tongues of flame, or the petals of a lotus."""
    half = 2.2 + 0.4 * fullness
    (flame,) = moved([petal(-2.6, HEIGHT + 0.3, 2 * half, 0.42)], Move(degrees=90))
    (heart,) = moved([petal(0.8, 3.9, half - 0.3, 0.4)], Move(degrees=90))
    tongue = (flame & box(-half, 0, half, HEIGHT)) - heart
    return Repeat(2 * half + 0.9, HEIGHT, [tongue, diamond((half + 0.45, 4.6), 0.85, 1.0)])


def pilin(fullness: float) -> Repeat:
    """A twisted cord."""
    strand = moved([blade(7.4, 0.9, 1.9 + 0.4 * fullness)], Move(0, _MIDDLE, -32))
    return Repeat(3.7 + 0.4 * fullness, HEIGHT, [each & box(-9, 0, 9, HEIGHT) for each in strand])


def untu_walang(fullness: float) -> Repeat:
    """Grasshopper's teeth, on both sides of a zigzag."""
    half = 3.6 + 0.8 * fullness
    zigzag = LineString([(-half, 0.2), (0, HEIGHT - 0.2), (half, 0.2)])
    tooth = Polygon([(-0.6 * half, 0), (0.6 * half, 0), (0, 3.4)])
    return Repeat(2 * half, HEIGHT, [zigzag, *moved([tooth], Move(), Move(half, HEIGHT, 180))])


def melati(fullness: float) -> Repeat:
    """A garland of jasmine and beads."""
    bloom = moved(around([petal(0.55, 3.9, 1.6 + 0.4 * fullness)], 4, 45), Move(0, _MIDDLE))
    return Repeat(8.4, HEIGHT, [*bloom, dot((4.2, _MIDDLE), 1.1)])


BORDERS: dict[str, Callable[[float], Repeat]] = {
    "tumpal": tumpal,
    "lung-lungan": lung_lungan,
    "cemukiran": cemukiran,
    "pilin": pilin,
    "untu walang": untu_walang,
    "melati": melati,
}
