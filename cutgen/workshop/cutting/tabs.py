"""Holding tabs: short breaks in a cut, so that a freed part cannot drop or shift."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy
import shapely

from cutgen.base.errors import OptionError
from cutgen.drawing.arcs import Arc
from cutgen.drawing.geometry import to_line
from cutgen.drawing.plane import Point
from cutgen.drawing.shapes import Path, as_path
from cutgen.workshop.cutting.cuts import Cuts

_CLEAR_OF_CORNERS = 1.0
_SHARP = math.radians(37)


def with_tabs(cuts: Cuts, count: int, gap: float, name: str) -> tuple[list[Path], list[Path]]:
    """The seams, each broken once where it is long enough, and the outline broken `count` times."""
    seam_ends = [seam.points[end] for seam in cuts.seams for end in (0, -1)]
    outline = as_path(cuts.outline)
    places = _places(outline, count, gap, seam_ends)
    if len(places) < count:
        fewer = len(places) if len(places) > 1 else 0
        raise OptionError("tabs", f"{name} is too small for {count}; --tabs {fewer} would work")
    seams = [
        stretch
        for seam in cuts.seams
        for stretch in _broken(seam, _places(seam, 1, gap, seam_ends), gap)
    ]
    return seams, _broken(outline, places, gap)


def _places(path: Path, count: int, gap: float, avoid: Sequence[Point] = ()) -> list[float]:
    """Distances along the path: evenly spread, but off corners, where a tab is hard to trim."""
    line, clearance = to_line(path), gap / 2 + _CLEAR_OF_CORNERS
    junctions = [point for point in map(shapely.Point, avoid) if line.dwithin(point, 0.01)]
    stops = [0.0, *_corners(path, gap), *map(line.project, junctions), path.length]
    places: list[float] = []
    for index in range(count):
        ideal = path.length * (index + 0.5) / count
        possible = [
            min(max(ideal, start + clearance), end - clearance)
            for start, end in pairwise(sorted(stops))
            if end - start >= 2 * clearance
        ]
        if possible:
            places.append(min(possible, key=lambda place: round(abs(place - ideal), 6)))
            stops += places[-1] - gap / 2, places[-1] + gap / 2
    return sorted(places)


def _corners(path: Path, gap: float) -> list[float]:
    """Where the path turns sharply within the length of a tab, at one point or in a tight arc."""
    steps = numpy.diff(shapely.get_coordinates(to_line(path)), axis=0)
    distances = numpy.hypot(*steps.T).cumsum()[:-1]
    turns = numpy.abs(numpy.diff(numpy.unwrap(numpy.arctan2(steps[:, 1], steps[:, 0]))))
    turned = numpy.concatenate([[0], turns.cumsum()])
    before, after = distances.searchsorted([distances - gap / 2, distances + gap / 2])
    return [float(each) for each in distances[turned[after] - turned[before] > _SHARP]]


def _broken(path: Path, places: list[float], gap: float) -> list[Path]:
    if not places:
        return [path]
    if path.closed:
        stops = [*places, places[0] + path.length]
    else:
        stops = [-gap / 2, *places, path.length + gap / 2]
    return [_stretch(path, start + gap / 2, end - gap / 2) for start, end in pairwise(stops)]


def _stretch(path: Path, begin: float, finish: float) -> Path:
    """Between two distances along a path. A closed one may be followed past its first point."""
    points: list[Point] = []
    bulges, travelled = [], 0.0
    for start, end, arc in list(path.segments()) * (1 + path.closed):
        length = _length(start, end, arc)
        low, high = max(0.0, begin - travelled), min(length, finish - travelled)
        travelled += length
        if high - low > 1e-6:
            ends = [_along(start, end, arc, distance / length) for distance in (low, high)]
            points += ends[1:] if points else ends
            bulges.append(arc._replace(sweep=arc.sweep * (high - low) / length).bulge if arc else 0)
    return Path(tuple(points), path.role, bulges=(*bulges, 0.0) if any(bulges) else ())


def _along(start: Point, end: Point, arc: Arc | None, share: float) -> Point:
    if arc:
        return arc.at(share)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _length(start: Point, end: Point, arc: Arc | None) -> float:
    return arc.length if arc else math.dist(start, end)
