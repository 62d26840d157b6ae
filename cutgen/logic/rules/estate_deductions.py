"""What a person deduces about half-drawn regions of equal size that count their neighbours."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from cutgen.logic.bits import Bits, Mask, singles
from cutgen.logic.puzzle import ANY, Mark
from cutgen.logic.rules.region import few_shapes, needed_cells, outline
from cutgen.logic.rules.rule import Deduction, Effort, Technique, broken, common_to

_MOST_SHAPES = 16


class _Estate(NamedTuple):
    marks: tuple[Mark]
    cells: Mask
    edges: Mask
    """Those that it may still grow across."""
    reach: Mask


class EstateDeductions:
    def __init__(self, bits: Bits, clues: Sequence[Mark]) -> None:
        self._bits, self._clues = bits, clues
        self._size = bits.size // max(1, len(clues))
        self._estates = lru_cache(maxsize=1)(self._find_estates)

    def techniques(self) -> list[Technique]:
        return [
            Technique(self._borders, Effort.GLANCE),
            Technique(self._growth, Effort.LOOK),
            Technique(self._sole_owners, Effort.LOOK),
            Technique(self._count_neighbours, Effort.STUDY),
        ]

    def _find_estates(self, yes: Mask, no: Mask) -> list[_Estate]:
        bits, estates, free = self._bits, [], self._bits.all
        regions = [bits.follow(1 << clue.place, yes) for clue in self._clues]
        for cells in regions:
            free &= ~cells
        for clue, cells in zip(self._clues, regions, strict=True):
            edges, reach = 0, cells
            if (missing := self._size - cells.bit_count()) > 0:
                space = free & ~bits.follow(cells, no, 1) | cells
                edges = bits.edges_between(space, space) & ~no
                reach = bits.follow(cells, edges, missing)
            estates.append(_Estate((clue,), cells, edges, reach))
        return estates

    def _borders(self, yes: Mask, no: Mask) -> Iterator[Deduction]:
        bits, seen = self._bits, 0
        undecided = bits.all_edges & ~(yes | no)
        for marks, cells, edges, _ in self._estates(yes, no):
            inner = bits.edges_between(cells, cells)
            rim = bits.edges_between(cells, bits.all ^ cells) & undecided
            if cells & seen:
                yield broken("the region of {clue} holds a second clue", cells, marks)
            elif cells.bit_count() > self._size:
                yield broken(
                    f"the region of {{clue}} has more than {self._size} cells", cells, marks
                )
            elif inner & no:
                yield broken("a border runs into the region of {clue}", cells, marks)
            elif inner & undecided:
                yield Deduction(inner & undecided, 0, "both belong to {clue}", cells, marks)
            if rim & ~edges:
                why = "is complete" if cells.bit_count() == self._size else "cannot take that cell"
                yield Deduction(0, rim & ~edges, f"the region of {{clue}} {why}", cells, marks)
            seen |= cells

    def _growth(self, yes: Mask, no: Mask) -> Iterator[Deduction]:
        bits = self._bits
        for marks, cells, edges, _ in self._estates(yes, no):
            if cells.bit_count() < self._size:
                needed = needed_cells(bits, cells, self._size, edges)
                if needed is None:
                    yield broken("the region of {clue} has too little room", cells, marks)
                elif needed:
                    why = "the region of {clue} has too little room otherwise"
                    yield Deduction(bits.edges_between(cells, needed), 0, why, cells, marks)

    def _sole_owners(self, yes: Mask, no: Mask) -> Iterator[Deduction]:
        bits, estates = self._bits, self._estates(yes, no)
        reached, shared, joinable = self._claims(estates)
        if lost := bits.all ^ reached:
            yield broken("no clue's region can reach {cell}", lost)
            return
        for marks, cells, _, reach in estates:
            if (owed := reach & ~shared) != cells:
                why = "only the region of {clue} can reach {cell}"
                shapes = self._shapes(cells, reach, owed)
                failure = broken(f"{why}, and it has too few cells", owed ^ cells, marks)
                if shapes is not None:
                    yield from self._agreed(shapes, yes, no, why, failure)
                elif inner := bits.edges_between(owed, owed) & ~(yes | no):
                    yield Deduction(inner, 0, why, owed ^ cells, marks)
        for edge in singles(bits.all_edges & ~(joinable | yes | no)):
            yield Deduction(0, edge, "no clue's region can hold both", bits.beside(edge))

    def _claims(self, estates: list[_Estate]) -> tuple[Mask, Mask, Mask]:
        """The cells that one and that two estates can reach, and the edges inside any reach."""
        reached = shared = joinable = 0
        for estate in estates:
            shared |= reached & estate.reach
            reached |= estate.reach
            joinable |= self._bits.edges_between(estate.reach, estate.reach)
        return reached, shared, joinable

    def _shapes(self, cells: Mask, reach: Mask, owed: Mask) -> list[Mask] | None:
        shapes = few_shapes(self._bits, cells, self._size, reach, _MOST_SHAPES)
        return shapes and [shape for shape in shapes if not owed & ~shape]

    def _agreed(
        self, shapes: list[Mask], yes: Mask, no: Mask, why: str, failure: Deduction
    ) -> Iterator[Deduction]:
        return common_to((outline(self._bits, shape) for shape in shapes), yes, no, why, failure)

    def _count_neighbours(self, yes: Mask, no: Mask) -> Iterator[Deduction]:
        bits, estates = self._bits, self._estates(yes, no)
        _, shared, _ = self._claims(estates)
        undecided = bits.all_edges & ~(yes | no)
        claims = [(each.reach & ~shared | each.cells, each.reach, each.cells) for each in estates]
        for (clue,), cells, _, reach in estates:
            if clue.text == ANY:
                continue
            count, far, coast = int(clue.text), bits.grow(reach), bits.around(cells)
            others = [claim for claim in claims if claim[1] & far and claim[2] != cells]
            shapes = self._shapes(cells, reach, reach & ~shared) or []
            fitting = [shape for shape in shapes if self._may_touch(count, shape, others)]
            if len(fitting) < len(shapes):
                why = f"every shape in which the region of {{clue}} touches {count} agrees on this"
                failure = broken(
                    f"the region of {{clue}} cannot touch just {count}", cells, (clue,)
                )
                yield from self._agreed(fitting, yes, no, why, failure)
            strangers = [theirs for sure, _, theirs in others if not sure & coast]
            closed = bits.edges_between(sum(strangers), coast) & undecided
            if closed and len(others) - len(strangers) == count:
                why = f"the region of {{clue}} already touches {count} others"
                yield Deduction(0, closed, why, cells, (clue,))

    def _may_touch(self, count: int, shape: Mask, others: list[tuple[Mask, Mask, Mask]]) -> bool:
        """Each other estate is the cells that it must get, those it may get, and those it has."""
        coast = self._bits.around(shape)
        surely = maybe = covered = 0
        for sure, reach, _ in others:
            if reach & coast:
                maybe += 1
                if sure & coast:
                    surely += 1
                    covered |= reach
        return surely + bool(coast & ~covered) <= count <= min(maybe, coast.bit_count())
