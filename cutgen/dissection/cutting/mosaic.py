"""Pieces made of lattice cells, so that the same few edges come again and again.

Every bend of a seam is rounded, or bevelled for straight cuts. Junctions stay square.
"""

import math
from cmath import phase, rect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise, permutations
from random import Random

import shapely
from shapely import LineString, Polygon

from cutgen.base.deadline import Deadline
from cutgen.dissection.cutting.blocks import Blocks
from cutgen.dissection.cutting.grouping import Group, Grouper, PieceStyle
from cutgen.dissection.cutting.keys import keyed
from cutgen.dissection.cutting.lattice_proof import strays
from cutgen.dissection.cutting.seams import OVERSHOOT, Seam, line_of, place_of
from cutgen.dissection.plane.edges import Edge, Motion
from cutgen.dissection.plane.figure import points_of

SMALLEST_CELL = 5.5
_CELLS_ACROSS = 2.3
"""In the usual thickness of the outline."""
_ROUNDS = 120


@dataclass(frozen=True, eq=False)
class Mosaic:
    parts: Sequence[Polygon]
    grouper: Grouper
    groups: list[Group]
    curved: bool
    seed: int

    @classmethod
    def over(
        cls, shares: Sequence[tuple[Polygon, int]], curved: bool, dice: Random, style: PieceStyle
    ) -> "Mosaic":
        parts, count = [part for part, _ in shares], sum(share for _, share in shares)
        area = shapely.MultiPolygon(parts)
        cell = min(
            math.sqrt(area.area / count / style.cells), 2 * area.area / area.length / _CELLS_ACROSS
        )
        cell = max(cell, SMALLEST_CELL) * dice.uniform(1, 1.08)
        # Askew, the lattice says nothing of which way up a piece goes.
        turn = rect(cell, dice.uniform(0.12, math.pi / 2 - 0.12))
        blocks = Blocks(area, Motion(turn, turn * complex(dice.random(), dice.random())))
        grouper, groups = Grouper(blocks, count, style), []
        places = shapely.point_on_surface(blocks.faces)
        for part, share in shares:
            within = shapely.contains(blocks.on_lattice(part), places).nonzero()[0]
            groups += grouper.divided(tuple(within.tolist()), share, dice)
        groups = grouper.improved(groups, _ROUNDS, dice)
        return cls(parts, grouper, groups, curved, dice.getrandbits(32))

    @cached_property
    def seams(self) -> list[Seam]:
        blocks, seams, chords = self.grouper.blocks, [], []
        for line in _merged(self._links):
            corners = points_of(line.simplify(1e-9))
            seam = _eased(corners.tolist(), self.curved, blocks.onto_outline)
            # A plain cut from rim to rim would let what it cuts off turn over.
            if len(corners) == 2 and blocks.at_rim(corners, 2 * OVERSHOOT).all():
                chords.append(seam[0])
            else:
                seams.append(seam)
        obstacles = [*map(line_of, seams), *(part.boundary for part in self.parts)]
        return [*seams, *keyed(chords, obstacles, self.curved, self.seed)]

    def mended(self, place: complex, dice: Random) -> "Mosaic":
        """With the piece at this place parted afresh from a neighbour."""
        blocks = self.grouper.blocks
        spot = blocks.on_lattice(shapely.Point(place.real, place.imag))
        block = int(shapely.distance(blocks.faces, spot).argmin())
        at = next(at for at, group in enumerate(self.groups) if block in group)
        return replace(self, groups=self.grouper.redrawn(self.groups, at, dice))

    def doubts(self, pieces: Sequence[Polygon], deadline: Deadline) -> list[complex]:
        """The pieces that might have another place."""
        if places := list(self._through_cuts()):
            return places
        blocks = self.grouper.blocks
        found = strays([blocks.on_lattice(piece) for piece in pieces], blocks, deadline)
        return [place_of(pieces[at]) for at in found]

    @cached_property
    def _links(self) -> list[LineString]:
        owners = {block: at for at, group in enumerate(self.groups) for block in group}
        sides = self.grouper.blocks.sides
        return [link for link, one, other in sides if owners[one] != owners[other]]

    def _through_cuts(self) -> Iterator[complex]:
        """The junctions on straight cuts from rim to rim, which get no key.

        The pieces that such a cut takes off a round rim turn over together, and off the lattice.
        """
        blocks = self.grouper.blocks
        level = [link for link in self._links if link.bounds[1] == link.bounds[3]]
        upright = [link for link in self._links if link.bounds[1] != link.bounds[3]]
        for along, across in permutations((level, upright)):
            for line in _merged(along):
                if blocks.at_rim(points_of(line)[[0, -1]], 2 * OVERSHOOT).all():
                    junctions = points_of(line & shapely.MultiLineString(across))
                    yield from (blocks.onto_outline(complex(each)) for each in junctions)


def _merged(links: list[LineString]) -> list[LineString]:
    return list(shapely.get_parts(shapely.line_merge(shapely.MultiLineString(links))))


def _eased(corners: list[complex], curved: bool, motion: Motion) -> Seam:
    """Each bend begins and ends half a cell from its corner."""
    stops = [(corners[0], 0.0)]
    for before, corner, after in zip(corners, corners[1:], corners[2:], strict=False):
        arrives, leaves = (each / abs(each) for each in (corner - before, after - corner))
        if abs(corner - arrives / 2 - stops[-1][0]) > 1e-9:
            stops.append((corner - arrives / 2, 0.0))
        stops.append((corner + leaves / 2, phase(leaves / arrives) * curved))
    stops.append((corners[-1], 0.0))
    return [Edge(motion(start), motion(end), sweep) for (start, _), (end, sweep) in pairwise(stops)]
