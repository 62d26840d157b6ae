"""The frame's ornament: a sunrise above the board, and the moon and stars around it."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

import shapely
from shapely import LineString, Point, Polygon
from shapely.affinity import scale, translate
from shapely.geometry.base import BaseGeometry

from cutgen.drawing import plane
from cutgen.drawing.plane import Box, Move, polar

_FINEST = 0.25
"""No engraved area is thinner than twice this, in millimetres."""
_MOST_STARS = 40


@dataclass(frozen=True)
class Sky:
    """One calendar's look."""

    crown: str
    """The frame's top: an `arch` between shoulders, a `bow` from side to side, or a `gable`."""
    rays: str
    """`beams` that widen, `spikes` that narrow, or wavy `flames`."""
    ray_count: int
    star_points: int

    @classmethod
    def of(cls, seed: int) -> "Sky":
        dice = Random(f"sky {seed}")
        crown, rays, count, points = (int(3 * dice.random()) for _ in range(4))
        return cls(
            ("arch", "bow", "gable")[crown],
            ("beams", "spikes", "flames")[rays],
            (11, 13, 15)[count],
            (4, 5, 8)[points],
        )

    def star(self, center: plane.Point, radius: float) -> Polygon:
        count = self.star_points
        waist = radius * min(0.1 * count - 0.05, 0.45)
        corners = range(2 * count)
        return Polygon(
            [polar(waist if at % 2 else radius, 90 + 180 * at / count, center) for at in corners]
        )

    def sunrise(self, field: BaseGeometry, center: plane.Point, radius: float) -> BaseGeometry:
        """The rays of a sun that stands on the lower edge of the field."""
        step, far = 180 / self.ray_count, Box(*field.bounds).width
        rays = []
        for index in range(self.ray_count):
            angle = step * (index + 0.5)
            reach = (LineString([center, polar(far, angle, center)]) & field).length
            ray = self._ray(radius, reach, step, index % 2 == self.ray_count // 2 % 2)
            rays.append(Polygon(Move(*center, angle).points(ray)))
        return _sturdy((shapely.union_all(rays) & field) - Point(center).buffer(radius, 32))

    def stars(self, field: BaseGeometry, axis: float, largest: float) -> Iterator[Polygon]:
        """Each in the largest gap that is left, and again in its mirror image."""
        free = field & scale(field, -1, origin=(axis, 0))
        left, bottom, _, top = field.bounds
        free &= shapely.box(left, bottom, axis - largest / 8, top)
        for _ in range(_MOST_STARS):
            patches = [each for each in shapely.get_parts(free) if each.area]
            gap = shapely.maximum_inscribed_circle(shapely.MultiPolygon(patches), 0.05)
            (x, y), room = gap.coords[0], min(gap.length, largest * 1.25)
            if room < max(1.2, largest / 5):
                return
            yield from (self.star((each, y), 0.8 * room) for each in (x, 2 * axis - x))
            free -= Point(x, y).buffer(room + largest / 12, 6)

    def _ray(self, start: float, end: float, step: float, is_long: bool) -> list[plane.Point]:
        """Along the x axis."""
        if self.rays == "beams":
            return [(0, 0), polar(2 * end, -step / 4.5), polar(2 * end, step / 4.5)]
        length, half = (end - start) * (0.96 if is_long else 0.7), polar(start, step * 0.42)[1]
        if self.rays == "spikes":
            return [(start * 0.9, -half), (start + length, 0), (start * 0.9, half)]
        shares = [at / 40 for at in range(-1, 41)]
        waves = max(1.0, round(length / start) * 0.75)
        sway = [polar(half * min(1, 4 * t) * 0.6, 360 * waves * t)[1] for t in shares]
        edges = [
            [
                (start + length * t, y + side * half * (1 - t))
                for t, y in zip(shares, sway, strict=True)
            ]
            for side in (-1, 1)
        ]
        return [*edges[0], *edges[1][-2::-1]]


def moon(center: plane.Point, radius: float, lit: float, waxing: bool) -> BaseGeometry:
    """The part that shines, which is a share `lit` of the disc."""
    disc = Point(0, 0).buffer(radius, 12)
    half = disc & shapely.box(0, -radius, radius, radius)
    shadow = scale(disc, max(abs(1 - 2 * lit), 0.01), origin=(0, 0))
    shape = half - shadow if lit < 0.5 else half | shadow
    return translate(scale(_sturdy(shape), 1 if waxing else -1, origin=(0, 0)), *center)


def _sturdy(area: BaseGeometry) -> BaseGeometry:
    """Without the slivers and needle points that a beam would only scorch."""
    return area.buffer(-_FINEST).buffer(_FINEST, 3).simplify(0.02)
