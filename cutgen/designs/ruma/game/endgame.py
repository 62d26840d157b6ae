"""Every winnable position with few seeds, found by playing backwards from the win.

Forwards, nearly all games are lost, and most of them near the end. Backwards, every step finds a
winnable position. So a small table spares the forward search its widest part.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import count, islice

from cutgen.designs.ruma.game.sowing import WON, Packed, Sower

Layer = dict[Packed, int]
"""Positions with the same number of seeds, each with its number of solutions."""


class Endgame:
    def __init__(self, sower: Sower, thin: Callable[[Layer], Layer] = lambda layer: layer) -> None:
        """If `thin` drops positions, those kept are still winnable, but the table has gaps."""
        self.solutions: Layer = {WON: 1}
        self.horizon: Packed = sower.seed_in_play
        """Below this, the table is finished: what it lacks cannot be won."""
        self.size = 0
        """The positions held, at most: each may also have a relay waiting."""
        self._sower = sower
        self._steps = self._play_backwards(thin)

    def grow(self, steps: int) -> None:
        for _ in islice(self._steps, steps):
            pass

    def finish(self, position: Packed) -> list[int]:
        """The choices that win from a position of the table."""
        choices = []
        while position != WON:
            moves = self._sower.moves(position)
            position = min(filter(self.solutions.__contains__, moves))
            choices.append(moves[position])
        return choices

    def _play_backwards(self, thin: Callable[[Layer], Layer]) -> Iterator[None]:
        sower = self._sower
        # Moves being undone, filed by their seeds: a position, the pit picked and its seeds, and
        # the solutions that go on from the end of the move.
        relays: defaultdict[int, list[tuple[Packed, int, int, int]]] = defaultdict(list)
        layer: Layer = {WON: 1}
        for seeds in count(1):
            for position, solutions in layer.items():
                before, pit, hand = sower.unsow(position, sower.pits)
                relays[before // sower.seed_in_play].append((before, pit, hand, solutions))
                yield
            if seeds > sower.mask:
                return
            layer, horizon = defaultdict(int), (seeds + 1) * sower.seed_in_play
            for position, pit, hand, solutions in relays.pop(seeds, ()):
                while position < horizon:
                    layer[position] += solutions
                    self.size += 2
                    if hand == 1:  # A lone seed is picked only by choice, never in a relay.
                        break
                    position, pit, hand = sower.unsow(position, pit)
                else:
                    relays[position // sower.seed_in_play].append((position, pit, hand, solutions))
                yield
            layer = thin(layer)
            self.solutions |= layer
            self.horizon = horizon
            yield
