"""The QR code that opens a puzzle on puzz.link."""

from functools import lru_cache
from itertools import groupby

import segno

from cutgen.base.errors import InputError
from cutgen.drawing.plane import Box
from cutgen.drawing.roles import BLACK, Ink, Role
from cutgen.drawing.shapes import Drawing, rectangle
from cutgen.logic.formats import to_link
from cutgen.logic.model.puzzle import Puzzle
from cutgen.paper.blocks import Block

_MODULE = 0.42
QUIET_ZONE = 4 * _MODULE
_LONGEST_LINK = 420
"""Its code is 29 mm wide."""
_DARK = Role("QR module", Ink(fill=BLACK), Ink(fill=BLACK))


@lru_cache(maxsize=64)
def qr_code(puzzle: Puzzle) -> Block | None:
    """None where no link says the same as the puzzle, or its code would be too large."""
    try:
        link = to_link(puzzle)
    except InputError:
        return None
    if len(link) > _LONGEST_LINK:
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
