"""Every way to stand given pieces around an empty square, found from their outlines alone.

The rules: each corner of the square lies in the notch of one piece, every piece borders the square
with a whole edge, and there is no gap. The search walks once round the square, trying at each step
every edge and every notch of every piece, either face up.
"""

import math
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from cutgen.designs.city_square.geometry.arrangements import Arrangement, distinct
from cutgen.designs.city_square.geometry.plan import quarter_turns
from cutgen.dissection.polygons import outlines
from cutgen.dissection.polygons.outlines import Outline, area, inner_angle, moved
from cutgen.drawing.plane import Move

_ROUNDING = 0.001
_SQUARENESS = 5.0
"""How many degrees a notch may be off a right angle."""


def surroundings(
    pieces: Sequence[Outline], side: float, tolerance: float = 0.0, most: int | None = None
) -> list[Arrangement]:
    """The different ways, if every cut may be out by `tolerance`."""
    slack = 2.01 * max(tolerance, _ROUNDING)
    return distinct(_Walk(pieces, side, slack).rounds(), side, slack, most)


def dead_ends_around(pieces: Sequence[Outline], side: float) -> int:
    """How often the walk has laid two or more pieces that lead to no way round."""
    walk = _Walk(sorted(pieces, key=lambda piece: round(area(piece), 6)), side, 2 * _ROUNDING)
    deque(walk.rounds(), maxlen=0)
    return walk.dead_ends


@dataclass(frozen=True)
class _Pose:
    """A piece beside the square's bottom side, which it begins to border at the origin."""

    piece: int
    outline: Outline
    ahead: float
    """How much of that side it covers."""
    behind: float = 0.0
    """For a notch: how much it covers of the side before."""


@dataclass(frozen=True)
class _Placed:
    pose: _Pose
    outline: Outline
    shape: Polygon


class _Walk:
    def __init__(self, pieces: Sequence[Outline], side: float, slack: float) -> None:
        self.count, self.side, self.slack = len(pieces), side, slack
        self.dead_ends = 0
        self.edges: list[_Pose] = []
        self.notches: list[_Pose] = []
        for index, piece in enumerate(pieces):
            for pose in outlines.poses(outlines.tidy(piece)):
                first, last = pose[1][0], math.hypot(*pose[-1])
                self.edges.append(_Pose(index, moved(pose, Move(first, 0, 180)), first))
                if abs(inner_angle(pose[-1], pose[0], pose[1]) - 270) < _SQUARENESS:
                    self.notches.append(_Pose(index, moved(pose, Move(degrees=90)), last, first))

    def rounds(self) -> Iterator[Arrangement]:
        for piece in range(self.count):
            for pose in [pose for pose in self.notches if pose.piece == piece]:
                yield from self._go_on([self._placed(pose, 0, 0)], 0, pose.ahead)
            # Turning the square brings any corner first, so this piece's are now all known.
            self.notches = [pose for pose in self.notches if pose.piece != piece]

    def _go_on(self, ring: list[_Placed], turns: int, covered: float) -> Iterator[Arrangement]:
        """From the point `covered` along the side after so many turns."""
        rest = set(range(self.count)) - {each.pose.piece for each in ring}
        notches = [pose for pose in self.notches if pose.piece in rest]
        if len({pose.piece for pose in notches}) < 3 - turns:
            return
        found = False
        for arrangement in self._next(ring, turns, covered, rest, notches):
            found = True
            yield arrangement
        self.dead_ends += len(ring) >= 2 and not found

    def _next(
        self, ring: list[_Placed], turns: int, covered: float, rest: set[int], notches: list[_Pose]
    ) -> Iterator[Arrangement]:
        notched, corners_left = {pose.piece for pose in notches}, 3 - turns
        ends = notches if corners_left else [ring[0].pose]
        gaps = [self.side - covered - pose.behind for pose in ends]
        for pose in [pose for pose, gap in zip(ends, gaps, strict=True) if abs(gap) <= self.slack]:
            if not corners_left and not rest:
                yield tuple(each.outline for each in ring)
            elif corners_left and self._clear(placed := self._placed(pose, turns + 1, 0), ring):
                yield from self._go_on([*ring, placed], turns + 1, pose.ahead)
        spare = rest if len(notched) > corners_left else rest - notched
        room = max(gaps) + self.slack
        for pose in [pose for pose in self.edges if pose.piece in spare and pose.ahead <= room]:
            if self._clear(placed := self._placed(pose, turns, covered), ring):
                yield from self._go_on([*ring, placed], turns, covered + pose.ahead)

    def _placed(self, pose: _Pose, turns: int, along: float) -> _Placed:
        turn = quarter_turns(turns, self.side)
        outline = moved(pose.outline, Move(*turn.point((along, 0)), turn.degrees))
        return _Placed(pose, outline, Polygon(outline))

    def _clear(self, placed: _Placed, ring: list[_Placed]) -> bool:
        core: BaseGeometry = placed.shape.buffer(-1.5 * self.slack, join_style="mitre")
        square = Polygon([(0, 0), (self.side, 0), (self.side, self.side), (0, self.side)])
        return not any(map(core.intersects, [*(each.shape for each in reversed(ring)), square]))
