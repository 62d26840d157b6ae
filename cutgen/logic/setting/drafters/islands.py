"""Islands carved out of a shaded grid until no 2x2 block is left."""

from collections.abc import Iterable

from cutgen.logic.bits import Mask, first_cell, mask_of, singles
from cutgen.logic.confirm import to_answer
from cutgen.logic.grid import SIDES
from cutgen.logic.puzzle import ANY, Mark
from cutgen.logic.setting.drafters import Draft, Drafter
from cutgen.logic.setting.symmetry import Symmetry


class Islands(Drafter):
    thins = False
    share_of_ones = 0.17

    @property
    def largest(self) -> int:
        return 7 if self.difficulty == "easy" else 9

    def sketch(self) -> Draft | None:
        bits, land, seeds = self.bits, 0, 0
        while corners := bits.blocks(bits.all ^ land):
            self.deadline.check()
            pairs = corners | corners << 1
            cells = self.shuffled(singles(pairs | pairs << self.grid.width))
            shores = [cell for cell in cells if cell & bits.grow(land)]
            if self.random.random() < self._eagerness(seeds) and (
                cell := self._growth(shores, land, seeds)
            ):
                land |= cell
            elif new := self._seed(cells, land):
                land, seeds = land | new, seeds | new
            elif cell := self._growth(shores, land, seeds):
                land |= cell
            else:
                return None
        for lone in singles(land & ~bits.beside(bits.edges_between(land, land))):
            land |= self._growth(self.shuffled(singles(bits.around(lone))), land, seeds)
        return self._drafted(land, seeds)

    def revise(self, draft: Draft, where: Mask) -> Draft | None:
        """Move a clue within its island, or flip a cell or two."""
        bits = self.bits
        land, seeds = bits.all ^ to_answer(*draft), mask_of(draft.puzzle.clues)
        for _ in range(8):
            cell = self.any_cell(bits.grow(where))
            if cell & land & ~seeds and self.random.random() < 0.6:
                old = bits.flood(cell, land) & seeds
                moved = (
                    seeds & ~(old | self.symmetry.images(old)) | cell | self.symmetry.images(cell)
                )
                revised = self._drafted(land, moved)
            else:
                revised = self._reshaped(land, cell, seeds)
            if revised:
                return revised
        return None

    def _reshaped(self, land: Mask, cell: Mask, seeds: Mask) -> Draft | None:
        land ^= cell | self.any_cell(self.bits.halo(cell))
        if not self.symmetry:
            seeds = sum(self.any_cell(each & seeds or each) for each in self.bits.groups(land))
        return self._drafted(land, seeds)

    def _eagerness(self, seeds: Mask) -> float:
        """The chance that an island grows, rather than a new one appears."""
        return 0.3 if seeds.bit_count() < self.grid.size / 9 else 0.9

    def _growth(self, cells: Iterable[Mask], land: Mask, seeds: Mask) -> Mask:
        """The first cell that can join one island."""
        for cell in cells:
            island = self.bits.flood(cell, land)
            fits = (island & seeds).bit_count() == 1 and island.bit_count() <= self.largest
            if fits and self.connected(self.bits.all & ~(land | cell)):
                return cell
        return 0

    def _seed(self, cells: Iterable[Mask], land: Mask) -> Mask:
        """The first cell, with its counterpart, that can start an island."""
        for cell in cells:
            new = cell | self.symmetry.images(cell)
            apart = not self.bits.grow(new) & land and not self.bits.around(cell) & new
            if apart and self.connected(self.bits.all & ~(land | new)):
                return new
        return 0

    def _handsome(self, land: Mask) -> list[Mask]:
        """The islands, if the wall is legal and the sizes are pleasant; else none."""
        wall = self.bits.all ^ land
        if self.bits.blocks(wall) or not self.connected(wall):
            return []
        islands = self.bits.groups(land)
        sizes = [island.bit_count() for island in islands]
        pleasant = max(sizes) <= self.largest and sizes.count(1) <= self.share_of_ones * len(sizes)
        return islands if pleasant else []

    def _drafted(self, land: Mask, seeds: Mask) -> Draft | None:
        islands = self._handsome(land)
        if seeds & ~land or {(island & seeds).bit_count() for island in islands} != {1}:
            return None
        clues = (Mark("clues", first_cell(island & seeds), ANY) for island in islands)
        return self.draft(self.bits.all ^ land, clues)


class IslandsInSight(Islands):
    """Every island must be the first in some row or column."""

    share_of_ones = 0.25
    patience = 50
    drafts_without_givens = 0
    needs_givens_at_easy = True

    @property
    def largest(self) -> int:
        return max(5, min(self.grid.width, self.grid.height) - 2)

    @classmethod
    def objection(cls, symmetry: Symmetry) -> str:
        return "cannot choose where its clues stand; leave symmetry out" if symmetry else ""

    def revise(self, draft: Draft, where: Mask) -> Draft | None:
        """See an island from somewhere else, or flip a cell or two."""
        for _ in range(8):
            land, cell = self.bits.all ^ to_answer(*draft), self.any_cell(self.bits.grow(where))
            if cell & land and self.random.random() < 0.6:
                moving = self.bits.flood(cell, land)
            else:
                land, moving = land ^ (cell | self.any_cell(self.bits.halo(cell))), 0
            kept = {clue[:2] for clue in draft.puzzle.outside_clues}
            if revised := self._seen_from(land, kept, moving):
                return revised
        return None

    def _seed(self, cells: Iterable[Mask], land: Mask) -> Mask:
        visible = 0
        for _, line in self._lines():
            for cell in line:
                if land >> cell & 1:
                    break
                visible |= 1 << cell
        return super()._seed((cell for cell in cells if cell & visible), land)

    def _lines(self) -> list[tuple[tuple[str, int], range]]:
        places = [(side, place) for side in SIDES for place in range(self.grid.side_length(side))]
        return [(place, self.grid.line(*place)) for place in places]

    def _drafted(self, land: Mask, seeds: Mask) -> Draft | None:
        return self._seen_from(land, set(), 0)

    def _seen_from(self, land: Mask, kept: set[tuple[str, int]], moving: Mask) -> Draft | None:
        """A clue for each island: where it stood before, unless the island is the moving one."""
        if not (islands := self._handsome(land)):
            return None
        firsts = [
            (place, next((1 << cell for cell in line if land >> cell & 1), 0))
            for place, line in self._lines()
        ]
        clues = []
        for island in islands:
            places = [place for place, first in firsts if first & island]
            if not places:
                return None
            preferred = [place for place in places if (place in kept) != (island == moving)]
            clues.append(Mark(*self.random.choice(preferred or places), ANY))
        return self.draft(self.bits.all ^ land, clues)
