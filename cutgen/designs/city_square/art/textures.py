"""Tiles, bricks, boards and beams, as lines that cover a box."""

from collections.abc import Callable, Iterator

from shapely import MultiLineString

from cutgen.designs.city_square.dice import Dice
from cutgen.drawing.plane import Box, Point

Texture = Callable[[Box], MultiLineString]

# A quarter of a fish-scale tile, as shares of its width and depth.
_SCALE = (0.0, 0.0), (0.04, 0.4), (0.15, 0.72), (0.31, 0.93), (0.5, 1.0)


def courses(box: Box, height: float = 3.2, length: float = 5.0) -> MultiLineString:
    """Rows with staggered joints."""
    lines = []
    for row, y in enumerate(_steps(box.bottom, box.top, height)):
        lines.append([(box.left, y), (box.right, y)])
        first = box.left + length * (0.25 if row % 2 else 0.75)
        lines += [[(x, y), (x, y + height)] for x in _steps(first, box.right, length)]
    return MultiLineString(lines)


def fish_scales(box: Box) -> MultiLineString:
    curve = [*_SCALE, *((1 - x, y) for x, y in reversed(_SCALE[1:-1]))]
    return _rows_of(box, curve, width=4.6, depth=2.3, spacing=3.0)


def shingles(box: Box) -> MultiLineString:
    return _rows_of(box, [(0, 0), (0.5, 1)], width=4.4, depth=1.6, spacing=3.2, stagger=False)


def slates(box: Box) -> MultiLineString:
    return boards(box, 2.7)


def boards(box: Box, spacing: float = 3.0) -> MultiLineString:
    levels = _steps(box.bottom + spacing, box.top + spacing, spacing)
    return MultiLineString([[(box.left, y), (box.right, y)] for y in levels])


def planks(box: Box) -> MultiLineString:
    places = _steps(box.left + 1.5, box.right + 3, 3)
    return MultiLineString([[(x, box.bottom), (x, box.top)] for x in places])


def bricks(box: Box) -> MultiLineString:
    return courses(box, 2.6, 4.0)


def brick_patches(box: Box, dice: Dice) -> Iterator[MultiLineString]:
    """Three bricks here and there, which stand for a whole wall of them."""
    for y in _steps(box.bottom + 3, box.top, 5):
        for _ in range(2):
            x = box.left + dice.roll(0, int(box.width))
            rows = [[(x, y + up), (x + 6, y + up)] for up in (0, 1.6)]
            joints = [[(x + along, y), (x + along, y + 1.6)] for along in (0, 3, 6)]
            above = [(x + 1.5, y + 1.6), (x + 1.5, y + 3.2), (x + 4.5, y + 3.2), (x + 4.5, y + 1.6)]
            yield MultiLineString([*rows, *joints, above])


TILES: tuple[Texture, ...] = courses, fish_scales, fish_scales, shingles, slates


def _rows_of(
    box: Box, curve: list[Point], width: float, depth: float, spacing: float, stagger: bool = True
) -> MultiLineString:
    rows = []
    for row, y in enumerate(_steps(box.bottom + depth + 0.9, box.top + spacing + depth, spacing)):
        first = box.left - width * (0.5 if stagger and row % 2 else 1)
        starts = _steps(first, box.right + width, width)
        rows.append(
            [(x + along * width, y - down * depth) for x in starts for along, down in curve]
        )
    return MultiLineString(rows)


def _steps(start: float, stop: float, step: float) -> list[float]:
    return [start + step * count for count in range(int((stop - start) / step + 0.999))]
