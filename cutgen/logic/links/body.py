"""The pieces that the body of a puzz.link link is made of, read and written."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from math import ceil
from string import ascii_lowercase, digits

from cutgen.base.errors import InputError
from cutgen.logic.model.grid import Grid, Pair
from cutgen.logic.model.marks import ANY

DIGITS = digits + ascii_lowercase
_SKIPS = DIGITS[16:]
_NUMBER = re.compile(r"[0-9a-f.]|-[0-9a-f]{2}|\+[0-9a-f]{3}")
_PAST_THE_GRID = "its body runs past its grid, and that part is left out; is the size right?"


class Body:
    """Each method takes its piece off the front."""

    def __init__(self, text: str) -> None:
        self.text, self.at = text, 0
        self.doubts: list[str] = []
        """What suggests a damaged link, though puzz.link would open it."""

    @property
    def rest(self) -> str:
        return self.text[self.at :]

    def numbers(self, slots: int) -> dict[int, str]:
        return self.sparse(slots, _NUMBER, _read_number)

    def holds_borders(self, grid: Grid) -> bool:
        """Whether what is left is as long as a grid's borders."""
        return len(self.rest) == sum(ceil(len(pairs) / 5) for pairs in _border_places(grid))

    def borders(self, grid: Grid) -> set[Pair]:
        return {
            pair
            for pairs in _border_places(grid)
            for pair, bit in zip(pairs, self.packed(len(pairs), 2, 5), strict=True)
            if bit
        }

    def packed(self, count: int, base: int, per_digit: int) -> list[int]:
        """Small values, several to a digit, the highest first."""
        values: list[int] = []
        while len(values) < count:
            if self.at == len(self.text):
                raise InputError("it ends too early; was all of it copied?")
            digit = DIGITS.find(self.text[self.at], 0, base**per_digit)
            if digit < 0:
                raise self._stray()
            values += [digit // base**place % base for place in reversed(range(per_digit))]
            self.at += 1
        if any(values[count:]):
            self.doubts.append(_PAST_THE_GRID)
        return values[:count]

    def sparse(
        self, slots: int, clue: re.Pattern[str], read: Callable[[str], str]
    ) -> dict[int, str]:
        clues, slot = {}, 0
        while slot < slots and self.at < len(self.text):
            if found := clue.match(self.text, self.at):
                clues[slot] = read(found[0])
                slot, self.at = slot + 1, found.end()
            elif self.text[self.at] in _SKIPS:
                slot, self.at = slot + _SKIPS.index(self.text[self.at]) + 1, self.at + 1
            else:
                raise self._stray()
        self.covered(slot, slots)
        return clues

    def take(self, allowed: str) -> str:
        """One character, or nothing at the end."""
        code = self.text[self.at : self.at + 1]
        if code not in allowed:
            raise self._stray()
        self.at += len(code)
        return code

    def covered(self, slot: int, slots: int) -> None:
        """Doubt a run of clues that stopped at another slot than it should."""
        if slot < slots:
            self.doubts.append("it ends early, so clues may be missing; was all of it copied?")
        elif slot > slots:
            self.doubts.append(_PAST_THE_GRID)

    def _stray(self) -> InputError:
        return InputError(f"{self.text[self.at]!r}, character {self.at + 1} of its body, is wrong")


def write_numbers(clues: Mapping[int, str], slots: int) -> str:
    return write_sparse(clues, slots, _write_number)


def write_borders(grid: Grid, parted: Collection[Pair]) -> str:
    return "".join(
        write_packed([pair in parted for pair in pairs], 2, 5) for pairs in _border_places(grid)
    )


def write_packed(values: Sequence[int], base: int, per_digit: int) -> str:
    weights = [base**place for place in reversed(range(per_digit))]
    return "".join(
        DIGITS[sum(map(int.__mul__, weights, values[first : first + per_digit]))]
        for first in range(0, len(values), per_digit)
    )


def _border_places(grid: Grid) -> tuple[list[Pair], list[Pair]]:
    between_columns = [(cell, cell + 1) for row in grid.rows for cell in row[:-1]]
    return between_columns, [(cell, cell + grid.width) for cell in grid.cells[: -grid.width]]


def write_sparse(clues: Mapping[int, str], slots: int, write: Callable[[str], str]) -> str:
    pieces, done = [], 0
    for slot in (*sorted(clues), slots):
        whole, part = divmod(slot - done, len(_SKIPS))
        pieces += [_SKIPS[-1] * whole, _SKIPS[part - 1] if part else ""]
        pieces.append(write(clues[slot]) if slot < slots else "")
        done = slot + 1
    return "".join(pieces)


def _read_number(code: str) -> str:
    return ANY if code == "." else str(int(code.lstrip("-+"), 16))


def _write_number(clue: str) -> str:
    if clue == ANY:
        return "."
    code = f"{int(clue):x}"
    if len(code) > 3:
        raise InputError(f"a link cannot carry the clue {clue}")
    return ("", "-", "+")[len(code) - 1] + code
