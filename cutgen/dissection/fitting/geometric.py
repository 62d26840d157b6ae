"""Every way to fill a target, found from outlines alone.

In a filled target, each corner of the space that is still free holds the corner of some piece,
with an edge flush against it. So the search takes one such corner, tries every corner of every
piece in it, and goes on with the space that is left.
"""

import math
from collections.abc import Iterator, Sequence

from cutgen.base.deadline import Deadline
from cutgen.base.progress import report_progress
from cutgen.dissection.fitting.fits import Fit, Fitter, Stock, less_one
from cutgen.dissection.fitting.settling import Settler
from cutgen.dissection.fitting.smooth import (
    fits_at_a_bend,
    fits_on_a_circle,
    likely_fits,
    sudden_bend,
)
from cutgen.dissection.fitting.space import Space
from cutgen.dissection.fitting.sums import Sums
from cutgen.dissection.plane.figure import Figure
from cutgen.dissection.plane.symmetry import is_round
from cutgen.dissection.plane.vertices import Vertex
from cutgen.dissection.stock import Kind, Placing, Tally, rim_start

MOST_REMEMBERED = 2_000_000
_CORNERS_COMPARED = 4
_SURE_CONTACT = 150


class Table:
    """The pieces and the target, and what can be said of a position without searching."""

    def __init__(self, kinds: Sequence[Kind], target: Figure) -> None:
        self.precision = target.precision
        self.fitter = Fitter(kinds, self.precision)
        self.settler = Settler(self.fitter.faces, self.precision)
        self.start = Space.within(target.rings, self.precision)
        self.is_round, self._rim = is_round(target), rim_start(target)
        self.stock: Stock = tuple(len(kind.members) for kind in kinds)
        self.areas = [kind.figure.area for kind in kinds]
        self.area_doubt = self.precision * target.perimeter

    def after(self, space: Space, stock: Stock, fit: Fit) -> tuple[Space, Stock]:
        return space.without(fit.face.figure.rings, fit.motion), less_one(stock, fit.face.kind)

    def looks_possible(self, space: Space, stock: Stock) -> bool:
        """No corner is sharper than every piece that is left, and no patch is smaller."""
        sharpest = self.fitter.sharpest(stock)
        if any(corner.angle + corner.doubt < sharpest for corner in space.corners):
            return False
        least = min(area for area, count in zip(self.areas, stock, strict=True) if count)
        return min(space.patches, default=0) > max(least - self.area_doubt, 0)

    def without_a_corner(self, space: Space, stock: Stock) -> tuple[list[Fit], bool]:
        """The ways to go on, and whether they are surely all."""
        if self.is_round and space is self.start:
            rim = next(vertex for vertex in space.vertices if vertex.at == self._rim)
            return fits_on_a_circle(self.fitter, space, rim, stock), True
        if bend := sudden_bend(space):
            return fits_at_a_bend(self.fitter, space, bend, stock), True
        return likely_fits(self.fitter, space, stock), sum(stock) == 1


class Search:
    def __init__(self, kinds: Sequence[Kind], target: Figure, deadline: Deadline) -> None:
        self.table, self.tally = Table(kinds, target), Tally(kinds, target)
        self.deadline = deadline
        self._sums = Sums(kinds, target)
        self.is_complete = True
        self._exhausted: set[int] = set()
        self._barren: set[tuple[int, Stock]] = set()

    def assemblies(self) -> Iterator[tuple[Placing, ...]]:
        """One of each set that the target's symmetries make of each other."""
        found = self._fill(self.table.start, self.table.stock, 0.0, 1.0)
        return filter(self.tally.is_new, found)

    def _fill(
        self, space: Space, stock: Stock, done: float, share: float
    ) -> Iterator[tuple[Placing, ...]]:
        self.deadline.check()
        report_progress("Searching", round(done * 1000), 1000)
        fits = self.table.settler.settled(space, self._choices(space, stock))
        for index, fit in enumerate(fits):
            left, rest = self.table.after(space, stock, fit)
            if not any(rest):
                if not left.rings:
                    yield (fit.placing,)
            elif self._is_worth_trying(left, rest, fit):
                position, barren = (left.key, rest), True
                if position not in self._barren:
                    part = share / len(fits)
                    for others in self._fill(left, rest, done + index * part, part):
                        barren = False
                        yield (fit.placing, *others)
                    if barren and len(self._barren) < MOST_REMEMBERED:
                        self._barren.add(position)
            if space is self.table.start and space.corners:
                # Whatever has this piece so in a like corner is an image of something just found.
                self._exhausted |= self.tally.images(fit.placing)

    def _is_worth_trying(self, left: Space, rest: Stock, fit: Fit) -> bool:
        return (
            self.table.looks_possible(left, rest)
            and self._sums.allow(left, rest)
            and not (self._exhausted and self.tally.number(fit.placing) in self._exhausted)
        )

    def _choices(self, space: Space, stock: Stock) -> list[Fit]:
        """What fits into one corner. Any would do; that with the fewest choices is quickest."""
        if not space.corners:
            fits, are_all = self.table.without_a_corner(space, stock)
            self.is_complete &= are_all
            return fits
        fitter, options = self.table.fitter, []
        # A short stretch of a curve gives a poor heading.
        least = _SURE_CONTACT * space.precision
        sure = [each for each in space.corners if each.is_plain or each.ahead.length > least]
        for corner in sorted(sure or space.corners, key=_tightness)[:_CORNERS_COMPARED]:
            trials = self._sums.sifted(fitter.trials(corner, stock), corner, stock)
            options.append(fitter.inside(space, trials))
            if len(options[-1]) <= 1:
                break
        return min(options, key=len)


def _tightness(corner: Vertex) -> float:
    return (corner.angle + corner.doubt) * math.sqrt(corner.arm.length + corner.back.length)
