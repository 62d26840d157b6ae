"""Figures for any set of pieces: symmetric, compact, and with few corners.

A beam search lays the pieces one by one, corner to corner with an edge flush, and keeps the
outlines that look best at each stage. The free space around the pieces is kept as its boundary,
in which the edges between pieces have cancelled.
"""

import math
from cmath import phase
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

import numpy
import shapely

from cutgen.base.progress import tracked
from cutgen.designs.pieces.challenges.looks import Profile, profile, upright
from cutgen.designs.pieces.challenges.solving import Layout
from cutgen.dissection.fitting.fits import Fit, Stock, faces_of, less_one
from cutgen.dissection.fitting.space import Space
from cutgen.dissection.plane import edges
from cutgen.dissection.plane.edges import Motion
from cutgen.dissection.plane.figure import PRECISION, Figure, pairs, points_of
from cutgen.dissection.plane.vertices import Vertex, vertices
from cutgen.dissection.stock import piece_by_piece, sort_into_kinds

_POSITIONS = 800
"""How many partial figures are taken further, over all stages."""
_TRIED = 10
_MOST_CORNERS = 16
_SYMMETRY = 4.0
"""In corners, as are all penalties."""
_SHARPEST_NOTCH = math.radians(25)


class Found(NamedTuple):
    figure: Figure
    layout: Layout


class _Partial(NamedTuple):
    penalty: float
    profile: Profile
    around: Space
    stock: Stock
    laid: tuple[Fit, ...]


def find_figures(
    pieces: Sequence[Figure], one_sided: bool, seed: int, effort: float = 1.0
) -> Iterator[Found]:
    """Different ones, the best first."""
    beam = _Beam(pieces, one_sided, Random(seed))
    width, stage = max(2, round(effort * _POSITIONS / len(pieces))), beam.starts()
    for _ in tracked(pieces[1:], "Looking for figures"):
        grown = (more for partial in stage[:width] for more in beam.grown(partial))
        different = {(each.profile.key, each.stock): each for each in grown}
        stage = sorted(different.values(), key=lambda each: each.penalty)
    for partial in stage:
        figure = _figure(partial.around)
        if not figure.shape.is_valid or _has_a_crack(partial.around):
            continue
        turn = upright(figure)
        motions = piece_by_piece(beam.kinds, (fit.placing.then(turn) for fit in partial.laid))
        yield Found(figure.moved(turn), tuple(motions))


def _figure(around: Space) -> Figure:
    rings = sorted(map(edges.backwards, around.rings), key=edges.area, reverse=True)
    return Figure((tuple(rings),))


def _has_a_crack(around: Space) -> bool:
    """A thin notch would show where two pieces meet."""
    return any(corner.angle < _SHARPEST_NOTCH for corner in around.corners)


class _Beam:
    def __init__(self, pieces: Sequence[Figure], one_sided: bool, random: Random) -> None:
        self.size, self.random = math.sqrt(sum(piece.area for piece in pieces)), random
        self.precision = PRECISION * self.size
        self.kinds = sort_into_kinds(pieces, one_sided, self.precision)
        self.faces = faces_of(self.kinds)
        self.tips = [self._corners(vertices(f.figure.rings, self.precision)) for f in self.faces]
        self.cores = [self._core(face.figure) for face in self.faces]

    def starts(self) -> list[_Partial]:
        stock = tuple(len(kind.members) for kind in self.kinds)
        empty = _Partial(0, Profile((), False, False), Space([], self.precision), stock, ())
        firsts = (self._with(empty, Fit(face, Motion())) for face in self.faces if not face.flip)
        return [first for first in firsts if first]

    def grown(self, partial: _Partial) -> Iterator[_Partial]:
        covered = _figure(partial.around).shape
        shapely.prepare(covered)
        tried: set[tuple[int, int, int, int]] = set()
        for _, row, motion in sorted(self._trials(partial), key=lambda trial: -trial[0]):
            core = motion.turn * self.cores[row] + motion.shift
            at = complex(core.mean()) / (20 * self.precision)
            place = row, round(at.real), round(at.imag), round(10 * phase(motion.turn))
            if place in tried or covered.intersects(shapely.polygons(pairs(core))):
                continue
            tried.add(place)
            if more := self._with(partial, Fit(self.faces[row], motion)):
                yield more
            if len(tried) >= _TRIED:
                return

    def _trials(self, partial: _Partial) -> Iterator[tuple[float, int, Motion]]:
        """Each with how snugly it promises to fit, and a little luck."""
        rows = [row for row, face in enumerate(self.faces) if partial.stock[face.kind]]
        rows = self.random.sample(rows, min(len(rows), 6))
        for corner in self._corners(iter(partial.around.vertices)):
            for row in rows:
                for tip in self.tips[row]:
                    spare = corner.angle - tip.angle
                    if spare < -0.01:
                        continue
                    arm = self._contact(corner.arm, tip.arm)
                    back = self._contact(corner.back, tip.back)
                    ways = [(arm, corner.arm.leaves / tip.arm.leaves)]
                    if spare < 0.01:
                        ways = [(arm + back + 0.3, ways[0][1])]
                    else:
                        ways.append((back, corner.back.arrives / tip.back.arrives))
                    in_line = 0.3 * (abs(spare - math.pi) < 0.01)
                    for contact, turn in ways:
                        if contact:
                            promise = contact + in_line + 0.7 * self.random.random()
                            yield promise, row, Motion(turn, corner.at - turn * tip.at)

    def _contact(self, wall: edges.Edge, edge: edges.Edge) -> float:
        if abs(wall.curvature - edge.curvature) * self.size > 0.05:
            return 0.0
        ends_too = abs(wall.length - edge.length) < self.precision
        return min(wall.length, edge.length) / self.size + 0.3 * ends_too

    def _with(self, partial: _Partial, fit: Fit) -> _Partial | None:
        around = partial.around.without(fit.face.figure.rings, fit.motion)
        laid = (*partial.laid, fit)
        # A gap between pieces would outline them, so only a piece's own hole may stay open.
        if len(around.rings) > 1 + sum(len(each.face.figure.rings) - 1 for each in laid):
            return None
        outer = min(around.rings, key=edges.area)
        looks = profile(outer, self.size / 98.7)
        stock = less_one(partial.stock, fit.face.kind)
        corners = [vertex for vertex in around.vertices if vertex.is_corner]
        sprawl = sum(edge.length for edge in outer) / math.sqrt(-edges.area(outer))
        specks = sum(each.is_plain and each.arm.length < 0.05 * self.size for each in corners)
        symmetry = (1.0 if looks.mirrors else 0.6 * looks.turns) * (0.5 if any(stock) else 1.5)
        penalty = len(corners) + 1.5 * sprawl + specks - _SYMMETRY * symmetry
        return _Partial(penalty + 2 * self.random.random(), looks, around, stock, laid)

    def _corners(self, every: Iterator[Vertex]) -> list[Vertex]:
        corners = (vertex for vertex in every if vertex.is_corner)
        longest = sorted(corners, key=lambda each: -round(each.arm.length + each.back.length, 6))
        return longest[:_MOST_CORNERS]

    def _core(self, figure: Figure) -> numpy.ndarray:
        """A little smaller than the piece, so that touching is not overlapping."""
        solid = shapely.Polygon(shapely.get_exterior_ring(figure.shape))
        parts = shapely.get_parts(solid.buffer(-1.5 * self.precision, join_style="mitre"))
        return points_of(max(parts, key=lambda part: part.area).exterior)
