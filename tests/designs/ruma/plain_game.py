"""Tchuka Ruma one seed at a time, sharing nothing with cutgen's solver."""

from fractions import Fraction
from functools import cache
from itertools import combinations, pairwise


def turn(position, pit):
    """The position after choosing a pit (None if that loses), the pits emptied, the top pile."""
    cells, at = [*position, 0], pit - 1
    emptied, top = [], max(position)
    while True:
        assert cells[at], "an empty pit was chosen"
        emptied.append(at + 1)
        hand, cells[at] = cells[at], 0
        for _ in range(hand):
            at = (at + 1) % len(cells)
            cells[at] += 1
        top = max(top, *cells[:-1])
        if at == len(position):
            return tuple(cells[:-1]), emptied, top
        if cells[at] == 1:
            return None, emptied, top


def turns(position):
    return [turn(position, pit) for pit, seeds in enumerate(position, 1) if seeds]


def winning_picks(start, choices):
    """The pits that these choices empty; fails unless they win."""
    position, picks = tuple(start), []
    for pit in choices:
        position, emptied, _ = turn(position, pit)
        assert position is not None, "the game was lost"
        picks += emptied
    assert not any(position), "seeds are left"
    return picks


@cache
def solutions(position):
    if not any(position):
        return 1
    return sum(solutions(after) for after, _, _ in turns(position) if after)


@cache
def luck(position):
    if not any(position):
        return Fraction(1)
    results = turns(position)
    return sum((luck(after) for after, _, _ in results if after), Fraction()) / len(results)


@cache
def top_pile(position):
    return max((max(top, top_pile(after or ())) for after, _, top in turns(position)), default=0)


def all_starts(pits, seeds):
    for bars in combinations(range(seeds + pits - 1), pits - 1):
        yield tuple(b - a - 1 for a, b in pairwise((-1, *bars, seeds + pits - 1)))
