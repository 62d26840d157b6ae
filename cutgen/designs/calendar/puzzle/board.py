"""Boards: months above days, in an outline that is its own mirror image.

The well-known calendar that is reported to be a registered design has no such symmetry, so no turn
or flip of it can arise here.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import accumulate, pairwise
from typing import NamedTuple

from cutgen.designs.calendar.puzzle.pieces import Cell, neighbours, perimeter

MONTH_LENGTHS = (31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)
_MONTHS, _DAYS = 12, 31
_MOST_SPARE = 4
_LONGEST_RIM = 32
"""In sides of a cell. A more ragged board leaves the pieces too little choice."""
_ROWS_BY_WIDTH = {7: (7, 8), 8: (6, 7, 8), 9: (5, 6), 10: (5, 6)}
"""These are about square, and fit one page at the usual size."""
WIDEST = max(_ROWS_BY_WIDTH)


class Date(NamedTuple):
    month: int
    day: int


DATES = tuple(
    Date(month, day) for month, last in enumerate(MONTH_LENGTHS, 1) for day in range(1, last + 1)
)
NO_DATE = Date(2, 30)
"""It can be laid like any other, so pictures show it."""


@dataclass(frozen=True)
class DateBoard:
    months: tuple[Cell, ...]
    days: tuple[Cell, ...]
    spare: tuple[Cell, ...]
    """They complete the outline, and are covered on every date."""

    @cached_property
    def cells(self) -> list[Cell]:
        return sorted(self.months + self.days + self.spare)

    @property
    def height(self) -> int:
        return self.cells[-1][0] + 1

    @property
    def width(self) -> int:
        return max(column for _, column in self.cells) + 1

    def showing(self, date: Date) -> tuple[Cell, Cell]:
        return self.months[date.month - 1], self.days[date.day - 1]


@cache
def boards() -> list[DateBoard]:
    """Every outline that the rules allow. Whether any pieces suit it is for the search to say."""
    return [
        board
        for width, heights in _ROWS_BY_WIDTH.items()
        for height in heights
        for widths in _profiles(width, height)
        for rows in _dented(widths)
        if (board := _labelled(rows)) and _is_sound(board)
    ]


def _profiles(width: int, height: int) -> Iterator[tuple[int, ...]]:
    """The lengths of the rows: they swell to the full width and shrink again, in even steps."""
    found: list[tuple[int, ...]] = [(each,) for each in range(width, 2, -2)]
    for _ in range(height - 1):
        found = [
            (*widths, each)
            for widths in found
            for each in range(width, 2, -2)
            if abs(each - widths[-1]) <= 4 and (each <= widths[-1] or widths[-1] == max(widths))
        ]
    for widths in found:
        # Two short rows of one length make a stalk.
        if widths.count(width) > 1 and not any(a == b < 5 for a, b in pairwise(widths)):
            yield widths


def _dented(widths: Sequence[int]) -> Iterator[list[list[Cell]]]:
    """The centred rows: whole, and with a gap in the middle of the top, the bottom or both."""
    full = max(widths)
    rows = [
        [(row, (full - width) // 2 + step) for step in range(width)]
        for row, width in enumerate(widths)
    ]

    def forms(row: list[Cell]) -> list[list[Cell]]:
        return [row, *(row[:arm] + row[-arm:] for arm in (2, 3) if 0 < len(row) - 2 * arm <= 3)]

    for top in forms(rows[0]):
        for bottom in forms(rows[-1]):
            yield [top, *rows[1:-1], bottom]


def _labelled(rows: list[list[Cell]]) -> DateBoard | None:
    """The months take whole rows. Spare cells go into the top and the bottom row."""
    totals = list(accumulate(map(len, rows)))
    above = next(total for total in totals if total >= _MONTHS)
    top, bottom = rows[0], rows[-1]
    # A lone one among the days follows the 31st, as on a wall calendar.
    high = _spare_cells(top).get(above - _MONTHS)
    low = (_spare_cells(bottom) | {1: bottom[-1:]}).get(totals[-1] - above - _DAYS)
    if high is None or low is None or len(high + low) > _MOST_SPARE:
        return None
    named = tuple(cell for row in rows for cell in row if cell not in high + low)
    return DateBoard(named[:_MONTHS], named[_MONTHS:], (*high, *low))


def _spare_cells(row: list[Cell]) -> dict[int, list[Cell]]:
    """The symmetric ways to leave cells of a row unnamed, by their number."""
    ends, middle = [row[0], row[-1]], [row[len(row) // 2]] * (len(row) % 2)
    return {
        len(each): each for each in ([], middle, ends, ends + middle) if 2 * len(each) < len(row)
    }


def _is_sound(board: DateBoard) -> bool:
    """No date may shut a cell in."""
    for cell in board.cells:
        around = set(neighbours(cell)).intersection(board.cells)
        if len(around) == sum(not around.isdisjoint(each) for each in (board.months, board.days)):
            return False
    return perimeter(board.cells) <= _LONGEST_RIM
