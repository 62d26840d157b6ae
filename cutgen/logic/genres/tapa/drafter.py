"""A winding wall, with a clue on every cell that it leaves free."""

from cutgen.logic.generate.drafter import Drafter
from cutgen.logic.model.bits import mask_of
from cutgen.logic.model.puzzle import Draft


class WallDrafter(Drafter):
    clues_most_cells = True

    def sketch(self) -> Draft | None:
        bits = self.bits
        # Cells kept free from the start give the wall something to wind around.
        kept = mask_of(
            self.random.sample(self.grid.cells, self.grid.size // (9 if self.symmetry else 7))
        )
        free = bits.all & ~(kept | self.symmetry.images(kept))
        wall = self.any_cell(free)
        while candidates := bits.around(wall) & free:
            cell = self.any_cell(candidates)
            free ^= cell
            if not bits.blocks(wall | cell):
                wall |= cell
        fills_the_grid = bits.halo(wall) == bits.all or wall.bit_count() > 0.55 * self.grid.size
        return self.draft(wall) if fills_the_grid else None
