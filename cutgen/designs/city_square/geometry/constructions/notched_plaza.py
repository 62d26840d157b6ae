"""Houses around an empty square, with shared measures and more notches than it has corners.

Each side of a house may have a right-angled notch: above a wing, or beneath an overhang. One of
them is a corner of the plaza, and the other a decoy.
"""

import math
from dataclasses import dataclass, replace

from cutgen.designs.city_square.dice import Dice
from cutgen.designs.city_square.geometry.constructions.lattice import Node
from cutgen.designs.city_square.geometry.constructions.plaza import cottage_plot, plaza_side
from cutgen.designs.city_square.geometry.plan import Plan, Plot, quarter_turns
from cutgen.drawing.plane import Box, Move

# By the number of houses. More houses need finer measures and fewer decoys to have one solution.
_STEPS_IN_A_SIDE = {4: 8, 5: 14, 6: 20, 7: 20, 8: 20}
_DECOYS = {4: 4, 5: 4, 6: 3, 7: 2, 8: 1}
_TRIES = 60
# Millimetres.
_ARMS = 10, 45
_DEEPEST_OVERHANG = 22.5
_LOWEST_WALL = 16


def notched_plaza(dice: Dice, houses: int, straight: bool, hard: bool) -> Plan | None:
    """At least two corners of a hard one lie beneath an overhang, and at most one otherwise."""
    side, steps = plaza_side(houses), _STEPS_IN_A_SIDE[houses]
    builder = _Builder(dice, side / steps, straight)
    cottages = dice.shuffled([builder.steps(20, 39) * (index < houses - 4) for index in range(4)])
    rooms = [steps - width for width in cottages]
    least, most = builder.between(*_ARMS)
    aheads = [dice.roll(max(least, room - most), min(most, room - least)) for room in rooms]
    arms = [(ahead, rooms[index - 1] - aheads[index - 1]) for index, ahead in enumerate(aheads)]
    overhung = [index for index in range(4) if builder.can_overhang(*sorted(arms[index]))]
    beneath = dice.shuffled(overhung)[: dice.roll(2, 4) if hard else dice.roll(0, 1)]
    if hard and len(beneath) < 2:
        return None
    decoys = dice.shuffled([index < _DECOYS[houses] and not straight for index in range(4)])
    plots = []
    for index, width in enumerate(cottages):
        tries = (builder.house(arms[index], index in beneath, decoys[index]) for _ in range(_TRIES))
        if not (plot := next(filter(None, tries), None)):
            return None
        turn = quarter_turns(index, side)
        move = Move(*turn.point(plot.move[:2]), (turn.degrees + plot.move.degrees) % 360)
        plots.append(replace(plot, move=move))
        if width:
            start = aheads[index] * builder.step
            plots.append(cottage_plot(dice, turn, start, width * builder.step, straight))
    return Plan("notched plaza", side, tuple(plots))


@dataclass(frozen=True)
class _Builder:
    """It counts in whole steps. A side of a house runs from floor to roof, with x outwards."""

    dice: Dice
    step: float
    straight: bool

    def between(self, least: float, most: float) -> tuple[int, int]:
        return math.ceil(least / self.step), math.floor(most / self.step)

    def steps(self, least: float, most: float) -> int:
        """For a length between so many millimetres."""
        return self.dice.roll(*self.between(least, most))

    def can_overhang(self, depth: int, height: int) -> bool:
        return depth * self.step <= _DEEPEST_OVERHANG and height * self.step >= _LOWEST_WALL

    def house(self, arms: tuple[int, int], beneath: bool, decoy: bool) -> Plot | None:
        """Placed with its notch at the origin, and the notch's arms along x and y."""
        on_the_right = self.dice.chance(50)
        level, upright = arms if on_the_right != beneath else arms[::-1]
        if not beneath:
            near, run = self._wing_and_stack(level, upright)
        elif self.can_overhang(level, upright):
            near, run = self._overhang(level, upright), self.steps(16, 34)
        else:
            return None
        far = self._decoy() if decoy else [(0, 0), (0, self.steps(_LOWEST_WALL, 50))]
        ridge = near[-1][0] - run, near[-1][1] + run
        far_run = ridge[1] - far[-1][1]
        points = [*near, ridge, *((ridge[0] - far_run - x, y) for x, y in reversed(far))]
        box, floor = Box.around(points), points[0][0] - points[-1][0]
        sides = sorted((box.width * self.step, box.height * self.step))
        if not (35 <= sides[0] <= sides[1] <= 72 and 10 < far_run * self.step < 35):
            return None
        over_the_floor = points[-1][0] + floor / 8 < ridge[0] < points[0][0] - floor / 8
        if floor < box.width * 0.55 or not over_the_floor:
            return None
        x, y = near[1 if beneath else 2]
        degrees = (90 if on_the_right else 180) if beneath else (0 if on_the_right else 270)
        face = Move(scale=self.step, mirror=not on_the_right)
        return Plot.of(face.points((a - x, b - y) for a, b in points), Move(degrees=degrees))

    def _overhang(self, depth: int, height: int) -> list[Node]:
        storey = [(0, height + self.steps(10, 17))] * self.dice.chance(45)
        return [(-depth, 0), (-depth, height), (0, height), *storey]

    def _wing(self, width: int, wall: int) -> list[Node]:
        low = self.steps(20, 28)
        return [(width, 0), (width, low), (0, low), (0, low + wall)]

    def _wing_and_stack(self, width: int, wall: int) -> tuple[list[Node], int]:
        """And the run of the roof beyond, which stays below the stack: a neighbour begins there."""
        side = self._wing(width, wall)
        top = side[-1][1]
        if self.straight:
            return [*side, (-self.steps(10, 22), top)], 0
        stack = self.steps(5, 8) if self.dice.chance(60) else self.steps(10, 15)
        drop = self.steps(14, 25)
        return [*side, (-stack, top), (-stack, top - drop)], drop - self.dice.roll(0, 1)

    def _decoy(self) -> list[Node]:
        if self.dice.chance(60):
            return self._overhang(self.steps(10, 18), self.steps(_LOWEST_WALL, 28))
        return self._wing(self.steps(10, 22), self.steps(10, 22))
