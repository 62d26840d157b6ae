"""Half a roof: a line that climbs from the eaves, at the origin, to the ridge at (run, rise).

In a solid square each such line is the roof of two houses, so it must look right from both sides.
"""

from collections.abc import Callable

from cutgen.designs.city_square.dice import Dice
from cutgen.drawing.plane import Point

Slope = Callable[[Dice, int, int], list[Point]]

CHIMNEY_WIDTH = 6
STEP = 6
"""The highest step of a stepped gable; anything higher is a wall."""


def pitched(dice: Dice, run: int, rise: int) -> list[Point]:
    return [(0, 0), (run, rise)]


def gambrel(dice: Dice, run: int, rise: int) -> list[Point]:
    """Steep and then shallow; the house on its other side gets a swept roof."""
    if min(run, rise) < 12:
        return pitched(dice, run, rise)
    return [(0, 0), (run * 3 // 10, rise * 6 // 10), (run, rise)]


def swept(dice: Dice, run: int, rise: int) -> list[Point]:
    return from_the_other_side(gambrel(dice, run, rise))


def stepped(dice: Dice, run: int, rise: int) -> list[Point]:
    """Begins and ends with a tread."""
    risers = -(-rise // STEP)
    if not 4 * (risers + 1) <= run <= 8 * (risers + 1) or rise < 4 * risers:
        return pitched(dice, run, rise)
    return [
        (run * (step + end) // (risers + 1), rise * step // risers)
        for step in range(risers + 1)
        for end in (0, 1)
    ]


def hipped(dice: Dice, run: int, rise: int) -> list[Point]:
    """Ends in a level ridge, which is the roof of a wing on its other side."""
    if run < 22:
        return pitched(dice, run, rise)
    return [(0, 0), (run - dice.roll(11, max(11, run // 2)), rise), (run, rise)]


def broken(dice: Dice, run: int, rise: int) -> list[Point]:
    """A lean-to against a higher wall."""
    wall = dice.roll(STEP + 1, STEP + 4)
    if run < 22 or rise - wall < run // 2:
        return pitched(dice, run, rise)
    x = dice.roll(11, run - 11)
    y = (rise - wall) * x // run
    return [(0, 0), (x, y), (x, y + wall), (run, rise)]


def with_chimney(dice: Dice, run: int, rise: int) -> list[Point]:
    """A chimney on the ridge, which takes a corner out of the other house's eaves."""
    if run < 13:
        return pitched(dice, run, rise)
    left = run - CHIMNEY_WIDTH
    rise = min(rise, left * 14 // 10)
    top = rise + dice.roll(6, 8)
    return [(0, 0), (left, rise), (left, top), (run, top), (run, rise)]


def from_the_other_side(line: list[Point]) -> list[Point]:
    run, rise = line[-1]
    return [(run - x, rise - y) for x, y in reversed(line)]
