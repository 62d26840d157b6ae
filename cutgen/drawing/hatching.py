"""Slanting lines that stand for a dark area, where only thin lines can be engraved."""

from collections.abc import Iterator
from math import ceil

from shapely.geometry.base import BaseGeometry

from cutgen.drawing.geometry import to_line, to_paths
from cutgen.drawing.plane import Box
from cutgen.drawing.roles import ENGRAVE
from cutgen.drawing.shapes import Path, line

_STEP = 2.0
_SHORTEST = 0.3


def hatched(area: BaseGeometry) -> Iterator[Path]:
    box = Box(*area.bounds)
    (x, y), most = box.center, ceil(max(box.width, box.height) / _STEP)
    reach = most * _STEP
    for step in range(-most, most + 1):
        middle = x + step * _STEP
        slant = line((middle - reach, y - reach), (middle + reach, y + reach), ENGRAVE)
        stretches = to_paths(to_line(slant) & area, ENGRAVE)
        yield from (path for path in stretches if path.length > _SHORTEST)
