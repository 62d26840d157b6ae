"""One cell as it was typed, in its normal spelling. Each reader raises InputError or returns it."""

import re
from collections.abc import Callable

from cutgen.base.errors import InputError
from cutgen.logic.genre import ClueKind
from cutgen.logic.puzzle import ANY, END, MIDDLE, SHADED, UNSHADED

Speller = Callable[[str], str]

EMPTY = frozenset(["", ".", "-", "_", "–", "—"])
_DIRECTIONS = "UDLR"
_ARROWS = str.maketrans("↑↓←→⬆⬇⬅➡⇧⇩⇦⇨▲▼◀▶^V<>", _DIRECTIONS * 5, ", +\ufe0e\ufe0f")


def given(typed: str) -> str:
    if typed.lower() not in (SHADED, UNSHADED):
        raise InputError("is not a given; write # for shaded, o for unshaded or . for unknown")
    return typed.lower()


def _number(typed: str) -> str:
    if typed == ANY:
        return ANY
    if not typed.isdecimal():
        raise InputError("is not a clue; write a number, ? or . for an empty cell")
    if len(typed) > 18:
        raise InputError("is too long for a clue; put spaces between the cells")
    return str(int(typed))


def _numbered_end(typed: str) -> str:
    if not typed.isdecimal():
        raise InputError("is not an end; write 1 at the head and the snake's length at the tail")
    return _number(typed)


def _end(typed: str) -> str:
    if typed.upper() not in (END, MIDDLE):
        raise InputError(
            f"is not a clue; write {END} for an end of the snake, {MIDDLE} for another of its "
            "cells or . for none"
        )
    return typed.upper()


def _runs(typed: str) -> str:
    if not re.fullmatch(r"[0-9?]{1,8}|[0-9?]([, ][0-9?]){1,7}", typed):
        raise InputError("is not a clue; write one digit or ? for each run, as 3, 13 or 1,3")
    runs = sorted(typed.replace(",", "").replace(" ", ""))
    if "0" in runs and len(runs) > 1:
        raise InputError("is unclear: each digit is one run, and a 0 can only stand alone")
    return ",".join(runs)


def _arrows(typed: str) -> str:
    letters = typed.upper().translate(_ARROWS)
    if not letters or not set(letters) <= set(_DIRECTIONS):
        raise InputError("is not a clue; write U, D, L or R, or several together as UL")
    if len(set(letters)) < len(letters):
        raise InputError("has the same arrow twice")
    return "".join(sorted(letters, key=_DIRECTIONS.index))


SPELLERS: dict[ClueKind, Speller] = {
    ClueKind.NUMBER: _number,
    ClueKind.ANCHOR: _number,
    ClueKind.RUNS: _runs,
    ClueKind.ARROWS: _arrows,
    ClueKind.END: _end,
    ClueKind.NUMBERED_END: _numbered_end,
}
