"""The pieces apart, a figure's silhouette, and its solution."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from cutgen.designs.pieces.challenges.deck import Challenge
from cutgen.dissection.pictures import painted
from cutgen.dissection.plane.edges import Motion
from cutgen.dissection.plane.figure import Figure
from cutgen.dissection.reading import PieceSet
from cutgen.drawing.plane import Move
from cutgen.drawing.roles import BLACK, WHITE, Ink, Role
from cutgen.drawing.shapes import Drawing, Text
from cutgen.paper.blocks import Block, beside, figure, stack

_EDGE = "#3a2a1c"
COLOURS = (
    "#d9694a", "#e9b44c", "#5b9aa0", "#8fb069", "#b07aa1", "#f0d9a8", "#6f86b8",
    "#c98d5b", "#a9cfc4", "#e39aa0", "#b9b35f", "#9a8fc7", "#d8c3b0", "#7fb6d9",
)  # fmt: skip
_SHADOW = Role("silhouette", Ink(fill="#2f3a45"), Ink(fill="#333333"))
_GAP_IN_SHADOW = Role("gap", Ink(fill=WHITE))
_HOLE = Role("hole", Ink(_EDGE, WHITE, 0.3))
_BURN = Role("burn", Ink(_EDGE, width=0.2), Ink(BLACK, width=0.2))


def silhouette(shape: Figure) -> Drawing:
    """Only the figure's own outline is drawn, so no viewer can show a join."""
    return Drawing.of(painted([(shape, _SHADOW)], _GAP_IN_SHADOW))


@dataclass(frozen=True)
class Painter:
    """Sizes are those on paper, so that lines have one width in every picture."""

    pieces: PieceSet
    poses: Sequence[Motion]

    def solved(self, challenge: Challenge, scale: float) -> Drawing:
        return self._laid(dict(enumerate(challenge.solved.layout)), scale)

    def apart(self, scale: float) -> list[Block]:
        """The tallest first."""
        blocks = [figure(self._laid({at: pose}, scale)) for at, pose in enumerate(self.poses)]
        return sorted(blocks, key=lambda block: -round(block.height, 3))

    def spread(self, width: float, height: float) -> Block:
        """All the pieces in rows, as large as fits."""
        scale = math.sqrt(width * height / self.pieces.area)
        unit = self.apart(1.0)
        gap = 0.04 * math.sqrt(self.pieces.area)
        while True:
            rows = in_rows(unit, width / scale, gap)
            whole = stack(rows, gap)
            if whole.width * scale <= width and whole.height * scale <= height:
                rows = in_rows(self.apart(scale), width, gap * scale)
                return stack(rows, gap * scale, "center")
            scale *= 0.97

    def _laid(self, motions: dict[int, Motion], scale: float) -> Drawing:
        grow = Move(scale=scale)
        placed = [
            (self.pieces.figures[at].moved(motion).transformed(grow), self._colour(at))
            for at, motion in motions.items()
        ]
        # A piece that is turned over shows its bare back.
        marks = (
            replace(shape, role=_BURN, weight=1.0)
            for at, motion in motions.items()
            if not motion.flip
            for shape in self.pieces.decorations[at].transformed(motion.move).transformed(grow)
            if not isinstance(shape, Text)
        )
        return Drawing.of(painted(placed, _HOLE), marks)

    def _colour(self, index: int) -> Role:
        return Role("piece", Ink(_EDGE, COLOURS[index % len(COLOURS)], 0.3))


def in_rows(blocks: Sequence[Block], width: float, gap: float) -> list[Block]:
    """Each in the first row that has room for it."""
    rows: list[list[Block]] = []
    for block in blocks:
        free = (row for row in rows if sum(b.width + gap for b in row) + block.width <= width)
        if row := next(free, None):
            row.append(block)
        else:
            rows.append([block])
    return [beside(row, gap, drop=0.5) for row in rows]
