"""Where each piece goes: in tidy rows, nested on sheets, or in a file of its own."""

import math
from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

import shapely
from shapely import Polygon

from cutgen.base.errors import OptionError
from cutgen.base.lengths import format_size
from cutgen.drawing.plane import Box, Move, Point
from cutgen.drawing.shapes import FLATNESS
from cutgen.workshop.cuts import Cuts
from cutgen.workshop.kerf import check_kerf, compensate
from cutgen.workshop.nesting import nest
from cutgen.workshop.nesting.problem import Shape
from cutgen.workshop.nesting.rows import in_rows, tidy_width
from cutgen.workshop.pieces import Piece, Set
from cutgen.workshop.sheets import Placement, Sheet
from cutgen.workshop.shop import Shop

# In points. Preflight reads a file of this size in any profile, and so should a laser program.
_BULKIEST_FILE = 450_000


class _Item(NamedTuple):
    piece: Piece
    label: str


def lay_out(sets: Sequence[Set], shop: Shop) -> list[Sheet]:
    """Sheets that come out the same are one object, so that their files are made once."""
    planner = _Planner(_items(sets), shop)
    if shop.profile.one_part_per_file:
        return planner.one_by_one()
    if shop.options.sheet is None:
        tidy = cache(planner.tidy)
        return [tidy(batch) for batch in _batches(sets)]
    # A single set has no sheet to save, and nesting might set its pieces together as solved.
    if len(sets) == 1 and (sheet := planner.tidy_on_sheet(*shop.options.sheet)):
        return [sheet]
    return planner.nested(*shop.options.sheet)


def _items(sets: Sequence[Set]) -> tuple[_Item, ...]:
    return tuple(_Item(piece, each.label) for each in sets for piece in each.pieces)


def _batches(sets: Sequence[Set]) -> list[tuple[_Item, ...]]:
    """Whole sets, as many as one file can hold."""
    if len(sets) == 1:
        return [_items(sets)]
    bulkiest = max(sum(piece.bulk(each.label) for piece in each.pieces) for each in sets)
    size = max(1, _BULKIEST_FILE // bulkiest)
    return [_items(sets[first : first + size]) for first in range(0, len(sets), size)]


class _Planner:
    def __init__(self, items: Sequence[_Item], shop: Shop) -> None:
        self._items, self._shop = items, shop
        self._gap, self._margin = shop.options.gap, shop.options.margin
        self._turned = cache(self._turn)
        for cuts, name in {item.piece.cuts: item.piece.name for item in items}.items():
            check_kerf(cuts, shop.kerf, name)

    def tidy(self, items: Sequence[_Item], widest: float = math.inf) -> Sheet:
        boxes = [self._turned(item.piece.cuts, 0).outline.bounds for item in items]
        shifts = in_rows(boxes, min(widest, tidy_width(boxes, self._gap)), self._gap)
        placements = [
            self._place(item, 0, shift) for item, shift in zip(items, shifts, strict=True)
        ]
        sheet = Sheet(0, 0, tuple(placements), self._shop)
        width, height = (side + self._margin for side in sheet.extents[2:])
        return replace(sheet, width=width, height=height)

    def tidy_on_sheet(self, width: float, height: float) -> Sheet | None:
        sheet = self.tidy(self._items, width - 2 * self._margin)
        fits = sheet.width <= width + 1e-6 and sheet.height <= height + 1e-6
        return replace(sheet, width=width, height=height) if fits else None

    def one_by_one(self) -> list[Sheet]:
        """Parts that come out alike share a file."""
        alike: dict[object, list[_Item]] = {}
        for item in self._items:
            look = item if self._shop.profile.engrave else item.piece.cuts
            alike.setdefault(look, []).append(item)
        return [replace(self.tidy(each[:1]), quantity=len(each)) for each in alike.values()]

    def nested(self, width: float, height: float) -> list[Sheet]:
        waiting: dict[Cuts, deque[_Item]] = {}
        for item in self._items:
            waiting.setdefault(item.piece.cuts, deque()).append(item)
        room = width - 2 * self._margin, height - 2 * self._margin
        queues = list(waiting.values())
        shapes = [Shape(self._footprints(each[0].piece, room), len(each)) for each in queues]
        # Each footprint carries half a gap, which may reach into the margin.
        half = self._gap / 2
        filled, sheets = cache(self._filled), []
        for spots in nest(shapes, room[0] + self._gap, room[1] + self._gap):
            placements = [
                self._place(queues[shape].popleft(), degrees, (dx - half, dy - half), depth)
                for shape, degrees, dx, dy, depth in spots
            ]
            sheets.append(filled(width, height, tuple(placements)))
        return sheets

    def _filled(self, width: float, height: float, placements: tuple[Placement, ...]) -> Sheet:
        excess = sum(each.piece.bulk(each.label) for each in placements) / _BULKIEST_FILE
        if excess > 1:
            raise OptionError(
                "sheet",
                f"{len(placements):,} parts on one sheet are too many lines for one file; "
                f"about {int(len(placements) / excess):,} would work, on a smaller sheet",
            )
        return Sheet(width, height, placements, self._shop)

    def _place(self, item: _Item, degrees: float, shift: Point, depth: int = 0) -> Placement:
        dx, dy = (each + self._margin for each in shift)
        cuts = self._turned(item.piece.cuts, degrees).transformed(Move(dx, dy))
        return Placement(item.piece, item.label, Move(dx, dy, degrees), cuts, depth)

    def _turn(self, cuts: Cuts, degrees: float) -> Cuts:
        """X and Y are the machine's, so a piece is turned first and compensated after."""
        return compensate(cuts.transformed(Move(degrees=degrees)), self._shop.kerf)

    def _footprints(self, piece: Piece, room: Point) -> dict[float, Polygon]:
        def fitting(angles: Iterable[float]) -> list[float]:
            boxes = {each: self._turned(piece.cuts, each).outline.bounds for each in angles}
            return [each for each, box in boxes.items() if _fits(box, room)]

        if self._shop.options.grain:
            angles = fitting((0, 180))
        else:
            angles = fitting((0, 90, 180, 270)) or _and_opposite(fitting(range(2, 180, 2)))
        if not angles:
            raise self._too_large(piece, room)
        return {each: _footprint(self._turned(piece.cuts, each), self._gap) for each in angles}

    def _too_large(self, piece: Piece, room: Point) -> OptionError:
        boxes = {each: self._turned(each.cuts, 0).outline.bounds for each, _ in self._items}
        box, margins = boxes[piece], 2 * self._margin
        width = math.ceil(max(each.width for each in boxes.values()) + margins - 1e-9)
        height = math.ceil(max(each.height for each in boxes.values()) + margins - 1e-9)
        cause = (
            f"{piece.name} is {format_size(box.width, box.height)}, but a {self._margin:g} mm "
            f"margin leaves {format_size(max(0, room[0]), max(0, room[1]))} of the sheet; "
            f"--sheet {width}x{height} would work"
        )
        if _fits(box, (room[1], room[0])):
            cause += ", and this part would fit if it could be turned across the grain"
        return OptionError("sheet", cause)


def _fits(box: Box, room: Point) -> bool:
    return box.width <= room[0] + 1e-9 and box.height <= room[1] + 1e-9


def _and_opposite(angles: list[float]) -> list[float]:
    return [angles[0], angles[0] + 180] if angles else []


def _footprint(cuts: Cuts, gap: float) -> Polygon:
    """Half a gap around the piece. Flattened arcs fall short of true ones, so a little is added."""
    grown = cuts.polygon().buffer(gap / 2 + FLATNESS, join_style="mitre", mitre_limit=1.1)
    footprint = grown.intersection(shapely.box(*cuts.outline.bounds.grown(gap / 2)))
    assert isinstance(footprint, Polygon)
    return footprint
