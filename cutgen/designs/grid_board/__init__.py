"""Confirmed logic puzzles in wood, with the pieces to solve them on."""

from dataclasses import replace

from cutgen.designs.design import Design, Product
from cutgen.designs.grid_board.options import GridOptions


def _build(options: GridOptions) -> Product:
    from cutgen.designs.grid_board.product import build

    return build(options)


def _singles(options: GridOptions) -> list[GridOptions]:
    if options.pockets:
        return [options]
    return [replace(options, puzzle=(each,)) for each in options.puzzle]


DESIGN = Design(
    "grid",
    "Logic grid board",
    "A confirmed logic puzzle as an engraved board with its tiles or markers.",
    GridOptions,
    _build,
    _singles,
)
