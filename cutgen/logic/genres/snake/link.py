"""Snake in a puzz.link link: circles in the cells, and then the counts."""

from cutgen.base.errors import InputError
from cutgen.logic.genres.snake.kinds import END, MIDDLE
from cutgen.logic.links.body import Body, write_numbers, write_packed
from cutgen.logic.links.codecs import BodyCodec
from cutgen.logic.model.marks import ANY, SHADED, Mark
from cutgen.logic.model.puzzle import Puzzle

_CIRCLES = {MIDDLE: 1, END: 2}


class SnakeCodec(BodyCodec):
    def read_body(self, blank: Puzzle, body: Body) -> Puzzle:
        grid = blank.grid
        circles = body.packed(grid.size, 3, 3)
        # Once both ends are marked, a dark given says as much as a middle.
        middle = ("givens", SHADED) if circles.count(_CIRCLES[END]) == 2 else ("clues", MIDDLE)
        meanings = {_CIRCLES[END]: ("clues", END), _CIRCLES[MIDDLE]: middle}
        marks = [
            Mark(meanings[circle][0], cell, meanings[circle][1])
            for cell, circle in enumerate(circles)
            if circle
        ]
        marks += [
            Mark("top", slot, text) if slot < grid.width else Mark("left", slot - grid.width, text)
            for slot, text in body.numbers(grid.width + grid.height).items()
        ]
        return blank.with_marks(marks)

    def write(self, puzzle: Puzzle) -> str:
        grid = puzzle.grid
        cells = {mark.place: _CIRCLES[MIDDLE] for mark in puzzle.layer("givens")}
        cells |= {cell: _CIRCLES[text] for cell, text in puzzle.clues.items()}
        counts: dict[int, str] = {}
        # A count is the same from either side, and a link has only the top and the left.
        for mark in sorted(puzzle.outside_clues, key=lambda mark: mark.text == ANY):
            slot = mark.place + grid.width * (mark.layer in ("left", "right"))
            if mark.text not in (counts.setdefault(slot, mark.text), ANY):
                both = f"{puzzle.describe(mark)} and the one opposite"
                raise InputError(f"a link cannot carry both {both}")
        circles = write_packed([cells.get(cell, 0) for cell in grid.cells], 3, 3)
        return circles + write_numbers(counts, grid.width + grid.height)

    def carries(self, puzzle: Puzzle, given: Mark) -> bool:
        return given.text == SHADED and list(puzzle.clues.values()).count(END) == 2
