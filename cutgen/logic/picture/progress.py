"""A half-solved puzzle, with one step picked out."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from cutgen.drawing.plane import Box, Point
from cutgen.drawing.roles import Role
from cutgen.drawing.shapes import Drawing, Shape, label, line, rectangle
from cutgen.drawing.typeface import BOLD
from cutgen.logic.grid import Cell, Grid
from cutgen.logic.picture import inks, layout
from cutgen.logic.picture.layout import center, filled, square
from cutgen.logic.picture.solved import with_shading
from cutgen.logic.puzzle import Mark, Puzzle
from cutgen.logic.steps import Fact, Step


@dataclass(frozen=True)
class Emphasis:
    settled: tuple[Fact, ...] = ()
    """Outlined."""
    clues: tuple[Mark, ...] = ()
    focus: tuple[Cell, ...] = ()
    """Tinted."""
    supposed: tuple[tuple[Fact, ...], ...] = ()
    """What follows in a what-if, step by step: drawn faintly, and lettered from a."""

    @classmethod
    def of(cls, *steps: Step) -> "Emphasis":
        return cls(
            tuple(fact for step in steps for fact in step.facts),
            tuple(mark for step in steps for mark in step.clues),
            tuple(cell for step in steps for cell in step.focus),
            tuple(link.facts for step in steps for link in step.chain),
        )


def draw_progress(
    puzzle: Puzzle,
    facts: Iterable[Fact],
    emphasis: Emphasis | None = None,
    coordinates: bool = True,
) -> Drawing:
    """Cells that are known to be unshaded get a small cross, and joined cells a link."""
    grid, emphasis = puzzle.grid, emphasis or Emphasis()
    known = sorted({*facts, *emphasis.settled})
    shaded = [cells[0] for cells, holds in known if holds and len(cells) == 1]
    apart = [(min(cells), max(cells)) for cells, holds in known if not holds and len(cells) == 2]
    written = {mark.place for mark in puzzle.marks if not mark.outside}
    lines = Drawing.of(
        layout.ruling(puzzle), layout.borders(grid, [*apart, *layout.unlike(grid, puzzle.regions)])
    )
    return Drawing.of(
        filled(grid, emphasis.focus, inks.FOCUS),
        (_patch(layout.mark_center(grid, mark), inks.CLUE_IN_USE) for mark in emphasis.clues),
        _supposed(grid, emphasis, written),
        with_shading(puzzle, shaded, lines),
        *(_pencilled(grid, fact, written, inks.PENCIL) for fact in known),
        (_outline(grid, fact) for fact in emphasis.settled),
        layout.coordinates(puzzle) if coordinates else (),
    )


def link_letter(index: int) -> str:
    """What a what-if's steps are called, in its picture and its text: a to z, then aa."""
    rounds, letter = divmod(index, 26)
    return (link_letter(rounds - 1) if rounds else "") + chr(ord("a") + letter)


def _patch(at: Point, role: Role) -> Shape:
    return rectangle(square(at, 8), role, 1.5)


def _pencilled(grid: Grid, fact: Fact, written: set[Cell], role: Role) -> Iterator[Shape]:
    x, y = _middle(grid, fact)
    if len(fact.cells) == 2 and fact.holds:
        dx, dy = (0.0, 1.6) if _stacked(grid, fact) else (1.6, 0.0)
        yield line((x - dx, y - dy), (x + dx, y + dy), role)
    elif len(fact.cells) == 1 and not fact.holds:
        # Beside a clue there is room only for a smaller one, in the corner.
        x, y, arm = (x + 3.3, y - 3.3, 0.6) if fact.cells[0] in written else (x, y, 1.2)
        yield line((x - arm, y - arm), (x + arm, y + arm), role)
        yield line((x - arm, y + arm), (x + arm, y - arm), role)


def _supposed(grid: Grid, emphasis: Emphasis, written: set[Cell]) -> Iterator[Shape]:
    for index, facts in enumerate(emphasis.supposed):
        for fact in facts:
            x, y = _middle(grid, fact)
            if len(fact.cells) == 1 and fact.holds:
                yield _patch((x, y), inks.SUPPOSED_SHADE)
            elif len(fact.cells) == 2 and not fact.holds:
                yield line(*layout.edge(grid, *fact.cells), inks.SUPPOSED_BORDER)
            yield from _pencilled(grid, fact, written, inks.SUPPOSED)
            at = (x - 2.8, y + 2.8) if len(fact.cells) == 1 else (x + 1.8, y + 2)
            yield label(link_letter(index), at, 3, inks.SUPPOSED_LABEL, BOLD)


def _outline(grid: Grid, fact: Fact) -> Shape:
    x, y = _middle(grid, fact)
    if len(fact.cells) == 1:
        return rectangle(square((x, y), 8.8), inks.SETTLED, 1)
    if fact.holds:
        dx, dy = (1.3, 2.8) if _stacked(grid, fact) else (2.8, 1.3)
    else:
        dx, dy = (4.6, 1.3) if _stacked(grid, fact) else (1.3, 4.6)
    ring = rectangle(Box(x - dx, y - dy, x + dx, y + dy), inks.SETTLED, 1.2)
    return replace(ring, weight=0.65)


def _middle(grid: Grid, fact: Fact) -> Point:
    return Box.around(center(grid, cell) for cell in fact.cells).center


def _stacked(grid: Grid, fact: Fact) -> bool:
    return max(fact.cells) - min(fact.cells) == grid.width
