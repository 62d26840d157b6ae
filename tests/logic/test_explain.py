from random import Random

import pytest

from cutgen.base.errors import ProofError
from cutgen.logic.bits import cells_of, mask_of
from cutgen.logic.confirm import Search, proven_solution, to_answer
from cutgen.logic.deducer import Board, Deducer, Finder, WhatIf
from cutgen.logic.explain import explain, grade
from cutgen.logic.formats import parse_puzzle
from cutgen.logic.genres import all_genres, find_genre
from cutgen.logic.grid import Grid
from cutgen.logic.puzzle import Mark, Puzzle
from cutgen.logic.rules.rule import Effort
from cutgen.logic.steps import Step
from tests.logic.brute_force import random_puzzle
from tests.puzzles import SMALL, sample

every_genre = pytest.mark.parametrize("genre", all_genres(), ids=lambda genre: genre.name)
UNIQUE = [case for case in SMALL if case["verdict"] == "unique"]


def is_true(fact, solution):
    values = [solution[cell] for cell in fact.cells]
    return fact.holds == (values[0] == values[1] if len(values) == 2 else bool(values[0]))


def half_solved_boards(genre):
    """Random parts of the solutions of many puzzles, ambiguous ones too."""
    random = Random(genre.name)
    puzzles = [parse_puzzle(case["puzzle"]) for case in SMALL if case["genre"] == genre.name]
    if genre.answer.divides or genre.name == "snake":
        puzzles += [random_puzzle(genre, random) for _ in range(8)]
    for puzzle in [*puzzles, sample(genre.name)]:
        deducer, search = Deducer(puzzle, effort=Effort.EXHAUST), Search(puzzle)
        for solution in filter(None, [search.next_solution() for _ in range(4)]):
            answer = to_answer(puzzle, solution)
            for share in (0, 0.1, 0.2, 0.3, 0.5, 0.7, 0.9, 1):
                shown = mask_of(
                    bit for bit in cells_of(deducer.everything) if random.random() < share
                )
                yield deducer, deducer.start.plus(Board(answer & shown, shown & ~answer)), answer


@every_genre
def test_no_deduction_contradicts_a_solution(genre):
    deductions = 0
    for deducer, board, answer in half_solved_boards(genre):
        for changed in (-1, board.known & -board.known):
            for finder, found in deducer.findings(board, changed):
                assert found.yes | found.no, (finder.rule, found.why)
                assert not found.yes & ~answer | found.no & answer, (finder.rule, found.why)
                assert not (found.yes | found.no) & board.known, (finder.rule, found.why)
                deductions += 1
    assert deductions > 50


@every_genre
def test_a_chain_holds_every_step_that_its_contradiction_needs(genre):
    replayed = 0
    for deducer, board, answer in list(half_solved_boards(genre))[1::4]:
        for bit in cells_of(deducer.everything ^ board.known)[:4]:
            what_if = WhatIf(deducer, board, 1 << bit, not answer >> bit & 1)
            if not what_if.refuted_within(10):
                continue
            known = board.plus(Board(1 << bit, 0) if what_if.value else Board(0, 1 << bit))
            *steps, contradiction = what_if.chain(100)
            for _, step, _ in steps:
                # Knowing more than its grounds, a rule may see a contradiction sooner.
                found = [each for _, each in deducer.findings(known, -1)]
                settled = Board()
                for each in found:
                    settled = settled.plus(each)
                follows = not (step.yes & ~settled.yes or step.no & ~settled.no)
                assert follows or any(not each.yes | each.no for each in found), step.why
                known = known.plus(step)
            assert any(not each.yes | each.no for each in contradiction.finder(*known))
            replayed += 1
    assert replayed > 5


@pytest.mark.parametrize("case", UNIQUE, ids=lambda case: case["id"])
def test_every_step_agrees_with_the_exact_solver(case):
    puzzle = parse_puzzle(case["puzzle"])
    solution, explanation = proven_solution(puzzle), explain(puzzle)
    facts = [*explanation.start, *(fact for step in explanation.steps for fact in step.facts)]
    assert all(is_true(fact, solution) for fact in facts)
    assert len(set(facts)) == len(facts)
    to_decide = len(list(puzzle.grid.pairs())) if puzzle.genre.answer.divides else puzzle.grid.size
    assert explanation.complete == (len(facts) == to_decide)
    assert explanation.complete or explanation.difficulty == "beyond"
    for step in explanation.steps:
        assert all(
            puzzle.grid.name(cell) in step.sentence for fact in step.facts for cell in fact.cells
        )
        assert "{" not in step.sentence


def test_the_solver_is_never_consulted(monkeypatch):
    monkeypatch.delattr("cutgen.logic.sat.Glucose42")
    assert explain(sample("nurikabe")).complete


def test_a_step_names_its_cell_rule_and_cause():
    text = 'genre = "heyawake"\nregions = "a a a"\ngivens = "o . o"'
    (step,) = explain(parse_puzzle(text)).steps
    assert step.sentence == "R1C2 is unshaded: shading it would cut off R1C1."
    assert step.rule == "connected"


def test_a_large_grid_is_not_looked_over_again_for_every_step(monkeypatch):
    grid, looks, look = Grid(48, 48), [], Finder.__call__
    monkeypatch.setattr(Finder, "__call__", lambda *given: looks.append(1) or look(*given))
    ones = [Mark("clues", cell, "1") for row in grid.rows[::2] for cell in row[::2]]
    explanation = explain(Puzzle(find_genre("nurikabe"), grid, frozenset(ones)))
    assert explanation.complete
    assert len(explanation.steps) > 1000 > 10 * len(looks)
    facts = [fact for step in explanation.steps for fact in step.facts]
    assert len(facts) == len(set(facts)) == grid.size - len(ones)
    assert all(fact.holds for fact in facts)


def test_a_hint_is_the_first_step():
    assert explain(sample("pata"), most_steps=1).steps == explain(sample("pata")).steps[:1]


def test_a_broken_board_is_reported():
    with pytest.raises(ProofError, match="2x2"):
        explain(parse_puzzle('genre = "tapa"\ngivens = """\n# # .\n# # .\n"""'))


@pytest.mark.parametrize(
    ("between", "expected"),
    [(1, "medium"), (3, "medium"), (4, "hard"), (10, "hard"), (11, "beyond")],
)
def test_the_longest_what_if_sets_the_grade(between, expected):
    direct = Step("", (), "ring")
    assert grade([direct]) == "easy"
    assert grade([direct, Step("", (), "ring", chain=(direct,) * (between + 1))]) == expected


def test_nested_and_exhaustive_steps_are_beyond():
    direct = Step("", (), "ring")
    inner = Step("", (), "ring", chain=(direct, direct))
    assert grade([Step("", (), "ring", chain=(inner, direct))]) == "beyond"
    assert grade([Step("", (), "ring", exhaustive=True)]) == "beyond"
