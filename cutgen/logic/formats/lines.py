"""A Sudoku typed as one line, row after row, and a list of such lines."""

import re
import unicodedata
from math import isqrt

from cutgen.base.errors import InputError
from cutgen.logic.genres import find_genre
from cutgen.logic.model.grid import Grid
from cutgen.logic.model.marks import Mark
from cutgen.logic.model.puzzle import Puzzle

_SIDES = 4, 6, 8, 9, 12, 16
_DIGITS = "123456789ABCDEFG"
_EMPTY = ".0_-*"
# Collections put a rating, a name or the solution after the cells.
_FIRST_FIELD = re.compile(r"""["']?([^\s"',;#]*)""")
_LOOKS_LIKE_CELLS = re.compile(r"[0-9._*-]{16,}|[\w.*?-]{81,}(?<!\.toml)")


def is_line(text: str) -> bool:
    """Also if it is miscounted, so that reading it can say so."""
    cells = _cells(text)
    plain = 2 * sum(each in _EMPTY or each.isdecimal() for each in cells) > len(cells)
    return plain and "\n" not in text.strip() and bool(_LOOKS_LIKE_CELLS.fullmatch(cells))


def lines_in(text: str) -> dict[int, str]:
    """By their numbers, without comments and a heading; nothing, if the text is no such list."""
    numbered = enumerate(map(str.strip, text.lstrip("\ufeff").splitlines()), 1)
    lines = [(number, line) for number, line in numbered if line and not line.startswith("#")]
    if not any(is_line(line) for _, line in lines[:2]) or "=" in lines[0][1].partition("#")[0]:
        return {}
    has_heading = not re.search(r"[0-9._*-]{5}", _cells(lines[0][1]))
    return dict(lines[has_heading:])


def from_line(line: str, source: str) -> Puzzle:
    cells = _cells(line).upper()
    side = isqrt(len(cells))
    if side not in _SIDES or side * side != len(cells):
        nearest = min(_SIDES, key=lambda each: abs(each * each - len(cells)))
        raise InputError(
            f"{source}: has {len(cells)} cells, and a {nearest}x{nearest} Sudoku on one line has "
            f"{nearest * nearest}, with no spaces between them"
        )
    if side > 9 and {".", "0"} <= set(cells):
        raise InputError(f"{source}: seems to count from 0; write 1 to 9, and A for 10")
    grid, marks = Grid(side, side), []
    for cell, typed in enumerate(cells):
        if typed in _DIGITS[: max(9, side)]:
            marks.append(Mark("clues", cell, str(_DIGITS.index(typed) + 1)))
        elif typed not in _EMPTY:
            cause = "is not a digit of this Sudoku; write . or 0 for an empty cell"
            raise InputError(f"{source}: {typed!r} at {grid.name(cell)} {cause}")
    return find_genre("sudoku").blank(grid).with_marks(marks)


def _cells(line: str) -> str:
    # This undoes full-width digits, and the ellipsis that editors make of "...".
    field = _FIRST_FIELD.match(unicodedata.normalize("NFKC", line.strip()))
    return field[1] if field else ""
