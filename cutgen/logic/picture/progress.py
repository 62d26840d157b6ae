"""A half-solved puzzle, with its latest steps picked out."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from cutgen.drawing.plane import Box, Point
from cutgen.drawing.roles import Role
from cutgen.drawing.shapes import Drawing, Shape, label, line, rectangle
from cutgen.drawing.typeface import BOLD
from cutgen.logic.grid import Cell, Grid
from cutgen.logic.picture import inks, layout
from cutgen.logic.picture.layout import center, filled, square
from cutgen.logic.picture.marks import given_cells
from cutgen.logic.picture.solved import with_shading
from cutgen.logic.puzzle import UNSHADED, Puzzle
from cutgen.logic.steps import Fact, Step


def draw_progress(
    puzzle: Puzzle,
    facts: Iterable[Fact],
    steps: Sequence[Step] = (),
    coordinates: bool = True,
) -> Drawing:
    """What is known, and then the steps: what they settle is outlined, and their reasons tinted.

    A what-if is drawn as it is supposed, in a fainter hand, with what follows lettered.
    """
    grid = puzzle.grid
    known = sorted({*facts, *(fact for step in steps if not step.chain for fact in step.facts)})
    reasons = [step.chain[-1] if step.chain else step for step in steps]
    clues = sorted({mark for step in reasons for mark in step.clues})
    shaded = [cells[0] for cells, holds in known if holds and len(cells) == 1]
    apart = [(min(cells), max(cells)) for cells, holds in known if not holds and len(cells) == 2]
    written = {mark.place for mark in puzzle.marks if not mark.outside}
    dots = {Fact((cell,), False) for cell in given_cells(puzzle, UNSHADED)}
    lines = Drawing.of(
        layout.ruling(puzzle), layout.borders(grid, [*apart, *layout.unlike(grid, puzzle.regions)])
    )
    return Drawing.of(
        filled(grid, sorted({cell for step in reasons for cell in step.focus}), inks.FOCUS),
        (_patch(layout.mark_center(grid, mark), inks.CLUE_IN_USE) for mark in clues),
        *(_supposed(grid, step, written) for step in steps if step.chain),
        with_shading(puzzle, shaded, lines),
        *(_pencilled(grid, fact, written, inks.PENCIL) for fact in known if fact not in dots),
        (_outline(grid, fact, bool(step.chain)) for step in steps for fact in step.facts),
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
        x, y, arm = (x + 2.9, y - 2.9, 0.55) if fact.cells[0] in written else (x, y, 1.2)
        yield line((x - arm, y - arm), (x + arm, y + arm), role)
        yield line((x - arm, y + arm), (x + arm, y - arm), role)


def _supposed(grid: Grid, step: Step, written: set[Cell]) -> Iterator[Shape]:
    supposition = tuple(Fact(cells, not holds) for cells, holds in step.facts)
    lettered = [(link_letter(index), link.facts) for index, link in enumerate(step.chain)]
    for letter, facts in [("?", supposition), *lettered]:
        for fact in facts:
            x, y = _middle(grid, fact)
            if len(fact.cells) == 1 and fact.holds:
                yield _patch((x, y), inks.SUPPOSED_SHADE)
            elif len(fact.cells) == 2 and not fact.holds:
                yield line(*layout.edge(grid, *fact.cells), inks.SUPPOSED_BORDER)
            yield from _pencilled(grid, fact, written, inks.SUPPOSED)
            at = (x - 2.3, y + 2.1) if len(fact.cells) == 1 else (x + 2.4, y + 2.4)
            yield label(letter, at, 3, inks.SUPPOSED_LABEL, BOLD)


def _outline(grid: Grid, fact: Fact, supposed: bool) -> Shape:
    x, y = _middle(grid, fact)
    if len(fact.cells) == 1:
        return rectangle(square((x, y), 8), inks.SETTLED, 1.5)
    if fact.holds != supposed:
        dx, dy = (1.3, 2.8) if _stacked(grid, fact) else (2.8, 1.3)
    else:
        dx, dy = (4.6, 1.3) if _stacked(grid, fact) else (1.3, 4.6)
    ring = rectangle(Box(x - dx, y - dy, x + dx, y + dy), inks.SETTLED, 1.2)
    return replace(ring, weight=0.8)


def _middle(grid: Grid, fact: Fact) -> Point:
    return Box.around(center(grid, cell) for cell in fact.cells).center


def _stacked(grid: Grid, fact: Fact) -> bool:
    return max(fact.cells) - min(fact.cells) == grid.width
