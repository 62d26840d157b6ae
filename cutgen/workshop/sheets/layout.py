"""Where each piece goes: in tidy rows, nested on sheets, or in a file of its own."""

import math
from bisect import bisect_left
from collections import Counter, deque
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from itertools import chain, repeat
from typing import NamedTuple

import shapely
from shapely import Polygon

from cutgen.base.errors import OptionError
from cutgen.base.lengths import format_length, format_size
from cutgen.drawing.plane import Box, Move, Point
from cutgen.drawing.shapes import FLATNESS
from cutgen.workshop.cutting.cuts import Cuts
from cutgen.workshop.cutting.kerf import check_kerf, compensate
from cutgen.workshop.nesting import fullest_sheet, nest
from cutgen.workshop.nesting.problem import Nest, Shape, Spot
from cutgen.workshop.nesting.rows import tidy_rows
from cutgen.workshop.sheets.pieces import Piece, Set
from cutgen.workshop.sheets.sheet import Placement, Sheet
from cutgen.workshop.shop import Shop

# In points. Preflight reads a file of this size in any profile, and so should a laser program.
_BULKIEST_FILE = 450_000


class _Item(NamedTuple):
    piece: Piece
    label: str


_Order = tuple[tuple[Cuts, int], ...]
"""Each shape, and how often it is wanted."""


def lay_out(sets: Sequence[Set], shop: Shop) -> list[Sheet]:
    """Sheets that come out the same are one object, so that their files are made once."""
    planner = _Planner(_items(sets), shop)
    if shop.profile.one_part_per_file:
        return planner.one_by_one()
    if not shop.options.sheet:
        tidy = cache(planner.tidy)
        return [tidy(batch) for batch in _batches(sets)]
    *offcuts, size = shop.options.sheet
    while offcuts[-1:] == [size]:
        offcuts.pop()
    # A single set has no sheet to save, and nesting might set its pieces together as solved.
    if len(sets) == 1 and (sheet := planner.tidy_on_sheet(*shop.options.sheet[0])):
        return [sheet]
    if shop.options.whole_sets:
        return _in_whole_sets(planner, sets, offcuts, size)
    sheets, left = [], _items(sets)
    for offcut in offcuts:
        if sheet := planner.fullest(left, offcut):
            sheets.append(sheet)
            left = _without(left, sheet)
    return sheets + (planner.nested(left, size) if left else [])


def _in_whole_sets(
    planner: "_Planner", sets: Sequence[Set], offcuts: Sequence[Point], size: Point
) -> list[Sheet]:
    sheets: list[Sheet] = []
    for place, each in enumerate(chain(offcuts, repeat(size))):
        if not sets:
            break
        count = planner.sets_on(sets, each)
        if count:
            sheets += planner.nested(_items(sets[:count]), each)
            sets = sets[count:]
        elif place >= len(offcuts):
            needed = len(planner.nested(_items(sets[:1]), each))
            raise OptionError(
                "whole-sets",
                f"one set takes {needed} sheets of {format_size(*each)}; use a larger sheet",
            )
    return sheets


def _without(items: Sequence[_Item], sheet: Sheet) -> tuple[_Item, ...]:
    placed = Counter(_Item(each.piece, each.label) for each in sheet.placements)
    return tuple((Counter(items) - placed).elements())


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
        self._turned, self._footprints = cache(self._turn), cache(self._turns)
        self._nest, self._filled = cache(self._nest_of), cache(self._sheet_of)
        for cuts, name in {item.piece.cuts: item.piece.name for item in items}.items():
            check_kerf(cuts, shop.kerf, name)

    def tidy(self, items: Sequence[_Item], widest: float = math.inf) -> Sheet:
        boxes = [self._turned(item.piece.cuts, 0).outline.bounds for item in items]
        shifts = tidy_rows(boxes, self._gap, widest)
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

    def nested(self, items: Sequence[_Item], size: Point) -> list[Sheet]:
        queues = _queues(items)
        for cuts, queue in queues.items():
            if not self._footprints(cuts, size):
                raise self._too_large(queue[0].piece, size)
        waiting = list(queues.values())
        return [self._sheet(spots, waiting, size) for spots in self._nest(_order(queues), size)]

    def fullest(self, items: Sequence[_Item], size: Point) -> Sheet | None:
        """One sheet with as much of the items as it takes, unless that is nothing."""
        queues = _queues(item for item in items if self._footprints(item.piece.cuts, size))
        if not queues:
            return None
        spots = fullest_sheet(self._shapes(_order(queues), size), *self._field(size))
        return self._sheet(spots, list(queues.values()), size)

    def sets_on(self, sets: Sequence[Set], size: Point) -> int:
        """How many of the first sets go on one sheet together."""
        most, spare = 0, math.prod(self._field(size))
        for each in sets:
            turns = [self._footprints(piece.cuts, size) for piece in each.pieces]
            if not all(turns) or (spare := spare - sum(_area(own) for own in turns)) < 0:
                break
            most += 1

        def overflows(count: int) -> bool:
            return len(self._nest(_order(_queues(_items(sets[:count]))), size)) > 1

        return bisect_left(range(1, most + 1), True, key=overflows)

    def _room(self, size: Point) -> Point:
        return size[0] - 2 * self._margin, size[1] - 2 * self._margin

    def _field(self, size: Point) -> Point:
        """Each footprint carries half a gap, which may reach into the margin."""
        width, height = self._room(size)
        return width + self._gap, height + self._gap

    def _shapes(self, order: _Order, size: Point) -> list[Shape]:
        return [Shape(self._footprints(cuts, size), quantity) for cuts, quantity in order]

    def _nest_of(self, order: _Order, size: Point) -> Nest:
        return nest(self._shapes(order, size), *self._field(size))

    def _sheet(self, spots: Sequence[Spot], queues: Sequence[deque[_Item]], size: Point) -> Sheet:
        half = self._gap / 2
        placements = [
            self._place(queues[shape].popleft(), degrees, (dx - half, dy - half), depth)
            for shape, degrees, dx, dy, depth in spots
        ]
        return self._filled(*size, tuple(placements))

    def _sheet_of(self, width: float, height: float, placements: tuple[Placement, ...]) -> Sheet:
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

    def _turns(self, cuts: Cuts, size: Point) -> dict[float, Polygon]:
        """The footprint at each turn that is allowed and fits the sheet."""

        def fitting(angles: Iterable[float]) -> list[float]:
            boxes = {each: self._turned(cuts, each).outline.bounds for each in angles}
            return [each for each, box in boxes.items() if _fits(box, self._room(size))]

        if self._shop.options.grain:
            angles = fitting((0, 180))
        else:
            angles = fitting((0, 90, 180, 270)) or _and_opposite(fitting(range(2, 180, 2)))
        return {each: _footprint(self._turned(cuts, each), self._gap) for each in angles}

    def _too_large(self, piece: Piece, size: Point) -> OptionError:
        room = self._room(size)
        boxes = {each: self._turned(each.cuts, 0).outline.bounds for each, _ in self._items}
        box, margins = boxes[piece], 2 * self._margin
        width = math.ceil(max(each.width for each in boxes.values()) + margins - 1e-9)
        height = math.ceil(max(each.height for each in boxes.values()) + margins - 1e-9)
        cause = (
            f"{piece.name} is {format_size(box.width, box.height)}, but a "
            f"{format_length(self._margin)} margin leaves "
            f"{format_size(max(0, room[0]), max(0, room[1]))} of the sheet; "
            f"--sheet {width}x{height} would work"
        )
        if _fits(box, (room[1], room[0])):
            cause += ", and this part would fit if it could be turned across the grain"
        return OptionError("sheet", cause)


def _queues(items: Iterable[_Item]) -> dict[Cuts, deque[_Item]]:
    queues: dict[Cuts, deque[_Item]] = {}
    for item in items:
        queues.setdefault(item.piece.cuts, deque()).append(item)
    return queues


def _order(queues: dict[Cuts, deque[_Item]]) -> _Order:
    return tuple((cuts, len(queue)) for cuts, queue in queues.items())


def _area(turns: dict[float, Polygon]) -> float:
    return next(iter(turns.values())).area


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
