"""Regions that hold their own size, where two of one size never touch."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from cutgen.logic.genres.fillomino.deductions import size_scans
from cutgen.logic.model.bits import Mask, cells_of, first_cell, mask_of
from cutgen.logic.model.deduction import Scan
from cutgen.logic.model.grid import Cell
from cutgen.logic.model.marks import ANY, Mark, Solution
from cutgen.logic.model.puzzle import Puzzle
from cutgen.logic.model.rule import Rule
from cutgen.logic.model.sat import Assignment, Clause, Formula, Literal, literals_of
from cutgen.logic.rules.region import encode_region, few_shapes

SIZES_TEXT = (
    "Two regions of the same size never share an edge.",
    "A number is the size of its region. A region may hold several numbers, or none.",
)

# Sizes up to here, and all that are clues, get variables. Any other is OTHER, checked lazily.
_COMMON_SIZES = 5
_OTHER = 0


def size_clues(puzzle: Puzzle, solution: Solution) -> Iterator[Mark]:
    return (Mark("clues", cell, str(solution[cell])) for cell in puzzle.grid.present)


@dataclass(frozen=True)
class Sizes(Rule):
    clues: tuple[Mark, ...]
    largest: int
    name = "size"

    @cached_property
    def numbers(self) -> dict[Cell, int]:
        return {clue.place: int(clue.text) for clue in self.clues if clue.text != ANY}

    def holds(self, solution: Solution) -> bool:
        return all(solution[cell] == size for cell, size in self.numbers.items()) and all(
            len(patch) == solution[patch[0]] <= self.largest
            for patch in self.grid.patches(solution)
        )

    def encode(self, formula: Formula) -> None:
        if all(0 < size <= min(self.largest, self.grid.size) for size in self.numbers.values()):
            _Encoding(self, formula).add_clauses()
        else:
            formula.add([])

    def scans(self) -> Iterable[Scan]:
        clues = [clue for clue in self.clues if clue.text != ANY]
        return size_scans(self.bits, clues, self.largest)


class _Encoding:
    """A variable for each size that a cell may hold. An edge is joined between equal sizes."""

    def __init__(self, rule: Sizes, formula: Formula) -> None:
        self.grid, self.bits, self.formula = rule.grid, rule.bits, formula
        self.clued: dict[int, Mask] = dict.fromkeys(
            range(1, min(rule.largest, _COMMON_SIZES) + 1), 0
        )
        for cell, size in rule.numbers.items():
            self.clued[size] = self.clued.get(size, 0) | 1 << cell
        blank = self.bits.all ^ mask_of(rule.numbers)
        self.least_other = next(size for size in range(1, 10**5) if size not in self.clued)
        gaps = self.bits.groups(blank)

        def hidden_room(size: int) -> Mask:
            return sum(gap for gap in gaps if gap.bit_count() >= size)

        self.space = {
            size: self.bits.flood(clues, blank, size - 1) | hidden_room(size)
            for size, clues in self.clued.items()
        }
        if self.least_other <= rule.largest:
            self.space[_OTHER] = hidden_room(self.least_other)
        self.holds_size: dict[int, dict[Cell, Literal]] = {}

    def add_clauses(self) -> None:
        formula = self.formula
        options: list[list[Literal]] = [[] for _ in self.grid.cells]
        for size, space in self.space.items():
            self.holds_size[size] = formula.variables_for(cells_of(space))
            for cell, holds in self.holds_size[size].items():
                options[cell].append(holds)
            self._tie_to_edges(size)
            self._shape_regions(size)
        for cell in self.grid.present:
            formula.exactly(options[cell], 1)
        formula.lazily(self._mend_regions)

    def _tie_to_edges(self, size: int) -> None:
        holds_size, clauses = self.holds_size[size], list[Clause]()
        for edge in cells_of(self.bits.edges_between(self.space[size], self.bits.all)):
            one, other = map(holds_size.get, self.bits.ends(edge))
            if one and other:
                clauses += [(-one, -edge - 1, other), (-other, -edge - 1, one)]
                if size != _OTHER:
                    clauses.append((-one, -other, edge + 1))
            else:
                clauses.append((-(one or other or 0), -edge - 1))
        self.formula.add_all(clauses)

    def _shape_regions(self, size: int) -> None:
        """All that is said up front: each clue's region, and the smallest hidden ones."""
        formula, holds_size = self.formula, self.holds_size[size]
        alike = {
            cell: [other for other in self.grid.neighbours[cell] if other in holds_size]
            for cell in holds_size
        }
        for cell, holds in holds_size.items():
            around = [holds_size[other] for other in alike[cell]]
            if size != 1:
                formula.add([-holds, *around])
            if 0 < size <= 4:
                formula.add_all(
                    (-holds, *crowd) for crowd in combinations([-a for a in around], size)
                )
            if size == 3:
                for other in alike[cell]:
                    if other > cell:
                        third = [holds_size[at] for at in alike[cell] + alike[other]]
                        third = [at for at in third if at not in (holds, holds_size[other])]
                        pair = -holds, -holds_size[other]
                        formula.add((*pair, *third))
                        formula.add_all((*pair, -a, -b) for a, b in combinations(third, 2))
        for core in self.bits.groups(self.clued.get(size, 0)):
            formula.add_all([holds_size[cell]] for cell in cells_of(core))
            if size > 3:
                self._shape_clued_region(size, core)

    def _shape_clued_region(self, size: int, core: Mask) -> None:
        bits, formula, holds_size = self.bits, self.formula, self.holds_size[size]
        within = bits.flood(core, self.space[size], max(0, size - core.bit_count()))
        clauses: list[Clause] = []
        if (shapes := few_shapes(bits, core, size, within)) is not None:
            shapes = [shape for shape in shapes if not bits.around(shape) & self.clued[size]]
            clauses.append(ways := formula.variables(len(shapes)))
            for way, shape in zip(ways, shapes, strict=True):
                outside = bits.around(shape) & self.space[size]
                clauses += [(-way, holds_size[cell]) for cell in cells_of(shape ^ core)]
                clauses += [(-way, -holds_size[cell]) for cell in cells_of(outside)]
        else:
            member = encode_region(
                formula, self.grid, {first_cell(core): formula.true}, size, within
            )
            for cell, inside in member.items():
                clauses.append((-inside, holds_size[cell]))
                clauses += [
                    (-inside, -holds_size[other], member.get(other, -formula.true))
                    for other in self.grid.neighbours[cell]
                    if other in holds_size
                ]
        formula.add_all(clauses)

    def _mend_regions(self, assignment: Assignment) -> Iterator[Clause]:
        """Regions without a clue may have come out at the wrong size."""
        bits = self.bits
        for size, holds_size in self.holds_size.items():
            if size == _OTHER:
                yield from self._mend_other_regions(assignment)
            elif size > 3:
                for region in bits.groups(assignment.where(holds_size)):
                    if region.bit_count() < size:
                        around = cells_of(bits.around(region) & self.space[size])
                        way_out = [holds_size[cell] for cell in around]
                        yield from ([-holds_size[cell], *way_out] for cell in cells_of(region))
                    elif region.bit_count() > size:
                        yield [-holds_size[cell] for cell in self._part_of(region, size + 1)]

    def _part_of(self, region: Mask, size: int) -> list[Cell]:
        part = region & -region
        while part.bit_count() < size:
            more = self.bits.around(part) & region
            part |= more & -more
        return cells_of(part)

    def _mend_other_regions(self, assignment: Assignment) -> Iterator[Clause]:
        bits, is_other = self.bits, self.holds_size[_OTHER]
        regions = bits.regions(assignment.answer, assignment.where(is_other))

        def grows(region: Mask) -> list[Literal]:
            return literals_of(cells_of(bits.edges_between(region, bits.all ^ region)))

        def splits(region: Mask) -> list[Literal]:
            joined = bits.edges_between(region, region) & assignment.answer
            return literals_of(cells_of(joined), holds=False)

        for index, region in enumerate(regions):
            size = region.bit_count()
            if size < self.least_other:
                yield from ([-is_other[cell], *grows(region)] for cell in cells_of(region))
            elif size in self.clued:
                yield [-is_other[first_cell(region)], *grows(region), *splits(region)]
            for edge in cells_of(bits.edges_between(region, region) & ~assignment.answer):
                yield [edge + 1, *splits(region)]
            for other in regions[:index]:
                if other.bit_count() == size and bits.grow(region) & other:
                    yield [*grows(region), *splits(region), *grows(other), *splits(other)]
