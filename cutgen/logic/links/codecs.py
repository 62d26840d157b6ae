"""Codecs for the layouts of a body that several genres have."""

from abc import abstractmethod
from collections.abc import Callable, Mapping

from cutgen.base.errors import InputError
from cutgen.logic.links.body import Body, write_borders, write_numbers
from cutgen.logic.model.grid import Cell
from cutgen.logic.model.marks import Mark
from cutgen.logic.model.puzzle import LinkCodec, Puzzle


class BodyCodec(LinkCodec):
    """Reads piece by piece, and refuses what is left over."""

    @abstractmethod
    def read_body(self, blank: Puzzle, body: Body) -> Puzzle: ...

    def read(self, blank: Puzzle, body: str, doubt: Callable[[str], None]) -> Puzzle:
        pieces = Body(body)
        puzzle = self.read_body(blank, pieces)
        if pieces.rest:
            raise InputError(f"its body is longer than its grid: '{pieces.rest[:20]}' is left over")
        for each in pieces.doubts:
            doubt(each)
        return puzzle


class NumbersCodec(BodyCodec):
    """A number or a `?` in some of the cells."""

    def read_body(self, blank: Puzzle, body: Body) -> Puzzle:
        return with_clues(blank, body.numbers(blank.grid.size))

    def write(self, puzzle: Puzzle) -> str:
        return write_numbers(puzzle.clues, puzzle.grid.size)


class RoomsCodec(BodyCodec):
    """The borders, and in a genre with clues a number for some of the rooms."""

    def read_body(self, blank: Puzzle, body: Body) -> Puzzle:
        puzzle = blank.with_borders(body.borders(blank.grid))
        if puzzle.borders and not blank.genre.borders:
            raise InputError(
                f"the border between {blank.grid.names(min(puzzle.borders))} lies inside a "
                f"region, which has no meaning in {blank.genre.title}"
            )
        rooms = puzzle.rooms
        clues = body.numbers(len(rooms)) if blank.genre.clues else {}
        return with_clues(puzzle, {rooms[room][0]: text for room, text in clues.items()})

    def write(self, puzzle: Puzzle) -> str:
        clues = {puzzle.regions[cell]: text for cell, text in puzzle.clues.items()}
        numbers = write_numbers(clues, len(puzzle.rooms)) if puzzle.genre.clues else ""
        return write_borders(puzzle.grid, puzzle.parted) + numbers


def with_clues(puzzle: Puzzle, clues: Mapping[Cell, str]) -> Puzzle:
    return puzzle.with_marks(Mark("clues", cell, text) for cell, text in clues.items())
