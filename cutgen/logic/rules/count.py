"""So many of these cells are shaded."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from cutgen.logic.bits import Mask, mask_of
from cutgen.logic.grid import Cell
from cutgen.logic.puzzle import Mark, Solution
from cutgen.logic.rules.rule import Deduction, Effort, Rule, Technique, broken, common_to
from cutgen.logic.sat import Formula, cell_literals

# Nobody lists the ways to fill more open cells than this.
_MOST_CELLS_TO_TRY = 16


@dataclass(frozen=True)
class Count(Rule):
    cells: tuple[Cell, ...]
    count: int
    place: str
    """What the cells are, for sentences: "row 3", "the room of {clue}"."""
    clues: tuple[Mark, ...] = ()
    noun: str = "shaded cell"
    name = "count"

    def holds(self, solution: Solution) -> bool:
        return sum(solution[cell] for cell in self.cells) == self.count

    def encode(self, formula: Formula) -> None:
        formula.exactly(cell_literals(self.cells), self.count)

    def techniques(self) -> Iterable[Technique]:
        return [Technique(self._tally, Effort.GLANCE, self.mask)]

    @cached_property
    def mask(self) -> Mask:
        return mask_of(self.cells)

    @cached_property
    def _wanted(self) -> str:
        return f"{self.count or 'no'} {self.noun}{'s' * (self.count != 1)}"

    def _tally(self, yes: Mask, no: Mask) -> Iterator[Deduction]:
        undecided = self.mask & ~(yes | no)
        missing = self.count - yes.bit_count()
        about = self.mask, self.clues
        if missing < 0:
            yield broken(f"{self.place} has too many {self.noun}s", *about)
        elif missing > undecided.bit_count():
            yield broken(f"{self.place} has no space left for {self._wanted}", *about)
        elif undecided and not missing:
            why = f"already has its {self._wanted}" if self.count else f"has {self._wanted}"
            yield Deduction(0, undecided, f"{self.place} {why}", *about)
        elif undecided and missing == undecided.bit_count():
            why = f"{self.place} needs {self._wanted} and has no other space left"
            yield Deduction(undecided, 0, why, *about)


@dataclass(frozen=True)
class CountApart(Count):
    """A count where `Apart` holds too, so that a tight fit tells more."""

    def techniques(self) -> Iterable[Technique]:
        return [*super().techniques(), Technique(self._fit, Effort.LOOK, self.mask)]

    def _fit(self, yes: Mask, no: Mask) -> Iterator[Deduction]:
        missing = self.count - yes.bit_count()
        free = self.mask & ~no & ~self.bits.grow(yes)
        if missing < 2 or free.bit_count() > min(_MOST_CELLS_TO_TRY, 3 * missing):
            return
        ways = ((way, free ^ way) for way in self._ways(free, missing))
        why = f"every way to fit {self._wanted} into {self.place} agrees on this"
        failure = f"{self._wanted} no longer fit into {self.place} without touching"
        yield from common_to(ways, yes, no, why, broken(failure, self.mask, self.clues))

    def _ways(self, free: Mask, missing: int) -> Iterator[Mask]:
        if not missing:
            yield 0
        while free.bit_count() >= missing > 0:
            cell = free & -free
            free ^= cell
            for rest in self._ways(free & ~self.bits.grow(cell), missing - 1):
                yield cell | rest
