"""Every solution of a tiny puzzle by trying all answers, and tiny random puzzles to try."""

from functools import cache
from itertools import product

from cutgen.logic.confirm import rules_of
from cutgen.logic.genre import Answer, ClueKind
from cutgen.logic.grid import Grid
from cutgen.logic.puzzle import Mark, Puzzle


@cache
def _partitions(grid):
    edges = list(grid.pairs())
    found = set()
    for choice in product((False, True), repeat=len(edges)):
        joined = {edge for edge, chosen in zip(edges, choice, strict=True) if chosen}
        groups = grid.groups(
            grid.cells, lambda a, b, joined=joined: (min(a, b), max(a, b)) in joined
        )
        label = {cell: number for number, group in enumerate(groups) for cell in group}
        found.add(tuple(label[cell] for cell in grid.cells))
    return sorted(found)


def _answers(puzzle):
    if not puzzle.genre.answer.divides:
        return product((0, 1), repeat=puzzle.grid.size)
    partitions = _partitions(puzzle.grid)
    if puzzle.genre.answer is Answer.REGIONS:
        return partitions
    return {tuple(map(labels.count, labels)) for labels in partitions}


def all_solutions(puzzle):
    rules = rules_of(puzzle)
    return {answer for answer in _answers(puzzle) if all(rule.holds(answer) for rule in rules)}


def random_puzzle(genre, random):
    """Not square where the genre allows. Most clues are true of some answer, and a few are not."""
    sizes = [(2, 4), (4, 2), (1, 6)] if genre.answer.divides else [(3, 4), (4, 3), (2, 5), (6, 2)]
    grid = Grid(3, 3) if genre.answer is Answer.CHESTS else Grid(*random.choice(sizes))
    regions = ()
    if genre.regions:
        centres = random.sample(grid.cells, 2 if genre.clues is None else 4)
        nearest = (min(centres, key=lambda at: grid.distance(at, cell)) for cell in grid.cells)
        regions = grid.numbered_patches(nearest)
    puzzle = Puzzle(genre, grid, frozenset(_anchors(genre, grid, random)), regions)
    if solutions := sorted(all_solutions(puzzle)):
        solution = random.choice(solutions)
        true_clues = sorted(genre.true_clues(puzzle, solution))
        for clue in random.sample(true_clues, random.randint(0, min(4, len(true_clues)))):
            wrong = clue.text.isdigit() and random.random() < 0.15
            puzzle = puzzle.with_marks(
                [clue._replace(text=str(random.randint(1, 4))) if wrong else clue]
            )
    if not genre.answer.divides and random.random() < 0.4:
        puzzle = puzzle.with_marks([Mark("givens", random.choice(grid.cells), random.choice("#o"))])
    return puzzle


def _anchors(genre, grid, random):
    one, other = random.sample(grid.cells, 2)
    if genre.clues is ClueKind.END:
        texts = random.choice(["EE", "EE", "E", "EM", "M", ""])
        return [Mark("clues", cell, text) for cell, text in zip((one, other), texts, strict=False)]
    if genre.clues is ClueKind.NUMBERED_END:
        length = grid.distance(one, other) + random.choice([1, 1, 3, 3, 2])
        return [Mark("clues", one, "1"), Mark("clues", other, str(length))]
    if genre.clues is ClueKind.ANCHOR:
        return [
            Mark("clues", cell, "?")
            for cell in random.sample(grid.cells, random.choice([2, 2, 3, 4]))
        ]
    if genre.outside is ClueKind.ANCHOR:
        sides = random.sample(["top", "bottom", "left", "right"], 2)
        return [Mark(side, random.randrange(grid.side_length(side)), "?") for side in sides]
    return []
