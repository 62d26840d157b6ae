"""The pinwheel: each house owns a corner of the square, and the ridges meet in the middle.

A seam runs in from each side of the square. It is the right wall and roof of one house and, a
quarter turn on, the wing and left roof of the next; so whatever one gains, the other gives up.
"""

from cutgen.designs.city_square.dice import Dice
from cutgen.designs.city_square.geometry.constructions import slopes
from cutgen.designs.city_square.geometry.constructions.slopes import CHIMNEY_WIDTH, Slope
from cutgen.designs.city_square.geometry.plan import SIDE, Plan, Plot, quarter_turns
from cutgen.drawing.plane import Point

_EAVES = 4
_SLOPES: dict[Slope, int] = {
    slopes.pitched: 6,
    slopes.gambrel: 1,
    slopes.swept: 1,
    slopes.stepped: 2,
}


def pinwheel(dice: Dice) -> Plan | None:
    """None if a house came out too low for a door."""
    x, y = dice.roll(41, 59), dice.roll(41, 59)
    # Where two opposite houses share a level ridge, their roofs are hipped.
    half_ridge = dice.roll(5, 10) if dice.chance(50) else 0
    ridges = [(x + half_ridge * side, y) for side in (1, 1, -1, -1)]
    favourite = dice.weighted(_SLOPES)
    seams = []
    for house, ridge in enumerate(ridges):
        slope = favourite if dice.chance(70) else slopes.pitched
        seam = _seam(dice, quarter_turns(-house, SIDE).point(ridge), slope)
        if seam is None:
            return None
        seams.append(seam)
    plots = []
    for house, seam in enumerate(seams):
        wing = quarter_turns(-1, SIDE).points(reversed(seams[house - 1]))
        plots.append(Plot.of([(0, 0), *seam, *wing], quarter_turns(house, SIDE)))
    return Plan("pinwheel", SIDE, tuple(plots))


def _seam(dice: Dice, ridge: Point, slope: Slope) -> list[Point] | None:
    """From the floor to the ridge, as the house on its left stands."""
    ridge_x, ridge_y = map(round, ridge)
    width = dice.roll(min(72, ridge_x + 16), 72)
    run = width - ridge_x
    rise = dice.roll(run * 3 // 4, run * 4 // 3)
    if min(run, rise) < 10 or ridge_y - rise < 20:
        return None
    eaves = width, ridge_y - rise
    roof = [(width - along, eaves[1] + up) for along, up in slope(dice, run, rise)]
    if slope is slopes.stepped:
        return [(width, 0), *roof]
    return _wall_and_roof(dice, roof, plain=slope is slopes.pitched)


def _wall_and_roof(dice: Dice, roof: list[Point], plain: bool) -> list[Point]:
    """Each comment says what this house gets, and what the next one gets for it."""
    x, y = roof[0]
    run, rise = x - roof[-1][0], roof[-1][1] - y
    kind = dice.weighted({"wall": 1, "eaves": 3, "jetty": 3, "chimney": 4, "lean-to": 3})
    if kind == "eaves":  # Eaves; a wing that stands clear of its gable.
        return [(x - _EAVES, 0), (x - _EAVES, y), *roof]
    if kind == "jetty" and y >= 24:  # An upper floor that juts out; a tower.
        inset, height = x - dice.roll(7, 12), dice.roll(13, 15)
        return [(inset, 0), (inset, height), (x, height), *roof]
    if kind == "chimney" and plain and run >= 16:  # A chimney; eaves above its wing.
        inner, foot = x - CHIMNEY_WIDTH, y + rise * CHIMNEY_WIDTH // run - 3
        top = foot + dice.roll(6, 7)
        return [(x, 0), (x, top), (inner, top), (inner, foot), roof[-1]]
    if kind == "lean-to" and x <= 66:  # A lean-to; a wing with a hipped end.
        outer, low = min(72, x + 11), y - dice.roll(12, 14)
        if low >= 12:
            return [(outer, 0), (outer, low), (x, low + 7), *roof]
    return [(x, 0), *roof]
