"""How many ways some pieces fill a target, and which."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from cutgen.base.deadline import NO_DEADLINE, Deadline
from cutgen.dissection.figure import Figure, Outline, as_figure
from cutgen.dissection.geometric import Search
from cutgen.dissection.near_misses import LooseSearch
from cutgen.dissection.stock import Kind, Placing, piece_by_piece, sort_into_kinds
from cutgen.drawing.plane import Move

Solution = tuple[Move, ...]
"""For each piece, the move that takes it from where it was given to its place in the target."""

Method = Literal["area", "lattice", "geometry", "near misses"]


@dataclass(frozen=True)
class Assemblies:
    """Turning or flipping the whole target, or swapping equal pieces, makes no new solution."""

    count: int
    solutions: tuple[Solution, ...]
    """The first few."""
    method: Method


def assemble(
    pieces: Sequence[Figure | Outline],
    target: Figure | Outline,
    *,
    one_sided: bool = False,
    tolerance: float = 0.0,
    most: int | None = None,
    keep: int = 2,
    deadline: Deadline = NO_DEADLINE,
) -> Assemblies:
    """Count the solutions, up to `most`, and keep the first few.

    With a `tolerance`, every cut may be out by so many millimetres, and near misses count too.
    """
    figures, target = list(map(as_figure, pieces)), as_figure(target)
    spare = abs(sum(figure.area for figure in figures) - target.area)
    if spare > (tolerance or target.precision / 2) * sum(each.perimeter for each in figures):
        return Assemblies(0, (), "area")
    if tolerance:
        kinds = sort_into_kinds(figures, one_sided, min(target.precision, tolerance / 50))
        found = LooseSearch(kinds, target, tolerance, deadline).assemblies()
        return _gathered(found, kinds, most, keep, "near misses")
    kinds = sort_into_kinds(figures, one_sided, target.precision)
    return _gathered(Search(kinds, target, deadline).assemblies(), kinds, most, keep, "geometry")


def _gathered(
    found: Iterator[Sequence[Placing]],
    kinds: Sequence[Kind],
    most: int | None,
    keep: int,
    method: Method,
) -> Assemblies:
    found = islice(found, most)
    first = tuple(_solution(kinds, each) for each in islice(found, keep))
    return Assemblies(len(first) + sum(1 for _ in found), first, method)


def _solution(kinds: Sequence[Kind], placings: Sequence[Placing]) -> Solution:
    return tuple(motion.move for motion in piece_by_piece(kinds, placings))
