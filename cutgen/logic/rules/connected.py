"""All shaded cells, or all unshaded ones, hang together."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from cutgen.logic.bits import Mask, at_least, cells_of, first_cell, singles
from cutgen.logic.puzzle import Solution
from cutgen.logic.rules.rule import Deduction, Effort, Rule, Technique, broken, settle, shade_word
from cutgen.logic.sat import Assignment, Clause, Formula, cell_literals


@dataclass(frozen=True)
class Connected(Rule):
    shaded: bool
    fewest: int = 0
    """How many such cells other rules demand, if known. It only sharpens the encoding."""
    name = "connected"

    def holds(self, solution: Solution) -> bool:
        members = [cell for cell, value in enumerate(solution) if value == self.shaded]
        return len(self.grid.groups(members)) <= 1

    def encode(self, formula: Formula) -> None:
        if self.fewest > 1:
            sign = 1 if self.shaded else -1
            formula.add_all(
                [-sign * (cell + 1), *[sign * (other + 1) for other in neighbours]]
                for cell, neighbours in enumerate(self.grid.neighbours)
            )
        formula.lazily(lambda assignment: self._cuts(formula, assignment))

    def _cuts(self, formula: Formula, assignment: Assignment) -> Iterator[Clause]:
        """Each stray group must break through the fence between it and the largest."""
        bits = self.bits
        groups = bits.groups(assignment.answer if self.shaded else bits.all ^ assignment.answer)
        if len(groups) < 2:
            return
        largest = max(groups, key=int.bit_count)
        groups.remove(largest)
        for group in groups:
            beyond = bits.flood(largest, bits.all ^ bits.grow(group))
            fence = bits.around(group) & bits.around(beyond)
            way_out = cell_literals(cells_of(fence), self.shaded)
            if (bits.all ^ beyond ^ fence).bit_count() >= self.fewest:
                far_cell = first_cell(largest & bits.around(fence) or largest)
                way_out += cell_literals([far_cell], not self.shaded)
            inside = cell_literals(cells_of(group), not self.shaded)
            if len(inside) > 1:
                occupied = formula.variable()
                yield from ([empty, occupied] for empty in inside)
                inside = [-occupied]
            yield inside + way_out

    def techniques(self) -> Iterable[Technique]:
        return [Technique(self._keep_together, Effort.LOOK)]

    def _keep_together(self, yes: Mask, no: Mask) -> Iterator[Deduction]:
        bits, word = self.bits, shade_word(self.shaded)
        members, free = (yes, bits.all ^ no) if self.shaded else (no, bits.all ^ yes)
        if not members:
            return
        reach = bits.flood(members & -members, free)
        if members & ~reach:
            stray = min(reach, bits.flood(members & ~reach, free), key=int.bit_count)
            yield broken(f"{{cell}} is cut off from the other {word} cells", stray & members)
            return
        for pocket in bits.groups(free ^ reach):
            why = f"the {word} cells must be connected, and none can get there"
            yield settle(pocket, not self.shaded, why, pocket)
        for cell in singles(self._narrows(reach) & ~members):
            if stray := self._cut_off(cell, reach, members):
                act = "leaving it unshaded" if self.shaded else "shading it"
                yield settle(cell, self.shaded, f"{act} would cut off {{cell}}", stray)

    def _narrows(self, free: Mask) -> Mask:
        """Cells whose free neighbours are not joined round the corners: only they can divide."""
        bits = self.bits
        up, right, down, left = bits.sides(free)
        _, up_right, _, up_left = bits.sides(up)
        _, down_right, _, down_left = bits.sides(down)
        arc_ends = at_least(
            up & ~(up_right & right),
            right & ~(down_right & down),
            down & ~(down_left & left),
            left & ~(up_left & up),
        )
        return free & arc_ends[1]

    def _cut_off(self, cell: Mask, reach: Mask, members: Mask) -> Mask:
        """The smaller share of the members that losing this cell would part from the rest."""
        joined = self.bits.flood(members & -members, reach ^ cell) & members
        return min(joined, members ^ joined, key=int.bit_count)
