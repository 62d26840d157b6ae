"""The game, one handful at a time, for replaying and showing what the solver finds."""

from collections.abc import Iterable
from typing import NamedTuple

from cutgen.base.errors import ProofError

Position = tuple[int, ...]
"""The seeds in each pit. Those in the Ruma are out of play and not listed."""


class Pick(NamedTuple):
    """One pit emptied and sown. Pits count from 1, and the Ruma follows the last."""

    before: Position
    pit: int
    free: bool
    """The player chose this pit; otherwise the last seed fell into it."""
    after: Position
    landing: int

    @property
    def reaches_ruma(self) -> bool:
        return self.landing > len(self.after)


def move(position: Position, pit: int) -> list[Pick]:
    """All that follows from choosing a pit, until a last seed finds the Ruma or an empty pit."""
    picks = [_sow(position, pit, free=True)]
    while not (last := picks[-1]).reaches_ruma and last.after[last.landing - 1] > 1:
        picks.append(_sow(last.after, last.landing, free=False))
    return picks


def replay(start: Position, choices: Iterable[int]) -> list[Pick]:
    """Every pick of a solution. Nothing is shown as one unless it wins here."""
    picks: list[Pick] = []
    position = start
    for pit in choices:
        if pit not in open_pits(position) or not (made := move(position, pit))[-1].reaches_ruma:
            raise ProofError(f"the solution for {start} loses at pit {pit} when it is replayed")
        picks += made
        position = made[-1].after
    if any(position):
        raise ProofError(f"the solution for {start} leaves seeds in play when it is replayed")
    return picks


def open_pits(position: Position) -> list[int]:
    return [pit for pit, seeds in enumerate(position, 1) if seeds]


def _sow(position: Position, pit: int, free: bool) -> Pick:
    cells, hand = len(position) + 1, position[pit - 1]
    laps, rest = divmod(hand, cells)
    after = tuple(
        laps if cell == pit else seeds + laps + ((cell - pit) % cells <= rest)
        for cell, seeds in enumerate(position, 1)
    )
    return Pick(position, pit, free, after, (pit + hand - 1) % cells + 1)
