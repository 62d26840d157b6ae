"""Giving a plain seam a shape of its own: a knob for round cuts, a tooth for straight ones."""

import math
from cmath import rect
from collections.abc import Sequence
from random import Random

import numpy
import shapely
from shapely.geometry.base import BaseGeometry

from cutgen.dissection.cutting.seams import Seam, line_of
from cutgen.dissection.plane.edges import Edge
from cutgen.dissection.plane.vertices import Side

LEAST_MISFIT = 0.5
"""Two seams are told apart if they differ by so many millimetres somewhere."""
_ROOM = 4.2
_SMALLEST, _LARGEST = 2.3, 7.0
"""The radius of a knob's head."""
_SHOULDER = 3.5
_TRIES = 8
_PROBES = 32

Step = tuple[float, float, float]
"""A turn on the spot, and then a length that bends by a sweep."""


def keyed(
    chords: Sequence[Edge], obstacles: Sequence[BaseGeometry], curved: bool, seed: int
) -> list[Seam]:
    """A chord that keeps its ends keeps its key, as long as there is room for that."""
    seams: list[Seam] = [[chord] for chord in chords]
    lines = [*map(line_of, seams), *obstacles]
    for at, chord in enumerate(chords):
        dice = Random(f"{seed} {chord.start:.3f} {chord.end:.3f}")
        others = lines[:at] + lines[at + 1 :]
        seams[at] = _with_key(chord, others, curved, dice) or _wavy(chord, curved, dice)
        lines[at] = line_of(seams[at])
    return seams


def have_one_mate(seams: Sequence[Seam]) -> list[bool]:
    """Whether each is unlike all the others, and unlike itself when turned or flipped."""
    profiles = numpy.array([_profile(seam) for seam in seams])
    backwards = profiles[:, -1:] - profiles[:, ::-1]
    poses = numpy.concatenate([profiles, profiles.conj(), backwards, backwards.conj()])
    return [(abs(poses - each).max(axis=1) < LEAST_MISFIT).sum() == 1 for each in profiles]


def _profile(seam: Seam) -> list[complex]:
    side, chord = Side(seam), Edge(seam[0].start, seam[-1].end)
    places = numpy.linspace(0, side.length, _PROBES)
    return [(side.at(each) - chord.start) / chord.leaves for each in places]


def _with_key(
    chord: Edge, others: Sequence[BaseGeometry], curved: bool, dice: Random
) -> Seam | None:
    side = dice.choice((1, -1))
    size = min(_LARGEST, chord.length / 7.5) * dice.uniform(0.88, 1.08)
    for attempt in range(_TRIES):
        small = max(_SMALLEST, size * 0.82 ** (attempt // 2))
        key = (_knob if curved else _tooth)(small, dice)
        spare = chord.length - abs(_walked(key)[-1].end)
        if spare < 2 * _SHOULDER:
            continue
        share = 0.5 + dice.choice((1, -1)) * dice.uniform(0.04, 0.14)
        # Shoulders that dip towards the knob make one flowing line with it.
        first, last = (curved * dice.uniform(0.25, 0.6) for _ in range(2))
        steps = [(0.0, spare * share, first), *key, (0.0, spare * (1 - share), last)]
        if not curved:
            steps[-1] = (-sum(turn for turn, _, _ in key), *steps[-1][1:])
        seam = _laid_on(chord, steps, side * (-1) ** attempt)
        if not shapely.dwithin(others, line_of(seam[1:-1]), _ROOM).any():
            return seam
    return None


def _knob(radius: float, dice: Random) -> list[Step]:
    bend, neck = dice.uniform(1.85, 2.15), radius * dice.uniform(0.6, 0.8)
    head = 2 * bend + 0.45
    return [(0, neck * bend, bend), (0, radius * head, -head), (0, neck * bend, bend)]


def _tooth(size: float, dice: Random) -> list[Step]:
    up, down = (math.radians(dice.uniform(*each)) for each in ((58, 108), (58, 108)))
    height, top = size * dice.uniform(1.3, 1.7), size * dice.uniform(2.0, 2.4)
    top -= height * (1 / math.tan(up) + 1 / math.tan(down)) / 2
    top = max(top, 3.5)
    return [(up, height / math.sin(up), 0), (-up, top, 0), (-down, height / math.sin(down), 0)]


def _wavy(chord: Edge, curved: bool, dice: Random) -> Seam:
    """For a seam with no room for a key."""
    if chord.length < 2 * _SHOULDER:
        return [chord]
    share, bend = dice.uniform(0.56, 0.68), dice.uniform(0.8, 1.3)
    steps: list[Step] = [(0, share, bend), (0, 1 - share, -bend)]
    if not curved:
        steps = [(0, share, 0), (bend * 0.7, 1 - share, 0)]
    return _laid_on(chord, steps, dice.choice((1, -1)))


def _walked(steps: Sequence[Step], side: int = 1) -> list[Edge]:
    at, heading, walked = 0j, 0.0, []
    for turn, length, sweep in steps:
        chord = length * (math.sin(sweep / 2) / (sweep / 2) if sweep else 1)
        end = at + rect(chord, side * (heading + turn + sweep / 2))
        walked.append(Edge(at, end, side * sweep))
        at, heading = end, heading + turn + sweep
    return walked


def _laid_on(chord: Edge, steps: Sequence[Step], side: int) -> Seam:
    walked = _walked(steps, side)
    stretch = (chord.end - chord.start) / walked[-1].end
    starts = [chord.start + stretch * edge.start for edge in walked]
    return list(map(Edge, starts, [*starts[1:], chord.end], (edge.sweep for edge in walked)))
