"""The back of the book: hints, and solutions that lead back to their puzzles."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import median

from cutgen.booklet.chapters import Entry
from cutgen.booklet.layout.captions import badge, open_chapter, spread, words
from cutgen.booklet.layout.drafts import NUMBER, Draft, referring
from cutgen.booklet.layout.look import SMALL, Look
from cutgen.booklet.pages.cards import clued_sides, grid_block, picture_box
from cutgen.drawing.page import Page
from cutgen.drawing.plane import Box
from cutgen.logic.picture import CELL, draw_puzzle
from cutgen.paper.blocks import Block, beside, stack, widened
from cutgen.paper.flow import Flow
from cutgen.paper.text import BODY, CAPTION

_HINT = replace(BODY, scale=0.85, leading=1.35)
_FEW = 40
"""Up to so many solutions are drawn larger where that takes no more pages."""


def hint_drafts(entries: Sequence[Entry], look: Look) -> list[Draft]:
    """Set closer where that saves a page."""
    pages = min((_hint_pages(entries, look, look.em * gap) for gap in (0.45, 0.2)), key=len)
    return [Draft(page, "Hints") for page in pages]


def _hint_pages(entries: Sequence[Entry], look: Look, gap: float) -> list[Page]:
    flow = Flow(look.format)
    open_chapter(flow, "Hints", look)
    flow.anchor("hints")
    flow.paragraph("One way into each puzzle. R2C5 is the cell in row 2 and column 5.", CAPTION)
    indent = badge(entries[-1].number, look, 0.8).width
    for entry in entries:
        back = _back_to(entry, look)
        text = look.setter.paragraph(entry.hint, flow.width - indent - back.width - 5, _HINT)
        hint = beside([widened(badge(entry.number, look, 0.75), indent, "right"), text], 2.5)
        flow.add(spread(hint, back, flow.width, drop=0), gap)
        flow.anchor(f"hint {entry.number}")
    return flow.pages()


def solution_drafts(entries: Sequence[Entry], look: Look, title: str) -> list[Draft]:
    usual = median(_box(entry).width for entry in entries) / CELL * look.least_cell * 1.25
    columns = int(look.format.body.width / (max(usual, 7 * look.em) + look.em))
    columns = max(2, min(columns, len(entries)))
    pages = _solution_pages(entries, look, title, columns)
    for fewer in range(columns - 1, 1, -1) if len(entries) <= _FEW else ():
        if len(larger := _solution_pages(entries, look, title, fewer)) > len(pages):
            break
        pages = larger
    return [Draft(page, "Solutions") for page in pages]


def _solution_pages(entries: Sequence[Entry], look: Look, title: str, columns: int) -> list[Page]:
    flow = Flow(look.format, spoiler=True)
    open_chapter(flow, title, look)
    flow.anchor("solutions")
    gap = look.em * 1.6
    for row in _rows(entries, look, columns, gap):
        blocks = beside([block for _, block in row], gap)
        flow.add(widened(blocks, flow.width, "left"), gap * 0.8)
        for entry, _ in row:
            flow.anchor(f"solution {entry.number}")
    return flow.pages()


def _rows(
    entries: Sequence[Entry], look: Look, columns: int, gap: float
) -> Iterator[list[tuple[Entry, Block]]]:
    """A large grid takes several columns."""
    pitch = (look.format.body.width + gap) / columns
    row: list[tuple[Entry, Block]] = []
    used = 0
    for entry in entries:
        wanted = _box(entry).width / CELL * look.least_cell
        span = next((each for each in range(1, columns) if each * pitch - gap >= wanted), columns)
        if used + span > columns:
            yield row
            row, used = [], 0
        row.append((entry, _solution(entry, span * pitch - gap, look)))
        used += span
    yield row


def _solution(entry: Entry, width: float, look: Look) -> Block:
    box, tallest = _box(entry), look.format.body.height - 8 * look.em
    cell = min(width / box.width * CELL, tallest / box.height * CELL, look.roomy_cell * 1.4)
    grid = grid_block(draw_puzzle(entry.puzzle, entry.solution), box, cell)
    name, back = badge(entry.number, look, 0.75), _back_to(entry, look)
    across = max(grid.width, name.width + back.width + 1)
    named = beside([name, words(entry.puzzle.genre.title, SMALL, look)], look.em / 3, drop=0.5)
    head = spread(named if named.width + back.width < across else name, back, across)
    return widened(stack([head, grid], look.em * 0.3), width, "left")


def _box(entry: Entry) -> Box:
    return picture_box(entry.puzzle.grid, clued_sides(entry.puzzle))


def _back_to(entry: Entry, look: Look) -> Block:
    return words(f"p. {NUMBER}", referring(SMALL, f"puzzle {entry.number}"), look, "right")
