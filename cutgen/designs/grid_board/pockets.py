"""One board for a pack of puzzles: a pocket for the card in play, and one for spare pieces."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import shapely

from cutgen.drawing.marks import Level, mark
from cutgen.drawing.parts import Part
from cutgen.drawing.plane import Box, Move
from cutgen.drawing.roles import BLACK, QUIET_TEXT, WHITE, Ink, Role
from cutgen.drawing.shapes import Drawing, label, rectangle
from cutgen.drawing.typeface import SERIF
from cutgen.logic.model.puzzle import Puzzle
from cutgen.logic.picture import CELL, draw_puzzle
from cutgen.paper.formats import A4
from cutgen.paper.text import BODY, Typesetter
from cutgen.workshop.nesting.rows import in_rows
from cutgen.workshop.tray import Tray, make_tray

_CARD = Role("card", Ink(BLACK, WHITE, 0.2))
_MARGIN, _CAPTION = 3.0, 5.0
_CLEARANCE = 0.5
"""Cards are cut with scissors."""
_WEB = 8.0
_PLAY = 0.5
"""Between pieces that are put away."""


class PocketBoard(NamedTuple):
    tray: Tray
    pieces: tuple[Part, ...]
    card: Box
    spare: Box
    scale: float
    """Of a puzzle's picture, which then lies in place on the card."""

    def printed(self, puzzle: Puzzle, caption: str) -> Drawing:
        """A puzzle's card, with the line to cut it out by."""
        card, style = self.card, replace(BODY, scale=0.8, role=QUIET_TEXT)
        words = Typesetter(A4).fitted(caption, card.width - 2 * _MARGIN, 1, style, "center")
        return Drawing.of(
            rectangle(card, _CARD),
            draw_puzzle(puzzle).scaled(self.scale),
            words.at(card.left + _MARGIN, card.bottom + _CAPTION + 1),
        )


def pocket_board(puzzles: Sequence[Puzzle], cell: float, title: str) -> PocketBoard:
    """The puzzles have one size."""
    scale, grid = cell / CELL, puzzles[0].grid
    boxes = [draw_puzzle(puzzle).scaled(scale).bounds for puzzle in puzzles]
    boxes.append(Box(0, 0, grid.width * cell, grid.height * cell))
    field = Box.around(corner for box in boxes for corner in box.corners).grown(_MARGIN)
    card = field._replace(bottom=field.bottom - _CAPTION + 1)
    pieces = tuple(part.transformed(Move(scale=scale)) for part in _pieces(puzzles))
    top = card.bottom - _WEB
    spare = Box(card.left, top - max(1.5 * cell, _overflow(pieces, card)), card.right, top)
    tray = make_tray(shapely.box(*card).union(shapely.box(*spare)), _CLEARANCE, rim=11)
    assert tray.frame.inscription_box
    rim = tray.frame.inscription_box
    size = min(0.8 * rim.height, rim.width / SERIF.width(title, 1))
    words = Drawing.of(label(title, rim.center, size, mark(Level.SIMPLE), SERIF))
    tray = tray._replace(frame=replace(tray.frame, decoration=words))
    return PocketBoard(tray, pieces, card, spare, scale)


def _pieces(puzzles: Sequence[Puzzle]) -> list[Part]:
    """Enough for each puzzle, and for a grid with no clues, so that later cards are served too."""
    most: dict[Part, int] = {}
    for puzzle in (*puzzles, *(replace(each, marks=frozenset()) for each in puzzles)):
        for part in puzzle.genre.answer.painter.pieces(puzzle).parts:
            kind = replace(part, quantity=1)
            most[kind] = max(most.get(kind, 0), part.quantity)
    return [replace(kind, quantity=count) for kind, count in most.items() if count]


def _overflow(pieces: Sequence[Part], card: Box) -> float:
    """The height of the rows of pieces for which the card's pocket has no room."""
    boxes = sorted(
        (part.bounds for part in pieces for _ in range(part.quantity)), key=lambda box: box.height
    )
    shifts = in_rows(boxes, card.width, _PLAY)
    rows = [(box.bottom + dy, box.top + dy) for box, (_, dy) in zip(boxes, shifts, strict=True)]
    floors = {floor for floor, top in rows if top > card.height}
    return max(top for _, top in rows) - min(floors) if floors else 0.0
