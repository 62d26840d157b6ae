"""From a seed to a calendar: draw a board, then sets of pieces, until every date is fair."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice
from random import Random
from typing import TypeVar

from cutgen.base.deadline import Deadline
from cutgen.designs.calendar.puzzle.board import NO_DATE, DateBoard, boards
from cutgen.designs.calendar.puzzle.pieces import (
    Piece,
    is_our_own,
    mixes,
    perimeter,
    poses,
    stock,
)
from cutgen.designs.calendar.puzzle.proof import Calendar, Census, confirm

T = TypeVar("T")

FEWEST, MOST, WIDEST_RATIO = 5, 750, 60
"""The solutions of any date, and those of the easiest for each one of the hardest."""
_HOPED_MEANS, _LIKELY_MEANS = (50, 150), (35, 260)
"""Of a date's solutions: as guessed for a set that is counted, and as a fair set usually has."""
_USUAL_PRODUCT = 600_000
"""Of the pieces' handiness, for each solution of a date."""
_DRAWS_A_BOARD, _COUNTS_A_BOARD = 300, 3


def find_calendar(seed: int, deadline: Deadline) -> Calendar:
    """The deadline can only stop the search, so a seed gives the same calendar on any machine."""
    dice = Random(seed)
    while True:
        board = _pick(boards(), dice)
        for pieces in islice(_hopeful_sets(board, dice), _COUNTS_A_BOARD):
            census = Census(board, pieces, deadline)
            if _is_within(census.mean, _LIKELY_MEANS) and _is_fair(calendar := census.calendar()):
                confirm(calendar)
                return calendar


def _is_fair(calendar: Calendar) -> bool:
    fewest, most = min(calendar.counts.values()), max(calendar.counts.values())
    has_a_picture = NO_DATE in calendar.solutions
    return fewest >= FEWEST and most <= min(MOST, WIDEST_RATIO * fewest) and has_a_picture


def _is_within(mean: float, ends: tuple[int, int]) -> bool:
    return ends[0] <= mean <= ends[1]


def _hopeful_sets(board: DateBoard, dice: Random) -> Iterator[list[Piece]]:
    for _ in range(_DRAWS_A_BOARD):
        pieces: list[Piece] = []
        for size in _pick(mixes(len(board.cells) - 2), dice):
            others = [each for each in stock(size) if each not in pieces]
            pieces.append(_pick(others, dice, [_handiness(each) for each in others]))
        guess = math.prod(map(_handiness, pieces)) / _USUAL_PRODUCT
        if _is_within(guess, _HOPED_MEANS) and is_our_own(pieces):
            yield sorted(pieces, key=lambda each: (len(each), each))


@cache
def _handiness(piece: Piece) -> float:
    """The factor by which a piece multiplies the solutions: more for many poses and a short rim.

    The figures come from a regression over random sets. They only choose what is counted.
    """
    return len(poses(piece)) * 78 * 0.7 ** perimeter(piece)


def _pick(items: Sequence[T], dice: Random, weights: Sequence[float] = ()) -> T:
    """Only `random` is promised to give the same numbers in every version of Python."""
    weights = weights or [1.0] * len(items)
    left = dice.random() * sum(weights)
    for item, weight in zip(items, weights, strict=True):
        if (left := left - weight) < 0:
            return item
    return items[-1]
