"""Every way to fill a square with given pieces, found from their outlines alone.

In a filled square, each corner of the space that is still free holds the corner of some piece,
with an edge flush against it. So the search takes one such corner, tries every corner of every
piece in it, either face up, and goes on with the space that is left.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from cutgen.designs.city_square.arrangements import EXACT, Arrangement, distinct, symmetric_images
from cutgen.designs.city_square.corner_fits import Fit, Poses, free_corners
from cutgen.designs.city_square.outlines import Outline, rounded
from cutgen.drawing.plane import Point

# Two pieces that are each out by the tolerance overlap by twice as much. The search pushes a
# piece right into its corner, where a hand would share the misfit out, so it doubles that again.
_SLACK_PER_TOLERANCE = 4.01
_CORNERS_COMPARED = 4


def assemblies(
    pieces: Sequence[Outline], side: float, tolerance: float = EXACT, most: int | None = None
) -> list[Arrangement]:
    """The different ways to fill the square if every cut may be out by `tolerance`.

    Turning or flipping the whole square, or swapping equal pieces, makes no new way.
    """
    shapes = [Polygon(piece) for piece in pieces]
    spare_area = abs(sum(shape.area for shape in shapes) - side * side)
    if spare_area > tolerance * sum(shape.length for shape in shapes):
        return []
    slack = tolerance * _SLACK_PER_TOLERANCE
    return distinct(_Search(pieces, slack).fillings(side), side, slack, most)


class _Search:
    def __init__(self, pieces: Sequence[Outline], slack: float) -> None:
        self.slack = slack
        self.poses = Poses(pieces, slack)
        self.exhausted: set[frozenset[Point]] = set()

    def fillings(self, side: float) -> Iterator[Arrangement]:
        square, stock = shapely.box(0, 0, side, side), self.poses.stock
        for kind, placed in self._choices(square, stock):
            yield from self._fill(square, stock, kind, placed)
            # Whatever has this piece so in any corner is an image of something just found.
            self.exhausted |= {_place(image) for (image,) in symmetric_images((placed,), side)}

    def _fill(
        self, free: BaseGeometry, stock: Counter[int], kind: int, placed: Outline
    ) -> Iterator[Arrangement]:
        """Every way to finish once this piece is laid."""
        rest = stock - Counter([kind])
        if not rest:
            yield (placed,)
            return
        free = free.difference(Polygon(placed))
        for choice in self._choices(free, rest):
            for others in self._fill(free, rest, *choice):
                yield (placed, *others)

    def _choices(self, free: BaseGeometry, stock: Counter[int]) -> Iterator[tuple[int, Outline]]:
        """What fits into one corner. Any would do; that with the fewest choices is quickest."""
        shapely.prepare(free)
        options: list[list[Fit]] = []
        for corner in free_corners(free, self.slack)[:_CORNERS_COMPARED]:
            options.append(self.poses.fits(corner, free, stock))
            if len(options[-1]) <= 1:
                break
        for fit in min(options, key=len, default=[]):
            placed = fit.best(free)
            if _place(placed) not in self.exhausted:
                yield fit.kind, placed


def _place(piece: Outline) -> frozenset[Point]:
    return frozenset(rounded(piece))
