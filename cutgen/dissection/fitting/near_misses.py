"""The ways to fill a target if every cut may be a little out, as it is from a saw.

The search goes corner by corner like the geometric one, but its pieces may overlap or leave
slivers. It tries likely headings, not all, so it is a thorough look and no proof.
"""

from collections.abc import Iterator, Sequence

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from cutgen.base.deadline import Deadline
from cutgen.base.errors import InputError
from cutgen.dissection.fitting.fits import Stock, less_one
from cutgen.dissection.fitting.near_fits import Poses, free_corners
from cutgen.dissection.plane.edges import Motion
from cutgen.dissection.plane.figure import Figure
from cutgen.dissection.plane.symmetry import standing, symmetries
from cutgen.dissection.stock import Kind, Placing

# Two pieces that are each out by the tolerance overlap by twice as much. The search pushes a
# piece right into its corner, where a hand would share the misfit out, so it doubles that again.
_SLACK_PER_TOLERANCE = 4.01
_CORNERS_COMPARED = 4

Place = frozenset[tuple[float, float]]


class LooseSearch:
    def __init__(
        self, kinds: Sequence[Kind], target: Figure, tolerance: float, deadline: Deadline
    ) -> None:
        rings = [ring for kind in kinds for ring in kind.figure.rings]
        if len(rings) > len(kinds) or any(edge.sweep for ring in rings for edge in ring):
            raise InputError("a tolerance is for pieces with straight edges and without holes")
        self.kinds, self.deadline = kinds, deadline
        self.slack = tolerance * _SLACK_PER_TOLERANCE
        self._stand = standing(target, may_flip=False)
        self.target = target.moved(self._stand)
        self._symmetries = symmetries(self.target)
        self._poses = Poses(kinds, self.slack, tolerance / 50)
        self._exhausted: set[Place] = set()

    def assemblies(self) -> Iterator[tuple[Placing, ...]]:
        """One of each. Pieces that have only slid about within the slack make no new one."""
        images: list[list[Placing]] = []
        for found in self._fillings():
            if not any(self._same(found, image) for image in images):
                images += [[each.then(motion) for each in found] for motion in self._symmetries]
                yield tuple(each.then(self._stand.inverse) for each in found)

    def _fillings(self) -> Iterator[tuple[Placing, ...]]:
        free, stock = self.target.shape, tuple(len(kind.members) for kind in self.kinds)
        can_flip = all(kind.can_be_mirrored for kind in self.kinds)
        for placing in self._choices(free, stock):
            yield from self._fill(free, stock, placing)
            # Whatever has this piece so in a like corner is an image of something just found.
            motions = [each for each in self._symmetries if can_flip or not each.flip]
            self._exhausted |= {self._place(placing.then(motion)) for motion in motions}

    def _fill(
        self, free: BaseGeometry, stock: Stock, placing: Placing
    ) -> Iterator[tuple[Placing, ...]]:
        """Every way to finish once this piece is laid."""
        self.deadline.check()
        rest = less_one(stock, placing.kind)
        if not any(rest):
            yield (placing,)
            return
        free = free.difference(self._shape(placing))
        for choice in self._choices(free, rest):
            for others in self._fill(free, rest, choice):
                yield (placing, *others)

    def _choices(self, free: BaseGeometry, stock: Stock) -> Iterator[Placing]:
        """What fits into one corner. Any would do; that with the fewest choices is quickest."""

        def overlap(placing: Placing) -> float:
            return round((self._shape(placing) - free).area, 6)

        shapely.prepare(free)
        options = []
        for corner in free_corners(free, self.slack)[:_CORNERS_COMPARED]:
            options.append(self._poses.fits(corner, free, stock))
            if len(options[-1]) <= 1:
                break
        for placings in min(options, key=len, default=[]):
            best = min(placings, key=overlap) if placings[1:] else placings[0]
            if self._place(best) not in self._exhausted:
                yield best

    def _same(self, one: Sequence[Placing], other: Sequence[Placing]) -> bool:
        return all(any(self._lies_on(placing, twin) for twin in other) for placing in one)

    def _lies_on(self, placing: Placing, twin: Placing) -> bool:
        """Corner for corner: a nearly symmetric piece that is flipped is another way."""
        if placing.kind != twin.kind:
            return False
        corners = self._corners(placing.kind, placing.motion)
        for symmetry in self.kinds[twin.kind].symmetries:
            mates = self._corners(twin.kind, symmetry.then(twin.motion))
            if all(abs(a - b) <= 3 * self.slack for a, b in zip(corners, mates, strict=True)):
                return True
        return False

    def _corners(self, kind: int, motion: Motion) -> list[complex]:
        return [motion(edge.start) for edge in self.kinds[kind].figure.rings[0]]

    def _shape(self, placing: Placing) -> Polygon:
        return Polygon([(corner.real, corner.imag) for corner in self._corners(*placing)])

    def _place(self, placing: Placing) -> Place:
        return frozenset((round(at.real, 5), round(at.imag, 5)) for at in self._corners(*placing))
