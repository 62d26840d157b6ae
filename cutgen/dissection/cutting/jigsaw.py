"""Plump pieces around evenly spread points, with a key of its own on every seam."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from random import Random

import numpy
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from cutgen.base.deadline import Deadline
from cutgen.dissection.cutting.keys import have_one_mate, keyed
from cutgen.dissection.cutting.seams import OVERSHOOT, Seam, faces, line_of, place_of
from cutgen.dissection.plane.edges import Edge
from cutgen.dissection.plane.figure import Points, pairs, points_of

_SAMPLES_A_PIECE = 60
_ROUNDS = 10


@dataclass(frozen=True, eq=False)
class Jigsaw:
    parts: Sequence[Polygon]
    centers: Sequence[Points]
    """Of the pieces, part by part."""
    curved: bool
    seed: int

    @classmethod
    def over(cls, shares: Sequence[tuple[Polygon, int]], curved: bool, dice: Random) -> "Jigsaw":
        centers = [_spread(part, count, dice) for part, count in shares]
        return cls([part for part, _ in shares], centers, curved, dice.getrandbits(32))

    @cached_property
    def seams(self) -> list[Seam]:
        chords = [chord for each in map(_chords, self.parts, self.centers) for chord in each]
        return keyed(chords, [part.boundary for part in self.parts], self.curved, self.seed)

    def mended(self, place: complex, dice: Random) -> "Jigsaw":
        """With a piece near this place nudged."""
        spot = shapely.Point(place.real, place.imag)
        part = min(range(len(self.parts)), key=lambda at: self.parts[at].distance(spot))
        centers = [each.copy() for each in self.centers]
        reach = dice.choice((0.1, 0.2, 0.4)) * math.sqrt(self.parts[part].area / len(centers[part]))
        near = dice.choice(abs(centers[part] - place).argsort()[[0, 0, 1]].tolist())
        centers[part][near] += reach * complex(dice.gauss(), dice.gauss())
        return replace(self, centers=centers)

    def doubts(self, pieces: Sequence[Polygon], deadline: Deadline) -> list[complex]:
        """The pieces that are not tied to the rest of their part by seams with only one mate."""
        tree, groups = shapely.STRtree(pieces), [{at} for at in range(len(pieces))]
        for seam, is_sure in zip(self.seams, have_one_mate(self.seams), strict=True):
            middle = line_of(seam).interpolate(0.5, normalized=True)
            if is_sure and (mates := set(tree.query(middle, "dwithin", 1e-6).tolist())):
                tied = set().union(*(each for each in groups if each & mates))
                groups = [tied, *(each for each in groups if not each & mates)]
        groups.sort(key=len)
        loose = groups if len(groups) > len(self.parts) else []
        return [place_of(pieces[min(each)]) for each in loose[: len(groups) - len(self.parts)]]


def _spread(part: Polygon, count: int, dice: Random) -> Points:
    """By Lloyd's method, stopped before the pieces become a honeycomb."""
    step = math.sqrt(part.area / count / _SAMPLES_A_PIECE)
    left, bottom, right, top = part.bounds
    grid = numpy.add.outer(numpy.arange(left, right, step), 1j * numpy.arange(bottom, top, step))
    samples = grid[shapely.contains_xy(part, grid.real, grid.imag)]
    centers = numpy.array(dice.sample(samples.tolist(), count))
    for _ in range(_ROUNDS):
        nearest = abs(samples[:, None] - centers).argmin(axis=1)
        cells = [samples[nearest == at] for at in range(count)]
        smallest, largest = min(cells, key=len), max(cells, key=len)
        if len(largest) > 2.2 * len(smallest):
            cells[[each is smallest for each in cells].index(True)] = largest[: len(largest) // 2]
        centers = numpy.array([each.mean() for each in cells])
    # Centres in a perfect grid would make four seams meet.
    return numpy.array([each + complex(dice.gauss(), dice.gauss()) * step / 3 for each in centers])


def _chords(part: Polygon, centers: Points) -> Iterator[Edge]:
    borders = shapely.voronoi_polygons(
        shapely.multipoints(pairs(centers)), extend_to=part.envelope.buffer(1)
    )
    cells: list[BaseGeometry] = [*faces(part, list(shapely.boundary(shapely.get_parts(borders))))]
    while len(cells) > len(centers):
        # A cell that reaches across a bay leaves a scrap on the far side.
        scrap = cells.pop(int(shapely.area(cells).argmin()))
        host = int(shapely.length(shapely.intersection(cells, scrap)).argmax())
        cells[host] = cells[host] | scrap
    rim = part.boundary
    shapely.prepare(rim)
    for one, other in shapely.STRtree(cells).query(cells).T.tolist():
        shared = shapely.line_merge(cells[one] & cells[other]) if one < other else None
        for line in shapely.get_parts(shared):
            for start, end in pairwise(points_of(line.simplify(1e-6)).tolist()):
                at_rim = shapely.dwithin(
                    rim, shapely.points(pairs(numpy.array([start, end]))), 1e-6
                )
                past = (end - start) / abs(end - start) * OVERSHOOT * at_rim
                yield Edge(start - complex(past[0]), end + complex(past[1]))
