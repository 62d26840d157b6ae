"""From options to proven kits and their pages."""

from functools import partial

from cutgen.base.progress import tracked
from cutgen.designs.city_square import pictures, tray, wording
from cutgen.designs.city_square.houses import Puzzle, build_puzzle
from cutgen.designs.city_square.leaflet import leaflet
from cutgen.designs.city_square.options import CitySquareOptions
from cutgen.designs.city_square.proof import SAW_TOLERANCE
from cutgen.designs.city_square.sizing import check_size
from cutgen.designs.city_square.twins import twin_warnings
from cutgen.designs.city_square.village import Village, find_village
from cutgen.designs.design import Product
from cutgen.drawing.parts import Kit

# The closest lines of the decoration are 0.6 mm apart at the usual size.
_LEAST_CLEAR_SCALE = 0.7


def build(options: CitySquareOptions) -> Product:
    def find(number: int) -> Village:
        return find_village(number, options.houses, options.goal, options.straight)

    villages = [find(number) for number in tracked(options.village, "Finding villages")]
    usual_size = villages[0].plan.side
    size = options.size or usual_size
    check_size(villages, size, _tolerance(options))
    puzzles = [build_puzzle(village, size) for village in tracked(villages, "Drawing houses")]
    first = puzzles[0]
    subject = first.name if len(puzzles) == 1 else f"Each of the {len(puzzles)} villages"
    crowded = size < usual_size * _LEAST_CLEAR_SCALE
    return Product(
        title=wording.TITLE,
        kits=tuple(_kit(puzzle, options) for puzzle in puzzles),
        leaflet=partial(leaflet, puzzles),
        picture=partial(pictures.streets, puzzles),
        solution=partial(pictures.solved, first),
        assembly_steps=_assembly_steps(options),
        facts=(f"{subject} has {wording.proof(first.plan)}",),
        warnings=(
            *["at this size, the finest engraved lines may burn together"] * crowded,
            *twin_warnings(villages, find),
        ),
    )


def _tolerance(options: CitySquareOptions) -> float:
    """Houses that lie loose in a frame forgive more; at least two share the play across it."""
    framed = (options.frame or options.tray) and options.goal == "solid"
    return SAW_TOLERANCE + options.clearance / 2 * framed


def _kit(puzzle: Puzzle, options: CitySquareOptions) -> Kit:
    parts = [house.part for house in puzzle.houses]
    if options.frame or options.tray:
        parts.append(tray.frame(puzzle.plan, options.clearance))
    if options.tray:
        parts.append(tray.base(puzzle.plan, options.clearance))
    dissection = () if puzzle.plan.is_plaza else tuple(house.move for house in puzzle.houses)
    return Kit(puzzle.name, tuple(parts), dissection, number=puzzle.number)


def _assembly_steps(options: CitySquareOptions) -> tuple[str, ...]:
    glue = "Glue the frame onto the base with their edges flush, and wipe away any glue inside."
    return (
        "Sand the faces lightly. Leave the edges as they were cut, or the fit will loosen.",
        *[glue] * options.tray,
        "Oil or wax the wood, and hand the houses over standing in a row.",
    )
