"""The cover's picture: coloured pieces that pile up from below."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from random import Random

from shapely import box, union_all

from cutgen.drawing.geometry import to_paths
from cutgen.drawing.plane import Box, Move
from cutgen.drawing.roles import Ink, Role
from cutgen.drawing.shapes import Drawing, Path, line

_Square = tuple[int, int]

_PIECES = tuple(
    Role("mosaic piece", Ink(fill=colour), Ink("#8c8c8c", grey, 0.3))
    for colour, grey in (
        ("#a8432a", "#d9d9d9"),
        ("#e5a73b", "#ffffff"),
        ("#2f6f73", "#ececec"),
        ("#27395b", "#ffffff"),
        ("#e08a63", "#f5f5f5"),
        ("#9dbfae", "#ffffff"),
        ("#f0dfba", "#ffffff"),
    )
)
_SEAM = Role("mosaic seam", Ink("#ffffff", width=0.2), Ink("#c4c4c4", width=0.2))
_AROUND = list(product((-1, 0, 1), repeat=2))
_JOINT = 0.055
_ROUNDING = 0.13


def mosaic(area: Box, columns: int, seed: str, steep: bool = False) -> Drawing:
    """It fills the area's width, and rises towards the right: a little, or from low down."""
    side = area.width / columns
    rows, random = int(area.height / side), Random(seed)
    painted: dict[_Square, Role] = {}
    uses: Counter[Role] = Counter()
    shapes: list[Path] = []
    rise = rows * 0.85 if steep else min(3.0, rows / 3)
    for piece in _pieces(columns, rows, rise / columns, random):
        near = {painted.get((x + dx, y + dy)) for x, y in piece for dx, dy in _AROUND}
        choices = random.sample(_PIECES, len(_PIECES))
        role = min(choices, key=lambda each: (each in near, uses[each] // 2))
        uses[role] += 1
        painted |= dict.fromkeys(piece, role)
        shapes += _drawn(piece, role)
    move = Move(area.left, area.bottom, scale=side)
    return Drawing.of(replace(shape, points=move.points(shape.points)) for shape in shapes)


def _pieces(columns: int, rows: int, slope: float, random: Random) -> Iterator[list[_Square]]:
    squares = ((x, y) for y, x in product(range(rows), range(columns)))
    free = dict.fromkeys((x, y) for x, y in squares if y < rows - slope * (columns - 3 - x))
    while free:
        piece = [next(iter(free))]
        del free[piece[0]]
        for _ in range(random.choice((3, 3, 4))):
            if ways := [other for square in piece for other in _beside(square) if other in free]:
                piece.append(random.choice(ways))
                del free[piece[-1]]
        yield piece


def _beside(square: _Square) -> list[_Square]:
    x, y = square
    return [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)]


def _drawn(piece: list[_Square], role: Role) -> Iterator[Path]:
    whole = union_all([box(x, y, x + 1, y + 1) for x, y in piece])
    core = whole.buffer(-_JOINT - _ROUNDING, join_style="mitre")
    yield from to_paths(core.buffer(_ROUNDING, quad_segs=6).normalize(), role)
    for x, y in piece:
        if (x + 1, y) in piece:
            yield line((x + 1, y + _JOINT), (x + 1, y + 1 - _JOINT), _SEAM)
        if (x, y + 1) in piece:
            yield line((x + _JOINT, y + 1), (x + 1 - _JOINT, y + 1), _SEAM)
