"""The words of the pages and the summary, each claim as strong as its proof."""

from cutgen.base.lengths import format_length, format_size
from cutgen.designs.shape.options import ShapeOptions
from cutgen.designs.shape.puzzle import ShapePuzzle


def subtitle(puzzle: ShapePuzzle, options: ShapeOptions) -> str:
    grade = "An easy" if options.difficulty == "easy" else f"A {options.difficulty}"
    return f"{grade} puzzle of {len(puzzle.dissection.pieces)} pieces"


def goal(puzzle: ShapePuzzle) -> str:
    return f"Fill the shape with all {len(puzzle.dissection.pieces)} pieces."


def rules(puzzle: ShapePuzzle, options: ShapeOptions) -> list[str]:
    faces = "Either face of a piece may be the right one."
    hints = {
        "easy": "Start at the rim, and look closely at the edges.",
        "medium": "Two pieces that fit each other may not belong together.",
        "hard": "Many pieces fit each other, and most of those fits are wrong.",
    }
    return [
        faces if puzzle.subject.is_plain else "The pieces lie flat, with the picture up.",
        hints[options.difficulty],
    ]


def facts(puzzle: ShapePuzzle, options: ShapeOptions) -> tuple[str, ...]:
    box = puzzle.subject.box
    size = format_size(box.width, box.height)
    return f"{subtitle(puzzle, options)} with {options.cuts} cuts, {size}.", proof(puzzle)


def proof(puzzle: ShapePuzzle) -> str:
    found = puzzle.dissection
    if found.is_on_a_lattice:
        proven = "on the lattice that the pieces were cut from"
        untried = "Placings off the lattice were not searched."
    else:
        proven = "in which each cut lies along a whole other cut"
        untried = "Other placings were not searched."
    within = format_length(puzzle.subject.figure.precision, 3)
    searched = f"A geometric search of any placings, to within {within}, found no other."
    beyond = searched if found.is_assembled else untried
    return f"There is exactly one solution {proven}, flipped pieces included. {beyond}"
