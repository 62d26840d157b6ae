"""True shapes on as few sheets as we can find, the same every time.

Strip-packing libraries know neither sheets nor holes, so the method is our own: see `skyline`,
and `squeeze` for sheets that hold only a few large shapes.
"""

import math
from collections import Counter
from collections.abc import Sequence
from functools import cache, cached_property
from itertools import product

import shapely
from shapely import Polygon
from shapely.affinity import translate

from cutgen.workshop.nesting.problem import Nest, Shape, Spot
from cutgen.workshop.nesting.rows import nest_in_rows
from cutgen.workshop.nesting.silhouettes import LEVELS, Scale, Silhouette, silhouette
from cutgen.workshop.nesting.skyline import Drop, fill
from cutgen.workshop.nesting.snugness import Weights
from cutgen.workshop.nesting.squeeze import squeeze

_WEIGHTS = Weights(0.4, 0.2, 0.3), Weights(0.8, 0.2, 0.5), Weights(0.2, 0.1, 0.2)
_BEST_USE = 0.9
# Effort is counted in shapes placed and not in seconds, so that every machine finds the same.
_MOST_EFFORT = 500
_TIER_RATIO = 4
_MOST_SQUEEZED = 12
_MOST_BEGUN = 6
"""Different sheets that are laid out before the small shapes are dropped in."""
_COLUMN = 0.5
_FEWEST_COLUMNS, _MOST_COLUMNS = 400, 2000


def nest(shapes: Sequence[Shape], width: float, height: float) -> Nest:
    """Try a few ways, until one is as good as the shapes' area lets us hope."""
    area = sum(_first_turn(shape).area * shape.quantity for shape in shapes)
    fewest = math.ceil(area / (width * height * _BEST_USE))
    directions = _directions(shapes, width, height)
    nests = []
    for weights, direction in product(_WEIGHTS, directions):
        nests.append(direction.nest(weights))
        if len(nests[-1]) <= fewest or sum(each.effort for each in directions) > _MOST_EFFORT:
            break
    best = min(*nests, nest_in_rows(shapes, width, height), key=len)
    while len(best) > fewest and (laid := _large_ones(shapes, len(best) - 1, width, height)):
        tighter = directions[0].nest(_WEIGHTS[0], laid)
        if len(tighter) >= len(best):
            break
        best = tighter
    return best


def fullest_sheet(shapes: Sequence[Shape], width: float, height: float) -> list[Spot]:
    """As much of the shapes as one sheet takes."""
    areas = [_first_turn(shape).area for shape in shapes]
    sheets = (
        direction.sheet(weights, _wanted(shapes))
        for weights, direction in product(_WEIGHTS, _directions(shapes, width, height))
    )
    return max(sheets, key=lambda spots: round(sum(areas[spot.shape] for spot in spots), 3))


def _large_ones(shapes: Sequence[Shape], count: int, width: float, height: float) -> Nest | None:
    """The largest shapes on no more than `count` sheets: in plain rows, or else squeezed."""
    hulls = [_first_turn(shape).convex_hull.area for shape in shapes]
    large = [
        shape if area * _TIER_RATIO > max(hulls) else shape._replace(quantity=0)
        for shape, area in zip(shapes, hulls, strict=True)
    ]
    if len(rows := nest_in_rows(large, width, height)) <= count:
        return rows if len(set(map(tuple, rows))) <= _MOST_BEGUN else None
    largest_first = sorted(range(len(shapes)), key=lambda n: -hulls[n])
    every = [n for n in largest_first for _ in range(large[n].quantity)]
    groups = [tuple(every[first::count]) for first in range(count)]
    if (
        len(groups[0]) > _MOST_SQUEEZED
        or len(set(groups)) > _MOST_BEGUN
        or sum(hulls[n] for n in groups[0]) > width * height
    ):
        return None
    tried = cache(lambda group: squeeze(shapes, group, width, height))
    return [tried(group) or [] for group in groups] if all(map(tried, groups)) else None


def _directions(shapes: Sequence[Shape], width: float, height: float) -> list["_Direction"]:
    """Filling along the longer side comes first, since it leaves the most useful offcut."""
    return [_Direction(shapes, width, height, each) for each in (width > height, width <= height)]


class _Direction:
    """The job as the skyline sees it, which fills from the bottom or, sideways, from the left."""

    def __init__(self, shapes: Sequence[Shape], width: float, height: float, sideways: bool):
        self.effort = 0
        self._shapes, self._sideways = shapes, sideways
        across, along = (height, width) if sideways else (width, height)
        columns = min(max(round(across / _COLUMN), _FEWEST_COLUMNS), _MOST_COLUMNS)
        self._scale = Scale(columns, across / columns, along / LEVELS)

    def nest(self, weights: Weights, begun: Sequence[Sequence[Spot]] = ()) -> Nest:
        """`begun` are sheets on which some of the shapes lie already."""
        wanted = _wanted(self._shapes)
        wanted.subtract(spot.shape for spots in begun for spot in spots)
        waiting = Counter(map(tuple, begun))
        sheets: Nest = []
        while waiting or wanted.total():
            laid = next(iter(waiting), ())
            spots = self.sheet(weights, wanted, laid)
            # A sheet is repeated while there are enough shapes left, so copies cost little.
            used = Counter(spot.shape for spot in spots)
            limits = [wanted[shape] // count for shape, count in used.items()]
            repeats = min(limits + [waiting[laid] - 1] * bool(laid))
            wanted.subtract({shape: count * repeats for shape, count in used.items()})
            waiting -= Counter({laid: 1 + repeats})
            sheets += [[*laid, *spots]] * (1 + repeats)
        return sheets

    def sheet(
        self, weights: Weights, wanted: Counter[int], laid: Sequence[Spot] = ()
    ) -> list[Spot]:
        """What is added to one sheet, and so taken out of `wanted`."""
        tiers = [[each for each in tier if wanted[each.shape]] for tier in self._tiers]
        drops = fill(tiers, wanted, self._scale, weights, list(map(self._drop, laid)))
        self.effort += len(drops)
        return list(map(self._spot, drops))

    @cached_property
    def _tiers(self) -> list[list[Silhouette]]:
        """Shapes of like size, the largest first. Within a tier they keep their order."""
        areas = [Polygon(_first_turn(shape).exterior).area for shape in self._shapes]
        largest = max(areas)
        tiers: dict[int, list[Silhouette]] = {}
        for index, (shape, area) in enumerate(zip(self._shapes, areas, strict=True)):
            tier = tiers.setdefault(int(math.log(largest / area, _TIER_RATIO) + 1e-6), [])
            for degrees, polygon in shape.turns.items():
                tier.append(silhouette(index, degrees, self._seen(polygon), self._scale))
        return [tiers[rank] for rank in sorted(tiers)]

    def _seen(self, polygon: Polygon) -> Polygon:
        if not self._sideways:
            return polygon
        return shapely.transform(polygon, lambda points: points[:, ::-1])

    def _drop(self, spot: Spot) -> Drop:
        turned, scale = self._shapes[spot.shape].turns[spot.degrees], self._scale
        polygon = self._seen(translate(turned, spot.dx, spot.dy))
        column, level = int(polygon.bounds[0] / scale.column), int(polygon.bounds[1] / scale.level)
        corner = column * scale.column, level * scale.level
        return Drop(silhouette(spot.shape, spot.degrees, polygon, scale, corner), column, level, 0)

    def _spot(self, drop: Drop) -> Spot:
        placed = drop.silhouette
        across = drop.column * self._scale.column - placed.corner[0]
        along = drop.level * self._scale.level - placed.corner[1]
        dx, dy = (along, across) if self._sideways else (across, along)
        return Spot(placed.shape, placed.degrees, dx, dy, drop.depth)


def _first_turn(shape: Shape) -> Polygon:
    return next(iter(shape.turns.values()))


def _wanted(shapes: Sequence[Shape]) -> Counter[int]:
    return Counter({index: shape.quantity for index, shape in enumerate(shapes)})
