"""Twins: two puzzles that belong together. Each is unique, and neither has a set grade."""

from collections.abc import Callable
from itertools import islice
from random import Random

from cutgen.base.deadline import Deadline
from cutgen.base.errors import LimitError
from cutgen.logic.generate.request import check_request
from cutgen.logic.generate.reviser import Reviser
from cutgen.logic.genres.heyawake import HEYAWAKE
from cutgen.logic.genres.heyawake.drafter import RoomDrafter
from cutgen.logic.genres.lits import TSLI
from cutgen.logic.genres.lits.drafter import TsliDrafter
from cutgen.logic.genres.snake import FINNISH_SNAKE
from cutgen.logic.genres.snake.drafter import NumberedSnakeDrafter, SnakeBody
from cutgen.logic.model.bits import Mask, cells_of
from cutgen.logic.model.grid import Grid
from cutgen.logic.model.marks import UNSHADED, Mark
from cutgen.logic.model.puzzle import Genre, Puzzle, PuzzleRequest
from cutgen.logic.model.symmetry import Symmetry
from cutgen.logic.model.turns import fingerprint
from cutgen.logic.solve.confirm import proven_solution, solutions_of
from cutgen.logic.solve.diagnosis import is_unique

Pair = tuple[Puzzle, Puzzle]
Attempt = Callable[[Grid, Random, Deadline], Pair | None]

_MOST_DOTS = 2
_SHADINGS_A_LAYOUT = 60
_FEW_SOLUTIONS = 12
_SNAKE_REVISIONS = 60


def _tsli_and_heyawake(grid: Grid, random: Random, deadline: Deadline) -> Pair | None:
    """Try full shadings of a TSLI's regions until a dot or two single one out."""
    request = PuzzleRequest(TSLI, Symmetry(grid), "easy", random, deadline)
    draft = Reviser(TsliDrafter(request)).attempt()
    if draft is None or len((tsli := draft.puzzle).marks) > _MOST_DOTS:
        return None
    drafter = RoomDrafter(request._replace(genre=HEYAWAKE))
    for _ in range(_SHADINGS_A_LAYOUT):
        shaded = drafter.any_answer(Puzzle(drafter.genre, grid, regions=tsli.regions), share=0.9)
        if shaded is None:
            return None
        if heyawake := _dotted(drafter.draft(shaded, regions=tsli.regions).puzzle, deadline):
            return tsli, heyawake
    return None


def _dotted(puzzle: Puzzle, deadline: Deadline) -> Puzzle | None:
    found = islice(solutions_of(puzzle, deadline), _FEW_SOLUTIONS + 1)
    answers = [puzzle.encode(solution) for solution in found]
    if len(answers) > _FEW_SOLUTIONS:
        return None
    free = [cell for cell in puzzle.grid.cells if cell not in puzzle.clues]
    for answer in answers:
        rivals, dots = [other for other in answers if other != answer], list[Mark]()
        while rivals and len(dots) < _MOST_DOTS:
            _, best = max(
                (sum(other >> cell & 1 for other in rivals), cell)
                for cell in free
                if not answer >> cell & 1
            )
            dots.append(Mark("givens", best, UNSHADED))
            rivals = [other for other in rivals if not other >> best & 1]
        if not rivals:
            return puzzle.with_marks(dots)
    return None


def _finnish_snake_pair(grid: Grid, random: Random, deadline: Deadline) -> Pair | None:
    """Two snakes of one length between the same ends, with givens only where they differ."""
    symmetry = Symmetry(grid, "rotational")
    drafter = NumberedSnakeDrafter(PuzzleRequest(FINNISH_SNAKE, symmetry, "", random, deadline))
    if not (one := drafter.wandering_body()):
        return None
    other = drafter.wandering_body((one[0], one[-1]))

    def pair(places: Mask) -> Pair:
        return _with_givens(drafter, one, places), _with_givens(drafter, other, places)

    def both_unique(places: Mask) -> bool:
        return all(is_unique(puzzle, deadline) for puzzle in pair(places))

    def places_for(body: SnakeBody) -> Mask:
        differing = sum(one) ^ sum(body)
        return differing & symmetry.images(differing)

    def merit(body: SnakeBody) -> tuple[int, int]:
        return -abs(len(body) - len(one)), places_for(body).bit_count()

    for _ in range(_SNAKE_REVISIONS * grid.width if other else 0):
        changed = drafter.rerouted(other, drafter.any_cell(drafter.bits.all))
        if changed and drafter.wanders(changed) and merit(changed) >= merit(other):
            other = changed
    if len(other) != len(one) or not both_unique(places := places_for(other)):
        return None
    for cell in drafter.shuffled(cells_of(places)):
        fewer = places & ~(1 << cell | 1 << symmetry.image(cell))
        if cell <= symmetry.image(cell) and fewer and both_unique(fewer):
            places = fewer
    first, second = pair(places)
    return (first, second) if fingerprint(first) != fingerprint(second) else None


def _with_givens(drafter: NumberedSnakeDrafter, body: SnakeBody, places: Mask) -> Puzzle:
    full = drafter.drafted(body).puzzle
    return full.without(given for given in full.layer("givens") if not places >> given.place & 1)


def _twins(attempt: Attempt, genre: Genre) -> Callable[[Grid, str, Deadline], Pair]:
    def generate(grid: Grid, seed: str, deadline: Deadline) -> Pair:
        check_request(genre, grid, "medium")
        random = Random(seed)
        try:
            while (pair := attempt(grid, random, deadline)) is None:
                deadline.check()
            for puzzle in pair:
                proven_solution(puzzle, deadline)
        except LimitError as error:
            advice = "8x8, or a longer time limit" if grid != Grid(8, 8) else "a longer time limit"
            raise LimitError(
                f"no {grid.width}x{grid.height} twins were found: {error}; try {advice}"
            ) from None
        return pair

    return generate


TWINS = {
    "tsli+heyawake": _twins(_tsli_and_heyawake, TSLI),
    "finnish-snake-pair": _twins(_finnish_snake_pair, FINNISH_SNAKE),
}
