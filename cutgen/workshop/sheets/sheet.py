"""A sheet: pieces in their places, and the lines that the machine follows on it."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from cutgen.drawing.geometry import to_polygon, with_holes
from cutgen.drawing.marks import Burns
from cutgen.drawing.plane import Box, Move, Point
from cutgen.drawing.shapes import Curve, Drawing
from cutgen.workshop.cutting.cuts import Cuts
from cutgen.workshop.cutting.tabs import with_tabs
from cutgen.workshop.sheets.pieces import Piece
from cutgen.workshop.shop import Shop


class Placement(NamedTuple):
    piece: Piece
    label: str
    move: Move
    cuts: Cuts
    """Compensated for the kerf, and in place."""
    depth: int = 0
    """How many other pieces' holes it lies in."""

    def burns(self, can_fill: bool) -> Burns:
        scored, filled = (
            [curve.transformed(self.move) for curve in curves]
            for curves in self.piece.burns(self.label, can_fill)
        )
        return Burns(scored, filled)


@dataclass(frozen=True, eq=False)
class Sheet:
    width: float
    height: float
    placements: tuple[Placement, ...]
    shop: Shop
    quantity: int = 1
    """How often its file is to be cut."""

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @cached_property
    def extents(self) -> Box:
        return Drawing.of(each.cuts.outline for each in self.placements).bounds

    @property
    def part_count(self) -> int:
        return sum(len(each.piece.members) for each in self.placements)

    @property
    def parts_at(self) -> list[Point]:
        return [at for each in self.placements for at in each.move.points(each.piece.parts_at)]

    @cached_property
    def part_area(self) -> float:
        return sum(each.piece.cuts.polygon().area for each in self.placements)

    @cached_property
    def cut_length(self) -> float:
        return sum(curve.length for curve in self.cutting)

    @cached_property
    def engraved_length(self) -> float:
        return sum(curve.length for curve in self.engraving)

    @cached_property
    def filled_area(self) -> float:
        areas = (area for _, each in self.burns for area in with_holes(each.filled))
        return sum(to_polygon(outline, holes, 0.01).area for outline, holes in areas)

    @cached_property
    def fill_sweeps(self) -> list[tuple[float, float]]:
        """The width and height that the head must sweep, for each piece with something to fill."""
        boxes = [Drawing.of(each.filled).bounds for _, each in self.burns if each.filled]
        return [(box.width, box.height) for box in boxes]

    @cached_property
    def burns(self) -> list[tuple[Placement, Burns]]:
        profile = self.shop.profile
        return [
            (each, each.burns(profile.fills) if profile.engrave else Burns([], []))
            for each in self.placements
        ]

    @cached_property
    def engraving(self) -> list[Curve]:
        """The lines that are scored."""
        return [curve for _, each in self.burns for curve in each.scored]

    @cached_property
    def filling(self) -> list[Curve]:
        """The edges of the areas that are filled."""
        return [curve for _, each in self.burns for curve in each.filled]

    @cached_property
    def cutting(self) -> list[Curve]:
        """From the inside out, since whatever has been cut free may shift or drop."""
        curves: list[Curve] = []
        deepest_first = sorted(self.placements, key=lambda each: -each.depth)
        for _, group in groupby(deepest_first, lambda each: each.depth):
            placements = list(group)
            curves += [hole for each in placements for hole in each.cuts.holes]
            curves += [curve for each in placements for curve in self.freeing(each)]
        return curves

    def freeing(self, placement: Placement) -> list[Curve]:
        cuts, options = placement.cuts, self.shop.options
        if not options.tabs:
            return [*cuts.seams, cuts.outline]
        # The beam eats half a kerf from each end of a tab.
        gap = options.tab_width + max(self.shop.kerf)
        seams, outline = with_tabs(cuts, options.tabs, gap, placement.piece.name)
        return [*seams, *outline]
