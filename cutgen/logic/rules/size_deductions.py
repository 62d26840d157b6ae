"""What a person deduces about half-drawn regions that hold their own size."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from cutgen.logic.bits import Bits, Mask, singles
from cutgen.logic.puzzle import Mark
from cutgen.logic.rules.region import few_shapes, needed_cells, outline
from cutgen.logic.rules.rule import Deduction, Effort, Technique, broken, common_to

_MOST_SHAPES = {Effort.PONDER: 16, Effort.EXHAUST: 300}
_LARGEST_POCKET = 6


class _Survey(NamedTuple):
    undecided: Mask
    """Edges."""
    numbered: dict[int, Mask]
    """For each size, the cells known to hold it: by a clue, or in a region that is closed."""
    finished: dict[int, Mask]
    """For each size, the cells of regions that have reached it."""
    growing: list[tuple[Mask, int]]
    """The other regions with a clue, each with its size."""
    blank: list[Mask]
    """The open regions without one."""


class SizeDeductions:
    def __init__(self, bits: Bits, clues: Sequence[Mark], largest: int) -> None:
        self._bits, self._largest = bits, largest
        self._clue_at = {1 << clue.place: clue for clue in clues}
        self._clue_cells = sum(self._clue_at)
        self._clued: dict[int, Mask] = {}
        for cell, clue in self._clue_at.items():
            self._clued[int(clue.text)] = self._clued.get(int(clue.text), 0) | cell
        self._last_seen: tuple[Mask, Mask, _Survey] | None = None

    def techniques(self) -> list[Technique]:
        return [
            Technique(self._compare_numbers, Effort.GLANCE),
            Technique(self._growth, Effort.LOOK),
            *(
                Technique(partial(self._every_shape, most), effort)
                for effort, most in _MOST_SHAPES.items()
            ),
        ]

    def _survey(self, yes: Mask, no: Mask) -> _Survey:
        if self._last_seen and self._last_seen[:2] == (yes, no):
            return self._last_seen[2]
        bits = self._bits
        undecided = bits.all_edges & ~(yes | no)
        survey = _Survey(undecided, {}, {}, [], [])
        blank = bits.all
        for size, clues in self._clued.items():
            cells = finished = 0
            for region in bits.regions(yes, clues):
                cells |= region
                if region.bit_count() == size:
                    finished |= region
                else:
                    survey.growing.append((region, size))
            survey.numbered[size], survey.finished[size] = cells, finished
            blank &= ~cells
        unclosed = bits.beside(undecided)
        paired = bits.beside(yes)
        for region in [*singles(blank & ~paired), *bits.regions(yes, blank & paired)]:
            if region & unclosed and region.bit_count() < self._largest:
                survey.blank.append(region)
            else:
                size = min(region.bit_count(), self._largest)
                survey.numbered[size] = survey.numbered.get(size, 0) | region
                if region.bit_count() > size:
                    survey.growing.append((region, size))
                else:
                    survey.finished[size] = survey.finished.get(size, 0) | region
        self._last_seen = yes, no, survey
        return survey

    def _about(self, cells: Mask) -> tuple[Mask, tuple[Mark, ...]]:
        clues = cells & self._clue_cells
        return cells, (self._clue_at[clues & -clues],) if clues else ()

    def _compare_numbers(self, yes: Mask, no: Mask) -> Iterator[Deduction]:
        bits = self._bits
        undecided, numbered, finished, growing, blank = self._survey(yes, no)
        seen = 0
        for size, cells in numbered.items():
            if cells & seen:
                yield broken("the region of {cell} holds two different numbers", cells & seen)
            alike = bits.edges_between(cells, cells)
            if alike & no:
                why = f"two regions of {size} touch at {{cell}}"
                yield broken(why, bits.beside(alike & no & -(alike & no)))
            if alike & undecided:
                for patch in bits.regions(alike, bits.beside(alike & undecided)):
                    edges = bits.edges_between(patch, patch) & undecided
                    yield Deduction(edges, 0, f"both hold a {size}", *self._about(patch))
            done = finished[size]
            if shore := bits.edges_between(done, ~done & bits.all) & undecided:
                for region in bits.regions(yes, done & bits.beside(shore)):
                    edges = bits.edges_between(region, bits.all ^ region) & shore
                    why = f"the region of {size} at {{cell}} is complete"
                    yield Deduction(0, edges, why, *self._about(region))
            for edge in singles(bits.edges_between(cells, seen) & undecided):
                yield Deduction(0, edge, "they hold different numbers", bits.beside(edge))
            seen |= cells
        for region, size in growing:
            if region.bit_count() > size:
                why = f"the region at {{cell}} has grown past {size}"
                yield broken(why, *self._about(region))
        for region in blank:
            if region.bit_count() > 3 and (inner := bits.edges_between(region, region) & ~yes):
                if inner & no:
                    yield broken("a border runs into the region at {cell}", region)
                else:
                    yield Deduction(inner, 0, "they are already joined another way", region)

    def _growth(self, yes: Mask, no: Mask) -> Iterator[Deduction]:
        bits = self._bits
        undecided, numbered, finished, growing, blank = self._survey(yes, no)
        free = sum(blank)
        for region, size in growing:
            if region.bit_count() > size:
                continue
            rim = bits.edges_between(region, bits.all ^ region)
            space = (free | numbered[size]) & ~bits.grow(finished[size]) & ~bits.beside(rim & no)
            about = self._about(region)
            name = f"the region of {size} at {{cell}}"
            for cell in singles(bits.beside(rim & undecided) & free):
                if why := self._obstacle(region, size, cell, space, numbered[size], yes):
                    space &= ~cell
                    edges = bits.edges_between(region, cell) & undecided
                    yield Deduction(0, edges, f"{name} {why}", *about)
            space |= region
            needed = needed_cells(bits, region, size, bits.edges_between(space, space) & ~no)
            if needed is None:
                yield broken(f"{name} has too little room", *about)
            elif needed:
                edges = bits.edges_between(region, needed) & undecided
                yield Deduction(edges, 0, f"{name} has too little room otherwise", *about)
        yield from self._forced_to_grow(blank, finished, undecided)

    def _obstacle(
        self, region: Mask, size: int, cell: Mask, space: Mask, alike: Mask, yes: Mask
    ) -> str:
        """Why a region cannot take a cell next to it, if it cannot."""
        bits = self._bits
        if not cell & space:
            return f"would touch another {size} there"
        taken = bits.follow(cell, yes)
        if others := bits.grow(taken) & alike & ~region:
            taken |= bits.follow(others, yes)
        return "would grow too large" if (region | taken).bit_count() > size else ""

    def _forced_to_grow(
        self, blank: list[Mask], finished: dict[int, Mask], undecided: Mask
    ) -> Iterator[Deduction]:
        bits = self._bits
        beside_finished = {size: bits.grow(cells) for size, cells in finished.items()}
        for region in blank:
            size = region.bit_count()
            if region & beside_finished.get(size, 0):
                exits = bits.edges_between(region, bits.all ^ region) & undecided
                if (bits.beside(exits) & ~region).bit_count() == 1:
                    why = f"the region at {{cell}} touches a {size}, so it must grow past {size}"
                    yield Deduction(exits, 0, why, region)

    def _every_shape(self, most: int, yes: Mask, no: Mask) -> Iterator[Deduction]:
        survey = self._survey(yes, no)
        free = sum(survey.blank)
        options = [(region, [size], self._bits.all) for region, size in survey.growing]
        for pocket in self._bits.regions(yes | survey.undecided, free):
            largest = min(pocket.bit_count(), self._largest)
            if largest <= _LARGEST_POCKET:
                options += [
                    (region, list(range(region.bit_count(), largest + 1)), pocket)
                    for region in survey.blank
                    if region & pocket
                ]
        for region, sizes, pocket in options:
            ways: list[tuple[Mask, Mask]] = []
            for size in sizes:
                shapes = self._shapes(region, size, free & pocket, survey, no, most)
                if shapes is None:
                    break
                ways += shapes
            else:
                why = "every shape that the region at {cell} can take agrees on this"
                failure = broken("no shape fits the region at {cell}", *self._about(region))
                yield from common_to(ways, yes, no, why, failure)

    def _shapes(
        self, region: Mask, size: int, free: Mask, survey: _Survey, no: Mask, most: int
    ) -> list[tuple[Mask, Mask]] | None:
        """The inner and outer edges of each shape that touches no other region of its size."""
        bits, alike = self._bits, survey.numbered.get(size, 0)
        space = (free | alike) & ~bits.grow(survey.finished.get(size, 0)) | region
        edges = bits.edges_between(space, space) & ~no
        reach = bits.follow(region, edges, max(0, size - region.bit_count()))
        shapes = few_shapes(bits, region, size, reach, most)
        if shapes is None:
            return None
        return [outline(bits, shape) for shape in shapes if not bits.around(shape) & alike]
