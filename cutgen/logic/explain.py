"""Solving as a person would: always the easiest step there is, and never a look at the answer."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from cutgen.base.deadline import NO_DEADLINE, Deadline
from cutgen.base.errors import ProofError
from cutgen.logic.puzzle import Puzzle
from cutgen.logic.rules.rule import Effort
from cutgen.logic.sentences import Narrator
from cutgen.logic.step_finder import Found, StepFinder
from cutgen.logic.steps import BEYOND, Explanation, Step

LONGEST_WHAT_IF = {"easy": 0, "medium": 3, "hard": 10}


def explain(
    puzzle: Puzzle, deadline: Deadline = NO_DEADLINE, most_steps: int | None = None
) -> Explanation:
    """For a puzzle with one solution. With `most_steps`, the grade is that of those steps."""
    solve = Solve(puzzle, deadline)
    start = Narrator(puzzle).facts(solve.board)
    steps = tuple(islice(solve.steps(), most_steps))
    stuck = not solve.finished and len(steps) != most_steps
    return Explanation(start, steps, BEYOND if stuck else grade(steps), solve.finished)


def grade(steps: Iterable[Step]) -> str:
    depths = (math.inf if step.nested or step.exhaustive else step.depth for step in steps)
    depth = max(depths, default=0)
    return next((name for name, longest in LONGEST_WHAT_IF.items() if depth <= longest), BEYOND)


class Solve:
    """One solve in progress."""

    def __init__(self, puzzle: Puzzle, deadline: Deadline = NO_DEADLINE) -> None:
        self._fair = StepFinder(puzzle, deadline, Effort.PONDER)
        self._exhaustive = StepFinder(puzzle, deadline, Effort.EXHAUST)
        self.board = self._fair.deducer.start
        self._last = 0

    @property
    def finished(self) -> bool:
        return self.board.known == self._fair.deducer.everything

    def steps(self, longest: float = math.inf, nest: bool = True) -> Iterator[Step]:
        """Until the board is full or no step is found. A `longest` what-if bars last resorts."""
        while not self.finished:
            found = self._fair.easiest(self.board, self._last, longest)
            if found is None and longest == math.inf:
                found = self._last_resort(nest)
            if found is None:
                return
            step, learnt = found
            if not learnt.known:
                raise ProofError(f"the puzzle has no solution. {step.sentence}")
            self.board, self._last = self.board.plus(learnt), learnt.known
            yield step

    def _last_resort(self, nest: bool) -> Found | None:
        if found := self._exhaustive.easiest(self.board, self._last, math.inf):
            return Found(replace(found.step, exhaustive=True), found.learnt)
        return self._fair.nested(self.board, self._last) if nest else None
