"""Masyu in a puzz.link link: three cells to a digit."""

from cutgen.logic.genres.loop.masyu import BLACK, WHITE
from cutgen.logic.links.body import Body, write_packed
from cutgen.logic.links.codecs import BodyCodec, with_clues
from cutgen.logic.model.puzzle import Puzzle

_CIRCLES = ("", WHITE, BLACK)


class PearlsCodec(BodyCodec):
    def read_body(self, blank: Puzzle, body: Body) -> Puzzle:
        circles = enumerate(body.packed(blank.grid.size, 3, 3))
        return with_clues(blank, {cell: _CIRCLES[circle] for cell, circle in circles if circle})

    def write(self, puzzle: Puzzle) -> str:
        circles = [_CIRCLES.index(puzzle.clues.get(cell, "")) for cell in puzzle.grid.cells]
        return write_packed(circles, 3, 3)
