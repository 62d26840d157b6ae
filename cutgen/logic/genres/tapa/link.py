"""Tapa clues in a puzz.link link."""

import re
from itertools import product

from cutgen.base.errors import InputError
from cutgen.logic.links.body import DIGITS, Body, write_sparse
from cutgen.logic.links.codecs import BodyCodec, with_clues
from cutgen.logic.model.marks import ANY
from cutgen.logic.model.puzzle import Puzzle

_RUNS = re.compile(r"[0-9.]|[a-f][0-9a-z]")
# Two base-36 digits from 360 up list every clue of two, three and four runs. 0 stands for "?".
_FIRST_PAIR = 360
_SEVERAL_RUNS = [
    tuple(str(run or ANY) for run in runs)
    for count, base in ((2, 6), (3, 4), (4, 2))
    for runs in product(range(base), repeat=count)
]


class RunsCodec(BodyCodec):
    def read_body(self, blank: Puzzle, body: Body) -> Puzzle:
        return with_clues(blank, body.sparse(blank.grid.size, _RUNS, _read_runs))

    def write(self, puzzle: Puzzle) -> str:
        return write_sparse(puzzle.clues, puzzle.grid.size, _write_runs)


def _read_runs(code: str) -> str:
    if len(code) == 1:
        return {"9": "1,1,1,1", ".": ANY}.get(code, code)
    if int(code, 36) - _FIRST_PAIR >= len(_SEVERAL_RUNS):
        raise InputError(f"'{code}' in its body is no Tapa clue")
    return ",".join(sorted(_SEVERAL_RUNS[int(code, 36) - _FIRST_PAIR]))


def _write_runs(clue: str) -> str:
    runs = tuple(clue.split(","))
    if len(runs) == 1 and clue != "9":
        return "." if clue == ANY else clue
    if clue == "1,1,1,1":
        return "9"
    if runs not in _SEVERAL_RUNS:
        raise InputError(f"a link cannot carry the clue {clue}")
    return "".join(DIGITS[digit] for digit in divmod(_FIRST_PAIR + _SEVERAL_RUNS.index(runs), 36))
