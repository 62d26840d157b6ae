"""From options to a proven product."""

from dataclasses import replace

from cutgen.base.errors import OptionError
from cutgen.base.lengths import format_size
from cutgen.base.wording import counted
from cutgen.designs.design import Product
from cutgen.designs.ruma.board.layout import cell_diameter, lay_out
from cutgen.designs.ruma.board.parts import board_parts, counter_part
from cutgen.designs.ruma.game.proof import prove
from cutgen.designs.ruma.game.wording import TITLE
from cutgen.designs.ruma.jewel_case import jewel_case
from cutgen.designs.ruma.options import USUAL_COUNTER, RumaOptions
from cutgen.designs.ruma.pages.leaflet import Board
from cutgen.drawing.parts import Kit

MOST_COUNTERS = 300
LONGEST_BOARD = 3000.0


def build(options: RumaOptions) -> Product:
    product = jewel_case(options) if options.edition == "cd" else _wooden_board(options)
    return replace(product, warnings=(*options.warnings, *product.warnings))


def _wooden_board(options: RumaOptions) -> Product:
    start = options.position()
    if sum(start) > MOST_COUNTERS:
        raise OptionError(
            "start" if options.start else "seeds",
            f"a board takes at most {MOST_COUNTERS} counters, not {sum(start):,}; "
            "'cutgen ruma solve' takes more",
        )
    game, counter = prove(start, options.challenges), options.counter or USUAL_COUNTER
    pit = cell_diameter(game.largest_pile, counter)
    ruma = max(pit, cell_diameter(game.seeds, counter))
    layout = lay_out(options.shape, game.pits, pit, ruma)
    size = layout.outline.bounds
    if size.width > LONGEST_BOARD:
        raise OptionError(
            "counter",
            f"with counters of {counter:g} mm the board would be {size.width:,.0f} mm long, and "
            f"the most is {LONGEST_BOARD:,.0f} mm; use smaller counters or fewer seeds",
        )
    board = Board(game, options.shape, layout, counter)
    facts = [
        f"The board is {format_size(size.width, size.height)}. Its {pit:g} mm pits take a pile of "
        f"{game.largest_pile} and its {ruma:g} mm Ruma a pile of {game.seeds}, with counters of "
        f"{counter:g} mm."
    ]
    if game.cards:
        facts.append(f"{counted(len(game.cards), 'challenge')}, each replayed to a win.")
    return Product(
        title=TITLE,
        kits=(Kit("ruma", (*board_parts(layout), counter_part(counter, game.seeds))),),
        leaflet=board.leaflet,
        picture=board.picture,
        solution=board.solutions.picture if board.solutions else None,
        assembly_steps=(
            "On the base, paint the circle around the house yellow.",
            "Glue the top onto the base with their edges flush and the house showing in the Ruma.",
            "Clamp or weight it until dry, then sand the edge and the counters.",
        ),
        facts=(game.verdict, *facts) if game.solution else tuple(facts),
        warnings=() if game.solution else (game.advice,),
    )
