"""Holes in a grid, and borders that are not the outline of a region."""

from itertools import product
from random import Random

import pytest

from cutgen.logic.explain.deducer import Deducer
from cutgen.logic.formats import parse_puzzle, to_toml
from cutgen.logic.genres import all_genres
from cutgen.logic.model.deduction import Board, Effort
from cutgen.logic.model.turns import fingerprint, turned
from cutgen.logic.solve.confirm import solutions_of
from tests.logic.brute_force import all_solutions
from tests.logic.families import helpers_for, some_of

HOLED = [genre for genre in all_genres() if genre.holes]


def tiny_with_layout(genre, random):
    puzzle = helpers_for(genre).tiny(genre, random)
    free = [cell for cell in puzzle.grid.cells if cell not in puzzle.clues]
    puzzle = puzzle.with_holes(random.sample(free, random.randint(1, 2)))
    if genre.borders and (pairs := list(puzzle.grid.pairs())):
        puzzle = puzzle.with_borders(random.sample(pairs, random.randint(0, 1)))
    for option in genre.options:
        if choices := getattr(option.kind, "choices", ()):
            puzzle = puzzle.with_option(option, random.choice(choices))
    if solutions := list(solutions_of(puzzle)):
        clues = sorted(genre.true_clues(puzzle, random.choice(solutions)))
        puzzle = puzzle.with_marks(random.sample(clues, min(len(clues), random.randint(0, 2))))
    return puzzle, solutions


@pytest.mark.parametrize("genre", HOLED, ids=lambda genre: genre.name)
@pytest.mark.parametrize("count", [2, pytest.param(20, marks=pytest.mark.slow)])
def test_solver_and_deductions_agree_with_brute_force(genre, count):
    random, solvable = Random(f"{genre.name} {count}"), 0
    while solvable < count:
        puzzle, without_clues = tiny_with_layout(genre, random)
        if not without_clues and random.random() < 0.9:
            continue
        expected = all_solutions(puzzle)
        assert sorted(solutions_of(puzzle)) == sorted(expected), to_toml(puzzle)
        assert parse_puzzle(to_toml(puzzle)) == puzzle
        assert len(set(map(fingerprint, turned(puzzle)))) == 1
        solvable += bool(expected)
        deducer = Deducer(puzzle, effort=Effort.EXHAUST)
        for solution, share in product(sorted(expected)[:8], (0, 0.4, 0.8, 1)):
            answer, shown = puzzle.encode(solution), some_of(deducer.everything, share, random)
            board = deducer.start.plus(Board(answer & shown, shown & ~answer))
            assert not board.known & ~deducer.everything
            for _, found in deducer.findings(board, -1):
                assert found.yes | found.no, (to_toml(puzzle), found)
                assert not found.yes & ~answer, (to_toml(puzzle), found)
                assert not found.no & ~(deducer.everything ^ answer), (to_toml(puzzle), found)
