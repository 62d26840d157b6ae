"""The back of the book: hints, and solutions that lead back to their puzzles."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import median
from typing import NamedTuple

from cutgen.booklet import phrases
from cutgen.booklet.chapters import Entry
from cutgen.booklet.layout.captions import badge, open_chapter, reference, spread, words
from cutgen.booklet.layout.drafts import Draft
from cutgen.booklet.layout.look import SMALL, Look
from cutgen.booklet.pages.cards import (
    cell_within,
    clued_sides,
    grid_block,
    legible_cell,
    picture_box,
)
from cutgen.drawing.page import Page
from cutgen.drawing.plane import Box
from cutgen.logic.picture import CELL, draw_puzzle
from cutgen.paper.blocks import Block, beside, stack, widened
from cutgen.paper.flow import Flow
from cutgen.paper.text import BODY, CAPTION

_HINT = replace(BODY, scale=0.85, leading=1.35)
_BADGE = 0.75
_CAPTION_GAP = 0.3
_ROW_GAP = 0.8
_FEW = 40
"""Up to so many solutions are drawn larger where that takes no more pages."""


def hint_drafts(entries: Sequence[Entry], look: Look) -> list[Draft]:
    """Set closer where that saves a page."""
    pages = min((_hint_pages(entries, look, look.em * gap) for gap in (0.45, 0.2)), key=len)
    return [Draft(page, look.heading(phrases.HINTS)) for page in pages]


def _hint_pages(entries: Sequence[Entry], look: Look, gap: float) -> list[Page]:
    flow = Flow(look.format)
    open_chapter(flow, look.heading(phrases.HINTS), look)
    flow.anchor("hints")
    flow.paragraph(phrases.ABOUT_HINTS, CAPTION)
    indent = badge(entries[-1].number, look, 0.8).width
    for entry in entries:
        back = _back_to(entry, look)
        text = look.setter.paragraph(entry.hint, flow.width - indent - back.width - 5, _HINT)
        hint = beside([widened(badge(entry.number, look, _BADGE), indent, "right"), text], 2.5)
        flow.add(spread(hint, back, flow.width, drop=0), gap)
        flow.anchor(f"hint {entry.number}")
    return flow.pages()


class _Size(NamedTuple):
    """What the solutions of one size of grid share, so that they print alike."""

    box: Box
    least_cell: float

    @property
    def least_width(self) -> float:
        return self.box.width / CELL * self.least_cell


class Solutions:
    def __init__(self, entries: Sequence[Entry], look: Look, title: str) -> None:
        self.entries, self.look, self.title = entries, look, title
        self.pictures = {each.number: draw_puzzle(each.puzzle, each.solution) for each in entries}
        alike: dict[tuple[int, int], list[Entry]] = {}
        for entry in entries:
            alike.setdefault((entry.puzzle.grid.width, entry.puzzle.grid.height), []).append(entry)
        self.sizes: dict[int, _Size] = {}
        for group in alike.values():
            box = picture_box(group[0].puzzle.grid, clued_sides(*(each.puzzle for each in group)))
            cells = (legible_cell(self.pictures[each.number], look) for each in group)
            size = _Size(box, max(look.least_cell, *cells))
            self.sizes |= {each.number: size for each in group}

    def drafts(self, most_columns: int | None = None) -> list[Draft]:
        look, count = self.look, len(self.entries)
        usual = median(
            max(size.least_width, size.box.width / CELL * look.least_cell * 1.25)
            for size in self.sizes.values()
        )
        columns = int(look.format.body.width / (max(usual, 7 * look.em) + look.em))
        columns = min(max(2, min(columns, count)), most_columns or count + 2)
        pages = self._pages(columns)
        for fewer in range(columns - 1, 1, -1) if count <= _FEW else ():
            if len(larger := self._pages(fewer)) > len(pages):
                break
            pages = larger
        return [Draft(page, look.heading(phrases.SOLUTIONS)) for page in pages]

    def _pages(self, columns: int) -> list[Page]:
        flow = Flow(self.look.format, spoiler=True)
        open_chapter(flow, self.title, self.look)
        flow.anchor("solutions")
        gap = self.look.em * 1.6
        for row in self._rows(columns, gap):
            blocks = beside([block for _, block in row], gap)
            flow.add(widened(blocks, flow.width, "left"), gap * _ROW_GAP)
            for entry, _ in row:
                flow.anchor(f"solution {entry.number}")
        return flow.pages()

    def _rows(self, columns: int, gap: float) -> Iterator[list[tuple[Entry, Block]]]:
        """A large grid takes several columns."""
        look, pitch = self.look, (self.look.format.body.width + gap) / columns
        row: list[tuple[Entry, Block]] = []
        used = 0
        for entry in self.entries:
            size = self.sizes[entry.number]
            spans = (each for each in range(1, columns) if each * pitch - gap >= size.least_width)
            span = next(spans, columns)
            if used + span > columns:
                yield row
                row, used = [], 0
            width = span * pitch - gap
            cell = _cell(size, width, gap, look)
            grid = grid_block(self.pictures[entry.number], _box(entry), cell, look)
            block = _captioned(grid, entry, look)
            row.append((entry, widened(block, width, "center" if columns == 1 else "left")))
            used += span
        yield row


def _cell(size: _Size, width: float, gap: float, look: Look) -> float:
    """As large as fits, or a little smaller where that gives a page one more row."""
    height, row_gap = look.format.body.height, gap * _ROW_GAP
    cell = min(cell_within(size.box, width, height - 8 * look.em), look.roomy_cell * 1.4)
    trim = badge(1, look, _BADGE).height + look.em * _CAPTION_GAP + row_gap
    rows = int((height + row_gap) / (trim + size.box.height * cell / CELL)) + 1
    closer = cell_within(size.box, width, (height + row_gap) / rows - trim - 0.01)
    return closer if closer >= max(size.least_cell, 0.9 * cell) else cell


def _captioned(grid: Block, entry: Entry, look: Look) -> Block:
    name, back = badge(entry.number, look, _BADGE), _back_to(entry, look)
    across = max(grid.width, name.width + back.width + 1)
    named = beside(
        [name, words(look.heading(entry.puzzle.genre.title), SMALL, look)], look.em / 3, drop=0.5
    )
    head = spread(named if named.width + back.width < across else name, back, across)
    return stack([head, grid], look.em * _CAPTION_GAP)


def _box(entry: Entry) -> Box:
    return picture_box(entry.puzzle.grid, clued_sides(entry.puzzle))


def _back_to(entry: Entry, look: Look) -> Block:
    return reference("", f"puzzle {entry.number}", look, "right")
