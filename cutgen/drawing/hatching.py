"""A dark area: filled, or else hatched with slanting lines where only lines can be engraved."""

from collections.abc import Iterator
from math import ceil

from shapely.geometry.base import BaseGeometry

from cutgen.drawing.geometry import to_line, to_paths
from cutgen.drawing.marks import Burn, Level, mark
from cutgen.drawing.plane import Box
from cutgen.drawing.shapes import Path, line

HATCHING, SHADING = mark(Level.NONE, Burn.HATCH), mark(Level.NONE, Burn.SHADE)
_STEP = 2.0
_SHORTEST = 0.3


def darkened(area: BaseGeometry) -> list[Path]:
    return [*hatched(area), *to_paths(area.simplify(0.005).normalize(), SHADING)]


def hatched(area: BaseGeometry) -> Iterator[Path]:
    box = Box(*area.bounds)
    (x, y), most = box.center, ceil(max(box.width, box.height) / _STEP)
    reach = most * _STEP
    for step in range(-most, most + 1):
        middle = x + step * _STEP
        slant = line((middle - reach, y - reach), (middle + reach, y + reach), HATCHING)
        stretches = to_paths(to_line(slant) & area, HATCHING)
        yield from (path for path in stretches if path.length > _SHORTEST)
