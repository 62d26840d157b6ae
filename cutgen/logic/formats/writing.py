"""Writing a puzzle file, and a solution in the same manner."""

from collections.abc import Sequence
from string import ascii_letters

from cutgen.logic.formats.layout import HOLE, ON_A_HOLE, write_borders
from cutgen.logic.formats.reading import LABELS
from cutgen.logic.model.grid import SIDES, Grid
from cutgen.logic.model.marks import Solution
from cutgen.logic.model.puzzle import Puzzle


def to_toml(puzzle: Puzzle) -> str:
    import tomlkit

    grid = puzzle.grid
    labels = {key: getattr(puzzle, key) for key in LABELS}
    settings = {"genre": puzzle.genre.name} | {key: text for key, text in labels.items() if text}
    drawn = puzzle.regions and not puzzle.has_usual_regions
    blocks = {"regions": _holed(grid, _region_labels(puzzle.regions))} if drawn else {}
    if grid.holes:
        blocks["holes"] = [HOLE if cell in grid.holes else "." for cell in grid.cells]
    for layer in ("clues", "givens"):
        if puzzle.layer(layer):
            blocks[layer] = _texts(puzzle, layer, grid.size)
    # A single column could be taken for rows that were typed without spaces.
    if not blocks or grid.width == 1:
        settings["size"] = f"{grid.width}x{grid.height}"
    for side in SIDES:
        if puzzle.layer(side):
            settings[side] = " ".join(_texts(puzzle, side, grid.side_length(side)))
    if puzzle.borders:
        settings["borders"] = write_borders(puzzle.borders, grid)
    options = {key: int(text) if text.isdecimal() else text for key, text in sorted(puzzle.options)}
    # Parsed, since tomlkit.string cannot be told to open with a line break of its own.
    grids = {
        key: tomlkit.value("\n".join(['"""', *_aligned_rows(grid, texts), '"""']))
        for key, texts in blocks.items()
    }
    return tomlkit.dumps(settings | options | grids)


def solution_rows(puzzle: Puzzle, solution: Solution) -> list[str]:
    """As `check --json` gives them."""
    texts = _holed(puzzle.grid, puzzle.genre.answer.written(puzzle, solution))
    return [" ".join(texts[cell] for cell in row) for row in puzzle.grid.rows]


def _holed(grid: Grid, texts: Sequence[str]) -> list[str]:
    return [ON_A_HOLE if cell in grid.holes else text for cell, text in enumerate(texts)]


def _texts(puzzle: Puzzle, layer: str, length: int) -> list[str]:
    placed = {mark.place: mark.text for mark in puzzle.layer(layer)}
    return [placed.get(place, ".") for place in range(length)]


def _region_labels(regions: Sequence[int]) -> list[str]:
    lettered = max(regions) < len(ascii_letters)
    return [ascii_letters[region] if lettered else str(region + 1) for region in regions]


def _aligned_rows(grid: Grid, texts: Sequence[str]) -> list[str]:
    width = max(map(len, texts))
    return [" ".join(texts[cell].ljust(width) for cell in row).rstrip() for row in grid.rows]
