import random

import pytest

from cutgen.base.deadline import Deadline
from cutgen.base.errors import LimitError, ProofError
from cutgen.designs.ruma.game.rules import replay
from cutgen.designs.ruma.game.solver import Limits, Solver
from cutgen.designs.ruma.game.table import verdicts
from tests.designs.ruma import plain_game

SOLUTIONS_BY_PITS = {
    2: [0, 0, 0, 2, 1, 0],
    3: [1, 0, 0, 0, 2, 0],
    4: [0, 1, 0, 0, 0, 3],
    5: [0, 0, 0, 0, 0, 0],
    6: [0, 0, 0, 2, 7, 0],
    7: [0, 1, 0, 0, 55, 0],
}
OEIS_A007780 = [1, 2, 3, 6, 9, 11, 18, 20, 27, 30, 54, 81, 162, 168, 243, 486]


def solver_for(start):
    return Solver(len(start), sum(start))


def test_four_pits_of_two_give_the_published_cheat_sheet():
    start = (2, 2, 2, 2)
    choices = solver_for(start).solve(start)
    assert choices == [3, 4, 3, 4, 2, 4]
    assert [pick.pit for pick in replay(start, choices)] == [3, 4, 2, 3, 4, 1, 4, 2, 3, 4]


@pytest.mark.parametrize(("pits", "counts"), SOLUTIONS_BY_PITS.items())
def test_even_starts_have_the_reference_counts(pits, counts):
    starts = [(seeds,) * pits for seeds in range(1, 7)]
    assert [solver_for(start).count(start) for start in starts] == counts


def test_two_pits_are_lost_where_the_oeis_says():
    lost = [each.seeds for each in verdicts(2, 499) if each.pits == 2 and not each.winnable]
    assert lost == OEIS_A007780


def test_42_of_the_1001_ten_seed_starts_can_be_won():
    solver = Solver(5, 10)
    counts = [solver.count(start) for start in plain_game.all_starts(5, 10)]
    assert (len(counts), len(counts) - counts.count(0), counts.count(1)) == (1001, 42, 41)


@pytest.mark.parametrize("backward_steps", [0, 30, 5000])
def test_uneven_starts_agree_with_plain_play_however_far_the_endgame_is_known(backward_steps):
    chance = random.Random(7)
    won = 0
    for pits in range(1, 8):
        solver = Solver(pits, 31)
        solver.endgame.grow(backward_steps)
        for _ in range(60):
            start = tuple(chance.randint(0, 31 // pits) for _ in range(pits))
            choices = solver.solve(start)
            assert solver.count(start) == plain_game.solutions(start)
            assert (choices is not None) == bool(plain_game.solutions(start))
            assert choices == Solver(pits, 31).solve(start)
            if choices:
                won += 1
                picks = [pick.pit for pick in replay(start, choices)]
                assert picks == plain_game.winning_picks(start, choices)
    assert won > 80


@pytest.mark.slow
def test_every_board_up_to_twelve_pits_of_twelve_is_decided_and_replayed():
    for pits in range(1, 13):
        solver = Solver(pits, 12 * pits)
        for start in [(seeds,) * pits for seeds in range(1, 13)]:
            if choices := solver.solve(start):
                assert plain_game.winning_picks(start, choices)
            else:
                assert not plain_game.solutions(start)


def test_a_million_seeds_a_pit():
    start = (1_000_000, 1_000_000)
    assert plain_game.winning_picks(start, solver_for(start).solve(start))


@pytest.mark.parametrize("search", [Solver.solve, Solver.count])
@pytest.mark.parametrize(
    ("limits", "cause"),
    [(Limits(megabytes=1), "memory limit"), (Limits(Deadline(1e-9)), "time limit")],
)
def test_a_search_that_runs_out_gives_no_verdict(search, limits, cause):
    start = (9,) * 24
    with pytest.raises(LimitError, match=cause):
        search(solver_for(start), start, limits)


def test_a_solver_that_ran_out_is_still_right_afterwards():
    solver = Solver(7, 700)
    with pytest.raises(LimitError):
        solver.count((100,) * 7, Limits(megabytes=1))
    assert solver.count((5,) * 7) == 55


@pytest.mark.parametrize("choices", [[1], [3, 3], [3, 4], [5], [3, 4, 3, 4, 2, 4, 4]])
def test_replay_refuses_what_does_not_win(choices):
    with pytest.raises(ProofError):
        replay((2, 2, 2, 2), choices)
