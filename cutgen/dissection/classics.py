"""Sets of pieces that are ancient or over a century old, each drawn in the figure that it makes."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import shapely

from cutgen.dissection.plane.figure import Figure
from cutgen.drawing.plane import Move, Point


@dataclass(frozen=True)
class Classic:
    title: str
    pieces: tuple[Figure, ...]
    """As they lie in `home`."""
    home: Figure

    def with_area(self, area: float) -> "Classic":
        scale = Move(scale=math.sqrt(area / self.home.area))
        pieces = tuple(piece.transformed(scale) for piece in self.pieces)
        return Classic(self.title, pieces, self.home.transformed(scale))


def _classic(title: str, home: Figure, *pieces: Sequence[Point]) -> Classic:
    return Classic(title, tuple(map(Figure.of, pieces)), home)


def _tangram() -> Classic:
    return _classic(
        "Tangram",
        Figure.rectangle(4, 4),
        [(0, 4), (2, 2), (4, 4)],
        [(0, 0), (2, 2), (0, 4)],
        [(2, 0), (4, 0), (4, 2)],
        [(3, 3), (4, 2), (4, 4)],
        [(1, 1), (3, 1), (2, 2)],
        [(2, 2), (3, 1), (4, 2), (3, 3)],
        [(0, 0), (2, 0), (3, 1), (1, 1)],
    ).with_area(100**2)


def _t_puzzle() -> Classic:
    """A band as wide as the letter's strokes crosses it aslant, through one inner corner."""
    slant = 2 - math.sqrt(2)
    return _classic(
        "T puzzle",
        Figure.of([(1, 0), (2, 0), (2, 3), (3, 3), (3, 4), (0, 4), (0, 3), (1, 3)]),
        [(1, 2), (3, 4), (1 + slant, 4), (slant, 3), (1, 3)],
        [(1, 0), (2, 0), (2, 3), (1, 2)],
        [(0, 3), (slant, 3), (1 + slant, 4), (0, 4)],
        [(2, 3), (3, 3), (3, 4)],
    ).with_area(6 * 25**2)


def _stomachion() -> Classic:
    return _classic(
        "Stomachion",
        Figure.rectangle(12, 12),
        [(0, 0), (2, 10), (0, 12)],
        [(0, 0), (4, 8), (2, 10)],
        [(0, 12), (4, 8), (6, 12)],
        [(4, 8), (6, 6), (6, 12)],
        [(0, 0), (3, 0), (2, 4)],
        [(3, 0), (3, 6), (2, 4)],
        [(3, 0), (6, 0), (6, 6), (4, 8), (3, 6)],
        [(6, 0), (8, 4), (6, 6)],
        [(6, 0), (12, 0), (8, 4)],
        [(8, 4), (12, 0), (9, 6)],
        [(6, 6), (8, 4), (9, 6), (6, 12)],
        [(9, 6), (12, 0), (12, 6)],
        [(9, 6), (12, 6), (12, 8)],
        [(9, 6), (12, 8), (12, 12), (6, 12)],
    ).with_area(120**2)


def _sei_shonagon() -> Classic:
    return _classic(
        "Sei Shonagon's wisdom plates",
        Figure.rectangle(4, 4),
        [(1, 3), (4, 0), (4, 2), (3, 3)],
        [(1, 1), (2, 0), (4, 0), (2, 2)],
        [(1, 3), (3, 3), (4, 4), (2, 4)],
        [(0, 2), (1, 1), (2, 2), (1, 3)],
        [(0, 0), (2, 0), (0, 2)],
        [(0, 2), (2, 4), (0, 4)],
        [(3, 3), (4, 2), (4, 4)],
    ).with_area(100**2)


def _pentominoes() -> Classic:
    rows = ["VVVFWWPPPI", "VZFFFWWPPI", "VZZZFNWYLI", "UUXZTNYYLI", "UXXXTNNYLI", "UUXTTTNYLL"]
    pieces = []
    for letter in sorted(set("".join(rows))):
        cells = [(x, -y) for y, row in enumerate(rows) for x, at in enumerate(row) if at == letter]
        squares = [shapely.box(x, y + 5, x + 1, y + 6) for x, y in cells]
        pieces.append(Figure.from_shapely(shapely.union_all(squares)))
    return Classic("Pentominoes", tuple(pieces), Figure.rectangle(10, 6)).with_area(60 * 15**2)


CLASSICS: dict[str, Callable[[], Classic]] = {
    "tangram": _tangram,
    "t-puzzle": _t_puzzle,
    "stomachion": _stomachion,
    "sei-shonagon": _sei_shonagon,
    "pentominoes": _pentominoes,
}
