"""A few large shapes pushed apart until none overlaps, which finds what no stacking does.

Seven discs, say, fit a square sheet that takes only six in rows. Each shape counts as its convex
hull. Many random starts are relaxed side by side, in whole micrometres, so that every machine finds
the same.
"""

import random
from collections.abc import Sequence

import numpy
from numpy.typing import NDArray
from shapely import Polygon

from cutgen.drawing.plane import polar
from cutgen.workshop.nesting.problem import Shape, Spot

Wholes = NDArray[numpy.int64]

_SIDES = 64
_UNIT = 2**20
"""The length of a direction."""
_DIRECTIONS = numpy.array([polar(_UNIT, 360 * n / _SIDES) for n in range(_SIDES)]).round()
_DIRECTIONS = _DIRECTIONS.astype(numpy.int64)
_RIGHT, _UP, _LEFT, _DOWN = range(0, _SIDES, _SIDES // 4)
_MICRONS = 1000
_STARTS, _ROUNDS, _STEPS = 48, 5, 50
_OVERSHOOT = 30


def squeeze(
    shapes: Sequence[Shape], group: Sequence[int], width: float, height: float
) -> list[Spot] | None:
    """Places on one sheet for the shapes of these indices, if any are found."""
    chance = random.Random(0)
    reach = {
        (index, degrees): _reach(polygon)
        for index in set(group)
        for degrees, polygon in shapes[index].turns.items()
    }
    turns = [[chance.choice(list(shapes[n].turns)) for n in group] for _ in range(_STARTS)]
    reaches = numpy.array([[reach[each] for each in zip(group, row, strict=True)] for row in turns])
    low = reaches[..., [_LEFT, _DOWN]]
    high = (
        numpy.array([int(width * _MICRONS), int(height * _MICRONS)]) - reaches[..., [_RIGHT, _UP]]
    )
    shares = numpy.array([chance.randrange(1000) for _ in range(low.size)]).reshape(low.shape)
    places = low + (high - low) * shares // 1000
    starts = numpy.arange(_STARTS)
    for attempt in range(_ROUNDS):
        places, overlap = _relaxed(places, reaches[starts], low[starts], high[starts])
        best = numpy.argsort(overlap, kind="stable")
        if not overlap[best[0]]:
            found = zip(group, turns[starts[best[0]]], places[best[0]].tolist(), strict=True)
            return [Spot(n, turn, x / _MICRONS, y / _MICRONS) for n, turn, (x, y) in found]
        # The better half goes on, for twice as long.
        kept = best[: _STARTS >> (attempt + 1)]
        places, starts = places[kept], starts[kept]
    return None


def _reach(polygon: Polygon) -> Wholes:
    """How far a shape reaches from its origin in each direction, rounded outwards."""
    points = (numpy.array(polygon.exterior.coords) * _MICRONS).round().astype(numpy.int64)
    reach: Wholes = (points @ _DIRECTIONS.T).max(axis=0) // _UNIT + 3
    return reach


def _relaxed(places: Wholes, reaches: Wholes, low: Wholes, high: Wholes) -> tuple[Wholes, Wholes]:
    """Each pair that overlaps parts by the shortest way. Also gives each start's overlap."""
    one, other = numpy.triu_indices(places.shape[1], 1)
    needed = reaches[:, one] + numpy.roll(reaches[:, other], _SIDES // 2, axis=-1)
    shapes = numpy.arange(places.shape[1])[:, None]
    signs = (shapes == other).astype(numpy.int64) - (shapes == one)
    speed = numpy.zeros_like(places)
    for _ in range(_STEPS * _STARTS // len(places)):
        along = places @ _DIRECTIONS.T // _UNIT
        depths = needed - along[:, other] + along[:, one]
        depth = numpy.maximum(depths.min(axis=-1), 0)
        overlap = depth.sum(axis=-1)
        if not overlap.all():
            break
        pushes = _DIRECTIONS[depths.argmin(axis=-1)] * (depth + _OVERSHOOT * (depth > 0))[..., None]
        speed = speed * 4 // 5 + signs @ pushes // (3 * _UNIT)
        moved = numpy.clip(places + speed, low, high)
        places, speed = moved, moved - places
    else:
        overlap += 1  # The last move was not checked.
    return places, overlap
