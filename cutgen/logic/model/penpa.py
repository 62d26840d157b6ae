"""The terms in which kinds of clue and of answer say how they look in Penpa+."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from cutgen.logic.model.grid import Cell, Pair

LIGHT_GREY, BLACK = 3, 4
SHADES = (1, LIGHT_GREY, BLACK, 8)
"""The colours of a cell that Penpa+ takes for shading."""
BLACK_TEXT, WHITE_TEXT, CIRCLED_TEXT = 1, 4, 6
WHITE_FILLS, BLACK_FILLS = (1, 8), (2,)
"""The variants of a circle that is white, and of one that is black."""

Corner = tuple[int, int]
"""The row and column of the cell whose top left corner it is."""


class Symbol(NamedTuple):
    shape: str
    variant: int | tuple[int, ...]


class Glyph(NamedTuple):
    """What one cell shows: a text, a symbol and a colour, or some of them."""

    text: str = ""
    style: int = BLACK_TEXT
    clustered: bool = False
    """Each character stands by itself, as in a Tapa."""
    symbol: Symbol | None = None
    shade: int = 0

    @property
    def is_empty(self) -> bool:
        return not (self.text or self.symbol or self.shade)

    def shows(self, shapes: str | tuple[str, ...], variants: Collection[int]) -> bool:
        """Whether its symbol is one of these variants, of a shape whose name starts so."""
        symbol = self.symbol
        return bool(symbol and symbol.shape.startswith(shapes) and symbol.variant in variants)


class Tool(NamedTuple):
    """How a solver enters the answer, and what of it is checked."""

    mode: str
    submode: str
    style: int
    check: str
    """The setting of the answer check, less its `sol_`."""
    advice: str
    """A sentence that follows the rules."""
    ruling: str = "121"
    """Lines that are solid, dashed or absent; dots at the corners or none; a frame or none."""
    token: str = ""
    """What the answer check calls the symbol that the tool places."""


class Entries(NamedTuple):
    """A solution as a solver enters it, less what the puzzle gives."""

    shaded: Collection[Cell] = ()
    symbols: Collection[Cell] = ()
    numbers: Mapping[Cell, int] = {}
    lines: Collection[Pair] = ()
    edges: Collection[tuple[Corner, Corner]] = ()


def edge_between(one: Corner, other: Corner) -> tuple[Corner, Corner]:
    """The side that two cells share, given their rows and columns, the earlier first."""
    return other, (one[0] + 1, one[1] + 1)
