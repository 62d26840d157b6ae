"""Clues from 0 to 4, each of which stands for up to two empty cells after it as well."""

from cutgen.base.errors import InputError
from cutgen.logic.links.body import DIGITS, Body
from cutgen.logic.links.codecs import BodyCodec, with_clues
from cutgen.logic.model.marks import ANY
from cutgen.logic.model.puzzle import Puzzle

_NUMBERS = DIGITS[:15]
_SKIPS = DIGITS[16:]


class SmallNumbersCodec(BodyCodec):
    def __init__(self, *ids: str, unnumbered: str = ANY) -> None:
        super().__init__(*ids)
        self._unnumbered = unnumbered
        """The clue that a `.` stands for."""

    def read_body(self, blank: Puzzle, body: Body) -> Puzzle:
        clues, cell, size = {}, 0, blank.grid.size
        while cell < size and (code := body.take(f".{_NUMBERS}{_SKIPS}")):
            if code in _SKIPS:
                cell += _SKIPS.index(code) + 1
            else:
                empty, number = divmod(max(0, _NUMBERS.find(code)), 5)
                clues[cell] = self._unnumbered if code == "." else str(number)
                cell = min(size, cell + 1 + empty)
        body.covered(cell, size)
        return with_clues(blank, clues)

    def write(self, puzzle: Puzzle) -> str:
        clues, size = puzzle.clues, puzzle.grid.size
        pieces, done = [], 0
        for cell in (*clues, size):
            whole, part = divmod(max(0, cell - done), len(_SKIPS))
            pieces += [_SKIPS[-1] * whole, _SKIPS[part - 1] if part else ""]
            if clues.get(cell) == self._unnumbered:
                pieces.append(".")
                done = cell + 1
            elif cell < size:
                if clues[cell] not in tuple("01234"):
                    raise InputError(f"a link cannot carry the clue {clues[cell]}")
                empty = next((gap for gap in (0, 1) if cell + 1 + gap in clues), 2)
                pieces.append(_NUMBERS[5 * empty + int(clues[cell])])
                done = cell + 1 + empty
        return "".join(pieces)
