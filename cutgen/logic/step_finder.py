"""Finding the easiest next step on a half-solved board."""

from itertools import groupby
from typing import NamedTuple

from cutgen.base.deadline import Deadline
from cutgen.logic.bits import Mask, singles
from cutgen.logic.deducer import Board, Deducer, Link, WhatIf
from cutgen.logic.puzzle import Puzzle
from cutgen.logic.rules.rule import Effort
from cutgen.logic.sentences import Narrator
from cutgen.logic.steps import Step

# The search for a nested what-if gives up after so many rounds of deduction.
_NESTING_PATIENCE = 20_000
_LONGEST_INNER_WHAT_IF = 10


class Found(NamedTuple):
    step: Step
    learnt: Board
    """Nothing, if the step shows that the board breaks a rule."""


class StepFinder:
    """Of equally easy steps it takes the nearest to the `last`, so that one leads to the next."""

    def __init__(self, puzzle: Puzzle, deadline: Deadline, effort: Effort) -> None:
        self.deducer = Deducer(puzzle, deadline, effort)
        self._narrator = Narrator(puzzle)

    def easiest(self, board: Board, last: Mask, longest: float) -> Found | None:
        return self._direct(board, last) or self._what_if(board, last, longest)

    def nested(self, board: Board, last: Mask) -> Found | None:
        """A what-if with further what-ifs inside. Those from which most follows are tried first."""
        give_up = self.deducer.rounds + _NESTING_PATIENCE
        candidates = self._suppositions(board, last)
        for what_if in candidates:
            while not what_if.over:
                what_if.advance()
        for what_if in sorted(candidates, key=lambda each: -each.board.known.bit_count()):
            inner, chain = what_if.board, self._narrate(what_if.links)
            while self.deducer.rounds < give_up:
                if (found := self.easiest(inner, what_if.bit, _LONGEST_INNER_WHAT_IF)) is None:
                    break
                chain.append(found.step)
                if not found.learnt.known:
                    return self._conclude(what_if, chain)
                inner = inner.plus(found.learnt)
        return None

    def _direct(self, board: Board, last: Mask) -> Found | None:
        self.deducer.deadline.check()
        for _, finders in groupby(self.deducer.finders, lambda finder: finder.effort):
            easiest = [(finder, deduction) for finder in finders for deduction in finder(*board)]
            for finder, deduction in easiest:
                if not deduction.yes | deduction.no:
                    return Found(self._narrator.direct(finder.rule, deduction), Board())
            for near in self.deducer.outward(last) if easiest else ():
                for finder, deduction in easiest:
                    if (deduction.yes | deduction.no) & near:
                        step = self._narrator.direct(finder.rule, deduction)
                        return Found(step, Board(deduction.yes, deduction.no))
        return None

    def _what_if(self, board: Board, last: Mask, longest: float) -> Found | None:
        """All suppositions advance in step, for as long as one might beat the shortest chain."""
        running, best, rounds = self._suppositions(board, last), None, 0
        while running and rounds <= longest:
            for what_if in running:
                what_if.advance()
                if what_if.refuted and (chain := what_if.chain(longest)):
                    best, longest = (what_if, chain), len(chain) - 2
                    if longest < rounds:
                        break
            running, rounds = [what_if for what_if in running if not what_if.over], rounds + 1
        return self._conclude(best[0], self._narrate(best[1])) if best else None

    def _suppositions(self, board: Board, last: Mask) -> list[WhatIf]:
        return [
            WhatIf(self.deducer, board, bit, value)
            for ring in self.deducer.outward(last)
            for bit in singles(ring & ~board.known)
            for value in (True, False)
        ]

    def _narrate(self, links: list[Link]) -> list[Step]:
        return [self._narrator.direct(link.finder.rule, link.deduction) for link in links]

    def _conclude(self, what_if: WhatIf, chain: list[Step]) -> Found:
        opposite = Board(0, what_if.bit) if what_if.value else Board(what_if.bit, 0)
        return Found(self._narrator.what_if(opposite, chain), opposite)
