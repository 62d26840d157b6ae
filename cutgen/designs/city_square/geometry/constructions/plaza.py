"""Houses around an empty square.

Four of them have a notch between a chimney and the flat roof of a wing, and each notch is a corner
of the plaza. Any others stand on its sides, between one house's wing and the next one's chimney.
"""

from cutgen.designs.city_square.dice import Dice
from cutgen.designs.city_square.geometry.constructions import slopes
from cutgen.designs.city_square.geometry.constructions.slopes import CHIMNEY_WIDTH, Slope
from cutgen.designs.city_square.geometry.plan import Plan, Plot, quarter_turns
from cutgen.drawing.plane import Move, Point

_SLOPES: dict[Slope, int] = {slopes.pitched: 5, slopes.gambrel: 2, slopes.stepped: 2}


def plaza(dice: Dice, houses: int, straight: bool) -> Plan:
    side = plaza_side(houses)
    cottages = dice.shuffled([2 * dice.roll(10, 19) * (index < houses - 4) for index in range(4)])
    wings = [dice.roll((side - width) // 3, (side - width) * 2 // 3) for width in cottages]
    plots = []
    for index, (wing, width) in enumerate(zip(wings, cottages, strict=True)):
        turn = quarter_turns(index, side)
        chimney = side - wings[index - 1] - cottages[index - 1]
        plots.append(Plot.of(_corner_house(dice, wing, chimney, straight), turn))
        if width:
            plots.append(cottage_plot(dice, turn, wing, width, straight))
    return Plan("plaza", side, tuple(plots))


def plaza_side(houses: int) -> int:
    return 44 if houses == 4 else 70


def cottage_plot(dice: Dice, turn: Move, start: float, width: float, straight: bool) -> Plot:
    """With its floor on the side that `turn` leads to, from `start` along it."""
    floor = Move(*turn.point((start + width, 0)), (turn.degrees + 180) % 360)
    scale = width / (2 * round(width / 2))
    drafted = _cottage(dice, 2 * round(width / 2), straight)
    return Plot.of(Move(scale=scale).points(drafted), floor)


def _corner_house(dice: Dice, wing: int, top: int, straight: bool) -> list[Point]:
    """With its notch at the origin. Nothing rises above `top`, where the neighbour begins."""
    floor = -dice.roll(21, 34)
    notch: list[Point] = [(wing, floor), (wing, 0), (0, 0), (0, top)]
    if straight:
        ridge, run = dice.roll(11, 22), dice.roll(13, 22)
        eaves = max(floor + 20, top - dice.roll(run * 3 // 4, run * 5 // 4))
        return [*notch, (-ridge, top), (-ridge - run, eaves), (-ridge - run, floor)]
    right = -dice.pick([CHIMNEY_WIDTH, CHIMNEY_WIDTH + 1, dice.roll(11, 14)])
    run = dice.roll(12, 20)
    ridge = top - dice.roll(1, 6)
    rise = min(dice.roll(run * 3 // 4, run * 4 // 3), ridge - floor - 19)
    slope = dice.weighted(_SLOPES)
    gable = _gable(slope(dice, run, rise), right - 2 * run, ridge - rise)
    left, height = gable[-1]
    wall = dice.pick(["plain", "eaves", "lean-to"] if slope is slopes.pitched else ["plain"])
    end: list[Point] = [(left, floor)]
    if wall == "eaves":
        end = [(left + 4, height), (left + 4, floor)]
    elif wall == "lean-to" and height - floor >= 28:
        end = [(left, floor + 21), (left - 11, floor + 14), (left - 11, floor)]
    return [*notch, (right, top), *gable, *end]


def _cottage(dice: Dice, width: int, straight: bool) -> list[Point]:
    """Symmetric, because nothing would stop it from being flipped where it stands."""
    run = width // 2
    half = (slopes.pitched if straight else dice.pick([slopes.pitched, slopes.gambrel]))(
        dice, run, dice.roll(run * 3 // 4, run * 3 // 2)
    )
    return [(0, 0), (width, 0), *_gable(half, 0, dice.roll(27, 46))]


def _gable(half: list[Point], left: float, eaves: float) -> list[Point]:
    """Both halves of a roof, from right to left."""
    right = left + 2 * half[-1][0]
    climb = [(right - x, eaves + y) for x, y in half]
    return climb + [(left + x, eaves + y) for x, y in reversed(half)]
