"""One puzzle as it stands on a page: its number and grade, its grid, and where to look next."""

from dataclasses import dataclass, replace
from functools import cached_property

from cutgen.booklet.chapters import Entry
from cutgen.booklet.furniture import NOTHING, badge, spread, words
from cutgen.booklet.leaves import NUMBER, referring
from cutgen.booklet.look import SMALL, Look
from cutgen.booklet.qr import QUIET_ZONE, qr_code
from cutgen.drawing.plane import Move
from cutgen.drawing.roles import ACCENT, BLACK, Ink, Role
from cutgen.drawing.shapes import Circle, Drawing
from cutgen.logic.picture import CELL, draw_puzzle
from cutgen.logic.steps import BEYOND, GRADES
from cutgen.paper.blocks import Block, beside, stack, widened
from cutgen.paper.text import CAPTION, STRONG

_FRAME_INK = 0.45
"""How far a grid's frame reaches beyond its line, at the size at which it is drawn."""
_PIPS = {grade: count for count, grade in enumerate((*GRADES, BEYOND), 1)}
_NAME = replace(STRONG, scale=0.9, leading=1.2)
_FULL_PIP = Role("pip", Ink(ACCENT.colour.fill, ACCENT.colour.fill), Ink(BLACK, BLACK))
_EMPTY_PIP = Role("empty pip", Ink(ACCENT.colour.fill))


def in_cells(drawing: Drawing) -> tuple[float, float]:
    """The width and height of a grid's picture, with its outside clues."""
    bounds = drawing.bounds.grown(_FRAME_INK)
    return bounds.width / CELL, bounds.height / CELL


def grid_block(drawing: Drawing, cell: float) -> Block:
    bounds, scale = drawing.bounds.grown(_FRAME_INK), cell / CELL
    hung = drawing.transformed(Move(-bounds.left * scale, -bounds.top * scale, scale=scale))
    return Block(hung, bounds.width * scale, bounds.height * scale)


@dataclass(frozen=True)
class Card:
    entry: Entry
    look: Look
    names_genre: bool = False

    @cached_property
    def _drawing(self) -> Drawing:
        return draw_puzzle(self.entry.puzzle)

    @cached_property
    def cells(self) -> tuple[float, float]:
        return in_cells(self._drawing)

    @cached_property
    def _code(self) -> Block | None:
        return qr_code(self.entry.puzzle) if self.look.settings.qr else None

    @cached_property
    def trim(self) -> float:
        """The height of all that is not the grid."""
        lines = self.look.em * SMALL.scale * SMALL.leading * (1 + bool(self.entry.puzzle.author))
        foot = max(lines, self._code.height + QUIET_ZONE) if self._code else lines
        return self.look.em * 1.6 + 2 * self._gap + foot

    @property
    def _gap(self) -> float:
        return self.look.em * 0.45

    def largest_cell(self, width: float, height: float) -> float:
        return min(width / self.cells[0], (height - self.trim) / self.cells[1])

    def height(self, cell: float) -> float:
        return self.trim + cell * self.cells[1]

    def block(self, cell: float, room: float) -> Block:
        grid = grid_block(self._drawing, cell)
        width = min(room, max(grid.width, self.look.em * 16))
        head = self._head(width)
        parts = [replace(head, height=self.look.em * 1.6), widened(grid, width), self._foot(width)]
        return stack(parts, self._gap)

    def _head(self, width: float) -> Block:
        look, puzzle = self.look, self.entry.puzzle
        number, grade = badge(self.entry.number, look), self._grade(width / 2.4)
        name = " · ".join(filter(None, [puzzle.genre.title * self.names_genre, puzzle.title]))
        room = width - number.width - grade.width - look.em
        title = look.setter.fitted(name, room, 1, _NAME) if name else NOTHING
        return spread(beside([number, title], look.em / 2, drop=0.5), grade, width)

    def _grade(self, room: float) -> Block:
        look, grade = self.look, self.entry.grade
        if not grade:
            return NOTHING
        name = words("very hard" if grade == BEYOND else grade, CAPTION, look)
        if grade not in _PIPS:
            return look.setter.fitted(grade, min(room, name.width), 1, CAPTION, "right")
        step, count = look.em * 0.66, max(len(GRADES), _PIPS[grade])
        pips = [
            Circle(((at + 0.6) * step, 0), step / 3, _FULL_PIP if at < _PIPS[grade] else _EMPTY_PIP)
            for at in range(count)
        ]
        return beside([name, Block(Drawing.of(pips), step * count, 0)], step / 3, drop=0.52)

    def _foot(self, width: float) -> Block:
        look, number, author = self.look, self.entry.number, self.entry.puzzle.author
        room = width - (self._code.width + 2 * QUIET_ZONE if self._code else 0)
        answer = "Key" if look.settings.answer_key else "Solution"
        style = referring(SMALL, f"solution {number}")
        if look.settings.hints:
            hint = referring(SMALL, f"hint {number}")
            half = min(room * 0.42, words(f"Hint p. {NUMBER}", hint, look).width)
            rest = room - half - look.em / 2
            first = look.setter.fitted(f"Hint p. {NUMBER}", half, 1, hint)
            second = look.setter.fitted(f"{answer} p. {NUMBER}", rest, 1, style)
            references = beside([first, second], look.em / 2, drop=0.5)
        else:
            references = look.setter.fitted(f"{answer} p. {NUMBER}", room, 1, style)
        credit = [look.setter.fitted(f"by {author}", room, 1, SMALL)] if author else []
        notes = stack([*credit, references])
        if not self._code:
            return notes
        code = stack([Block(Drawing(), 0, QUIET_ZONE / 2), self._code])
        return spread(notes, code, width, drop=0)
