"""Laying one figure on another: equal pieces, and the symmetries of a target."""

import math
from cmath import phase, rect

import numpy
import shapely

from cutgen.dissection.plane.edges import Motion, is_corner
from cutgen.dissection.plane.figure import Figure, pairs, points_of

_HIGHEST_ORDER = 64


def symmetries(figure: Figure) -> list[Motion]:
    """All that lay it on itself. A round figure has no end of them, and gets two."""
    return congruences(figure, figure, figure.precision)


def congruences(one: Figure, other: Figure, precision: float) -> list[Motion]:
    """Every motion that lays one figure on the other, those without a flip first."""
    if abs(one.area - other.area) > precision * one.perimeter:
        return []
    found = []
    for flip in (False, True):
        for turn in _likely_turns(one, other, flip, precision):
            shift = other.centroid - Motion(turn, 0, flip)(one.centroid)
            if lies_on(one, Motion(turn, shift, flip), other, precision):
                found.append(Motion(turn, shift, flip))
    return found


def lies_on(one: Figure, motion: Motion, other: Figure, reach: float) -> bool:
    """Whether no point of either outline is further than `reach` from the other outline."""

    def move(coordinates: numpy.ndarray) -> numpy.ndarray:
        points = coordinates.view(complex).ravel()
        return pairs(motion.turn * (points.conj() if motion.flip else points) + motion.shift)

    return bool(shapely.hausdorff_distance(shapely.transform(one.shape, move), other.shape) < reach)


def is_round(figure: Figure) -> bool:
    """Whether it is a disc or rings about one centre, which look the same at every angle."""
    for ring in figure.rings:
        probes = (edge.at(share) for edge in ring for share in (0, 0.25, 0.5))
        radii = [abs(probe - figure.centroid) for probe in probes]
        if max(radii) - min(radii) > figure.precision:
            return False
    return True


def corners_of(figure: Figure, precision: float) -> list[complex]:
    return [
        edge.start
        for ring in figure.rings
        for index, edge in enumerate(ring)
        if is_corner(ring[index - 1], edge, precision)
    ]


def standing(figure: Figure, may_flip: bool) -> Motion:
    """Stands a figure on one of its sides, as narrow as that makes it, in the origin's corner.

    The outcome depends on the figure's shape alone, and not on how it lay.
    """
    hull = points_of(figure.shape.convex_hull.simplify(figure.precision / 5))
    sides = numpy.diff(hull if shapely.is_ccw(shapely.linearrings(pairs(hull))) else hull[::-1])
    # A curve has many short sides; the long ones are what it would stand on.
    sides = sides[abs(sides) > abs(sides).max() * 0.2501]
    points = points_of(figure.shape)
    stands = []
    for flip in sorted({False, may_flip}):
        for side in sides.tolist():
            turn = -side / abs(side) if flip else abs(side) / side
            turned = turn * (points.conj() if flip else points)
            shift = -complex(turned.real.min(), turned.imag.min())
            motion = Motion(turn, shift, flip)
            center, spread = motion(figure.centroid), numpy.unique(turned + shift)
            skew = (spread.real * spread.imag).mean()
            measures = spread.real.max(), center.imag, center.real, math.sqrt(skew)
            stands.append((measures, motion))
    for measure in range(4):
        least = min(measures[measure] for measures, _ in stands)
        stands = [each for each in stands if each[0][measure] < least + figure.precision / 2]
    return stands[0][1]


def _likely_turns(one: Figure, other: Figure, flip: bool, precision: float) -> list[complex]:
    """The furthest corner must go to a corner as far out. Without one, moments say where."""
    spokes = [corner - one.centroid for corner in corners_of(one, precision)]
    furthest = max(spokes, key=abs, default=0j)
    if abs(furthest) > 20 * precision:
        furthest = furthest.conjugate() if flip else furthest
        mates = {corner - other.centroid for corner in corners_of(other, precision)}
        near = [mate for mate in mates if abs(abs(mate) - abs(furthest)) < precision]
        return [rect(1, angle) for angle in sorted(phase(mate / furthest) for mate in near)]
    if is_round(one):
        return [1]
    own, others = _moments(one), _moments(other)
    index = int(numpy.argmax(abs(own) > abs(own).max() / 2))
    order, moment = index + 2, own[index].conjugate() if flip else own[index]
    angle = phase(others[index] / moment)
    return [rect(1, (angle + math.tau * step) / order) for step in range(order)]


def _moments(figure: Figure) -> numpy.ndarray:
    """The integrals of z^2, z^3 and so on over the figure. Turning it turns each of them."""
    orders = numpy.arange(2, _HIGHEST_ORDER + 1)
    fine = shapely.orient_polygons(figure.shape.segmentize(figure.perimeter / 2000))
    size = abs(points_of(fine) - figure.centroid).max()
    total = numpy.zeros(len(orders), complex)
    for ring in shapely.get_rings(shapely.get_parts(fine)):
        points = (points_of(ring) - figure.centroid) / size
        middles = (points[1:] + points[:-1]) / 2
        total += middles ** orders[:, None] @ (middles.conj() * numpy.diff(points)) / 2j
    return total
