"""Grouping blocks into pieces, by merging two pieces and parting them along a random tree."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

import shapely

from cutgen.dissection.cutting.blocks import Blocks
from cutgen.dissection.plane.figure import points_of

Group = tuple[int, ...]

_UNEVENNESS = 4.0
_TREES = 6


class PieceStyle(NamedTuple):
    """What makes a good piece, beside being as large as the others."""

    cells: float
    sprawl: float
    """Its moment of inertia, over that of a disc as large."""
    strictness: float
    """The cost of missing that sprawl."""
    shyness: float
    """The cost of touching the rim."""
    restlessness: float = 0.0
    """The cost of each vertex that its edge runs straight through."""


class Grouper:
    def __init__(self, blocks: Blocks, count: int, style: PieceStyle) -> None:
        self.blocks, self.style = blocks, style
        self.mean = blocks.area.area / count
        self._areas: list[float] = [face.area for face in blocks.faces]
        self._centers = [complex(face.centroid.x, face.centroid.y) for face in blocks.faces]
        rims = shapely.intersection(blocks.faces, blocks.rim.buffer(1e-4, 1))
        self._rims = (shapely.area(rims) * 1e4).tolist()
        corners = (points_of(face.segmentize(1.001)).round(6).tolist() for face in blocks.faces)
        self._vertices = [
            {at for at in each if at.real % 1 == at.imag % 1 == 0} for each in corners
        ]

    def divided(self, group: Group, count: int, dice: Random) -> list[Group]:
        """Into about equal groups. There are fewer if it has too few blocks."""
        if count == 1 or len(group) == 1:
            return [group]
        unit = self._area(group) / count

        def share(part: Group) -> int:
            return min(max(round(self._area(part) / unit), 1), count - 1)

        def error(halves: tuple[Group, Group]) -> float:
            first = share(halves[0])
            misses = abs(self._area(halves[0]) / unit - first)
            return (misses + 0.1) / math.sqrt(min(first, count - first))

        trials = (self._halves(group, unit * (count // 2), dice) for _ in range(_TREES))
        one, other = min(trials, key=error)
        return [
            *self.divided(one, share(one), dice),
            *self.divided(other, count - share(one), dice),
        ]

    def improved(self, groups: Sequence[Group], rounds: int, dice: Random) -> list[Group]:
        groups = list(groups)
        for _ in range(rounds):
            for at in range(len(groups)):
                groups = self.redrawn(groups, at, dice, tries=1, may_keep=True)
        return groups

    def redrawn(
        self,
        groups: list[Group],
        at: int,
        dice: Random,
        tries: int = _TREES,
        may_keep: bool = False,
    ) -> list[Group]:
        """With one group and a neighbour parted afresh, in the best of a few ways."""
        around = {each for block in groups[at] for each in self.blocks.neighbours[block]}
        mates = [n for n, each in enumerate(groups) if n != at and not around.isdisjoint(each)]
        if not mates:
            return groups
        mate = dice.choice(mates)
        both, redrawn = groups[at] + groups[mate], list(groups)
        half = self._area(both) * dice.uniform(0.42, 0.5)
        ways = [self._halves(both, half, dice) for _ in range(tries)]
        ways += [(groups[at], groups[mate])] * may_keep
        redrawn[at], redrawn[mate] = min(ways, key=lambda way: sum(map(self._cost, way)))
        return redrawn

    def _area(self, group: Group) -> float:
        return sum(self._areas[block] for block in group)

    def _cost(self, group: Group) -> float:
        area, areas, centers = self._area(group), self._areas, self._centers
        middle = sum(areas[each] * centers[each] for each in group) / area
        inertia = sum(areas[n] * (abs(centers[n] - middle) ** 2 + areas[n] / 6) for n in group)
        sprawl, style = inertia * math.tau / area**2, self.style
        # A root favours one long stretch of rim over two short ones, which leads pieces inwards.
        rim = sum(map(self._rims.__getitem__, group)) / math.sqrt(self.mean)
        around = Counter(vertex for block in group for vertex in self._vertices[block])
        return float(
            _UNEVENNESS * math.log(area / self.mean) ** 2
            + style.strictness * (sprawl - style.sprawl) ** 2
            + style.shyness * rim**0.25
            + style.restlessness * list(around.values()).count(2)
        )

    def _halves(self, group: Group, wanted: float, dice: Random) -> tuple[Group, Group]:
        """Cut a random spanning tree where one side comes nearest to the wanted area."""
        parents = dict(self._tree(group, dice))
        order = list(parents)
        below = {block: self._areas[block] for block in order}
        for block in reversed(order[1:]):
            below[parents[block]] += below[block]
        wants = wanted, below[order[0]] - wanted
        branch = {min(order[1:], key=lambda n: min(abs(below[n] - each) for each in wants))}
        for block in order:
            if parents[block] in branch:
                branch.add(block)
        return tuple(sorted(branch)), tuple(block for block in group if block not in branch)

    def _tree(self, group: Group, dice: Random) -> Iterator[tuple[int, int]]:
        """Each block with its parent, parents first."""
        waiting, frontier = set(group), [(dice.choice(group), -1)]
        while frontier:
            # Mostly the newest twigs grow, or the tree would be a star with no good place to cut.
            block, parent = frontier.pop(int(dice.random() ** 0.4 * len(frontier)))
            if block in waiting:
                waiting.remove(block)
                yield block, parent
                frontier += [(n, block) for n in self.blocks.neighbours[block] if n in waiting]
