"""Polyominoes, and the sets of them that a calendar may have."""

from collections.abc import Collection, Iterable
from functools import cache
from itertools import combinations

Cell = tuple[int, int]
"""Row and column, from the top left."""
Piece = tuple[Cell, ...]
"""Sorted, and pushed against the top and the left."""

_MOST_IN_COMMON = 5


def neighbours(cell: Cell) -> tuple[Cell, ...]:
    row, column = cell
    return (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)


def perimeter(cells: Collection[Cell]) -> int:
    return sum(each not in cells for cell in cells for each in neighbours(cell))


def drawn(rows: str) -> Piece:
    """From rows such as `##. .##`, in its usual pose."""
    marks = ((r, c, mark) for r, row in enumerate(rows.split()) for c, mark in enumerate(row))
    return poses(_pushed((r, c) for r, c, mark in marks if mark == "#"))[0]


@cache
def poses(piece: Piece) -> list[Piece]:
    """Every way to turn and flip it. The first is the usual one, which lies flat."""
    found = set()
    for _ in range(4):
        piece = _pushed((column, -row) for row, column in piece)
        found |= {piece, _pushed((row, -column) for row, column in piece)}
    return sorted(found, key=lambda pose: (pose[-1][0], pose))


def _pushed(cells: Iterable[Cell]) -> Piece:
    listed = sorted(cells)
    top, left = listed[0][0], min(column for _, column in listed)
    return tuple((row - top, column - left) for row, column in listed)


@cache
def polyominoes(size: int) -> list[Piece]:
    if size == 1:
        return [((0, 0),)]
    grown = {
        poses(_pushed([*piece, cell]))[0]
        for piece in polyominoes(size - 1)
        for each in piece
        for cell in neighbours(each)
        if cell not in piece
    }
    return sorted(grown)


@cache
def stock(size: int) -> list[Piece]:
    """Long or sprawling pieces fit in too few places to serve every date."""
    return [
        piece
        for piece in polyominoes(size)
        if (length := max(column for _, column in piece) + 1) <= 4
        and length * (piece[-1][0] + 1) <= 9
    ]


@cache
def mixes(area: int) -> list[tuple[int, ...]]:
    """The sizes of eight or nine pieces with that area, of which at least half have five cells."""
    odd = {tuple(each) for count in range(5) for each in combinations((4, 4, 4, 4, 6, 6, 6), count)}
    sets = (tuple(sorted(each + (5,) * (count - len(each)))) for each in odd for count in (8, 9))
    return sorted(each for each in sets if sum(each) == area)


_REGISTERED = frozenset(
    map(
        drawn,
        (
            *("#### #...", "###. ..##", "### ##.", "### #.#"),
            *("### #.. #..", "#### .#..", "##. .#. .##", "### ###"),
        ),
    )
)
"""The set of a well-known calendar that is reported to be a registered design."""


def is_our_own(pieces: Iterable[Piece]) -> bool:
    return len(_REGISTERED.intersection(pieces)) <= _MOST_IN_COMMON
