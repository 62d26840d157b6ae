"""No straight run of unshaded cells crosses two region borders."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from cutgen.logic.bits import Mask, mask_of
from cutgen.logic.puzzle import Solution
from cutgen.logic.rules.rule import Deduction, Effort, Rule, Technique, broken
from cutgen.logic.sat import Formula


@dataclass(frozen=True)
class NoDoubleCrossing(Rule):
    regions: tuple[int, ...]
    name = "crossing"

    def holds(self, solution: Solution) -> bool:
        for line in self.grid.rows + self.grid.columns:
            crossed = 0
            for before, cell in pairwise(line):
                if solution[before] or solution[cell]:
                    crossed = 0
                elif self.regions[before] != self.regions[cell]:
                    crossed += 1
                    if crossed == 2:
                        return False
        return True

    def encode(self, formula: Formula) -> None:
        formula.add_all([range(run.start + 1, run.stop + 1, run.step) for run in self.runs()])

    def runs(self) -> Iterator[range]:
        """The shortest runs that cross two borders. Each needs a shaded cell."""
        regions = self.regions
        for line in self.grid.rows + self.grid.columns:
            entries = [cell for cell in line[1:] if regions[cell] != regions[cell - line.step]]
            for first, second in pairwise(entries):
                yield range(first - line.step, second + 1, line.step)

    def techniques(self) -> Iterable[Technique]:
        return [Technique(self._break_runs, Effort.GLANCE)]

    @cached_property
    def _run_masks(self) -> list[Mask]:
        return [mask_of(run) for run in self.runs()]

    def _break_runs(self, yes: Mask, no: Mask) -> Iterator[Deduction]:
        free = ~no
        for run in [run for run in self._run_masks if not run & yes]:
            left = run & free
            if not left:
                yield broken("the unshaded run from {cell} crosses two borders", run)
            elif not left & left - 1:
                yield Deduction(left, 0, "the run from {cell} may not cross two borders", run)
