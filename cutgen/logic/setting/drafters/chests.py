"""A chest in every row and column."""

from cutgen.logic.bits import mask_of
from cutgen.logic.setting.drafters import Draft, Drafter
from cutgen.logic.setting.symmetry import Symmetry


class Chests(Drafter):
    lavish = True

    @classmethod
    def objection(cls, symmetry: Symmetry) -> str:
        side = symmetry.grid.width
        return "" if side == symmetry.grid.height else f"needs a square grid; try {side}x{side}"

    def sketch(self) -> Draft:
        columns = self.shuffled(range(self.grid.width))
        return self.draft(mask_of(self.grid.cell(*place) for place in enumerate(columns)))
