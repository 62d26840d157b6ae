"""Quick test-solves for the setter, who knows the answer and so supposes only what is wrong."""

import math
from typing import NamedTuple

from cutgen.base.deadline import Deadline
from cutgen.logic.bits import Mask, mask_of, singles
from cutgen.logic.confirm import to_answer
from cutgen.logic.deducer import Board, Deducer, WhatIf
from cutgen.logic.diagnose import is_unique
from cutgen.logic.explain import LONGEST_WHAT_IF, Solve, grade
from cutgen.logic.puzzle import Puzzle
from cutgen.logic.rules.rule import Effort
from cutgen.logic.setting.drafters import Draft
from cutgen.logic.setting.symmetry import Orbit
from cutgen.logic.steps import GRADES

# Direct steps must settle this share of the grid before the first what-if is needed.
_OPENING = 0.04


class Trial(NamedTuple):
    board: Board
    unsolved: Mask


class TestSolver:
    def __init__(self, difficulty: str, persistence: int, deadline: Deadline) -> None:
        self._difficulty, self._deadline = difficulty, deadline
        self._longest = LONGEST_WHAT_IF[difficulty]
        self._persistence = persistence
        self._last_what_ifs: list[Mask] = []

    def plain_trial(self, puzzle: Puzzle) -> Trial:
        """As far as the plainer direct steps go."""
        deducer = Deducer(puzzle, self._deadline, Effort.STUDY)
        board = deducer.exhaust(deducer.start)
        return Trial(board, deducer.everything ^ board.known)

    def further_trial(self, puzzle: Puzzle, board: Board, marks: Orbit) -> Trial:
        """Go on from a board, with some more marks inside the grid."""
        deducer = Deducer(puzzle.with_marks(marks), self._deadline, Effort.STUDY)
        around = deducer.about(deducer.bits.halo(mask_of(mark.place for mark in marks)))
        board = deducer.exhaust(deducer.start.plus(board), around)
        return Trial(board, deducer.everything ^ board.known)

    def solves(self, draft: Draft, changed: Orbit = ()) -> bool:
        """With an easy opening, and what-ifs no longer than the grade allows."""
        board, unsolved = self.plain_trial(draft.puzzle)
        if not unsolved or not self._longest:
            return not unsolved
        deducer = Deducer(draft.puzzle, self._deadline)
        opening = board.known ^ deducer.start.known
        if opening.bit_count() < _OPENING * deducer.everything.bit_count():
            return False
        # The exact solver turns an ambiguous shading down sooner than what-ifs run out.
        if not deducer.divides and not is_unique(draft.puzzle, self._deadline):
            return False
        near = mask_of(mark.place for mark in changed if not mark.outside)
        return self._finishes(deducer, board, draft, self._longest, self._persistence, near)

    def needs_its_grade(self, draft: Draft) -> bool:
        """The last word is with the explainer, which never sees the answer."""
        if self._longest:
            deducer = Deducer(draft.puzzle, self._deadline)
            easier = LONGEST_WHAT_IF[GRADES[GRADES.index(self._difficulty) - 1]]
            if self._finishes(deducer, deducer.start, draft, easier, math.inf):
                return False
        solve = Solve(draft.puzzle, self._deadline)
        return grade(list(solve.steps(self._longest))) == self._difficulty and solve.finished

    def _finishes(
        self,
        deducer: Deducer,
        board: Board,
        draft: Draft,
        longest: int,
        persistence: float,
        near: Mask = 0,
    ) -> bool:
        """Any what-if that is short enough will do, until so many in a row have led nowhere."""
        answer, board = to_answer(*draft), deducer.exhaust(board)
        fruitful: list[Mask] = []
        while unsolved := deducer.everything ^ board.known:
            # Whatever opened up the last draft will likely open this one too.
            hints = [bit for bit in self._last_what_ifs if bit & unsolved]
            centre = deducer.about(near) or board.known
            nearby = [bit for ring in deducer.outward(centre) for bit in singles(ring & unsolved)]
            for tried, bit in enumerate(dict.fromkeys(hints + nearby)):
                if tried >= persistence + len(hints):
                    return False
                if WhatIf(deducer, board, bit, not answer & bit).refuted_within(longest):
                    board = deducer.exhaust(board.plus(Board(bit & answer, bit & ~answer)), bit)
                    fruitful.append(bit)
                    break
            else:
                return False
        self._last_what_ifs = fruitful
        return True
