"""The pieces that fit into one corner of the free space, flush with its arm."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy
import shapely

from cutgen.dissection.fitting.space import Space
from cutgen.dissection.plane.edges import Motion
from cutgen.dissection.plane.figure import Figure, pairs, points_of
from cutgen.dissection.plane.vertices import Vertex, flush_turn, vertices
from cutgen.dissection.stock import Kind, Placing

Stock = tuple[int, ...]
"""How many pieces of each kind are left."""

MISFIT = 2.5
"""By how many times the precision a piece may be out before it has settled."""


class Face(NamedTuple):
    """One side of one kind of piece."""

    kind: int
    flip: bool
    figure: Figure


class Fit(NamedTuple):
    face: Face
    motion: Motion

    @property
    def placing(self) -> Placing:
        return Placing(self.face.kind, self.motion._replace(flip=self.face.flip))


class Trial(NamedTuple):
    """A face's row in the table, laid so that this vertex of it is in a corner."""

    row: int
    tip: Vertex
    motion: Motion


class Fitter:
    def __init__(self, kinds: Sequence[Kind], precision: float) -> None:
        self.precision = precision
        self.faces = faces_of(kinds)
        self.tips = sorted(
            (
                (vertex, row)
                for row, face in enumerate(self.faces)
                for vertex in tips_of(face, kinds[face.kind], precision)
            ),
            key=lambda tip: tip[0].angle - tip[0].doubt,
        )
        """Each vertex, with its face's row; the sharpest first."""
        cores = [core_of(kind.figure, MISFIT * precision) for kind in kinds]
        longest = max(map(len, cores))
        padded = [core + core[-1:] * (longest - len(core)) for core in cores]
        self._cores = numpy.array([padded[face.kind] for face in self.faces])
        self._cores.imag[[face.flip for face in self.faces]] *= -1
        self._holed = numpy.array([len(face.figure.rings) > 1 for face in self.faces])

    def sharpest(self, stock: Stock) -> float:
        """No corner under this angle can be filled."""
        for tip, row in self.tips:
            if stock[self.faces[row].kind]:
                return tip.angle - tip.doubt
        return math.pi

    def fits(self, space: Space, corner: Vertex, stock: Stock) -> list[Fit]:
        return self.inside(space, self.trials(corner, stock))

    def trials(self, corner: Vertex, stock: Stock) -> list[Trial]:
        """Faces laid flush with the corner's arm, which leave no sliver beside its other edge."""
        sharpest, found = self.sharpest(stock), []
        for tip, row in self.tips:
            spare, doubt = corner.angle - tip.angle, corner.doubt + tip.doubt
            if spare < -doubt:
                break
            if not stock[self.faces[row].kind] or doubt < spare < sharpest - doubt:
                continue
            if turn := flush_turn(tip, corner, spare < doubt, self.precision):
                found.append(Trial(row, tip, Motion(turn, corner.at - turn * tip.at)))
        return found

    def inside(self, space: Space, trials: Sequence[Trial]) -> list[Fit]:
        """Those that cross no wall."""
        if not trials:
            return []
        rows = [trial.row for trial in trials]
        motions = numpy.array([trial.motion[:2] for trial in trials])
        cores = self._cores[rows] * motions[:, :1] + motions[:, 1:]
        shapes = numpy.asarray(shapely.polygons(pairs(cores)))
        if self._holed.any():
            shapes = numpy.where(self._holed[rows], numpy.asarray(shapely.boundary(shapes)), shapes)
        blocked = shapely.intersects(space.walls, shapes).tolist()
        return [
            Fit(self.faces[row], motion)
            for (row, _, motion), hit in zip(trials, blocked, strict=True)
            if not hit
        ]


def faces_of(kinds: Sequence[Kind]) -> list[Face]:
    return [
        Face(number, flip, kind.figure.moved(Motion(flip=True)) if flip else kind.figure)
        for number, kind in enumerate(kinds)
        for flip in kind.flips
    ]


def tips_of(face: Face, kind: Kind, precision: float) -> list[Vertex]:
    """Its vertices, less those that a turn of the piece onto itself makes of others."""
    mirror = Motion(flip=face.flip)
    turns = [mirror.then(each).then(mirror) for each in kind.symmetries if not each.flip]
    tips: list[Vertex] = []
    for vertex in vertices(face.figure.rings, precision):
        images = [turn(vertex.at) for turn in turns] if turns[1:] else []
        if all(abs(image - tip.at) > precision for image in images for tip in tips):
            tips.append(vertex)
    return tips


def core_of(figure: Figure, margin: float) -> list[complex]:
    """The outline of a piece less a margin all round: the part that must overlap nothing."""
    while (core := figure.shape.buffer(-margin, join_style="mitre")).is_empty:
        margin *= 0.8
    if not isinstance(core, shapely.Polygon):
        core = max(shapely.get_parts(core), key=lambda part: part.area)
    return list(points_of(core.exterior).tolist())


def less_one(stock: Stock, kind: int) -> Stock:
    return (*stock[:kind], stock[kind] - 1, *stock[kind + 1 :])
