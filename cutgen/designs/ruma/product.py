"""From options to a proven product."""

from dataclasses import replace

from cutgen.base.errors import OptionError
from cutgen.base.lengths import format_length, format_size
from cutgen.base.wording import counted
from cutgen.designs.design import Product
from cutgen.designs.ruma.art.ornament import numbered_ornament
from cutgen.designs.ruma.board.cells import cell_diameter
from cutgen.designs.ruma.board.faces import Top
from cutgen.designs.ruma.board.layout import lay_out
from cutgen.designs.ruma.board.lid import ruma_diameter
from cutgen.designs.ruma.board.parts import wooden_parts
from cutgen.designs.ruma.game.proof import prove
from cutgen.designs.ruma.game.wording import TITLE
from cutgen.designs.ruma.jewel_case import jewel_case
from cutgen.designs.ruma.options import USUAL_COUNTER, RumaOptions
from cutgen.designs.ruma.pages.cards import player_card
from cutgen.designs.ruma.pages.leaflet import RumaBoard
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
    ruma = max(pit, ruma_diameter(game.seeds, counter))
    layout = lay_out(options.shape, game.pits, pit, ruma)
    size = layout.outline.bounds
    if size.width > LONGEST_BOARD:
        raise OptionError(
            "counter",
            f"with counters of {format_length(counter)} the board would be "
            f"{format_length(size.width, 0)} long, and the most is {format_length(LONGEST_BOARD)}; "
            "use smaller counters or fewer seeds",
        )
    top = Top(layout, numbered_ornament(options.ornament))
    parts = wooden_parts(top, game.first_start, counter)
    board = RumaBoard(game, options.shape, top, counter, parts)
    facts = [
        f"The board is {format_size(size.width, size.height)}. Its {format_length(pit)} pits take "
        f"a pile of {game.largest_pile} and its {format_length(ruma)} Ruma a pile of {game.seeds}, "
        f"with counters of {format_length(counter)}.",
        f"Ornament {options.ornament} is {top.ornament.name}.",
    ]
    if not parts.base.decoration.shapes:
        facts.append("The base is too small for the rules in readable type, and stays plain.")
    if game.cards:
        facts.append(f"{counted(len(game.cards), 'challenge')}, each replayed to a win.")
    return Product(
        title=TITLE,
        kits=(Kit("ruma", tuple(parts)),),
        leaflet=board.leaflet,
        picture=board.picture,
        solution=board.solutions.picture if board.solutions else None,
        assembly_steps=(
            "Glue the top onto the base with their edges flush, and any engraving on the base "
            "facing down. Clamp it until dry.",
            "Sand the edge and the counters, and paint the floor of the Ruma yellow.",
            "Centre the clip on the back of the lid. Glue only the short stretch between its two "
            "marks, opposite the gap, so that its arms can spring.",
            "To put the game away, lay the counters flat in the Ruma, pinch the clip and press "
            "the lid on. If it is too tight, sand the clip's arms.",
        ),
        cards=lambda _: [player_card(game, board.laid_out())],
        facts=(game.verdict, *facts) if game.solution else tuple(facts),
        warnings=() if game.solution else (game.advice,),
    )
