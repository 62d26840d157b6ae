"""Last touches to letters, for a printer who measures their size and their ink."""

import math
from dataclasses import replace

from cutgen.drawing.plane import Box, Move
from cutgen.drawing.shapes import Drawing, Text
from cutgen.drawing.typeface import CAP_HEIGHT


def smallest_type(drawing: Drawing) -> float:
    return min((each.size for each in drawing if isinstance(each, Text)), default=math.inf)


def enlarged(text: Text, size: float) -> Text:
    """To at least this size, about the middle of its figures."""
    if text.size >= size:
        return text
    at = Move(*text.at, text.degrees).point((0, (text.size - size) * CAP_HEIGHT / 2))
    return replace(text, at=at, size=size)


def legible(drawing: Drawing, least: float) -> Drawing:
    """For the labels in pictures, which shrink with them."""
    return Drawing.of(enlarged(each, least) if isinstance(each, Text) else each for each in drawing)


def within_margins(drawing: Drawing, area: Box) -> Drawing:
    """Lines are set by their letters' widths, which the tail of a J or a tall accent overhangs."""
    return Drawing.of(_nudged(each, area) if isinstance(each, Text) else each for each in drawing)


def _nudged(text: Text, area: Box) -> Text:
    x, y = text.start
    near_edge = not _holds(area.grown(-text.size), text.bounds)
    # Text that runs off the edge of a tile does so on purpose.
    if text.degrees or not near_edge or not _holds(area.grown(text.size / 10), text.bounds):
        return text
    left, bottom, right, top = text.face.ink(text.text, text.size)
    scale = min(1.0, area.width / (right - left)) if right > left else 1.0
    to_x = min(max(x, area.left - left * scale), area.right - right * scale)
    to_y = min(max(y, area.bottom - bottom * scale), area.top - top * scale)
    if (to_x, to_y, scale) == (x, y, 1):
        return text
    return text.transformed(Move(to_x - x * scale, to_y - y * scale, scale=scale))


def _holds(outer: Box, inner: Box) -> bool:
    across = outer.left <= inner.left and inner.right <= outer.right
    return across and outer.bottom <= inner.bottom and inner.top <= outer.top
