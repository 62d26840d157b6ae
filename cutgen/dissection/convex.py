"""Every convex figure of so many half-squares: a rectangle with its corners cut off aslant."""

from collections.abc import Iterator
from itertools import product

from cutgen.dissection.plane.figure import Figure
from cutgen.dissection.plane.symmetry import congruences


def convex_figures(halves: int, leg: float = 1.0) -> list[Figure]:
    """One of each shape. Sixteen halves, as in the tangram, give twenty."""
    found: list[Figure] = []
    for figure in _cut_rectangles(halves, leg):
        if not any(congruences(figure, other, figure.precision) for other in found):
            found.append(figure)
    return found


def _cut_rectangles(halves: int, leg: float) -> Iterator[Figure]:
    for width in range(1, halves + 1):
        for height in range(1, min(width, halves // 2 + 1) + 1):
            for a, b, c in product(range(height + 1), repeat=3):
                rest = 2 * width * height - halves - a * a - b * b - c * c
                d = round(max(rest, 0) ** 0.5)
                if d * d == rest and max(a + b, c + d) <= width and max(b + c, d + a) <= height:
                    corners = [(0, a), (a, 0), (width - b, 0), (width, b)]
                    corners += [(width, height - c), (width - c, height), (d, height)]
                    corners.append((0, height - d))
                    yield Figure.of([(x * leg, y * leg) for x, y in corners])
