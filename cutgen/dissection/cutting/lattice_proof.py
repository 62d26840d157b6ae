"""That a mosaic's pieces have one arrangement on their lattice, either face up.

A piece with a stretch of the rim must lay that on the outline, and is tried at every place. The
others must then fill the rest, which is an exact cover in integers. A bend gives the corner of a
cell to another piece, so a cell counts as five atoms: its middle and its four corners.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import product

import numpy
import shapely
from shapely.geometry.base import BaseGeometry

from cutgen.base.deadline import Deadline
from cutgen.dissection.cutting.blocks import Blocks
from cutgen.dissection.cutting.seams import moved_area
from cutgen.dissection.plane.edges import Motion
from cutgen.dissection.plane.figure import Points, points_of

_POSES = [Motion(turn, 0, flip) for turn in (1, 1j, -1, -1j) for flip in (False, True)]
_ATOMS = (0j, 1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j)
"""From a cell's middle, in quarters of a cell."""
_ON_THE_RIM = 0.05
_PROBES = 12
_MOST_POSITIONS = 20_000

Atoms = frozenset[complex]


class _TooLongError(Exception):
    pass


def strays(pieces: Sequence[BaseGeometry], blocks: Blocks, deadline: Deadline) -> list[int]:
    """Pieces that have another place, or that may have. With none, the proof is complete."""
    rims = [points_of(piece.segmentize(0.5)) for piece in pieces]
    rims = [points[blocks.at_rim(points, 1e-4)] for points in rims]
    loose = [at for at, rim in enumerate(rims) if len(rim) and _slips(pieces[at], rim, blocks)]
    inner = [at for at, rim in enumerate(rims) if not len(rim)]
    if loose or not inner:
        return loose
    homes = [_atoms(pieces[at]) for at in inner]
    try:
        covers = _Covers(homes, deadline).all()
        other = next((cover for cover in covers if cover != dict(enumerate(homes))), None)
    except _TooLongError:
        return inner
    return [at for n, at in enumerate(inner) if other and other[n] != homes[n]]


def _slips(piece: BaseGeometry, rim: Points, blocks: Blocks) -> bool:
    """Whether another move of the lattice lays its rim on the outline, with the piece inside."""
    probes = rim[numpy.linspace(0, len(rim) - 1, _PROBES).astype(int)]
    cells = _cells(blocks.area)
    cells = cells[blocks.at_rim(cells + 0.5 + 0.5j, blocks.cell)]
    for pose in _POSES:
        first = pose(probes[0])
        shifts = cells - complex(math.floor(first.real), math.floor(first.imag))
        shifts = shifts[shifts != 0] if pose == Motion() else shifts
        for probe in probes:
            if len(shifts):
                shifts = shifts[blocks.at_rim(pose(probe) + shifts, _ON_THE_RIM)]
        for shift in shifts:
            moved = moved_area(piece, pose._replace(shift=shift))
            if (moved - blocks.area).area < piece.length * _ON_THE_RIM / blocks.cell:
                return True
    return False


def _cells(area: BaseGeometry) -> Points:
    left, bottom, right, top = (math.floor(each) for each in area.bounds)
    xs, ys = numpy.arange(left, right + 1), numpy.arange(bottom, top + 1)
    return numpy.ravel(numpy.add.outer(xs, 1j * ys))


def _atoms(piece: BaseGeometry) -> Atoms:
    middles = (_cells(piece) + 0.5 + 0.5j)[:, None]
    probes = middles + numpy.array(_ATOMS) * 0.44
    inside = shapely.contains_xy(piece, probes.real, probes.imag)
    return frozenset((middles * 4 + _ATOMS)[inside].tolist())


def _places(home: Atoms, free: Atoms) -> list[Atoms]:
    def middles(atoms: Atoms) -> list[complex]:
        found = (atom for atom in atoms if atom.real % 4 == 2)
        return sorted(found, key=lambda atom: (atom.real, atom.imag))

    found: dict[Atoms, None] = {}
    anchor = middles(home)[0]
    poses = [[pose(atom - anchor) for atom in home] for pose in _POSES]
    for atoms, middle in product(poses, middles(free)):
        if all(atom + middle in free for atom in atoms):
            found[frozenset(atom + middle for atom in atoms)] = None
    return list(found)


class _Covers:
    """Knuth's algorithm X. A set of placings is the bits of an integer."""

    def __init__(self, homes: Sequence[Atoms], deadline: Deadline) -> None:
        free = frozenset[complex]().union(*homes)
        self.placings = [
            (at, each) for at, home in enumerate(homes) for each in _places(home, free)
        ]
        self.deadline, self.positions = deadline, 0
        self.takers = dict.fromkeys(sorted(free, key=lambda atom: (atom.real, atom.imag)), 0)
        self.own = [0] * len(homes)
        for number, (piece, atoms) in enumerate(self.placings):
            self.own[piece] |= 1 << number
            for atom in atoms:
                self.takers[atom] |= 1 << number

    def all(self) -> Iterator[dict[int, Atoms]]:
        needs = [*self.own, *dict.fromkeys(self.takers.values())]
        return self._from(needs, (1 << len(self.placings)) - 1)

    def _from(self, needs: list[int], open_: int) -> Iterator[dict[int, Atoms]]:
        """Each of `needs` holds the placings that would use one piece, or cover one atom."""
        if not needs:
            yield {}
            return
        self.positions += 1
        if self.positions > _MOST_POSITIONS:
            raise _TooLongError
        self.deadline.check()
        choices = min((need & open_ for need in needs), key=int.bit_count)
        while choices:
            bit = choices & -choices
            choices ^= bit
            piece, atoms = self.placings[bit.bit_length() - 1]
            clashes = self.own[piece]
            for atom in atoms:
                clashes |= self.takers[atom]
            for rest in self._from([need for need in needs if not need & bit], open_ & ~clashes):
                yield rest | {piece: atoms}
