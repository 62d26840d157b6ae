"""A calendar as its owner sees it, and a plain search. Nothing here uses the design's own code."""

from functools import cache

import shapely

from cutgen.drawing.shapes import Text

MONTHS = ["JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC"]


def cells_in(polygon, side, left, top):
    spots = ((row, column) for row in range(12) for column in range(12))
    return frozenset(
        (row, column)
        for row, column in spots
        if shapely.contains_xy(polygon, left + (column + 0.5) * side, top - (row + 0.5) * side)
    )


def forms(cells):
    found = set()
    for down, across in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
        for turned in (
            [(r * down, c * across) for r, c in cells],
            [(c * down, r * across) for r, c in cells],
        ):
            top, left = min(turned)
            found.add(tuple(sorted((r - top, c - left) for r, c in turned)))
    return found


def kind(cells):
    return min(forms(cells))


def drawn(rows):
    return {(r, c) for r, row in enumerate(rows.split()) for c, x in enumerate(row) if x == "#"}


class Owned:
    """Read from the parts: the frame's opening, the words on the base, and the pieces."""

    def __init__(self, kit):
        *pieces, frame, base = kit.parts
        words = {each.text: each.at for each in base.decoration if isinstance(each, Text)}
        side = words["2"][0] - words["1"][0]
        opening = shapely.Polygon(frame.holes[0].flattened())
        left, _, _, top = opening.bounds
        self.board = cells_in(opening, side, left, top)
        self.cell_of = {
            word: (int((top - y) // side), int((x - left) // side))
            for word, (x, y) in words.items()
        }
        self.pieces = [
            cells_in(
                shapely.Polygon(each.outline.flattened()), side, each.bounds.left, each.bounds.top
            )
            for each in pieces
        ]

    def to_cover(self, month, day):
        return self.board - {self.cell_of[MONTHS[month - 1]], self.cell_of[str(day)]}


def count(cells, pieces):
    """Fill the first free cell in every way."""
    bit = {cell: 1 << at for at, cell in enumerate(sorted(cells))}
    starting = {each: [] for each in bit.values()}
    for number, piece in enumerate(pieces):
        for form in forms(piece):
            for row, column in cells:
                laid = [(row + r, column + c) for r, c in form]
                if all(each in bit for each in laid):
                    starting[bit[row, column]].append((1 << number, sum(map(bit.get, laid))))

    @cache
    def ways(free, used):
        if not free:
            return 1
        options = starting[free & -free]
        return sum(
            ways(free ^ on, used | n) for n, on in options if not used & n and on & free == on
        )

    return ways(sum(bit.values()), 0)
