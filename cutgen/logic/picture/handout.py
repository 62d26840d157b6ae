"""One puzzle on a sheet of its own, under its rules."""

from cutgen.drawing.page import Page
from cutgen.logic.picture.solved import draw_puzzle
from cutgen.logic.puzzle import Puzzle, Solution
from cutgen.paper.blocks import figure
from cutgen.paper.flow import Flow
from cutgen.paper.formats import PageFormat
from cutgen.paper.text import CAPTION

_LARGEST_SCALE = 2.0


def puzzle_pages(puzzle: Puzzle, page_format: PageFormat, note: str = "") -> list[Page]:
    flow = Flow(page_format)
    grid = puzzle.grid
    about = [
        f"{puzzle.genre.title}, {grid.width} × {grid.height}",
        puzzle.difficulty,
        puzzle.author and f"by {puzzle.author}",
    ]
    flow.heading(name_of(puzzle))
    flow.paragraph("  ·  ".join(filter(None, about)), CAPTION)
    flow.items(puzzle.genre.text)
    if note:
        flow.paragraph(note)
    return _with_grid(flow, puzzle, None)


def solution_pages(puzzle: Puzzle, solution: Solution, page_format: PageFormat) -> list[Page]:
    flow = Flow(page_format, spoiler=True)
    flow.heading("Solution")
    return _with_grid(flow, puzzle, solution)


def name_of(puzzle: Puzzle) -> str:
    return puzzle.title or puzzle.genre.title


def _with_grid(flow: Flow, puzzle: Puzzle, solution: Solution | None) -> list[Page]:
    drawing = draw_puzzle(puzzle, solution)
    block = figure(drawing, flow.width - 2, flow.room - 2 * flow.gap, _LARGEST_SCALE)
    flow.space((flow.room - block.height) * 0.4)
    flow.add(block)
    return flow.pages()
