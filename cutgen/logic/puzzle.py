"""A logic puzzle: a genre, a grid, and what is written on it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from cutgen.logic.grid import SIDES, Cell, Grid

if TYPE_CHECKING:
    from cutgen.logic.genre import Genre

ANY = "?"
SHADED = "#"
UNSHADED = "o"
END = "E"
MIDDLE = "M"

Solution = tuple[int, ...]
"""A number for each cell: 1 if shaded or a chest, else 0; in a Fillomino its region's size;
in Neighbours its region's number, counted from 0 in reading order."""


class Mark(NamedTuple):
    """A clue or a given."""

    layer: str
    """`clues`, `givens`, or the side on which an outside clue stands."""
    place: int
    """The cell; for an outside clue the column or row, from 0."""
    text: str
    """In its one normal spelling: see ClueKind. A given is SHADED or UNSHADED."""

    @property
    def outside(self) -> bool:
        return self.layer in SIDES

    def describe(self, grid: Grid) -> str:
        """For use in a sentence: "the 3 at R2C5", "the 2 above column 4"."""
        if self.outside:
            where = {"top": "above column", "bottom": "below column"}.get(self.layer)
            return f"the {self.text} {where or f'{self.layer} of row'} {self.place + 1}"
        if self.text.strip("UDLR") == "":
            return f"the arrow clue at {grid.name(self.place)}"
        what = {SHADED: "dark given", UNSHADED: "dot", END: "end"}.get(self.text, self.text)
        return f"the {what} at {grid.name(self.place)}"


@dataclass(frozen=True)
class Puzzle:
    genre: Genre
    grid: Grid
    marks: frozenset[Mark] = frozenset()
    regions: tuple[int, ...] = ()
    """In a genre that has them, each cell's region as `Grid.numbered_patches` numbers it."""
    title: str = ""
    author: str = ""
    difficulty: str = ""
    """The grade that its file states, if any."""
    twin: str = ""
    """A name shared by two puzzles that are printed side by side."""

    def layer(self, name: str) -> list[Mark]:
        return sorted(mark for mark in self.marks if mark.layer == name)

    @cached_property
    def clues(self) -> dict[Cell, str]:
        return {mark.place: mark.text for mark in self.layer("clues")}

    @cached_property
    def outside_clues(self) -> list[Mark]:
        return [mark for side in SIDES for mark in self.layer(side)]

    @cached_property
    def rooms(self) -> list[list[Cell]]:
        """The cells of each region, in reading order."""
        rooms: list[list[Cell]] = [[] for _ in set(self.regions)]
        for cell, region in enumerate(self.regions):
            rooms[region].append(cell)
        return rooms

    def with_marks(self, marks: Iterable[Mark]) -> Puzzle:
        """With these added, each in place of whatever stood where it does."""
        placed = {mark[:2]: mark for mark in (*self.marks, *marks)}
        return replace(self, marks=frozenset(placed.values()))

    def without(self, marks: Iterable[Mark]) -> Puzzle:
        return replace(self, marks=self.marks.difference(marks))
