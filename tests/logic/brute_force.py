"""Every solution of a tiny puzzle by trying all answers, and tiny random puzzles to try."""

from cutgen.logic.model.marks import Mark
from tests.logic.families import helpers_for


def all_solutions(puzzle, helpers=None):
    rules, candidates = puzzle.rules(), (helpers or helpers_for(puzzle.genre)).candidates(puzzle)
    return {answer for answer in candidates if all(rule.holds(answer) for rule in rules)}


def random_puzzle(genre, random, helpers=None):
    """Most clues are true of some answer, and a few are not."""
    puzzle = (helpers or helpers_for(genre)).tiny(genre, random)
    if solutions := sorted(all_solutions(puzzle, helpers)):
        solution = random.choice(solutions)
        true_clues = sorted(genre.true_clues(puzzle, solution))
        for clue in random.sample(true_clues, random.randint(0, min(4, len(true_clues)))):
            wrong = clue.text.isdigit() and random.random() < 0.15
            puzzle = puzzle.with_marks(
                [clue._replace(text=str(random.randint(1, 4))) if wrong else clue]
            )
    if genre.answer.givens and random.random() < 0.4:
        puzzle = puzzle.with_marks(
            [Mark("givens", random.choice(puzzle.grid.cells), random.choice("#o"))]
        )
    return puzzle
