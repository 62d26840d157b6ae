"""Two streets: one roof line, shared by a row of houses and by a row that hangs upside down.

The line is a zigzag. Each bend is the ridge of one house, and the party wall of two across from
it, so a line of n - 1 slopes makes n houses.
"""

from itertools import accumulate, pairwise

from cutgen.designs.city_square.dice import Dice
from cutgen.designs.city_square.geometry.constructions import slopes
from cutgen.designs.city_square.geometry.constructions.slopes import Slope, from_the_other_side
from cutgen.designs.city_square.geometry.plan import SIDE, Plan, Plot, quarter_turns
from cutgen.drawing.plane import Move, Point

_LOWEST_WALL = 26
_SLOPES: dict[Slope, int] = {
    slopes.pitched: 3,
    slopes.with_chimney: 4,
    slopes.broken: 3,
    slopes.hipped: 2,
    slopes.gambrel: 2,
    slopes.stepped: 2,
}
_NARROW_ENDS = {"chimney": 2, "hip": 1}
_WIDE_ENDS = {"chimney": 3, "hip": 1, "gable": 2, "wing": 2, "tower": 2, "spire": 1}


def streets(dice: Dice, houses: int, straight: bool) -> Plan | None:
    """None if the roof line came too near a floor."""
    return _two_rows(_roof_line(dice, _runs(dice, houses), straight))


def matched_streets(dice: Dice, houses: int) -> Plan | None:
    """Straight houses with shared measures: every roof is at 45 degrees, on a coarse grid."""
    steps = dice.roll(12, 20) if houses < 7 else dice.roll(16, 24)
    step = SIDE / steps
    runs = _runs(dice, houses)
    if houses == 4:
        first, last = dice.roll(26, 46), dice.roll(26, 46)
        runs = [first, SIDE - first - last, last]
    bends = [round(x / step) for x in accumulate(runs, initial=0)]
    if any(right - left < 2 for left, right in pairwise(bends)):
        return None
    y, points = dice.roll(steps // 5, steps * 3 // 5), []
    for index, (left, right) in enumerate(pairwise(bends)):
        rise = (left - right) if index % 2 else (right - left)
        points.append([(left * step, y * step), (right * step, (y + rise) * step)])
        y += rise
    return _two_rows(points, lowest_wall=19)


def _two_rows(line: list[list[Point]], lowest_wall: int = _LOWEST_WALL) -> Plan | None:
    if not all(lowest_wall <= y <= SIDE - lowest_wall for slope in line for _, y in slope):
        return None
    plots = []
    for house in range(len(line) + 1):
        roof = [point for slope in line[max(0, house - 1) : house + 1] for point in slope]
        # A half turn is its own inverse: it both stands a house up and puts it back.
        turn = Move() if house % 2 else quarter_turns(2, SIDE)
        upright = turn.points(roof)
        plots.append(Plot.of([*upright, (upright[-1][0], 0), (upright[0][0], 0)], turn))
    return Plan("streets", SIDE, tuple(plots))


def _runs(dice: Dice, houses: int) -> list[int]:
    """The end houses have one slope and the others two, so the end slopes are the widest."""
    if houses == 4:
        first, last = dice.roll(35, 48), dice.roll(35, 42)
        return [first, SIDE - first - last, last]
    shares = [dice.roll(13, 19), *(dice.roll(7, 14) for _ in range(houses - 3)), dice.roll(13, 19)]
    bends = [SIDE * share // sum(shares) for share in accumulate(shares, initial=0)]
    return [right - left for left, right in pairwise(bends)]


def _roof_line(dice: Dice, runs: list[int], straight: bool) -> list[list[Point]]:
    """Its slopes from left to right. The first one climbs."""
    favourite = dice.weighted(_SLOPES)
    line: list[list[Point]] = []
    x, y = 0.0, float(dice.roll(_LOWEST_WALL, 56))
    for index, run in enumerate(runs):
        rise = min(dice.roll(run * 6 // 10, run * 14 // 10), dice.roll(22, 36))
        at_an_end = index in (0, len(runs) - 1)
        if straight:
            slope = slopes.pitched(dice, run, rise)
        elif at_an_end and dice.chance(90 if run >= 32 else 40):
            slope = _end_slope(dice, run, rise)
            slope = slope if index else from_the_other_side(slope)
        else:
            slope = (favourite if dice.chance(50) else dice.weighted(_SLOPES))(dice, run, rise)
            slope = slope if dice.chance(50) else from_the_other_side(slope)
        direction = -1 if index % 2 else 1
        line.append([(x + along, y + direction * up) for along, up in slope])
        x, y = line[-1][-1]
    return line


def _end_slope(dice: Dice, run: int, rise: int) -> list[Point]:
    """Makes the end house, which has only this one slope, more than a lean-to.

    Where its roof falls away again, the house across from it gets a second roof or a tower.
    """
    kind = dice.weighted(_NARROW_ENDS if run < 32 else _WIDE_ENDS)
    if kind == "chimney":
        return slopes.with_chimney(dice, run, min(rise, run * 8 // 10))
    if kind == "hip":
        return slopes.hipped(dice, run, min(rise, run * 2 // 3))
    width = dice.roll(18, 22) if kind == "wing" else dice.roll(12, 16)
    ridge = run - width
    rise = min(rise, ridge * (9 if kind in ("tower", "spire") else 12) // 10)
    climb: list[Point] = [(0, 0), (ridge, rise)]
    if kind == "gable":
        return [*climb, (run, rise - width * min(rise, ridge * 8 // 10) // ridge)]
    ledge = rise - dice.roll(9, 14)
    if kind == "wing":
        return [*climb, (run - 10, ledge), (run, ledge)]
    return [*climb, (ridge, ledge), (run, ledge - (width * 2 // 3 if kind == "spire" else 0))]
