"""Quick test-solves for the setter, who knows the answer and so supposes only what is wrong."""

from collections import deque
from typing import NamedTuple

from cutgen.base.deadline import Deadline
from cutgen.logic.bits import Mask, singles
from cutgen.logic.confirm import to_answer
from cutgen.logic.deducer import Board, Deducer, WhatIf
from cutgen.logic.diagnose import is_unique
from cutgen.logic.explain import LONGEST_WHAT_IF, Solve, grade
from cutgen.logic.puzzle import Puzzle
from cutgen.logic.rules.rule import Effort
from cutgen.logic.setting.drafters import Draft
from cutgen.logic.steps import GRADES

# Direct steps must settle this share of the grid before the first what-if is needed.
_OPENING = 0.04


class Trial(NamedTuple):
    board: Board
    unsolved: Mask


class TestSolver:
    def __init__(self, difficulty: str, deadline: Deadline) -> None:
        self._difficulty, self._deadline = difficulty, deadline
        self._longest = LONGEST_WHAT_IF[difficulty]
        self._last_what_ifs: list[Mask] = []

    def plain_trial(self, puzzle: Puzzle, known: Board | None = None) -> Trial:
        """As far as the plainer direct steps go."""
        deducer = Deducer(puzzle, self._deadline, Effort.STUDY)
        board = deducer.exhaust(deducer.start.plus(known or Board()))
        return Trial(board, deducer.everything ^ board.known)

    def solves(self, draft: Draft) -> bool:
        """With an easy opening, and what-ifs no longer than the grade allows."""
        board, unsolved = self.plain_trial(draft.puzzle)
        if not unsolved or not self._longest:
            return not unsolved
        deducer = Deducer(draft.puzzle, self._deadline)
        opening = board.known ^ deducer.start.known
        return (
            opening.bit_count() >= _OPENING * deducer.everything.bit_count()
            and is_unique(draft.puzzle, self._deadline)
            and self._finishes(deducer, board, draft, self._longest)
        )

    def needs_its_grade(self, draft: Draft) -> bool:
        """The last word is with the explainer, which never sees the answer."""
        if self._longest:
            deducer = Deducer(draft.puzzle, self._deadline)
            easier = LONGEST_WHAT_IF[GRADES[GRADES.index(self._difficulty) - 1]]
            if self._finishes(deducer, deducer.start, draft, easier):
                return False
        solve = Solve(draft.puzzle, self._deadline)
        return grade(list(solve.steps(self._longest))) == self._difficulty and solve.finished

    def _finishes(self, deducer: Deducer, board: Board, draft: Draft, longest: int) -> bool:
        """Any what-if that is short enough will do. Those of the last draft are tried first."""
        answer, board = to_answer(*draft), deducer.exhaust(board)
        queue = deque(dict.fromkeys([*self._last_what_ifs, *singles(deducer.everything)]))
        fruitful: list[Mask] = []
        fruitless: list[Mask] = []
        while queue:
            if (bit := queue.popleft()) & board.known:
                continue
            if WhatIf(deducer, board, bit, not answer & bit).refuted_within(longest):
                board = deducer.exhaust(board.plus(Board(bit & answer, bit & ~answer)), bit)
                fruitful.append(bit)
                queue.extend(fruitless)
                fruitless.clear()
            else:
                fruitless.append(bit)
        if not fruitless:
            self._last_what_ifs = fruitful
        return not fruitless
