"""Solutions side by side. A piece has the same colour and number in each."""

import math
from collections.abc import Iterator, Sequence
from colorsys import hls_to_rgb
from dataclasses import replace

import shapely

from cutgen.dissection.assembler import Assemblies
from cutgen.dissection.plane import edges
from cutgen.dissection.plane.figure import Figure
from cutgen.dissection.reading import PieceSet
from cutgen.dissection.wording import verdict
from cutgen.drawing.plane import Box, Move
from cutgen.drawing.roles import QUIET_TEXT, WHITE, Ink, Role
from cutgen.drawing.shapes import Drawing, Shape, Text, label

_PANEL, _GAP, _CAPTION, _NUMBER = 80.0, 10.0, 7.0, 3.6
_EDGE = "#2b2b2b"
_HOLE = Role("hole", Ink(_EDGE, WHITE, 0.35))
_TARGET = Role("target", Ink(_EDGE, "#e4e0d8", 0.35))
_DECORATION = Role("decoration", Ink("#8a2a1c", width=0.2))


def picture(found: Assemblies, pieces: PieceSet, target: Figure) -> Drawing:
    """The solutions that were kept. Without one, the pieces beside the target, at one scale."""
    extents = [target] if found.solutions else [target, Figure.together(pieces.figures)]
    boxes = [Box(*figure.shape.bounds) for figure in extents]
    scale = _PANEL / max(max(box.width, box.height) for box in boxes)
    panels = {
        f"Solution {number}": _pieces(pieces, solution, scale)
        for number, solution in enumerate(found.solutions, 1)
    } or {
        "The pieces": _pieces(pieces, [Move()] * len(pieces.figures), scale),
        "The target": Drawing.of(painted([(target.transformed(Move(scale=scale)), _TARGET)])),
    }
    width = max(30, *(panel.bounds.width for panel in panels.values()))
    height = max(panel.bounds.height for panel in panels.values())
    columns = max(2, math.ceil(math.sqrt(len(panels))))
    shapes: list[Shape] = [Text(f"{pieces.title[:40]}: {verdict(found)}", (0, 6), 5)]
    for index, (caption, panel) in enumerate(panels.items()):
        row, column = divmod(index, columns)
        left, bottom = column * (width + _GAP), -height - row * (height + _CAPTION + _GAP)
        shapes += panel.moved(left - panel.bounds.left, bottom - panel.bounds.bottom)
        shapes.append(Text(caption, (left, bottom - _CAPTION + 1), 3.6, QUIET_TEXT))
    return Drawing.of(shapes)


def _pieces(pieces: PieceSet, moves: Sequence[Move], scale: float) -> Drawing:
    scaled = [move._replace(dx=move.dx * scale, dy=move.dy * scale, scale=scale) for move in moves]
    figures = [
        figure.transformed(move) for figure, move in zip(pieces.figures, scaled, strict=True)
    ]
    decoration = [
        replace(shape, role=_DECORATION, weight=1.0)
        for drawing, move in zip(pieces.decorations, scaled, strict=True)
        for shape in drawing.transformed(move)
        if not isinstance(shape, Text)
    ]
    numbers = (_number(number, figure) for number, figure in enumerate(figures, 1))
    coloured = [(figure, _colour(index)) for index, figure in enumerate(figures)]
    return Drawing.of(painted(coloured), decoration, numbers)


def painted(figures: Sequence[tuple[Figure, Role]], hole: Role = _HOLE) -> Iterator[Shape]:
    """The largest rings first, since a hole is painted over and may hold another piece."""
    rings = [
        (edges.area(ring), path)
        for figure, role in figures
        for ring, path in zip(figure.rings, figure.paths(role), strict=True)
    ]
    for area, path in sorted(rings, key=lambda ring: -max(ring[0], -1.01 * ring[0])):
        yield path if area > 0 else replace(path, role=hole)


def _number(number: int, figure: Figure) -> Text:
    radius = shapely.maximum_inscribed_circle(figure.shape)
    x, y = radius.coords[0]
    return label(str(number), (x, y), min(_NUMBER, 1.4 * radius.length))


def _colour(index: int) -> Role:
    """Hues a golden angle apart stay distinct however many there are."""
    rgb = hls_to_rgb((0.07 + index * 0.382) % 1, (0.76, 0.68, 0.83)[index // 5 % 3], 0.55)
    return Role("piece", Ink(_EDGE, f"#{bytes(round(255 * each) for each in rgb).hex()}", 0.35))
