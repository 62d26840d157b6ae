"""Patterns that cover an area. Each takes a `fullness` from 0 to 1, and one of two variants."""

from collections.abc import Callable

from shapely import LineString

from cutgen.designs.ruma.art.figures import (
    Repeat,
    around,
    blade,
    diamond,
    dot,
    drop,
    flower,
    moved,
    oval,
    petal,
    ring,
)
from cutgen.drawing.plane import ORIGIN, Move, polar


def kawung(fullness: float, variant: bool) -> Repeat:
    """Four ovals about a point: the halved fruit of the sugar palm."""
    fruit = oval((4.243, 0), 3.4 - 0.15 * fullness, 1.55 + 0.25 * fullness)
    seeds = petal(2.4, 6.1, 1.4) if variant else dot((3.2, 0), 0.58) | dot((5.3, 0), 0.58)
    stars = [diamond(at, 1.4, 1.4) for at in ((6, 0), (0, 6))]
    return Repeat(12, 12, [*around([fruit - seeds], 4, 45), *stars])


def parang(fullness: float, variant: bool) -> Repeat:
    """Slanting rows of blades, with a row of lozenges between them."""
    blades = [blade(8.4, 2.0, 1.9 + 0.5 * fullness), dot((-1.7, 3.5), 0.65), dot((1.7, -3.5), 0.65)]
    rules = [LineString([(-2.3, y), (2.3, y)]) for y in (-5, 5)]
    lozenge = diamond((0, 7), 1.8, 1.25)
    return Repeat(4.6, 14, [*blades, *rules, lozenge], 45 if variant else -45)


def ceplok(fullness: float, variant: bool) -> Repeat:
    """Rosettes in roundels, on a square grid."""
    rosette = flower(4.1 + 0.3 * fullness, 8, pointed=variant)
    star = moved(around([petal(0.5, 3.0, 1.2)], 4), Move(6, 6))
    return Repeat(12, 12, [ring(5.2), *rosette, *star])


def gringsing(fullness: float, variant: bool) -> Repeat:
    """Fish scales, each with its eye."""
    rim = LineString([polar(4, degrees) for degrees in range(10, 171, 16)])
    if variant:
        eye = moved([drop(-2.0, 2.7, 2.2 + 0.6 * fullness)], Move(degrees=90))
    else:
        leaves = (Move(0, -1.1, degrees) for degrees in (47, 90, 133))
        eye = moved([petal(1.2, 4.0, 1.1 + 0.25 * fullness, 0.6)], *leaves)
    return Repeat(8.6, 8.6, moved([rim, *eye], Move(), Move(4.3, 4.3)))


def truntum(fullness: float, variant: bool) -> Repeat:
    """Jasmine flowers, strewn like stars."""
    star = flower(3.3 + 0.3 * fullness, 6 if variant else 7, pointed=variant)
    return Repeat(8.6, 8.6, [*star, dot((4.3, 4.3), 0.85)], 45)


def sidomukti(fullness: float, variant: bool) -> Repeat:
    """A trellis, with a flower in every opening."""
    bars = moved([LineString([(4.6, -3.1), (4.6, 3.1)])], Move(), Move(degrees=90))
    leaf = petal(1.2, 4.9, 2.0 + 0.4 * fullness) if variant else drop(1.2, 4.5, 2 + fullness / 2)
    bloom = [dot(ORIGIN, 0.55), *around([leaf], 4, 45)]
    return Repeat(9.2, 9.2, [*bars, *bloom, dot((4.6, 4.6), 0.75)], 45)


def udan_liris(fullness: float, variant: bool) -> Repeat:
    """Light rain: slanting stripes, each with a figure of its own."""
    rules = [LineString([(-2.5, y), (2.5, y)]) for y in (-3.2, 3.2, 6.0, 10.4)]
    leaves = moved([petal(0.6, 3.9, 1.3 + 0.4 * fullness)], Move(-1.5, 0, 38), Move(-1.5, 0, -38))
    beads = [dot((x, y), 0.6) for x in (-1.25, 1.25) for y in (4.6, 11.8)]
    figures = [*rules, *leaves, *beads, diamond((0, 8.2), 2.05, 1.45)]
    return Repeat(5, 16.4, figures, 45 if variant else -45)


FIELDS: dict[str, Callable[[float, bool], Repeat]] = {
    "kawung": kawung,
    "parang": parang,
    "ceplok": ceplok,
    "gringsing": gringsing,
    "truntum": truntum,
    "udan liris": udan_liris,
    "sidomukti": sidomukti,
}
