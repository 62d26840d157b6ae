"""A figure, solved and counted. The limit is one of steps, so every run prints the same count."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from cutgen.base.deadline import Deadline
from cutgen.base.errors import LimitError
from cutgen.dissection.assembler import FEW_PIECES
from cutgen.dissection.fitting.geometric import Search
from cutgen.dissection.plane.edges import Motion
from cutgen.dissection.plane.figure import Figure
from cutgen.dissection.stock import Kind, Placing, piece_by_piece, sort_into_kinds
from cutgen.dissection.tiling.covers import Covers
from cutgen.dissection.tiling.lattice import find_lattice, straightened
from cutgen.dissection.tiling.sweep import TooWideError

Layout = tuple[Motion, ...]
"""For each piece, what takes it to its place in a figure."""


@dataclass(frozen=True)
class Solved:
    layout: Layout
    count: int
    complete: bool
    """Whether all solutions were counted. If not, there are at least `count`."""
    steps: int = 1
    """The positions that the search saw. A count on a lattice sees none."""

    @property
    def difficulty(self) -> float:
        """How many positions a search may expect to see before its first solution."""
        return self.steps / (self.count + 1)


@dataclass(frozen=True)
class Solver:
    pieces: tuple[Figure, ...]
    one_sided: bool
    most_steps: int
    """Once a figure has a solution, counting stops after so many positions."""
    seconds: float

    def solve(self, figure: Figure) -> Solved | None:
        """None if it has no solution; a LimitError if the time runs out before the first."""
        return _solve(self, figure, may_give_up=False)

    def attempt(self, figure: Figure) -> Solved | None:
        """For a figure that nobody asked for, and that may be passed over."""
        with suppress(LimitError):
            return _solve(self, figure, may_give_up=True)
        return None

    def confirm(self, figure: Figure, known: Layout) -> Solved:
        """For a figure that was made by laying the pieces, and so needs no long search."""
        return self.attempt(figure) or Solved(known, 1, False, self.most_steps)


class _EnoughError(Exception):
    pass


class _Steps(Deadline):
    """A search consults its deadline once in every position."""

    def __init__(self, seconds: float, most: int, may_stop: bool) -> None:
        super().__init__(seconds)
        self.taken, self.most, self.may_stop = 0, most, may_stop

    def check(self) -> None:
        self.taken += 1
        if not self.may_stop:
            super().check()
        elif self.taken > self.most or self.remaining < 0:
            raise _EnoughError


def _solve(solver: Solver, figure: Figure, may_give_up: bool) -> Solved | None:
    pieces, figure = straightened(solver.pieces, figure) or (list(solver.pieces), figure)
    kinds = sort_into_kinds(pieces, solver.one_sided, figure.precision)
    if len(pieces) > FEW_PIECES:
        with suppress(TooWideError):
            if lattice := find_lattice([kind.figure for kind in kinds], figure):
                covers = Covers(kinds, figure, lattice, Deadline(solver.seconds))
                complete = lattice.pattern.holds_every_placing
                if covers.count:
                    return Solved(_layout(kinds, next(covers.assemblies())), covers.count, complete)
                if complete:
                    return None
    steps = _Steps(solver.seconds, solver.most_steps, may_stop=may_give_up)
    search, first, count, complete = Search(kinds, figure, steps), None, 0, False
    with suppress(_EnoughError):
        for placings in search.assemblies():
            first, count = first or _layout(kinds, placings), count + 1
            steps.may_stop = True
        complete = search.is_complete
    return Solved(first, count, complete, steps.taken) if first else None


def _layout(kinds: Sequence[Kind], placings: Sequence[Placing]) -> Layout:
    return tuple(piece_by_piece(kinds, placings))
