"""Fillomino in a puzz.link link: its numbers, which given borders may follow."""

from cutgen.base.errors import InputError
from cutgen.logic.links.body import Body
from cutgen.logic.links.codecs import NumbersCodec
from cutgen.logic.model.puzzle import Puzzle


class FillominoCodec(NumbersCodec):
    def read_body(self, blank: Puzzle, body: Body) -> Puzzle:
        puzzle = super().read_body(blank, body)
        if body.holds_borders(blank.grid) and body.borders(blank.grid):
            raise InputError("it has given borders, which are not supported")
        if not body.rest.strip("0"):
            body.at = len(body.text)
        return puzzle
