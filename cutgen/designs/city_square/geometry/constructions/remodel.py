"""Many villages from one sketch: its seams wander for as long as every piece stays a house."""

from collections.abc import Iterator, Mapping

from cutgen.designs.city_square.dice import Dice
from cutgen.designs.city_square.geometry.constructions.house_rules import Reading, read_house
from cutgen.designs.city_square.geometry.constructions.lattice import Ring, heading, sides
from cutgen.designs.city_square.geometry.constructions.seams import Seams
from cutgen.designs.city_square.geometry.constructions.sketches import Sketch
from cutgen.designs.city_square.geometry.plan import SIDE, Plan, Plot
from cutgen.drawing.plane import Move

# The chance in a hundred of keeping a move that adds so much blemish.
_FORGIVEN = (100, 45, 20, 9, 4, 2, 1)
# Each village is fond of a few of these, and forgives a house so much for having one.
_FONDNESS = {
    "wing": 2,
    "jetty": 2,
    "bracket": 2,
    "deep fascia": 4,
    "ridge": 2,
    "chimney": 4,
    "tower": 3,
}
_SNAG = 3
"""With more than four houses, few drafts have enough dead ends unless snags count as blemish."""
_FIRST_MOVES, _NEXT_MOVES = 150, 50
"""For each house."""
_DRAFTS_PER_SKETCH = 4


def remodelled(dice: Dice, sketches: list[Sketch]) -> Iterator[Plan]:
    """Drafts without end, a few from each sketch that the dice pick."""
    while True:
        sketch = dice.pick(sketches)
        site = _Site(sketch, {name: much for name, much in _FONDNESS.items() if dice.chance(40)})
        for draft in range(_DRAFTS_PER_SKETCH):
            for _ in range((_NEXT_MOVES if draft else _FIRST_MOVES) * len(sketch.rings)):
                site.try_a_move(dice)
            yield site.plan()


class _Site:
    """Houses that fill the square. As many of them stand on its edge as in the sketch."""

    def __init__(self, sketch: Sketch, fondness: Mapping[str, int]) -> None:
        self._sketch, self._fondness, self._seams = sketch, fondness, Seams(sketch.rings)
        self._houses = [
            house for ring in sketch.rings if (house := read_house(ring, sketch.limits))
        ]

    def try_a_move(self, dice: Dice) -> None:
        rings, houses, added = list(self._seams.rings), list(self._houses), 0
        for index, ring in self._seams.moved(dice).items():
            house = read_house(ring, self._sketch.limits)
            if not house or self._stands(ring, house) != self._stands(rings[index], houses[index]):
                return
            added += self._blemish(house) - self._blemish(houses[index])
            rings[index], houses[index] = ring, house
        if added < len(_FORGIVEN) and dice.chance(_FORGIVEN[max(0, added)]):
            self._seams, self._houses = Seams(tuple(rings)), houses

    def plan(self) -> Plan:
        plots, unit = [], self._sketch.limits.unit
        for ring, house in zip(self._seams.rings, self._houses, strict=True):
            start, end = sides(ring)[house.floor]
            move = Move(start[0] * unit, start[1] * unit, 45 * heading(start, end))
            plots.append(Plot.of(house.upright, move))
        return Plan("lattice", SIDE, tuple(plots))

    def _blemish(self, house: Reading) -> int:
        fondness = sum(self._fondness.get(name, 0) for name in house.features)
        return house.blemish - fondness + house.snags * _SNAG * (len(self._houses) > 4)

    def _stands(self, ring: Ring, house: Reading) -> bool:
        return self._sketch.is_on_the_edge(*sides(ring)[house.floor])
