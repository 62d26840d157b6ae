"""The size of a grid, as files, links and options state it."""

import re
from dataclasses import dataclass

from cutgen.base.errors import InputError
from cutgen.base.kinds import Kind
from cutgen.logic.model.grid import LONGEST_SIDE, Grid


@dataclass(frozen=True)
class GridSize(Kind[Grid]):
    metavar = "WxH"

    def read(self, text: str) -> Grid:
        return parse_grid_size(text)

    def write(self, value: Grid) -> str:
        return f"{value.width}x{value.height}"


def parse_grid_size(text: str) -> Grid:
    """Read `10x8`, the width first, or `10` for a square."""
    sides = re.fullmatch(r"(\d{1,9})(?:\s*[x×*]\s*(\d{1,9}))?", text.strip().lower())
    if not sides:
        raise InputError(f"{text[:40]!r} is not a size; write the width first, as 10x8")
    return bounded_grid(int(sides[1]), int(sides[2] or sides[1]))


def bounded_grid(width: int, height: int) -> Grid:
    if min(width, height) < 1:
        raise InputError(f"a grid of {width}x{height} has no cells")
    if max(width, height) > LONGEST_SIDE:
        limit = f"{LONGEST_SIDE}x{LONGEST_SIDE}"
        raise InputError(f"a grid of {width}x{height} is past the limit of {limit}")
    return Grid(width, height)
