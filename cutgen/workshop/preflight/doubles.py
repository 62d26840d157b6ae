"""Stretches that the beam would cut twice."""

from collections import defaultdict

import numpy
import shapely

from cutgen.base.lengths import format_number
from cutgen.workshop.preflight.report import Finding, error
from cutgen.workshop.preflight.segments import TOUCHING, Array, Segments, dot

# Lines that cross or part at a corner also run together, but only for a moment.
_SHORTEST = 0.3
_PARALLEL = 0.9


def find_doubles(lines: Array) -> tuple[list[Finding], Array]:
    """The findings, and the lines less those that only repeat others."""
    lines, repeats = _without_copies(lines)
    segments = Segments(lines)
    doubled: dict[int, list[tuple[float, float]]] = defaultdict(list)
    for later, earlier in segments.neighbours(TOUCHING):
        for index, start, end in _common_stretches(segments, later, earlier):
            doubled[index].append((start, end))
    by_line: dict[int, list[tuple[float, int, float]]] = defaultdict(list)
    for index, stretches in sorted(doubled.items()):
        by_line[segments.owners[index]].append((_covered(stretches), index, sum(stretches[0]) / 2))
    needed = numpy.ones(len(lines), bool)
    for owner, pieces in by_line.items():
        total = sum(covered for covered, _, _ in pieces)
        needed[owner] = total < lines[owner].length * 0.99
        if max(_runs(pieces)) >= _SHORTEST or not needed[owner]:
            _, index, along = max(pieces)
            repeats.append((total, segments.starts[index] + segments.directions[index] * along))
        # A line too short to judge may be a link that its outline needs.
        needed[owner] |= total < 2 * TOUCHING
    findings = [
        error("cut-twice", f"{format_number(total)} mm of line is cut twice", at)
        for total, at in repeats
        if total >= 2 * TOUCHING
    ]
    return findings, lines[needed]


def _without_copies(lines: Array) -> tuple[Array, list[tuple[float, Array]]]:
    """Exact copies are set aside first, since comparing a pile of them in pairs takes long."""
    first_places: dict[bytes, int] = {}
    repeats = {}
    for place, key in enumerate(shapely.to_wkb(lines)):
        if first_places.setdefault(key, place) != place:
            middle = lines[place].interpolate(0.5, normalized=True)
            repeats[key] = lines[place].length, shapely.get_coordinates(middle)[0]
    return lines[list(first_places.values())], list(repeats.values())


def _common_stretches(
    segments: Segments, later: Array, earlier: Array
) -> list[tuple[int, float, float]]:
    """Each later segment that lies on an earlier one, and from where to where along it."""
    parallel = abs(dot(segments.directions[later], segments.directions[earlier])) > _PARALLEL
    later, earlier = later[parallel], earlier[parallel]
    ends = [segments.along(later, each[earlier]) for each in (segments.starts, segments.ends)]
    start, end = numpy.minimum(*ends), numpy.maximum(*ends)
    common = end - start > 1e-6
    for along in (start, end):
        common &= segments.distance(earlier, segments.at(later, along)) <= TOUCHING
    return list(zip(*(each[common].tolist() for each in (later, start, end)), strict=True))


def _covered(stretches: list[tuple[float, float]]) -> float:
    total = reached = 0.0
    for start, end in sorted(stretches):
        total += max(0.0, end - max(start, reached))
        reached = max(reached, end)
    return total


def _runs(pieces: list[tuple[float, int, float]]) -> list[float]:
    """The doubled length of each unbroken series of segments."""
    runs, previous = [], -2
    for covered, index, _ in pieces:
        if index != previous + 1:
            runs.append(0.0)
        runs[-1] += covered
        previous = index
    return runs
