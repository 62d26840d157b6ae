"""Winnable starts for a board, rated by the chance that random play wins them."""

from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from heapq import nsmallest
from math import prod

from cutgen.base.errors import LimitError
from cutgen.designs.ruma.game.endgame import Endgame, Layer
from cutgen.designs.ruma.game.rules import Pick, Position, move, open_pits, replay
from cutgen.designs.ruma.game.solver import Limits, Solver
from cutgen.designs.ruma.game.sowing import WON, Packed

WHOLE_SET = 42
"""A board with no more winnable starts than the six-cell one gets cards for them all."""
USUAL_CARDS = 12

# Work is bounded by positions and never by the clock, so that every machine prints the same.
_SEARCH = Limits(megabytes=80)
_KEPT_A_LAYER = 150
_RATED_A_START = 25_000
_RATED_IN_ALL = 100_000
_MEASURED_POSITIONS = 600
_NO_ODDS = 0, Fraction()


@dataclass(frozen=True)
class Challenge:
    """A start with a solution that has been replayed to the end."""

    start: Position
    picks: tuple[Pick, ...]
    solutions: int | None
    """None when there was too much to count."""
    chance: Fraction
    """That choosing evenly among the pits with seeds wins; without a count, the least it can be."""

    @property
    def choices(self) -> list[int]:
        return [pick.pit for pick in self.picks if pick.free]


class ChallengeSetter:
    """For one number of pits and one number of seeds in all."""

    def __init__(self, pits: int, seeds: int) -> None:
        self._seeds = seeds
        self._solver = Solver(pits, seeds)
        self._sower = self._solver.sower
        self._odds: dict[Packed, tuple[int, Fraction]] = {WON: (1, Fraction(1))}
        self._positions_rated = 0

    def solve(self, start: Position) -> Challenge | None:
        """None if the start cannot be won, and a LimitError if that stays undecided."""
        choices = self._solver.solve(start, _SEARCH)
        return None if choices is None else self._rated(start, choices)

    def cards(self, most: int | None, besides: Position) -> list[Challenge]:
        """Starts with one solution, with several, and uncounted; each group from easy to hard."""
        if most == 0:
            return []
        table = Endgame(self._sower, thin=self._most_even)
        while table.horizon <= self._seeds * self._sower.seed_in_play:
            table.grow(1)
        starts = [each for each in table.solutions if sum(self._sower.unpack(each)) == self._seeds]
        if most is None:
            most = WHOLE_SET if len(starts) <= WHOLE_SET else USUAL_CARDS
        # Even starts need small pits, and do not point to their first move.
        starts = sorted(
            set(starts) - {self._sower.pack(besides)},
            key=lambda each: (table.solutions[each] > 1, self._unevenness(each)),
        )
        rated = [
            self._rated(self._sower.unpack(each), table.finish(each)) for each in starts[: 4 * most]
        ]
        groups = (
            [card for card in rated if card.solutions == 1],
            [card for card in rated if card.solutions not in (1, None)],
            [card for card in rated if card.solutions is None],
        )
        cards: list[Challenge] = []
        for group in groups:
            cards += _spread(_easy_to_hard(group), most - len(cards))
        return cards

    def _unevenness(self, position: Packed) -> tuple[int, Packed]:
        return sum(seeds * seeds for seeds in self._sower.unpack(position)), position

    def _most_even(self, layer: Layer) -> Layer:
        return {each: layer[each] for each in nsmallest(_KEPT_A_LAYER, layer, self._unevenness)}

    def _rated(self, start: Position, choices: list[int]) -> Challenge:
        picks = tuple(replay(start, choices))
        with suppress(LimitError):
            allowed = min(self._positions_rated + _RATED_A_START, _RATED_IN_ALL)
            return Challenge(start, picks, *self._explore(self._sower.pack(start), allowed))
        forks = prod(len(open_pits(pick.before)) for pick in picks if pick.free)
        return Challenge(start, picks, None, Fraction(1, forks))

    def _explore(self, position: Packed, allowed: int) -> tuple[int, Fraction]:
        """A position's solutions, and the chance that random play finds one."""
        endgame = self._solver.endgame
        if position < endgame.horizon and position not in endgame.solutions:
            return _NO_ODDS
        if position not in self._odds:
            if self._positions_rated >= allowed:
                raise LimitError("there are too many games to count")
            self._positions_rated += 1
            onward = [self._explore(after, allowed) for after in self._sower.moves(position)]
            self._odds[position] = _NO_ODDS
            if chances := [chance for solutions, chance in onward if solutions]:
                forks = len(open_pits(self._sower.unpack(position)))
                solutions = sum(solutions for solutions, _ in onward)
                self._odds[position] = solutions, sum(chances, Fraction()) / forks
        return self._odds[position]


def largest_pile(start: Position, solved: Iterable[Challenge]) -> int:
    """The most seeds in one pit, in the given solutions and in other games from their starts.

    On a small board that is every game, lost ones included; on a large one, their openings.
    """
    solved = list(solved)
    piles = [max(pick.before) for challenge in solved for pick in challenge.picks]
    waiting = deque(dict.fromkeys([start, *(challenge.start for challenge in solved)]))
    seen = set(waiting)
    for _ in range(_MEASURED_POSITIONS):
        if not waiting:
            break
        position = waiting.popleft()
        for picks in (move(position, pit) for pit in open_pits(position)):
            piles += [max(pick.after) for pick in picks]
            if picks[-1].reaches_ruma and picks[-1].after not in seen:
                seen.add(picks[-1].after)
                waiting.append(picks[-1].after)
    return max(*start, *piles)


def _easy_to_hard(cards: Iterable[Challenge]) -> list[Challenge]:
    return sorted(cards, key=lambda card: (-card.chance, len(card.picks), card.start))


def _spread(cards: list[Challenge], most: int) -> list[Challenge]:
    """So many of them, at even steps from the first to the last."""
    if len(cards) <= most:
        return cards
    return [cards[step * (len(cards) - 1) // max(1, most - 1)] for step in range(most)]
