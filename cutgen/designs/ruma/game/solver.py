"""Whether a start can be won, how, and in how many ways. It never guesses: limits raise."""

import heapq
from dataclasses import dataclass

from cutgen.base.deadline import NO_DEADLINE, Deadline
from cutgen.base.errors import LimitError
from cutgen.designs.ruma.game.endgame import Endgame
from cutgen.designs.ruma.game.rules import Position
from cutgen.designs.ruma.game.sowing import Packed, Sower

USUAL_MEGABYTES = 800

_STRIDE = 64
"""Positions searched between two looks at the limits."""
_BACKWARD_STEPS = 3 * _STRIDE
"""These cost about as much as one stride forwards, so both ends get the same effort."""
_BYTES_A_POSITION = 140
"""What Python spends on a stored position besides its bits, while a table doubles."""


@dataclass(frozen=True)
class Limits:
    """Memory is reckoned from the positions stored, so it runs out alike on every machine."""

    deadline: Deadline = NO_DEADLINE
    megabytes: int = USUAL_MEGABYTES


USUAL_LIMITS = Limits()


class Solver:
    """For starts with one number of pits. What it learns of the endgame serves them all."""

    def __init__(self, pits: int, most_seeds: int) -> None:
        self.sower = Sower(pits, most_seeds)
        self.endgame = Endgame(self.sower)

    def solve(self, start: Position, limits: Limits = USUAL_LIMITS) -> list[int] | None:
        """The free choices of a solution, or None when it is proven that there is none.

        Depth first, trying first the move that puts most seeds away. The endgame table only cuts
        off what is lost, so the solution is the same however far the table has grown.
        """
        moves, endgame = self.sower.moves, self.endgame
        seen: set[Packed] = set()
        choices: list[int] = []
        untried = [(self.sower.pack(start), 0, 0)]
        while untried:
            position, choice, depth = untried.pop()
            if position < endgame.horizon:
                if position in endgame.solutions:
                    return [*choices[:depth], choice, *endgame.finish(position)][1:]
            elif position not in seen:
                seen.add(position)
                choices[depth:] = [choice]
                onward = moves(position)
                for after in sorted(onward, reverse=True):
                    untried.append((after, onward[after], depth + 1))
                if len(seen) % _STRIDE == 0:
                    self._take_stock(len(seen), limits)
        return None

    def count(self, start: Position, limits: Limits = USUAL_LIMITS) -> int:
        """How many sequences of free choices win.

        The fullest position goes first, so all the ways to it are known and it can be forgotten.
        """
        moves, endgame = self.sower.moves, self.endgame
        ways_to = {self.sower.pack(start): 1}
        fullest_first = [-position for position in ways_to]
        total = searched = 0
        while fullest_first:
            position = -heapq.heappop(fullest_first)
            ways = ways_to.pop(position)
            if position < endgame.horizon:
                total += ways * endgame.solutions.get(position, 0)
                continue
            for after in moves(position):
                if after < endgame.horizon:
                    total += ways * endgame.solutions.get(after, 0)
                elif after in ways_to:
                    ways_to[after] += ways
                else:
                    ways_to[after] = ways
                    heapq.heappush(fullest_first, -after)
            searched += 1
            if searched % _STRIDE == 0:
                self._take_stock(2 * len(ways_to), limits)
        return total

    def _take_stock(self, stored: int, limits: Limits) -> None:
        limits.deadline.check()
        each = _BYTES_A_POSITION + self.sower.seed_in_play.bit_length() // 7
        room = limits.megabytes * 1_000_000 // each
        if stored + self.endgame.size > room:
            raise LimitError(f"the memory limit of {limits.megabytes:,} MB ran out")
        if self.endgame.size < room // 2:
            self.endgame.grow(_BACKWARD_STEPS)
