"""What is cut: the pieces, shuffled and turned so that they give nothing away, and the tray."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from cutgen.designs.shape.options import ShapeOptions
from cutgen.designs.shape.puzzle import ShapePuzzle
from cutgen.dissection.cutting.seams import area_of
from cutgen.dissection.plane.edges import Motion
from cutgen.dissection.plane.figure import Figure
from cutgen.dissection.plane.symmetry import standing
from cutgen.drawing.fitting import fitted
from cutgen.drawing.geometry import to_line
from cutgen.drawing.lettering import as_curves
from cutgen.drawing.marks import Level, mark
from cutgen.drawing.parts import Kit, Part
from cutgen.drawing.shapes import FLATNESS, Curve, Drawing
from cutgen.workshop.tray import Tray, make_tray

_ARTWORK = mark(Level.SIMPLE)
_INSET = 0.15
"""A line stops so far short of a cut, where it would only char the edge."""
_SHORTEST_LINE = 0.6


class ShapePiece(NamedTuple):
    """In its place in the puzzle."""

    figure: Figure
    artwork: Drawing
    pose: Motion
    """From there to how it is cut and shown."""


def pieces_of(puzzle: ShapePuzzle, seed: int) -> list[ShapePiece]:
    dice, subject = Random(seed), puzzle.subject
    figures = dice.sample(puzzle.dissection.pieces, len(puzzle.dissection.pieces))
    curves = list(as_curves(subject.artwork.in_role(_ARTWORK)))
    tree, pieces = shapely.STRtree([to_line(curve) for curve in curves]), []
    for figure in figures:
        face = figure.shape.buffer(-_INSET)
        near = sorted(tree.query(face, "intersects").tolist())
        artwork = Drawing.of(*(_clipped(curves[at], tree.geometries[at], face) for at in near))
        # A laser marks the two faces differently, so plain pieces are cut either face up.
        turn = Motion(dice.choice((1j, -1j)), 0, subject.is_plain and dice.random() < 0.5)
        pieces.append(ShapePiece(figure, artwork, standing(figure, may_flip=False).then(turn)))
    return pieces


def tray_for(puzzle: ShapePuzzle, options: ShapeOptions) -> Tray | None:
    if not options.tray:
        return None
    # In one blank the notch ends on the pieces' arcs, so its chords must be as fine as theirs.
    return make_tray(area_of(puzzle.subject.figure, FLATNESS), options.clearance)


def kit_of(puzzle: ShapePuzzle, title: str, pieces: list[ShapePiece], tray: Tray | None) -> Kit:
    parts = []
    for number, (figure, artwork, pose) in enumerate(pieces, 1):
        outline, *holes = figure.paths()
        parts.append(Part(f"piece {number}", outline, tuple(holes), artwork).transformed(pose.move))
    is_one_blank = len(puzzle.subject.figure.parts) == 1
    assembly = tuple(piece.pose.inverse.move for piece in pieces if is_one_blank)
    return Kit(title, (*parts, *(tray.parts if tray else ())), assembly)


def _clipped(curve: Curve, line: BaseGeometry, face: BaseGeometry) -> Iterator[Curve]:
    if face.covers(line):
        yield curve
        return
    for stretch in shapely.get_parts(shapely.line_merge(line & face)):
        if stretch.length > _SHORTEST_LINE:
            points = shapely.get_coordinates(stretch).tolist()
            yield fitted([(x, y) for x, y in points], 0.01, _ARTWORK)
