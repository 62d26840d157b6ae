"""True shapes on as few sheets as we can find, the same every time.

Strip-packing libraries know neither sheets nor holes, so the method is our own: see `skyline`.
"""

import math
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import product

import shapely
from shapely import Polygon

from cutgen.workshop.nesting.problem import Nest, Shape, Spot
from cutgen.workshop.nesting.rows import nest_in_rows
from cutgen.workshop.nesting.silhouettes import LEVELS, Scale, Silhouette, silhouette
from cutgen.workshop.nesting.skyline import Drop, fill
from cutgen.workshop.nesting.snugness import Taste

_TASTES = Taste(0.4, 0.2, 0.3), Taste(0.8, 0.2, 0.5), Taste(0.2, 0.1, 0.2)
_BEST_USE = 0.9
# Effort is counted in shapes placed and not in seconds, so that every machine finds the same.
_MOST_EFFORT = 500
_TIER_RATIO = 4
_COLUMN = 0.5
_FEWEST_COLUMNS, _MOST_COLUMNS = 400, 2000


def nest(shapes: Sequence[Shape], width: float, height: float) -> Nest:
    """Try a few ways, until one is as good as the shapes' area lets us hope."""
    area = sum(_first_turn(shape).area * shape.quantity for shape in shapes)
    fewest = math.ceil(area / (width * height * _BEST_USE))
    # Filling along the longer side comes first, since it leaves the most useful offcut.
    directions = [
        _Direction(shapes, width, height, each) for each in (width > height, width <= height)
    ]
    nests = []
    for taste, direction in product(_TASTES, directions):
        nests.append(direction.nest(taste))
        if len(nests[-1]) <= fewest or sum(each.effort for each in directions) > _MOST_EFFORT:
            break
    return min(*nests, nest_in_rows(shapes, width, height), key=len)


class _Direction:
    """The job as the skyline sees it, which fills from the bottom or, sideways, from the left."""

    def __init__(self, shapes: Sequence[Shape], width: float, height: float, sideways: bool):
        self.effort = 0
        self._shapes, self._sideways = shapes, sideways
        across, along = (height, width) if sideways else (width, height)
        columns = min(max(round(across / _COLUMN), _FEWEST_COLUMNS), _MOST_COLUMNS)
        self._scale = Scale(columns, across / columns, along / LEVELS)

    def nest(self, taste: Taste) -> Nest:
        wanted = Counter({index: shape.quantity for index, shape in enumerate(self._shapes)})
        sheets: Nest = []
        tiers = self._tiers
        while wanted.total():
            spots = [self._spot(drop) for drop in fill(tiers, wanted, self._scale, taste)]
            self.effort += len(spots)
            # A sheet is repeated while there are enough shapes left, so copies cost little.
            used = Counter(spot.shape for spot in spots)
            repeats = min(wanted[shape] // count for shape, count in used.items())
            wanted.subtract({shape: count * repeats for shape, count in used.items()})
            sheets += [spots] * (1 + repeats)
            tiers = [[each for each in tier if wanted[each.shape]] for tier in tiers]
        return sheets

    @cached_property
    def _tiers(self) -> list[list[Silhouette]]:
        """Shapes of like size, the largest first. Within a tier they keep their order."""
        areas = [Polygon(_first_turn(shape).exterior).area for shape in self._shapes]
        largest = max(areas)
        tiers: dict[int, list[Silhouette]] = {}
        for index, (shape, area) in enumerate(zip(self._shapes, areas, strict=True)):
            tier = tiers.setdefault(int(math.log(largest / area, _TIER_RATIO) + 1e-6), [])
            for degrees, polygon in shape.turns.items():
                if self._sideways:
                    polygon = shapely.transform(polygon, lambda points: points[:, ::-1])
                tier.append(silhouette(index, degrees, polygon, self._scale))
        return [tiers[rank] for rank in sorted(tiers)]

    def _spot(self, drop: Drop) -> Spot:
        placed = drop.silhouette
        across = drop.column * self._scale.column - placed.corner[0]
        along = drop.level * self._scale.level - placed.corner[1]
        dx, dy = (along, across) if self._sideways else (across, along)
        return Spot(placed.shape, placed.degrees, dx, dy, drop.depth)


def _first_turn(shape: Shape) -> Polygon:
    return next(iter(shape.turns.values()))
