"""The cells of a rectangular grid, numbered row by row from the top left."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from cutgen.base.wording import listed

Cell = int

LONGEST_SIDE = 100
SIDES = ("top", "bottom", "left", "right")


@dataclass(frozen=True)
class Grid:
    width: int
    height: int

    @property
    def size(self) -> int:
        return self.width * self.height

    @property
    def cells(self) -> range:
        return range(self.size)

    def cell(self, row: int, column: int) -> Cell:
        return row * self.width + column

    def position(self, cell: Cell) -> tuple[int, int]:
        """Row and column, from 0."""
        return divmod(cell, self.width)

    def name(self, cell: Cell) -> str:
        row, column = self.position(cell)
        return f"R{row + 1}C{column + 1}"

    def names(self, cells: Iterable[Cell]) -> str:
        return listed([self.name(cell) for cell in cells])

    def step(self, cell: Cell, down: int, across: int) -> Cell | None:
        """Another cell, or None off the grid."""
        row, column = divmod(cell, self.width)
        inside = 0 <= row + down < self.height and 0 <= column + across < self.width
        return cell + down * self.width + across if inside else None

    def distance(self, one: Cell, other: Cell) -> int:
        (row, column), (other_row, other_column) = self.position(one), self.position(other)
        return abs(row - other_row) + abs(column - other_column)

    @property
    def rows(self) -> list[range]:
        return [range(first, first + self.width) for first in range(0, self.size, self.width)]

    @property
    def columns(self) -> list[range]:
        return [range(first, self.size, self.width) for first in range(self.width)]

    def line(self, side: str, place: int) -> range:
        """A row or column in the order that a clue on that side sees it."""
        line = self.columns[place] if side in ("top", "bottom") else self.rows[place]
        return line if side in ("top", "left") else line[::-1]

    def side_length(self, side: str) -> int:
        return self.width if side in ("top", "bottom") else self.height

    @cached_property
    def neighbours(self) -> tuple[tuple[Cell, ...], ...]:
        """For each cell, those that share an edge with it."""
        return _neighbours(self)

    def pairs(self) -> Iterator[tuple[Cell, Cell]]:
        """Every two cells that share an edge, the earlier first."""
        for cell, neighbours in enumerate(self.neighbours):
            yield from ((cell, other) for other in neighbours if other > cell)

    def blocks(self) -> Iterator[tuple[Cell, Cell, Cell, Cell]]:
        """Every 2x2 block, in reading order."""
        for row in self.rows[:-1]:
            for cell in row[:-1]:
                yield cell, cell + 1, cell + self.width, cell + self.width + 1

    def groups(
        self, cells: Iterable[Cell], joined: Callable[[Cell, Cell], bool] | None = None
    ) -> list[list[Cell]]:
        """The connected groups among some cells, in reading order of their first cells."""
        neighbours, unseen, groups = self.neighbours, set(cells), []
        for first in sorted(unseen):
            if first in unseen:
                unseen.remove(first)
                groups.append(group := [first])
                for cell in group:
                    for other in neighbours[cell]:
                        if other in unseen and (joined is None or joined(cell, other)):
                            unseen.remove(other)
                            group.append(other)
        return groups

    def patches(self, labels: Iterable[object]) -> list[list[Cell]]:
        """The connected patches of equal labels, given a label for each cell."""
        label = list(labels)
        return self.groups(self.cells, lambda one, other: label[one] == label[other])

    def numbered_patches(self, labels: Iterable[object]) -> tuple[int, ...]:
        """For each cell the number of its patch, counted from 0 in reading order."""
        numbers = [0] * self.size
        for number, patch in enumerate(self.patches(labels)):
            for cell in patch:
                numbers[cell] = number
        return tuple(numbers)

    def around(self, cells: Iterable[Cell]) -> set[Cell]:
        """The cells that touch a set without being in it."""
        inside, neighbours = set(cells), self.neighbours
        return {other for cell in inside for other in neighbours[cell]} - inside


@lru_cache(maxsize=32)
def _neighbours(grid: Grid) -> tuple[tuple[Cell, ...], ...]:
    steps = (-1, 0), (0, -1), (0, 1), (1, 0)
    return tuple(
        tuple(other for step in steps if (other := grid.step(cell, *step)) is not None)
        for cell in grid.cells
    )
