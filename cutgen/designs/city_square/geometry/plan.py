"""A village's bare geometry: the houses, and where each goes."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace

from cutgen.dissection.polygons.outlines import Outline, moved, tidy
from cutgen.drawing.plane import Box, Move, Point

SIDE = 100
"""Solid squares are drawn at this size, in whole millimetres, and scaled afterwards."""
_ROUNDING = 1e-6


@dataclass(frozen=True)
class Plot:
    outline: Outline
    """Upright, with the corner of its bounding box at the origin."""
    move: Move
    """To its place in the solution."""

    @classmethod
    def of(cls, points: Iterable[Point], move: Move) -> "Plot":
        """From an upright house anywhere, and the move that takes it from there to its place."""
        outline = tidy(points)
        left, bottom, _, _ = Box.around(outline)
        dx, dy = move.point((left, bottom))
        return cls(moved(outline, Move(-left, -bottom)), Move(dx, dy, move.degrees))

    @property
    def placed(self) -> Outline:
        return moved(self.outline, self.move)

    @property
    def placed_floor(self) -> Outline:
        return self.move.points(point for point in self.outline if point[1] < _ROUNDING)


@dataclass(frozen=True)
class Plan:
    """The square, solid or empty, runs from the origin to (side, side)."""

    construction: str
    side: float
    plots: tuple[Plot, ...]

    @property
    def outlines(self) -> list[Outline]:
        return [plot.outline for plot in self.plots]

    @property
    def is_plaza(self) -> bool:
        return self.construction.endswith("plaza")

    @property
    def standing(self) -> int:
        """How many houses have their floor on the square's edge."""
        return sum(
            any(
                all(abs(point[axis] - edge) < _ROUNDING for point in plot.placed_floor)
                for axis in (0, 1)
                for edge in (0, self.side)
            )
            for plot in self.plots
        )

    def corners_of(self, plot: Plot) -> list[Point]:
        """Those of the upright house that go to a corner of the square."""
        corners = Box(0, 0, self.side, self.side).corners
        return [
            point
            for point, placed in zip(plot.outline, plot.placed, strict=True)
            if any(math.dist(placed, corner) < _ROUNDING for corner in corners)
        ]

    def mirrored(self) -> "Plan":
        plots = (
            Plot.of(
                moved(plot.outline, Move(mirror=True)),
                Move(self.side - plot.move.dx, plot.move.dy, -plot.move.degrees % 360),
            )
            for plot in self.plots
        )
        return replace(self, plots=tuple(plots))

    def at_size(self, side: float) -> "Plan":
        scale = Move(scale=side / self.side)
        plots = (
            Plot(moved(plot.outline, scale), Move(*scale.point(plot.move[:2]), plot.move.degrees))
            for plot in self.plots
        )
        return replace(self, side=side, plots=tuple(plots))


def quarter_turns(count: int, side: float) -> Move:
    """Anticlockwise about the middle of the square."""
    return Move(*Box(0, 0, side, side).corners[count % 4], degrees=90 * (count % 4))
