"""How alike two pieces are when they are laid on each other as well as they go."""

import math
from collections.abc import Sequence
from functools import cache, cached_property

import numpy
import shapely
from numpy.typing import NDArray
from shapely import Polygon

from cutgen.dissection.polygons.outlines import Outline, moved
from cutgen.drawing.plane import Move

LEAST_DIFFERENCE = 0.08

_RINGS, _SPOKES = 40, 120
# Sliding a piece off the other's centroid wins a few points at best; this leaves ample room.
_MOST_GAIN = 0.12


class Stencil:
    """A piece about its centroid. `reach` is a radius that holds every piece to be compared."""

    def __init__(self, outline: Outline, reach: float) -> None:
        centroid = Polygon(outline).centroid
        self.outline = moved(outline, Move(-centroid.x, -centroid.y))
        self.shape = Polygon(self.outline)
        self.area = self.shape.area
        self.reach = reach

    @cached_property
    def spectrum(self) -> NDArray[numpy.complex128]:
        """Of the piece sampled on rings, so that one product compares two at every angle."""
        radii = (numpy.arange(_RINGS) + 0.5) * self.reach / _RINGS
        samples = numpy.outer(radii, numpy.exp(1j * math.tau * numpy.arange(_SPOKES) / _SPOKES))
        inside = shapely.contains_xy(self.shape, samples.real, samples.imag)
        return numpy.asarray(numpy.fft.rfft(inside * numpy.sqrt(radii)[:, None]))


def alike(one: Stencil, other: Stencil, least: float = LEAST_DIFFERENCE) -> bool:
    """Whether less than `least` of the area that they cover together lies under only one."""
    return _near_in_area(one, other, least) and any(
        _settles_below(one, other, start, least) for start in _best_turns(one, other)
    )


def pair_off(one: Sequence[Stencil], other: Sequence[Stencil]) -> bool:
    """Whether each piece of one set has an alike piece of its own in the other."""
    known = cache(alike)

    def matched(left: Sequence[Stencil], right: frozenset[Stencil]) -> bool:
        return not left or any(
            known(left[0], twin) and matched(left[1:], right - {twin}) for twin in right
        )

    # If the areas pair off at all, they do so in order of size.
    by_size = (sorted(pieces, key=lambda piece: piece.area) for pieces in (one, other))
    return all(map(_near_in_area, *by_size)) and matched(one, frozenset(other))


def _near_in_area(one: Stencil, other: Stencil, least: float = LEAST_DIFFERENCE) -> bool:
    return min(one.area, other.area) > (1 - least) * max(one.area, other.area)


def _best_turns(one: Stencil, other: Stencil) -> list[Move]:
    """For each face of `other`, the two angles at which it covers most of `one`."""
    turns = []
    for mirror, spectrum in ((False, other.spectrum.conj()), (True, other.spectrum)):
        overlap = numpy.fft.irfft((one.spectrum * spectrum).sum(axis=0)).round(6)
        peaks = (overlap >= numpy.roll(overlap, 1)) & (overlap >= numpy.roll(overlap, -1))
        best = sorted(numpy.flatnonzero(peaks).tolist(), key=lambda spoke: -overlap[spoke])[:2]
        turns += [Move(0, 0, spoke * 360 / _SPOKES + 180 * mirror, 1, mirror) for spoke in best]
    return turns


def _settles_below(one: Stencil, other: Stencil, move: Move, least: float) -> bool:
    """Nudge and twist `other` for as long as that helps."""

    def difference(move: Move) -> float:
        shared = one.shape.intersection(Polygon(move.points(other.outline))).area
        return round(1 - shared / (one.area + other.area - shared), 9)

    best, step, gain = difference(move), 1.0, _MOST_GAIN
    while least <= best < least + gain and step > 0.03:
        shift, twist = step * one.reach / 40, step * 2
        nudges = [
            move._replace(dx=move.dx + dx, dy=move.dy + dy, degrees=move.degrees + degrees)
            for sign in (1, -1)
            for dx, dy, degrees in (
                (sign * shift, 0, 0),
                (0, sign * shift, 0),
                (0, 0, sign * twist),
            )
        ]
        score, nudged = min((difference(nudge), nudge) for nudge in nudges)
        if score < best:
            best, move = score, nudged
        else:
            step, gain = step / 2, gain / 2
    return best < least
