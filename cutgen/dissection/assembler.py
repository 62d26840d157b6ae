"""How many ways some pieces fill a target, and which, and how that is known."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum
from itertools import islice

from cutgen.base.deadline import NO_DEADLINE, Deadline
from cutgen.base.errors import InputError
from cutgen.dissection.fitting.geometric import Search
from cutgen.dissection.fitting.near_misses import LooseSearch
from cutgen.dissection.plane.figure import Figure, Outline, as_figure
from cutgen.dissection.stock import Kind, Placing, piece_by_piece, sort_into_kinds
from cutgen.dissection.tiling.covers import Covers
from cutgen.dissection.tiling.lattice import Lattice, find_lattice, straightened
from cutgen.dissection.tiling.sweep import TooWideError
from cutgen.drawing.plane import Move

MOST_PIECES = 100
FEW_PIECES = 9
"""So many can be searched geometrically in seconds, as a rule."""

Solution = tuple[Move, ...]
"""For each piece, the move that takes it from where it was given to its place in the target."""


class Method(Enum):
    AREA = "area"
    """The areas differ, so nothing was searched."""
    LATTICE = "lattice"
    """Counted in integers, on a lattice off which no piece can lie."""
    LATTICE_AND_GEOMETRY = "lattice and geometry"
    """Counted in integers; a geometric search found nothing more off the lattice."""
    LATTICE_ONLY = "lattice only"
    """Counted in integers; there may be more solutions off the lattice."""
    GEOMETRY = "geometry"
    NEAR_MISSES = "near misses"


@dataclass(frozen=True)
class Assemblies:
    """Turning or flipping the whole target, or swapping equal pieces, makes no new solution."""

    count: int
    solutions: tuple[Solution, ...]
    """The first few."""
    method: Method
    lattice: Lattice | None = None
    is_complete: bool = True
    """False if there are places where the search did not look."""
    is_straightened: bool = False
    """True if corners were first moved onto a lattice, from which rounding had taken them."""

    @property
    def exact(self) -> bool:
        """Whether the count is complete, and was made without a tolerance."""
        in_integers = self.method not in (Method.GEOMETRY, Method.NEAR_MISSES)
        return in_integers and self.is_complete and not self.is_straightened


def assemble(
    pieces: Sequence[Figure | Outline],
    target: Figure | Outline,
    *,
    one_sided: bool = False,
    tolerance: float = 0.0,
    use_lattice: bool = True,
    most: int | None = None,
    keep: int = 2,
    deadline: Deadline = NO_DEADLINE,
) -> Assemblies:
    """Count the solutions, up to `most`, and keep the first few.

    With a `tolerance`, every cut may be out by so many millimetres, and near misses count too.
    """
    if not 0 < len(pieces) <= MOST_PIECES:
        raise InputError(f"there must be 1 to {MOST_PIECES} pieces, not {len(pieces):,}")
    figures, target = list(map(as_figure, pieces)), as_figure(target)
    spare = abs(sum(figure.area for figure in figures) - target.area)
    if spare > (tolerance or target.precision / 2) * sum(each.perimeter for each in figures):
        return Assemblies(0, (), Method.AREA)
    if not tolerance:
        figures, target = [figure.smoothed for figure in figures], target.smoothed
    # Whoever asks for only a few solutions of a few pieces wants speed more than integers.
    use_lattice &= not tolerance and not (most and len(pieces) <= FEW_PIECES)
    if ideal := straightened(figures, target) if use_lattice else None:
        figures, target = ideal
    precision = min(target.precision, tolerance / 50) if tolerance else target.precision
    task = _Task(sort_into_kinds(figures, one_sided, precision), target, most, keep, deadline)
    if tolerance:
        search = LooseSearch(task.kinds, target, tolerance, deadline)
        return task.gathered(search.assemblies(), Method.NEAR_MISSES)
    found = task.by_best_method() if use_lattice else task.geometrically()
    return replace(found, is_straightened=bool(ideal))


@dataclass(frozen=True)
class _Task:
    kinds: Sequence[Kind]
    target: Figure
    most: int | None
    keep: int
    deadline: Deadline

    def by_best_method(self) -> Assemblies:
        with suppress(TooWideError):
            if lattice := find_lattice([kind.figure for kind in self.kinds], self.target):
                return self._on_lattice(lattice)
        return self.geometrically()

    def geometrically(self) -> Assemblies:
        search = Search(self.kinds, self.target, self.deadline)
        found = self.gathered(search.assemblies(), Method.GEOMETRY)
        return replace(found, is_complete=search.is_complete)

    def _on_lattice(self, lattice: Lattice) -> Assemblies:
        covers = Covers(self.kinds, self.target, lattice, self.deadline)
        count = min(covers.count, self.most or covers.count)
        first = self._first(islice(covers.assemblies(), min(count, self.keep)))
        found = Assemblies(count, first, Method.LATTICE, lattice)
        if lattice.pattern.holds_every_placing:
            return found
        if count and sum(len(kind.members) for kind in self.kinds) > FEW_PIECES:
            return replace(found, method=Method.LATTICE_ONLY, is_complete=False)
        anywhere = self.geometrically()
        if anywhere.count > count:
            return anywhere
        return replace(found, method=Method.LATTICE_AND_GEOMETRY)

    def gathered(self, found: Iterator[Sequence[Placing]], method: Method) -> Assemblies:
        found = islice(found, self.most)
        first = self._first(found)
        return Assemblies(len(first) + sum(1 for _ in found), first, method)

    def _first(self, found: Iterator[Sequence[Placing]]) -> tuple[Solution, ...]:
        return tuple(
            tuple(motion.move for motion in piece_by_piece(self.kinds, placings))
            for placings in islice(found, self.keep)
        )
