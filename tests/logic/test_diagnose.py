import pytest

from cutgen.logic.formats import parse_puzzle
from cutgen.logic.model.marks import Mark
from cutgen.logic.solve.confirm import Search, confirm
from cutgen.logic.solve.diagnosis import (
    contradiction,
    harder,
    loose_cells,
    loosened,
    optional_marks,
    repair,
    spare_marks,
)
from tests.puzzles import SMALL


def cases(verdict):
    chosen = [case for case in SMALL if case["verdict"] == verdict]
    puzzles = [parse_puzzle(case["puzzle"]) for case in chosen]
    return pytest.mark.parametrize("puzzle", puzzles, ids=[case["id"] for case in chosen])


@cases("multiple")
def test_loose_cells_are_those_on_which_solutions_disagree(puzzle):
    solutions = list(iter(Search(puzzle).next_solution, None))
    if puzzle.genre.name == "neighbours":
        solutions = [
            [next(clue for clue in puzzle.clues if each[clue] == label) for label in each]
            for each in solutions
        ]
    differing = {cell for cell in puzzle.grid.cells if len({each[cell] for each in solutions}) > 1}
    assert loose_cells(puzzle) == differing


@cases("multiple")
def test_a_repair_leaves_one_solution_and_has_no_spare_mark(puzzle):
    marks = repair(puzzle)
    if marks is None:
        # Nothing can be added to a Neighbours but a number in place of a question mark.
        assert puzzle.genre.name == "neighbours"
        return
    assert confirm(puzzle.with_marks(marks)).verdict == "unique"
    for mark in marks:
        assert confirm(puzzle.with_marks(set(marks) - {mark})).verdict == "multiple"


@cases("multiple")
def test_a_repair_is_one_mark_where_one_given_would_do(puzzle):
    givens = [Mark("givens", cell, text) for cell in puzzle.grid.cells for text in "#o"]
    free = [
        given for given in givens if not any(mark.place == given.place for mark in puzzle.marks)
    ]
    if not puzzle.genre.answer.givens:
        free = []
    one_will_do = any(confirm(puzzle.with_marks([given])).verdict == "unique" for given in free)
    assert not one_will_do or len(repair(puzzle)) == 1


@cases("none")
def test_a_contradiction_stands_by_itself_and_needs_every_mark(puzzle):
    culprits = contradiction(puzzle)
    core = loosened(puzzle, puzzle.marks - set(culprits))
    assert confirm(core).verdict == "none"
    for mark in optional_marks(core):
        assert confirm(loosened(core, [mark])).verdict != "none"


@cases("unique")
def test_the_harder_version_keeps_the_solution_and_has_nothing_spare(puzzle):
    lean = harder(puzzle)
    assert confirm(lean) == confirm(puzzle)
    assert spare_marks(lean) == []
    assert (lean != puzzle) == bool(spare_marks(puzzle))
