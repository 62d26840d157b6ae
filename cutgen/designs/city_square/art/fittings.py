"""Doors and windows. Each is drawn about x = 0, standing on y = 0."""

from collections.abc import Callable

from cutgen.designs.city_square.art.palette import BRICK, GLASS, PEN, STONE
from cutgen.drawing.plane import Box, Move
from cutgen.drawing.roles import Role
from cutgen.drawing.shapes import Circle, Curve, Path, line, polygon, rectangle

Fitting = Callable[[Role], list[Curve]]
"""Takes the colour of the house's woodwork."""

WINDOW_HEIGHT = 7.5
DOOR_HEIGHT = 13.0


def cross_window(wood: Role) -> list[Curve]:
    sill = line((-4, -0.9), (4, -0.9), PEN)
    return [rectangle(Box(-3.2, 0, 3.2, 7), GLASS), *_bars(3.2, 7, [4.2]), sill]


def arched_window(wood: Role) -> list[Curve]:
    return [_arch(3, WINDOW_HEIGHT, GLASS), *_bars(3, WINDOW_HEIGHT, [4])]


def shuttered_window(wood: Role) -> list[Curve]:
    shutters = [rectangle(Box(left, 0, left + 1.9, 7), wood) for left in (-4.9, 3)]
    return [rectangle(Box(-2.4, 0, 2.4, 7), GLASS), *_bars(2.4, 7, [3.5]), *shutters]


def sash_window(wood: Role) -> list[Curve]:
    return [
        rectangle(Box(-2.7, 0, 2.7, WINDOW_HEIGHT), GLASS),
        *_bars(2.7, WINDOW_HEIGHT, [2.5, 5]),
    ]


def boxed_window(wood: Role) -> list[Curve]:
    """Above a flower box."""
    box = polygon([(-3.2, -1.2), (3.2, -1.2), (3.9, 0.8), (-3.9, 0.8)], wood)
    bars = line((0, 1.5), (0, 7.3), PEN), line((-3.1, 4.6), (3.1, 4.6), PEN)
    return [rectangle(Box(-3.1, 1.5, 3.1, 7.3), GLASS), *bars, box]


def low_window(wood: Role) -> list[Curve]:
    return [rectangle(Box(-3, 0, 3, 3.8), GLASS), *_bars(3, 3.8, [])]


def slit_window(wood: Role) -> list[Curve]:
    return [_arch(1.7, 6.5, GLASS)]


def round_window(wood: Role) -> list[Curve]:
    return [Circle((0, 2.8), 2.8, GLASS), *_bars(2.8, 5.6, [2.8])]


def fan_window(wood: Role) -> list[Curve]:
    rays = [line((0, 0), (x, 2.687), PEN) for x in (-2.687, 2.687)]
    return [Path(((-3.8, 0), (3.8, 0)), GLASS, True, (0, 1)), *rays]


def diamond_window(wood: Role) -> list[Curve]:
    bars = [line((-1.4, 3.2 + dy), (1.4, 3.2 - dy), PEN) for dy in (-1.6, 1.6)]
    return [polygon([(0, 0), (2.8, 3.2), (0, 6.4), (-2.8, 3.2)], GLASS), *bars]


def clock(wood: Role) -> list[Curve]:
    hands = Path(((0, 5.8), (0, 3.4), (1.7, 2.6)), PEN)
    return [Circle((0, 3.4), 3.4, GLASS), hands]


def dormer(wood: Role) -> list[Curve]:
    front = polygon([(-3.6, 0), (3.6, 0), (3.6, 5.4), (0, 8.4), (-3.6, 5.4)], wood)
    return [front, rectangle(Box(-2.2, 1, 2.2, 5.2), GLASS), line((0, 1), (0, 5.2), PEN)]


def chimney(wood: Role) -> list[Curve]:
    """Seen against its roof."""
    beds = [line((-2.4, y), (2.4, y), PEN) for y in (2.3, 4.6)]
    joints = [line((x, y), (x, y + 2.3), PEN) for x, y in ((0.8, 0), (-0.8, 2.3), (0.8, 4.6))]
    stack = rectangle(Box(-2.4, 0, 2.4, 6.9), BRICK)
    return [stack, *beds, *joints, rectangle(Box(-3.2, 7.5, 3.2, 9.3), STONE)]


def balcony(wood: Role) -> list[Curve]:
    """With two tall windows behind its railing."""
    rails = [line((x * 1.75, 0), (x * 1.75, 4), PEN) for x in range(-5, 6)]
    window = [_arch(3, 6, GLASS), *_bars(3, 6, [3])]
    windows = [curve.transformed(Move(x, 4.6)) for x in (-5.8, 5.8) for curve in window]
    return [rectangle(Box(-10.5, 0, 10.5, 4), wood), *rails, *windows]


def shop(wood: Role) -> list[Curve]:
    """A wide window under a striped awning."""
    hem = [(x * 3.2, 6.6) for x in range(-3, 4)]
    awning = Path((*hem, (8.4, 9), (-8.4, 9)), wood, True, (*[0.5] * 6, 0, 0, 0))
    stripes = [line((x * 3.2, 6.6), (x * 2.8, 9), PEN) for x in range(-2, 3)]
    bars = [line((x, 0), (x, 5.2), PEN) for x in (-2.8, 2.8)]
    return [rectangle(Box(-8.4, 0, 8.4, 5.2), GLASS), *bars, awning, *stripes]


def plank_door(wood: Role) -> list[Curve]:
    planks = [line((x, 0), (x, DOOR_HEIGHT - 0.23), PEN) for x in (-1.3, 1.3)]
    return [_arch(3.9, DOOR_HEIGHT, wood), *planks, Circle((2.6, 5.6), 0.5, GLASS)]


def panel_door(wood: Role) -> list[Curve]:
    leaf = rectangle(Box(-3.7, 0, 3.7, DOOR_HEIGHT - 0.5), wood)
    panels = rectangle(Box(-2.2, 7.2, 2.2, 11), GLASS), rectangle(Box(-2.2, 1.4, 2.2, 4.4), wood)
    return [leaf, *panels, Circle((2.3, 5.8), 0.5, GLASS)]


def porthole_door(wood: Role) -> list[Curve]:
    return [
        _arch(3.8, DOOR_HEIGHT, wood),
        Circle((0, 9), 1.8, GLASS),
        Circle((-2.3, 5), 0.5, GLASS),
    ]


def double_door(wood: Role) -> list[Curve]:
    knobs = [Circle((x, 5.5), 0.5, GLASS) for x in (-1.3, 1.3)]
    return [_arch(4.8, DOOR_HEIGHT, wood), line((0, 0), (0, DOOR_HEIGHT), PEN), *knobs]


def hooded_door(wood: Role) -> list[Curve]:
    hood = polygon([(-4.9, 10.9), (4.9, 10.9), (0, DOOR_HEIGHT + 0.8)], wood)
    return [rectangle(Box(-3.4, 0, 3.4, 10.2), wood), hood, Circle((2, 5), 0.5, GLASS)]


WINDOWS = cross_window, arched_window, shuttered_window, sash_window, boxed_window
ATTIC_WINDOWS = round_window, round_window, fan_window, diamond_window
DOORS = plank_door, panel_door, porthole_door, double_door, hooded_door


def _arch(half_width: float, height: float, role: Role) -> Path:
    spring = height - half_width
    points = (-half_width, 0), (half_width, 0), (half_width, spring), (-half_width, spring)
    return Path(points, role, closed=True, bulges=(0, 0, 1, 0))


def _bars(half_width: float, height: float, levels: list[float]) -> list[Curve]:
    across = [line((-half_width, y), (half_width, y), PEN) for y in levels]
    return [line((0, 0), (0, height), PEN), *across]
