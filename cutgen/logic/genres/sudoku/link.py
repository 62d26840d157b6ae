"""A Sudoku in a puzz.link link, which holds the digits and leaves the boxes to the size."""

from cutgen.base.errors import InputError
from cutgen.logic.links.body import Body
from cutgen.logic.links.codecs import NumbersCodec, with_clues
from cutgen.logic.model.marks import ANY
from cutgen.logic.model.puzzle import Puzzle

# At any other side, puzz.link draws boxes that do not hold every digit.
_SIDES = 4, 6, 9, 16, 25


class SudokuCodec(NumbersCodec):
    def read_body(self, blank: Puzzle, body: Body) -> Puzzle:
        _check_side(blank)
        clues = body.numbers(blank.grid.size)
        digits = {cell: text for cell, text in clues.items() if text not in (ANY, "0")}
        if digits != clues:
            body.doubts.append("a ? or a 0 in it is no digit, and is read as an empty cell")
        return with_clues(blank, digits)

    def write(self, puzzle: Puzzle) -> str:
        _check_side(puzzle)
        return super().write(puzzle)


def _check_side(puzzle: Puzzle) -> None:
    if (side := puzzle.grid.width) not in _SIDES:
        sides = ", ".join(map(str, _SIDES))
        raise InputError(
            f"puzz.link has no boxes for a {side}x{side} Sudoku; its sides are {sides}"
        )
