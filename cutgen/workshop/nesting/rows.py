"""Parts in rows of their bounding boxes."""

import math
from collections.abc import Sequence

from cutgen.drawing.plane import ORIGIN, Box, Point
from cutgen.workshop.nesting.problem import Nest, Shape, Spot

_LANDSCAPE = 1.4
_STRETCHES = 1.0, 1.1, 0.9, 1.2, 1.3, 1.45


def tidy_width(boxes: Sequence[Box], gap: float) -> float:
    """A width that keeps the layout compact, and a first street of houses in one row."""
    area = sum((box.width + gap) * (box.height + gap) for box in boxes)
    street = [boxes[0]]
    for box in boxes[1:8]:
        if not _alike(street[0], box):
            break
        street.append(box)
    upright = sum(box.width for box in street) <= 2 * sum(box.height for box in street)
    row = sum(box.width + gap for box in street) - gap if upright else 0
    least = max(row, *(box.width for box in boxes))

    def cost(width: float) -> float:
        """Not the area, which favours a long strip that fits no machine."""
        shifts = zip(boxes, in_rows(boxes, width, gap), strict=True)
        used = Box.around([ORIGIN, *((box.right + dx, box.top + dy) for box, (dx, dy) in shifts)])
        return used.width + _LANDSCAPE * used.height

    usual = math.sqrt(_LANDSCAPE * area)
    return min((max(least, usual * each) for each in _STRETCHES), key=cost)


def in_rows(boxes: Sequence[Box], width: float, gap: float) -> list[Point]:
    """The shift for each box. Rows read from the top, and the last one stands on the origin."""
    rows: list[list[Box]] = []
    left = math.inf
    for box in boxes:
        if left + box.width > width + 1e-6:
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
