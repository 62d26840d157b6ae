"""Parts set out in rows, far enough apart to steer a blade between, one blank to a page."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cutgen.base.lengths import rounded_up
from cutgen.drawing.parts import Part
from cutgen.drawing.plane import Box
from cutgen.drawing.roles import QUIET_TEXT
from cutgen.drawing.shapes import Align, Drawing, Text
from cutgen.paper.blocks import Block, beside, figure, stack
from cutgen.paper.true_scale import OVERLAP, pages_along
from cutgen.workshop.saw.marks import LABEL_SIZE, grain_arrow, part_pattern

_GAP = 3.0
_BORDER = 5.0
_ARROW_STRIP = 6.0


class Pattern(NamedTuple):
    """A part's pattern with its caption, and its place in the cutting order."""

    number: int
    block: Block


@dataclass
class Blank:
    width: float
    height: float
    """The room on the page, with the grain running along its width."""
    rows: list[list[Pattern]] = field(default_factory=list)

    def take(self, piece: Pattern, tidy: bool = False) -> bool:
        """Add the piece to a row, if there is room; to be tidy, only beside its own size."""
        width, height = piece.block.width, piece.block.height
        spare = self.height - _ARROW_STRIP + _GAP - sum(_height(row) + _GAP for row in self.rows)
        for row in self.rows:
            fits = sum(each.block.width + _GAP for each in row) + width <= self.width
            alike = _height(row) <= 2 * height
            if fits and height - _height(row) <= max(0, spare) and (alike or not tidy):
                row.append(piece)
                return True
        if fits := width <= self.width and height + _GAP <= spare:
            self.rows.append([piece])
        return fits

    @property
    def numbers(self) -> tuple[int, ...]:
        return tuple(piece.number for row in self.rows for piece in row)

    def pattern(self) -> Drawing:
        rows = [
            beside([piece.block for piece in sorted(row, key=_number)], _GAP, drop=1)
            for row in sorted(self.rows, key=lambda row: min(map(_number, row)))
        ]
        return stack(rows, _GAP, "center").drawing


def set_out(parts: Sequence[Part], room: Box, first_height: float) -> list[Blank]:
    """The first blank shares a page with the guide, and may stay empty."""
    pieces = list(_pieces(parts, room))
    tallest_first = sorted(pieces, key=lambda piece: -piece.block.height)
    # Parts stay in their cutting order unless that costs a blank.
    return min((_filled(each, room, first_height) for each in (pieces, tallest_first)), key=len)


def with_grain_arrow(pattern: Drawing) -> Block:
    arrow = figure(grain_arrow())
    return stack([figure(pattern), arrow], _ARROW_STRIP - arrow.height)


def blank_size(pattern: Drawing) -> tuple[float, float]:
    """With a border to hold it by, rounded up."""
    bounds = pattern.bounds.grown(_BORDER)
    return rounded_up(bounds.width), rounded_up(bounds.height)


def _filled(pieces: list[Pattern], room: Box, first_height: float) -> list[Blank]:
    blanks = [Blank(room.width, first_height)]
    for piece in pieces:
        if not any(blank.take(piece, tidy) for tidy in (True, False) for blank in blanks):
            blanks.append(_blank_for(piece, room))
    return [blanks[0], *sorted(blanks[1:], key=lambda blank: min(blank.numbers))]


def _blank_for(piece: Pattern, room: Box) -> Blank:
    """As large as the fewest pages that hold the piece, upright or on their side."""
    needed = piece.block.width, piece.block.height + _ARROW_STRIP
    choices = []
    for page in ((room.width, room.height), (room.height, room.width)):
        counts = list(map(pages_along, needed, page))
        width, height = (
            n * (side - OVERLAP) + OVERLAP for n, side in zip(counts, page, strict=True)
        )
        choices.append((math.prod(counts), Blank(width, height, [[piece]])))
    return min(choices, key=lambda choice: choice[0])[1]


def _pieces(parts: Sequence[Part], room: Box) -> Iterator[Pattern]:
    for number, part in enumerate(parts, 1):
        pattern = figure(part_pattern(part))
        name = part.name if part.name.endswith(f" {number}") else f"{number} · {part.name}"
        caption = Text(name, (0, 0), LABEL_SIZE, QUIET_TEXT)
        if caption.width > pattern.width:
            caption = Text(str(number), (0, 0), LABEL_SIZE, QUIET_TEXT)
        # The middle of a tiled part is where the crosshairs go.
        align: Align = "left" if pattern.width > room.height else "center"
        block = stack([pattern, figure(Drawing.of(caption))], 1.0, align)
        yield from [Pattern(number, block)] * (part.quantity * part.sawn)


def _height(row: list[Pattern]) -> float:
    return max(piece.block.height for piece in row)


def _number(piece: Pattern) -> int:
    return piece.number
