"""Blocks: drawings with a size, and the ways to put them together.

A block hangs from its top left corner, at the origin, so its shapes have negative y.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from cutgen.drawing.plane import Box, Move
from cutgen.drawing.roles import PANEL
from cutgen.drawing.shapes import ALIGN_SHARE, Align, Drawing, rectangle


@dataclass(frozen=True)
class Block:
    drawing: Drawing
    width: float
    height: float

    def at(self, left: float, top: float) -> Drawing:
        return self.drawing.moved(left, top)


def figure(
    drawing: Drawing, width: float | None = None, height: float | None = None, scale: float = 1.0
) -> Block:
    """A drawing at `scale`, or smaller where that is needed to fit the width and height."""
    bounds = drawing.bounds
    for room, size in ((width, bounds.width), (height, bounds.height)):
        if room is not None and size:
            scale = min(scale, room / size)
    hung = drawing.transformed(Move(-bounds.left * scale, -bounds.top * scale, scale=scale))
    return Block(hung, bounds.width * scale, bounds.height * scale)


def stack(blocks: Sequence[Block], gap: float = 0.0, align: Align = "left") -> Block:
    """One below the other."""
    width = max((block.width for block in blocks), default=0.0)
    placed, depth = [], 0.0
    for block in blocks:
        placed.append(block.at((width - block.width) * ALIGN_SHARE[align], -depth))
        depth += block.height + gap
    return Block(Drawing.of(*placed), width, max(0.0, depth - gap))


def beside(blocks: Sequence[Block], gap: float = 0.0, drop: float = 0.0) -> Block:
    """Side by side: level at the top, or with a `drop` of 0.5 the middle, or of 1 the bottom."""
    height = max((block.height for block in blocks), default=0.0)
    placed, left = [], 0.0
    for block in blocks:
        placed.append(block.at(left, (block.height - height) * drop))
        left += block.width + gap
    return Block(Drawing.of(*placed), max(0.0, left - gap), height)


def widened(block: Block, width: float, align: Align = "center") -> Block:
    return Block(block.at((width - block.width) * ALIGN_SHARE[align], 0), width, block.height)


def panel(block: Block, padding: float = 4.0) -> Block:
    """On a tinted ground, which adds the padding on every side."""
    width, height = block.width + 2 * padding, block.height + 2 * padding
    ground = rectangle(Box(0, -height, width, 0), PANEL, min(2.0, padding))
    return Block(Drawing.of(ground, block.at(padding, -padding)), width, height)
