"""Easing a piece against every wall that it touches.

A piece takes its heading from one edge. If that is short and a file has rounded its ends, the far
side of the piece is out by many times the rounding.
"""

from cmath import rect
from collections.abc import Sequence

import numpy
import shapely

from cutgen.dissection.fitting.fits import MISFIT, Face, Fit
from cutgen.dissection.fitting.space import Space
from cutgen.dissection.plane.edges import Motion
from cutgen.dissection.plane.figure import Points, pairs

_SHARES = (0.07, 0.93)
_PARALLEL = 0.035


class Settler:
    def __init__(self, faces: Sequence[Face], precision: float) -> None:
        self.precision = precision
        self._marks: dict[Face, tuple[Points, Points]] = {}
        for face in faces:
            marks = [(edge, at) for ring in face.figure.rings for edge in ring for at in _SHARES]
            points = [edge.at(share) for edge, share in marks]
            normals = [edge.leaves * rect(1, edge.sweep * share) * 1j for edge, share in marks]
            self._marks[face] = numpy.array(points), numpy.array(normals)

    def settled(self, space: Space, fits: list[Fit]) -> list[Fit]:
        if not fits:
            return fits
        marks = [self._marks[face][0] * motion.turn + motion.shift for face, motion in fits]
        gaps = shapely.distance(space.walls, shapely.points(pairs(numpy.concatenate(marks))))
        if not ((gaps > self.precision / 20) & (gaps < MISFIT * self.precision)).any():
            return fits
        return [self._eased(space, fit, points) for fit, points in zip(fits, marks, strict=True)]

    def _eased(self, space: Space, fit: Fit, marks: Points) -> Fit:
        """By least squares, unless its contacts disagree."""
        lines = shapely.shortest_line(space.walls, shapely.points(pairs(marks)))
        normals = self._marks[fit.face][1] * fit.motion.turn
        gaps = (shapely.get_coordinates(lines)[::2] @ [1, 1j] - marks) / normals
        touches = abs(gaps) < MISFIT * self.precision
        touches &= abs(gaps.imag) < _PARALLEL * abs(gaps.real) + self.precision / 1000
        if not touches.any():
            return fit
        center, size = marks[touches].mean(), fit.face.figure.area**0.5
        spokes, normals = (marks[touches] - center) / size, normals[touches]
        effects = numpy.c_[normals.real, normals.imag, (spokes.conj() * normals).imag]
        # What the contacts hardly fix, as a slide along one wall, stays as it is.
        change = numpy.linalg.lstsq(effects, gaps.real[touches], rcond=0.02)[0]
        if abs(effects @ change - gaps.real[touches]).max() > self.precision / 2:
            return fit
        turn = rect(1, change[2] / size)
        nudge = Motion(turn, complex(center * (1 - turn) + complex(*change[:2])))
        return Fit(fit.face, fit.motion.then(nudge))
