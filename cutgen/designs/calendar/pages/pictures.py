"""The calendar in colour: in wood, on paper, and as small diagrams."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache

from cutgen.designs.calendar.puzzle.board import Date
from cutgen.designs.calendar.puzzle.pieces import Cell
from cutgen.designs.calendar.puzzle.proof import Calendar
from cutgen.designs.calendar.wood.cells import area_of, box_of, piece_outline
from cutgen.designs.calendar.wood.parts import Parts
from cutgen.drawing.geometry import painted, to_paths
from cutgen.drawing.marks import burns
from cutgen.drawing.parts import Part
from cutgen.drawing.plane import Move
from cutgen.drawing.roles import BLACK, WHITE, Ink, Role
from cutgen.drawing.shapes import Circle, Drawing, Path, Text
from cutgen.paper.blocks import Block, figure
from cutgen.workshop.engraving.wood import FILLED, printed_in_wood

_EDGE, _NIGHT, _GOLD = "#3a2a1c", "#27406b", "#e0a526"
_COLOURS = (
    "#d9694a", "#e9b44c", "#5b9aa0", "#8fb069", "#b07aa1",
    "#6f86b8", "#c98d5b", "#a9cfc4", "#e39aa0",
)  # fmt: skip
_PIECES = tuple(Role("piece", Ink(_EDGE, each, 0.3)) for each in _COLOURS)
_GROUND = Role("board", Ink(_EDGE, WHITE, 0.3))
_OPEN = Role("open cell", Ink(fill=_NIGHT), Ink(fill=BLACK))
_FLOOR = "#f8ecd2"
_SCORED = Role("scored line", Ink("#4a2c14", width=0.2))
_PAPER = Role("paper board", Ink(_NIGHT, "#fff8e6", 0.4))
_PAPER_FLOOR = Role("paper floor", Ink(_NIGHT, WHITE, 0.6))
_GILT = Role("gilt", Ink(fill=_GOLD), Ink(fill="#999999"))
_BLUE_LINE = Role("blue line", Ink(_NIGHT, width=0.25))
_BLUE_TEXT = Role("blue text", Ink(fill=_NIGHT))


@dataclass(frozen=True)
class Painter:
    calendar: Calendar
    parts: Parts

    def in_wood(self, date: Date) -> Drawing:
        """The finished thing, laid for a date."""
        board, cell = self.calendar.board, self.parts.cell
        showing = [box_of(each, cell).center for each in board.showing(date)]
        floor = Drawing.of(
            replace(shape, role=FILLED if isinstance(shape, Text) else _SCORED)
            for shape in self.parts.base.decoration
            if any(math.dist(shape.bounds.center, each) < cell / 2 for each in showing)
        )
        laid = zip(self.calendar.solutions[date], _PIECES, strict=False)
        return Drawing.of(
            printed_in_wood(self.parts.frame, _FLOOR),
            floor,
            (piece_outline(cells, cell, cell / 40, role) for cells, role in laid),
        )

    def on_paper(self) -> Drawing:
        """The empty board at its true size. Paper needs no notch."""
        floor = to_paths(area_of(self.calendar.board.cells, self.parts.cell), _PAPER_FLOOR)
        frame, base = self.parts.frame, self.parts.base
        return Drawing.of(replace(frame.outline, role=_PAPER), floor, _gilt(frame), _gilt(base))

    def apart(self, scale: float = 1.0) -> list[Block]:
        return [
            figure(
                Drawing.of(
                    replace(part.outline.transformed(Move(scale=scale)), role=role, weight=1)
                )
            )
            for part, role in zip(self.parts.pieces, _PIECES, strict=False)
        ]

    def diagram(self, date: Date, side: float) -> Drawing:
        """With a dot on each open cell."""
        laid = zip(self.calendar.solutions[date], _PIECES, strict=False)
        open_cells = (box_of(cell, side) for cell in self.calendar.board.showing(date))
        return Drawing.of(
            _outline(frozenset(self.calendar.board.cells), side, _GROUND),
            (_outline(cells, side, role) for cells, role in laid),
            (Circle(box.center, 0.26 * side, _OPEN) for box in open_cells),
        )


@lru_cache(maxsize=2048)
def _outline(cells: frozenset[Cell], side: float, role: Role) -> Path:
    return next(to_paths(area_of(cells, side), role))


def _gilt(part: Part) -> Drawing:
    texts = Drawing.of(each for each in part.decoration if isinstance(each, Text))
    curves = Drawing.of(each for each in part.decoration if not isinstance(each, Text))
    scored, filled = burns(curves, can_fill=True)
    lines = Drawing.of(scored).in_role(_BLUE_LINE)
    return Drawing.of(painted(filled, _GILT), lines, texts.in_role(_BLUE_TEXT))
