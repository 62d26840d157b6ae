"""Every solution of every date, in one sweep.

The open month and the open day are two more pieces, of one cell each. An exact cover is then one
solution of one date.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy

from cutgen.base.deadline import Deadline
from cutgen.base.errors import ProofError
from cutgen.designs.calendar.puzzle.board import DATES, NO_DATE, Date, DateBoard
from cutgen.designs.calendar.puzzle.pieces import Cell, Piece, poses
from cutgen.dissection.tiling.sweep import Option, Sweep

Solution = tuple[frozenset[Cell], ...]
"""The cells that each piece covers."""


@dataclass(frozen=True)
class Calendar:
    board: DateBoard
    pieces: tuple[Piece, ...]
    counts: dict[Date, int]
    """In the order of the year."""
    solutions: dict[Date, Solution]
    """One for each date that has any, and likewise for NO_DATE."""

    @property
    def by_difficulty(self) -> list[Date]:
        """The date with the fewest solutions first."""
        return sorted(self.counts, key=self.counts.__getitem__)


class Census:
    """The total is known at once. Sharing it out among the dates costs more, the larger it is."""

    def __init__(self, board: DateBoard, pieces: Sequence[Piece], deadline: Deadline) -> None:
        self._board, self._pieces = board, tuple(pieces)
        # A short frontier has fewer positions.
        across = board.width > board.height
        self._cells = sorted(board.cells, key=lambda cell: cell[::-1] if across else cell)
        index = {cell: at for at, cell in enumerate(self._cells)}
        places = [_places(piece, board) for piece in pieces]
        places += [[[cell] for cell in cells] for cells in (board.months, board.days)]
        options = [
            Option(frozenset(index[cell] for cell in cells), (kind,))
            for kind, each in enumerate(places)
            for cells in each
        ]
        self._sweep = Sweep(len(index), [1] * len(places), options, deadline)

    @property
    def mean(self) -> float:
        """The solutions for a pair of a month and a day."""
        return self._sweep.count / (len(self._board.months) * len(self._board.days))

    def calendar(self) -> Calendar:
        options, covers = self._sweep.table()
        board, size = self._board, len(self._cells)
        kinds = numpy.array([*(each.kinds[0] for each in options), -1], numpy.int8)[covers]
        months, days = ((kinds == len(self._pieces) + each).argmax(axis=1) for each in (0, 1))
        found = numpy.unique(months * size + days, return_index=True, return_counts=True)
        tally = {
            (self._cells[pair // size], self._cells[pair % size]): (first, count)
            for pair, first, count in zip(*(each.tolist() for each in found), strict=True)
        }
        counts, solutions = dict.fromkeys(DATES, 0), {}
        for date in (*DATES, NO_DATE):
            if board.showing(date) in tally:
                first, counts[date] = tally[board.showing(date)]
                laid = {options[at].kinds[0]: options[at] for at in covers[first] if at >= 0}
                solutions[date] = tuple(
                    frozenset(self._cells[at] for at in laid[kind].cells)
                    for kind in range(len(self._pieces))
                )
        counts.pop(NO_DATE, None)
        return Calendar(board, self._pieces, counts, solutions)


def confirm(calendar: Calendar) -> None:
    """Lay every solution that will be printed, without the sweep."""
    board = calendar.board
    places = [set(map(frozenset, _places(piece, board))) for piece in calendar.pieces]
    for date in DATES:
        laid = calendar.solutions.get(date, ())
        covered = sorted([*board.showing(date), *(cell for cells in laid for cell in cells)])
        if covered != board.cells or not all(map(set.__contains__, places, laid)):
            raise ProofError(f"the solution for day {date.day} of month {date.month} is wrong")


def _places(piece: Piece, board: DateBoard) -> list[list[Cell]]:
    cells = set(board.cells)
    moved = (
        [(row + r - pose[0][0], column + c - pose[0][1]) for r, c in pose]
        for pose in poses(piece)
        for row, column in board.cells
    )
    return [each for each in moved if cells.issuperset(each)]
