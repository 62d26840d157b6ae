"""Symmetric places for clues."""

from collections.abc import Iterable
from dataclasses import dataclass

from cutgen.logic.model.bits import Mask, cells_of, mask_of
from cutgen.logic.model.grid import Cell, Grid
from cutgen.logic.model.marks import Mark

SYMMETRIES = ("none", "rotational", "mirror")

_OPPOSITE = {"top": "bottom", "bottom": "top", "left": "right", "right": "left"}

Orbit = tuple[Mark, ...]
"""Marks that come and go together."""


@dataclass(frozen=True)
class Symmetry:
    """`rotational` is a half turn, and `mirror` is left to right."""

    grid: Grid
    name: str = "none"

    def __bool__(self) -> bool:
        return self.name != "none"

    def image(self, cell: Cell) -> Cell:
        if self.name == "mirror":
            row, column = self.grid.position(cell)
            return self.grid.cell(row, self.grid.width - 1 - column)
        return self.grid.size - 1 - cell if self else cell

    def images(self, cells: Mask) -> Mask:
        return mask_of(map(self.image, cells_of(cells)))

    def orbits(self, marks: Iterable[Mark]) -> list[Orbit]:
        """Marks whose counterpart is missing are left out."""
        at = {mark[:2]: mark for mark in marks}
        layers = {layer for layer, _ in at}
        partners = ((mark, at.get(self._counterpart(mark, layers))) for mark in at.values())
        return sorted({tuple(sorted({mark, other})) for mark, other in partners if other})

    def _counterpart(self, mark: Mark, layers: set[str]) -> tuple[str, int]:
        layer, place, _ = mark
        if not (mark.outside and self):
            return layer, self.image(place) if self else place
        upright = layer in ("top", "bottom")
        if self.name == "rotational" or upright:
            place = self.grid.side_length(layer) - 1 - place
        # A genre that writes its clues on two sides only keeps them there.
        if (self.name == "rotational" or not upright) and _OPPOSITE[layer] in layers:
            layer = _OPPOSITE[layer]
        return layer, place
