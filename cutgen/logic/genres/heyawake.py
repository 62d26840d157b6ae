from collections.abc import Iterator

from cutgen.base.errors import InputError
from cutgen.logic.genre import Answer, ClueKind, Genre
from cutgen.logic.puzzle import ANY, Mark, Puzzle, Solution
from cutgen.logic.rules.apart import Apart
from cutgen.logic.rules.connected import Connected
from cutgen.logic.rules.count import CountApart
from cutgen.logic.rules.crossing import NoDoubleCrossing
from cutgen.logic.rules.rule import Rule


def rules(puzzle: Puzzle) -> Iterator[Rule]:
    grid = puzzle.grid
    yield Apart(grid)
    for clue in puzzle.layer("clues"):
        if clue.text != ANY:
            room = tuple(puzzle.rooms[puzzle.regions[clue.place]])
            yield CountApart(grid, room, int(clue.text), "the room of {clue}", (clue,))
    yield NoDoubleCrossing(grid, puzzle.regions)
    yield Connected(grid, shaded=False, fewest=grid.size // 2)


def true_clues(puzzle: Puzzle, solution: Solution) -> Iterator[Mark]:
    for room in puzzle.rooms:
        place = next((cell for cell in room if cell in puzzle.clues), room[0])
        yield Mark("clues", place, str(sum(solution[cell] for cell in room)))


def validate(puzzle: Puzzle) -> None:
    first_clues: dict[int, int] = {}
    for cell in puzzle.clues:
        if (first := first_clues.setdefault(puzzle.regions[cell], cell)) != cell:
            places = f"{puzzle.grid.name(first)} and {puzzle.grid.name(cell)}"
            raise InputError(f"{places} are two clues in one room; a room takes one at most")


GENRE = Genre(
    name="heyawake",
    title="Heyawake",
    text=(
        "Shade some cells. Shaded cells never share an edge, and the unshaded ones are all "
        "connected through their edges.",
        "A number tells how many cells of its room are shaded. Its own cell may be one of them.",
        "No straight run of unshaded cells crosses two or more room borders.",
    ),
    answer=Answer.SHADING,
    rules=rules,
    true_clues=true_clues,
    drafter="rooms.Rooms",
    clues=ClueKind.NUMBER,
    regions=True,
    aliases=("heyawacky",),
    validate=validate,
)
