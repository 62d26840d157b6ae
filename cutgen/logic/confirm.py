"""The exact verdict on a puzzle: one solution, several, or none."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Literal

from cutgen.base.deadline import NO_DEADLINE, Deadline
from cutgen.base.errors import LimitError, ProofError
from cutgen.logic.bits import Mask, bits_of, cells_of, mask_of
from cutgen.logic.genre import Answer
from cutgen.logic.puzzle import SHADED, UNSHADED, Puzzle, Solution
from cutgen.logic.rules.fixed import Fixed
from cutgen.logic.rules.rule import Rule
from cutgen.logic.sat import Formula, TooLargeError

Verdict = Literal["unique", "multiple", "none", "unknown"]


@dataclass(frozen=True)
class Outcome:
    verdict: Verdict
    solutions: tuple[Solution, ...] = ()
    """One if unique, two if multiple, and otherwise none."""
    cause: str = ""
    """Why the verdict is unknown."""
    out_of_time: bool = False
    """Whether that was the time limit, so that a longer one may help."""


def confirm(puzzle: Puzzle, deadline: Deadline = NO_DEADLINE) -> Outcome:
    """The verdict is `unknown` only when time or memory runs out."""
    try:
        return _decide(puzzle, deadline)
    except LimitError as error:
        return Outcome("unknown", (), str(error), not isinstance(error, TooLargeError))


def proven_solution(puzzle: Puzzle, deadline: Deadline = NO_DEADLINE) -> Solution:
    """The one solution, or an error that says why the puzzle may not be printed."""
    outcome = _decide(puzzle, deadline)
    if outcome.verdict != "unique":
        count = "more than one solution" if outcome.solutions else "no solution"
        raise ProofError(f"the puzzle has {count}")
    return outcome.solutions[0]


def is_solution(puzzle: Puzzle, solution: Solution) -> bool:
    """The plain checker."""
    return all(rule.holds(solution) for rule in rules_of(puzzle))


def rules_of(puzzle: Puzzle) -> list[Rule]:
    rules = list(puzzle.genre.rules(puzzle))
    givens = puzzle.layer("givens")
    for text in (SHADED, UNSHADED):
        if cells := tuple(given.place for given in givens if given.text == text):
            rules.append(Fixed(puzzle.grid, cells, shaded=text == SHADED))
    return rules


class Search:
    """One puzzle's solutions, one after another, each passed through the plain checker."""

    def __init__(self, puzzle: Puzzle, deadline: Deadline = NO_DEADLINE) -> None:
        self._puzzle, self._rules = puzzle, rules_of(puzzle)
        answer = answer_bits(puzzle)
        size = max(1, answer.bit_length())
        self._formula = Formula(size, deadline)
        self._formula.fix(0, ~answer & (1 << size) - 1)
        for rule in self._rules:
            rule.encode(self._formula)
            self._formula.check_limits()

    def next_solution(self) -> Solution | None:
        answer = self._formula.solve()
        if answer is None:
            return None
        self._formula.forbid(answer)
        solution = to_solution(self._puzzle, answer)
        for rule in self._rules:
            if not rule.holds(solution):
                raise AssertionError(f"the encoding of the '{rule.name}' rule is wrong")
        return solution

    def wander(self, random: Random, share: float) -> None:
        self._formula.wander(random, share)

    def agree_with(self, solution: Solution, among: Mask) -> None:
        """Skip from now on whatever differs from a solution on these bits of the answer."""
        self._formula.fix(to_answer(self._puzzle, solution), among)

    def differ_from(self, solution: Solution, among: Mask) -> None:
        """Skip from now on whatever agrees with a solution on these bits of the answer."""
        self._formula.forbid(to_answer(self._puzzle, solution), among)


def solutions_of(puzzle: Puzzle, deadline: Deadline = NO_DEADLINE) -> Iterator[Solution]:
    return iter(Search(puzzle, deadline).next_solution, None)


def answer_bits(puzzle: Puzzle) -> Mask:
    """What a solver has to decide: every cell's shade, or whether every edge is joined."""
    bits = bits_of(puzzle.grid)
    return bits.all_edges if puzzle.genre.answer.divides else bits.all


def to_answer(puzzle: Puzzle, solution: Solution) -> Mask:
    if not puzzle.genre.answer.divides:
        return mask_of(cell for cell, shaded in enumerate(solution) if shaded)
    edge = bits_of(puzzle.grid).edge
    return mask_of(edge(a, b) for a, b in puzzle.grid.pairs() if solution[a] == solution[b])


def to_solution(puzzle: Puzzle, answer: Mask) -> Solution:
    grid, bits = puzzle.grid, bits_of(puzzle.grid)
    if not puzzle.genre.answer.divides:
        return tuple(map(int, f"{answer:0{grid.size}b}"[::-1]))
    solution = [0] * grid.size
    for number, region in enumerate(bits.regions(answer, bits.all)):
        for cell in cells_of(region):
            solution[cell] = region.bit_count() if puzzle.genre.answer is Answer.SIZES else number
    return tuple(solution)


def _decide(puzzle: Puzzle, deadline: Deadline) -> Outcome:
    search = Search(puzzle, deadline)
    if (first := search.next_solution()) is None:
        return Outcome("none")
    if (second := search.next_solution()) is None:
        return Outcome("unique", (first,))
    return Outcome("multiple", (first, second))
