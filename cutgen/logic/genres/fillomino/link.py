"""Fillomino in a puzz.link link: its numbers, which given borders may follow."""

from cutgen.logic.links.body import Body, write_borders
from cutgen.logic.links.codecs import NumbersCodec
from cutgen.logic.model.puzzle import Puzzle


class FillominoCodec(NumbersCodec):
    def read_body(self, blank: Puzzle, body: Body) -> Puzzle:
        puzzle = super().read_body(blank, body)
        if body.holds_borders(blank.grid):
            puzzle = puzzle.with_borders(body.borders(blank.grid))
        if not body.rest.strip("0"):
            body.at = len(body.text)
        return puzzle

    def write(self, puzzle: Puzzle) -> str:
        borders = write_borders(puzzle.grid, puzzle.borders) if puzzle.borders else ""
        return super().write(puzzle) + borders
