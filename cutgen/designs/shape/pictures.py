"""The whole shape without its cuts, the pieces apart, and the solution."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import shapely
from shapely.geometry.base import BaseGeometry

from cutgen.designs.pieces.pages.pictures import COLOURS, in_rows
from cutgen.designs.shape.parts import ShapePiece
from cutgen.designs.shape.subject import Subject
from cutgen.dissection.plane.figure import Figure
from cutgen.drawing.geometry import painted, to_paths
from cutgen.drawing.lettering import as_curves
from cutgen.drawing.roles import BLACK, CUT, WHITE, Ink, Role
from cutgen.drawing.shapes import Drawing
from cutgen.paper.blocks import Block, beside, figure, stack

_WOOD = "#ecd3a6"
_EDGE = Role("edge", Ink("#3a2a1c", width=0.4))
_JOIN = Role("join", Ink("#3a2a1c", width=0.7))
_BURN = Role("burn", Ink("#4a3424", width=0.25), Ink(BLACK, width=0.15))


@dataclass(frozen=True)
class Painter:
    subject: Subject
    pieces: Sequence[ShapePiece]

    def whole(self) -> Drawing:
        return self._face(self.subject.figure, self.subject.artwork, _WOOD)

    def apart(self, ground: str = WHITE) -> list[Block]:
        """The tallest first. Plain pieces stay white, so that paper ones have two like faces."""
        faces = (
            self._face(each.figure, each.artwork, ground).transformed(each.pose.move)
            for each in self.pieces
        )
        return sorted(map(figure, faces), key=lambda block: -round(block.height, 3))

    def picture(self) -> Drawing:
        """The shape beside its pieces, or above them if it is wide."""
        whole, gap = figure(self.whole()), self.subject.side / 30
        is_wide = whole.width > 1.9 * whole.height
        room = whole.width * (1.5 if is_wide else 1.35)
        loose = stack(in_rows(self._loose, room, gap), gap, "center").drawing
        if is_wide:
            return stack([whole, figure(loose, whole.width)], 2 * gap, "center").drawing
        return beside([whole, figure(loose, 0.8 * room, whole.height)], 3 * gap, drop=0.5).drawing

    def cover(self, width: float, height: float) -> Block:
        """The shape above its pieces."""
        gap = self.subject.side / 30
        whole = figure(self.whole(), width, height * 0.6, scale=1.2)
        room = height - whole.height - 8
        widths = (self.subject.side * steps / 4 for steps in range(3, 20))
        ways = (stack(in_rows(self._loose, each, gap), gap, "center") for each in widths)
        best = max(ways, key=lambda way: min(width / way.width, room / way.height))
        return stack([whole, figure(best.drawing, width, room)], 8, "center")

    def solution(self) -> Drawing:
        joins = Drawing.of(*(piece.figure.paths(_JOIN) for piece in self.pieces))
        if self.subject.colours:
            return Drawing.of(self.whole(), joins)
        tinted = (
            self._face(piece.figure, piece.artwork, COLOURS[at % len(COLOURS)])
            for at, piece in enumerate(self.pieces)
        )
        return Drawing.of(*tinted, joins)

    @cached_property
    def _loose(self) -> list[Block]:
        return self.apart(_WOOD)

    def _face(self, shape: Figure, artwork: Drawing, ground: str) -> Drawing:
        fills: list[tuple[BaseGeometry, str]] = [(shape.shape, ground)]
        fills += [(area & shape.shape, colour) for area, colour in self.subject.colours]
        lines = (replace(each, role=_BURN, weight=1.0) for each in as_curves(artwork))
        return Drawing.of(*(_filled(*fill) for fill in fills), lines, shape.paths(_EDGE))


def _filled(area: BaseGeometry, colour: str) -> Drawing:
    role = Role("colour", Ink(fill=colour))
    patches = (each for each in shapely.get_parts(area) if each.area > 1e-3)
    return Drawing.of(*(painted(to_paths(patch.simplify(0.03), CUT), role) for patch in patches))
