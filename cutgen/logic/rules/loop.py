"""One closed loop, which never branches or touches itself."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations

from cutgen.logic.model.bits import Mask, at_least, cells_of, first_cell, singles
from cutgen.logic.model.deduction import Deduction, Effort, Scan, Technique, broken
from cutgen.logic.model.marks import Solution
from cutgen.logic.model.rule import Rule
from cutgen.logic.model.sat import Assignment, Clause, Formula, literals_of
from cutgen.logic.rules.track import Track

_NO_BRANCH = Technique("no branching", "the loop may not branch at {0}")
_BRANCHES = Technique("no branching", "the loop branches at {0}")
_ONLY_WAY_ON = Technique("only way on", "the loop has no other way on from {0}")
_STUCK = Technique("only way on", "the loop has no way on from {0}")
_DEAD_END = Technique("dead end", "{0} is a dead end")
_WOULD_CLOSE = Technique("one loop", "the loop would close and leave a piece out")
_CLOSES_EARLY = Technique("one loop", "the loop closes and leaves a piece out")
_CLOSED = Technique("one loop", "the loop is closed")
_NO_LOOP = Technique("one loop", "no room is left for a loop")


@dataclass(frozen=True)
class OneLoop(Rule):
    track: Track
    name = "loop"

    def holds(self, solution: Solution) -> bool:
        pairs = set(map(self.track.points.ends, cells_of(self.track.edges_in(solution))))
        degrees = Counter(point for pair in pairs for point in pair)
        pieces = self.track.point_grid.groups(degrees, lambda *two: (min(two), max(two)) in pairs)
        return set(degrees.values()) == {2} and len(pieces) == 1

    def encode(self, formula: Formula) -> None:
        formula.add(literals_of(cells_of(self.track.all)))
        for point in singles(self.track.points.all):
            edges = literals_of(cells_of(self.track.at(point)))
            formula.add_all([-each if each == one else each for each in edges] for one in edges)
            formula.add_all((-a, -b, -c) for a, b, c in combinations(edges, 3))
        formula.lazily(self._cuts)

    def _cuts(self, assignment: Assignment) -> Iterator[Clause]:
        """While a stray loop and the largest are both in use, an edge must leave the stray."""
        points, edges = self.track.points, assignment.answer
        *strays, largest = sorted(points.regions(edges, points.beside(edges)), key=int.bit_count)
        far = first_cell(self.track.at(largest) & edges)
        for stray in strays:
            near = first_cell(self.track.at(stray) & edges)
            ways_out = cells_of(points.edges_between(stray, points.all ^ stray))
            yield literals_of((near, far), holds=False) + literals_of(ways_out)

    def scans(self) -> Iterable[Scan]:
        return [Scan(self._two_at_a_point, Effort.GLANCE), Scan(self._stay_open, Effort.LOOK)]

    def _two_at_a_point(self, yes: Mask, no: Mask) -> Iterator[Deduction]:
        track = self.track
        undecided = track.all & ~(yes | no)
        one, two, three = at_least(*track.leaving(yes))
        _, two_ways, three_ways = at_least(*track.leaving(yes | undecided))
        unsettled = track.points.beside(undecided)
        for points, sets, clears, technique in (
            (three, 0, 0, _BRANCHES),
            (one & ~two_ways, 0, 0, _STUCK),
            (two & ~three & unsettled, 0, undecided, _NO_BRANCH),
            (one & ~three_ways & unsettled, undecided, 0, _ONLY_WAY_ON),
            (~two_ways & unsettled, 0, undecided, _DEAD_END),
        ):
            for point in singles(points):
                edges, name = track.at(point), (track.point_name(first_cell(point)),)
                yield Deduction(
                    edges & sets, edges & clears, technique, track.cells_at(point), (), name
                )

    def _stay_open(self, yes: Mask, no: Mask) -> Iterator[Deduction]:
        track, points = self.track, self.track.points
        undecided = track.all & ~(yes | no)
        one, two, _ = at_least(*track.leaving(yes))
        if not yes | undecided:
            yield broken(_NO_LOOP)
        for piece in points.regions(yes, one):
            tips = piece & ~two
            if not tips and piece != one:
                yield broken(_CLOSES_EARLY, track.cells_at(piece))
            elif not tips and undecided:
                yield Deduction(0, undecided, _CLOSED, track.cells_at(piece))
            elif piece != one and (closing := points.edges_between(tips, tips) & undecided):
                yield Deduction(0, closing, _WOULD_CLOSE, track.cells_at(piece))
