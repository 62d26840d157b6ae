"""The QR code that opens a puzzle on puzz.link, or else in Penpa+."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache, partial
from itertools import groupby

import segno

from cutgen.base.errors import InputError
from cutgen.base.wording import listed
from cutgen.booklet.chapters import Entry
from cutgen.drawing.plane import Box
from cutgen.drawing.roles import BLACK, Ink, Role
from cutgen.drawing.shapes import Drawing, rectangle
from cutgen.logic.formats import to_link
from cutgen.logic.formats.penpa import to_penpa
from cutgen.logic.model.marks import Solution
from cutgen.logic.model.puzzle import Puzzle
from cutgen.paper.blocks import Block

_MODULE = 0.42
QUIET_ZONE = 4 * _MODULE
_LONGEST_LINK = 718
"""Its code is 37 mm wide."""
_DARK = Role("QR module", Ink(fill=BLACK), Ink(fill=BLACK))


@lru_cache(maxsize=64)
def qr_code(puzzle: Puzzle, solution: Solution) -> Block | None:
    """None where every link to the puzzle is too long."""
    if not (link := _link(puzzle, solution)):
        return None
    rows = segno.make(link, error="L", micro=False).matrix
    bars = []
    for down, row in enumerate(rows):
        across = 0
        for dark, run in groupby(row):
            length = len(list(run))
            if dark:
                bars.append(rectangle(Box(across, -down - 1, across + length, -down), _DARK))
            across += length
    side = len(rows) * _MODULE
    return Block(Drawing.of(bars).scaled(_MODULE), side, side)


def uncoded(entries: Iterable[Entry]) -> Iterator[str]:
    """A warning that names the puzzles without a code, if there are any."""
    if numbers := [str(each.number) for each in entries if not _link(each.puzzle, each.solution)]:
        which = f"puzzle{'s' * (len(numbers) > 1)} {listed(numbers)}"
        yield f"no QR code for {which}: a link would be too long to scan easily"


def _link(puzzle: Puzzle, solution: Solution) -> str:
    """Penpa+ is not sent the rules, which the booklet prints, and the answer only if it fits."""
    in_penpa = (partial(to_penpa, puzzle, each, with_rules=False) for each in (solution, None))
    for write in (partial(to_link, puzzle), *in_penpa):
        with suppress(InputError):
            if len(link := write()) <= _LONGEST_LINK:
                return link
    return ""
