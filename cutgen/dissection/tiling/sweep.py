"""Counting exact covers, cell by cell.

A position is one integer: which of the next few cells are covered, and how many pieces of each
kind are used. All positions at a cell are held in one array, in which equal ones are merged.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

import numpy
from numpy.typing import NDArray

from cutgen.base.deadline import Deadline
from cutgen.base.errors import LimitError
from cutgen.base.progress import report_progress

MOST_BYTES = 600_000_000
# Sorting and merging the positions at one cell takes several arrays of their size.
_WORKING_BYTES = 56

Array = NDArray[Any]


class TooWideError(LimitError):
    """The positions do not fit into memory."""


class Option(NamedTuple):
    """One or more pieces in place. A cover that holds it is counted `weight` times."""

    cells: frozenset[int]
    kinds: tuple[int, ...]
    weight: int = 1


class _Step(NamedTuple):
    option: Option
    adds: int
    clashes: int
    limits: list[tuple[int, int]]
    """For each kind that has several pieces: its bits, and the most that they may hold."""

    def is_open(self, positions: Any) -> Any:
        allowed = positions & self.clashes == 0
        for bits, most in self.limits:
            allowed &= positions & bits <= most
        return allowed


class Sweep:
    def __init__(
        self, size: int, stock: Sequence[int], options: Sequence[Option], deadline: Deadline
    ) -> None:
        self._stock, self._deadline = stock, deadline
        self._window = max((max(each.cells) - min(each.cells) for each in options), default=0) + 1
        *self._shifts, bits = accumulate((n.bit_length() for n in stock), initial=self._window)
        # Past 63 bits numpy holds Python's own integers, which are slower and larger.
        self._type, self._bytes = (numpy.int64, 0) if bits < 64 else (object, 32 + bits // 7)
        self._steps: list[list[_Step]] = [[] for _ in range(size)]
        last_chance = dict.fromkeys(range(len(stock)), 0)
        for option in sorted(options, key=lambda option: min(option.cells)):
            if all(count <= stock[kind] for kind, count in Counter(option.kinds).items()):
                self._steps[min(option.cells)].append(self._step(option))
                last_chance |= dict.fromkeys(option.kinds, min(option.cells))
        self._due = [
            [kind for kind, at in last_chance.items() if at == cell] for cell in range(size)
        ]
        self._layers: list[Array] = [numpy.zeros(1, self._type)]
        self.count = self._run()

    def covers(self) -> Iterator[list[Option]]:
        """Traced back from the end, so that no way that is tried fails."""
        trail: list[tuple[int, int, list[Option]]] = [
            (len(self._steps), int(end), []) for end in self._layers[-1]
        ]
        while trail:
            self._deadline.check()
            cell, position, options = trail.pop()
            if not cell:
                yield options
                continue
            cell -= 1
            covered = position | self._bit(cell)
            if self._was_reached(cell, covered):
                trail.append((cell, covered, options))
            for step in self._steps[cell]:
                before = covered - step.adds
                if step.is_open(before) and self._was_reached(cell, before):
                    trail.append((cell, before, [*options, step.option]))

    def table(self) -> tuple[list[Option], Array]:
        """All covers at once: the options, and a row for each cover that numbers those in it.

        An option's number stands in the column of its first cell, and -1 in the other columns.
        """
        options: list[Option] = []
        positions = self._layers[-1]
        rows = numpy.full((len(positions), len(self._steps)), -1, numpy.int32)
        for cell in reversed(range(len(self._steps) if self.count else 0)):
            self._deadline.check()
            covered = positions | self._bit(cell)
            ways = [(-1, numpy.arange(len(covered)), covered)]
            for step in self._steps[cell]:
                before = covered - step.adds
                chosen = numpy.flatnonzero(step.is_open(before))
                ways.append((len(options), chosen, before[chosen]))
                options.append(step.option)
            numbers = numpy.repeat([way[0] for way in ways], [len(way[1]) for way in ways])
            positions, layer = numpy.concatenate([way[2] for way in ways]), self._layers[cell]
            reached = layer.take(layer.searchsorted(positions), mode="clip") == positions
            positions = positions[reached]
            rows = rows[numpy.concatenate([way[1] for way in ways])[reached]]
            rows[:, cell] = numbers[reached]
        return options, rows

    def _run(self) -> int:
        ways: Array = numpy.ones(1, numpy.int64)
        kept = 0
        for cell in range(len(self._steps)):
            report_progress("Counting", cell, len(self._steps))
            room = (MOST_BYTES - kept) // (_WORKING_BYTES + 2 * self._bytes)
            positions, ways = self._advance(cell, ways, room)
            self._layers.append(positions)
            kept += len(positions) * (8 + self._bytes)
            if not len(positions):
                return 0
            if ways.dtype != object and ways.sum(dtype=float) > 2**48:
                ways = ways.astype(object)
        return int(ways[0])

    def _advance(self, cell: int, ways: Array, room: int) -> tuple[Array, Array]:
        """The positions in which this cell too is covered, and the ways to reach each."""
        positions, bit = self._layers[-1], self._bit(cell)
        is_covered = positions & bit != 0
        reached, counts = [positions[is_covered]], [ways[is_covered]]
        positions, ways = positions[~is_covered], ways[~is_covered]
        for step in self._steps[cell] if len(positions) else ():
            self._deadline.check()
            chosen = numpy.flatnonzero(step.is_open(positions))
            reached.append(positions[chosen] + step.adds)
            counts.append(ways[chosen] * step.option.weight)
            if sum(map(len, reached)) > room:
                raise TooWideError("there are too many positions to count them in memory")
        positions, ways = numpy.concatenate(reached) - bit, numpy.concatenate(counts)
        for kind in self._due[cell]:
            used_up = positions & self._bits_of(kind) == self._stock[kind] << self._shifts[kind]
            positions, ways = positions[used_up], ways[used_up]
        if not len(positions):
            return positions, ways
        order = positions.argsort(kind="stable")
        positions, ways = positions[order], ways[order]
        firsts = numpy.flatnonzero(numpy.append(True, positions[1:] != positions[:-1]))
        return positions[firsts], numpy.add.reduceat(ways, firsts)

    def _step(self, option: Option) -> _Step:
        adds = clashes = sum(map(self._bit, option.cells))
        limits = []
        for kind, count in Counter(option.kinds).items():
            adds += count << self._shifts[kind]
            if count == self._stock[kind]:
                clashes |= self._bits_of(kind)
            else:
                most = self._stock[kind] - count << self._shifts[kind]
                limits.append((self._bits_of(kind), most))
        return _Step(option, adds, clashes, limits)

    def _bit(self, cell: int) -> int:
        """A cell that is done hands its bit on to one that comes into reach."""
        return 1 << cell % self._window

    def _bits_of(self, kind: int) -> int:
        return (1 << self._stock[kind].bit_length()) - 1 << self._shifts[kind]

    def _was_reached(self, cell: int, position: int) -> bool:
        layer = self._layers[cell]
        index = layer.searchsorted(position)
        return bool(index < len(layer) and layer[index] == position)
