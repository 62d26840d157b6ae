"""Solving as a person would: always the easiest step there is, and never a look at the answer."""

import math
from collections.abc import Iterator
from itertools import islice

from cutgen.base.deadline import NO_DEADLINE, Deadline
from cutgen.base.errors import ProofError
from cutgen.logic.bits import Mask, singles
from cutgen.logic.deducer import Board, Deducer, Link, WhatIf
from cutgen.logic.puzzle import Puzzle
from cutgen.logic.sentences import Narrator
from cutgen.logic.steps import BEYOND, Explanation, Step

LONGEST_WHAT_IF = {"easy": 0, "medium": 3, "hard": 10}

# Rounds of deduction after which the search for a nested what-if gives up.
_NESTING_PATIENCE = 20_000


def explain(
    puzzle: Puzzle, deadline: Deadline = NO_DEADLINE, most_steps: int | None = None
) -> Explanation:
    """For a puzzle with one solution. With `most_steps`, the grade is that of those steps."""
    solver = Solver(puzzle, deadline)
    start = solver.narrator.facts(solver.board)
    steps = tuple(islice(solver.steps(), most_steps))
    stuck = not solver.finished and len(steps) != most_steps
    difficulty = BEYOND if stuck else grade(steps)
    return Explanation(start, steps, difficulty, solver.finished)


def grade(steps: tuple[Step, ...]) -> str:
    depth = max((math.inf if step.nested else step.depth for step in steps), default=0)
    return next((name for name, longest in LONGEST_WHAT_IF.items() if depth <= longest), BEYOND)


class Solver:
    def __init__(self, puzzle: Puzzle, deadline: Deadline) -> None:
        self._deducer = Deducer(puzzle, deadline)
        self.narrator = Narrator(puzzle)
        self.board = self._deducer.start
        self._last = 0

    @property
    def finished(self) -> bool:
        return self.board.known == self._deducer.everything

    def steps(self, longest: float = math.inf) -> Iterator[Step]:
        """Until the board is full or no step is found. Only without `longest` may what-ifs nest."""
        while not self.finished:
            found = self._direct_step(self.board) or self._what_if(self.board, longest)
            if found is None and longest == math.inf:
                found = self._nested_what_if()
            if found is None:
                return
            step, learnt = found
            if not learnt.known:
                raise ProofError(f"the puzzle has no solution. {step.sentence}")
            self.board, self._last = self.board.plus(learnt), learnt.known
            yield step

    def _direct_step(self, board: Board) -> tuple[Step, Board] | None:
        """Among the easiest, the nearest to the last step, so that one leads to the next."""
        easiest = []
        for finder, deduction in self._deducer.findings(board):
            if easiest and finder.effort > easiest[0][0].effort:
                break
            if not deduction.yes | deduction.no:
                return self.narrator.direct(finder.rule, deduction), Board()
            easiest.append((finder, deduction))
        for near in self._outward():
            for finder, deduction in easiest:
                if (deduction.yes | deduction.no) & near:
                    return self.narrator.direct(finder.rule, deduction), Board(*deduction[:2])
        return None

    def _outward(self) -> Iterator[Mask]:
        """The bits of the answer, ring by ring around the last step."""
        deducer = self._deducer
        cells, seen = deducer.cells(self._last) or 1, 0
        while seen != deducer.everything:
            cells = deducer.bits.grow(cells)
            yield deducer.about(cells) ^ seen
            seen = deducer.about(cells)

    def _suppositions(self, board: Board) -> list[WhatIf]:
        return [
            WhatIf(self._deducer, board, bit, value)
            for ring in self._outward()
            for bit in singles(ring & ~board.known)
            for value in (True, False)
        ]

    def _what_if(self, board: Board, longest: float) -> tuple[Step, Board] | None:
        """All suppositions advance in step, for as long as one might beat the shortest chain."""
        running, best, rounds = self._suppositions(board), None, 0
        while running and rounds <= longest:
            for what_if in running:
                what_if.advance()
                if what_if.refuted and (chain := what_if.chain(longest)):
                    best, longest = (what_if, chain), len(chain) - 2
                    if longest < rounds:
                        break
            running, rounds = [what_if for what_if in running if not what_if.over], rounds + 1
        return best and self._conclude(best[0], self._narrate(best[1]))

    def _nested_what_if(self) -> tuple[Step, Board] | None:
        """Try first the suppositions from which most follows."""
        give_up = self._deducer.rounds + _NESTING_PATIENCE
        candidates = self._suppositions(self.board)
        for what_if in candidates:
            while not what_if.over:
                what_if.advance()
        for what_if in sorted(candidates, key=lambda each: -each.board.known.bit_count()):
            board, chain = what_if.board, self._narrate(what_if.links)
            while self._deducer.rounds < give_up:
                found = self._direct_step(board) or self._what_if(board, LONGEST_WHAT_IF["hard"])
                if found is None:
                    break
                chain.append(found[0])
                if not found[1].known:
                    return self._conclude(what_if, chain)
                board = board.plus(found[1])
        return None

    def _narrate(self, links: list[Link]) -> list[Step]:
        return [self.narrator.direct(link.finder.rule, link.deduction) for link in links]

    def _conclude(self, what_if: WhatIf, chain: list[Step]) -> tuple[Step, Board]:
        opposite = Board(0, what_if.bit) if what_if.value else Board(what_if.bit, 0)
        return self.narrator.what_if(opposite, chain), opposite
