"""Parts in rows of their bounding boxes."""

import math
from collections.abc import Sequence

from cutgen.drawing.plane import Box, Point
from cutgen.workshop.nesting.problem import Nest, Shape, Spot

_LANDSCAPE = 1.4
_STRETCHES = 1.0, 1.1, 0.9, 1.2, 1.3, 1.45


def tidy_rows(boxes: Sequence[Box], gap: float, widest: float = math.inf) -> list[Point]:
    """The shifts of the most compact rows that keep the order, and a first street in one row."""
    area = sum((box.width + gap) * (box.height + gap) for box in boxes)
    street = [boxes[0]]
    for box in boxes[1:8]:
        if not _alike(street[0], box):
            break
        street.append(box)
    upright = sum(box.width for box in street) <= 2 * sum(box.height for box in street)
    row = sum(box.width + gap for box in street) - gap if upright else 0
    usual, least = math.sqrt(_LANDSCAPE * area), max(row, *(box.width for box in boxes))
    widths = dict.fromkeys(min(widest, max(least, usual * each)) for each in _STRETCHES)

    def cost(shifts: list[Point]) -> float:
        """Not the area, which favours a long strip that fits no machine."""
        placed = zip(boxes, shifts, strict=True)
        used = Box.around((box.right + dx, box.top + dy) for box, (dx, dy) in placed)
        return used.right + _LANDSCAPE * used.top

    tries = (in_rows(boxes, width, gap, step) for width in widths for step in (math.inf, 2))
    return min(tries, key=cost)


def in_rows(boxes: Sequence[Box], width: float, gap: float, step: float = math.inf) -> list[Point]:
    """The shift for each box. Rows read from the top, and the last one stands on the origin.

    A box that is over `step` times as high as the one before it starts a new row.
    """
    rows: list[list[Box]] = []
    left = math.inf
    for box in boxes:
        if left + box.width > width + 1e-6 or box.height > step * rows[-1][-1].height:
            rows.append([])
            left = 0.0
        rows[-1].append(box)
        left += box.width + gap
    heights = [max(box.height for box in row) + gap for row in rows]
    shifts, floor = [], sum(heights)
    for row, height in zip(rows, heights, strict=True):
        left, floor = 0.0, floor - height
        for box in row:
            shifts.append((left - box.left, floor - box.bottom))
            left += box.width + gap
    return shifts


def nest_in_rows(shapes: Sequence[Shape], width: float, height: float) -> Nest:
    """The plain method: each shape laid flat, the tallest first, a row at a time."""
    flat = []
    for index, shape in enumerate(shapes):
        boxes = {degrees: Box(*turned.bounds) for degrees, turned in shape.turns.items()}
        degrees, box = min(boxes.items(), key=lambda each: round(each[1].height, 6))
        flat += [(index, degrees, box)] * shape.quantity
    sheets: Nest = []
    left, floor, top = math.inf, 0.0, math.inf
    for index, degrees, box in sorted(flat, key=lambda each: -round(each[2].height, 6)):
        if left + box.width > width + 1e-6:
            if top + box.height > height + 1e-6:
                sheets.append([])
                top = 0.0
            left, floor, top = 0.0, top, top + box.height
        sheets[-1].append(Spot(index, degrees, left - box.left, floor - box.bottom))
        left += box.width
    return sheets


def _alike(one: Box, other: Box) -> bool:
    return 0.3 < other.width * other.height / (one.width * one.height) < 2.5
