"""The box: finger-jointed walls, and a lid that slides out at the right and clicks shut.

A ledge and a rail, glued inside each side, leave a groove between them, so nothing is routed. The
lid has a spring along each side, whose tooth drops into a window in the wall.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import shapely
from shapely.geometry.base import BaseGeometry

from cutgen.base.errors import OptionError
from cutgen.base.lengths import format_length
from cutgen.drawing.geometry import to_paths
from cutgen.drawing.parts import Kit, Part
from cutgen.drawing.plane import Box
from cutgen.drawing.roles import CUT
from cutgen.workshop.boxes.contents import Paper, Room, room_for
from cutgen.workshop.boxes.lid import decorated
from cutgen.workshop.boxes.solids import Solid, X, Y, Z
from cutgen.workshop.shop import Shop
from cutgen.workshop.tray import HiddenLayer

_THINNEST = 1.5
_RAIL = 5.0
_LID_PLAY = 0.4
"""Above the lid, and across it."""
_CORNER_FINGER, _FLOOR_FINGER = 10.0, 30.0
# Bent by its tooth, a spring is strained by about 0.2%: a fraction of what breaks wood or acrylic.
_SPRING_LENGTH, _SPRING_WIDTH, _SLIT = 42.0, 3.0, 1.6
_TOOTH_START, _TOOTH_LENGTH, _TOOTH_RAMP, _TOOTH_HOLD = 4.0, 6.0, 2.0, 0.6
_GRIP_LENGTH, _GRIP_WIDTH = 7.0, 34.0


@dataclass(frozen=True)
class LiddedBox:
    room: Room
    thickness: float
    title: str = ""

    @property
    def size(self) -> Room:
        """Outside, without the lid's grip."""
        (length, width, depth), wall = self.room, self.thickness
        return Room(length + 2 * wall, width + 4 * wall, depth + 2 * wall + _LID_PLAY + _RAIL)

    @cached_property
    def parts(self) -> tuple[Part, ...]:
        every = [solid.part for solid in self.solids.values()]
        return tuple(replace(part, quantity=every.count(part)) for part in dict.fromkeys(every))

    @cached_property
    def solids(self) -> dict[str, Solid]:
        """The shut box, from the back to the front as its picture is painted."""
        (length, width, height), wall = self.size, self.thickness
        side = _part("box side", self._side())
        ledge = _part("box ledge", shapely.box(0, 0, self.room.length, self.room.depth))
        rail = _part("box rail", shapely.box(0, 0, length - wall, _RAIL))
        shown = Box(0, 2 * wall, length - wall, width - 2 * wall)
        inset = max(0, _LID_PLAY / 2 + _SPRING_WIDTH + _SLIT - wall)
        lid = decorated(_part("box lid", self._lid()), shown.grown(-inset), self.title)
        far, top = width - 2 * wall, height - _RAIL
        places = {
            "floor": (_part("box floor", self._floor()), Z, (0, 0, 0)),
            "high end": (_part("box high end", self._end(height)), X, (0, 0, 0)),
            "far side": (side, Y, (0, width - wall, 0)),
            "far ledge": (ledge, Y, (wall, far, wall)),
            "near ledge": (ledge, Y, (wall, wall, wall)),
            "low end": (_part("box low end", self._end(self._sill)), X, (length - wall, 0, 0)),
            "lid": (lid, Z, (wall, 0, self._sill)),
            "far rail": (rail, Y, (wall, far, top)),
            "near rail": (rail, Y, (wall, wall, top)),
            "near side": (side, Y, (0, 0, 0)),
        }
        return {name: Solid(*place, wall) for name, place in places.items()}

    @property
    def _sill(self) -> float:
        """The height at which the lid slides."""
        return self.thickness + self.room.depth

    def _floor_fingers(self, length: float) -> list[tuple[float, float]]:
        return _fingers(self.thickness, length - self.thickness, _FLOOR_FINGER)

    def _floor(self) -> BaseGeometry:
        (length, width, _), wall = self.size, self.thickness
        return shapely.union_all(
            [
                shapely.box(wall, wall, length - wall, width - wall),
                *(shapely.box(a, 0, b, width) for a, b in self._floor_fingers(length)),
                *(shapely.box(0, a, length, b) for a, b in self._floor_fingers(width)),
            ]
        )

    def _end(self, height: float) -> BaseGeometry:
        width, wall = self.size.width, self.thickness
        fingers = [shapely.box(0, a, width, b) for a, b in _fingers(0, height, _CORNER_FINGER)]
        notches = [shapely.box(a, 0, b, wall) for a, b in self._floor_fingers(width)]
        whole = shapely.union_all([shapely.box(wall, 0, width - wall, height), *fingers])
        return whole.difference(shapely.union_all(notches))

    def _side(self) -> BaseGeometry:
        (length, _, height), wall = self.size, self.thickness
        notches = [shapely.box(a, 0, b, wall) for a, b in self._floor_fingers(length)]
        for left, top in ((0.0, height), (length - wall, self._sill)):
            fingers = _fingers(0, top, _CORNER_FINGER)
            notches += [shapely.box(left, a, left + wall, b) for a, b in fingers]
        tooth = wall + _TOOTH_START
        window = shapely.box(tooth, self._sill, tooth + _TOOTH_LENGTH, height - _RAIL)
        return shapely.box(0, 0, length, height).difference(shapely.union_all([*notches, window]))

    def _lid(self) -> BaseGeometry:
        """Its springs run along x, and so along the grain."""
        length, width = self.size.length - self.thickness, self.size.width
        edge, tip = self.thickness + _LID_PLAY / 2, self.thickness - _TOOTH_HOLD
        start, end, slit = _TOOTH_START, _TOOTH_START + _TOOTH_LENGTH, edge + _SPRING_WIDTH
        half = [
            (0, slit + _SLIT),
            (_SPRING_LENGTH, slit + _SLIT),
            (_SPRING_LENGTH, slit),
            (0, slit),
            (0, edge),
            (start, edge),
            (start + _TOOTH_RAMP, tip),
            (end - _TOOTH_RAMP, tip),
            (end, edge),
            (length, edge),
            (length, (width - _GRIP_WIDTH) / 2),
            (length + _GRIP_LENGTH, (width - _GRIP_WIDTH) / 2 + _GRIP_LENGTH),
        ]
        return shapely.Polygon([*half, *((x, width - y) for x, y in reversed(half))])


def box_for(kits: Sequence[Kit], shop: Shop, title: str, paper: Paper) -> LiddedBox:
    """One box that holds any of the kits, with its paper."""
    main = shop.material.thickness
    base = max(main, shop.base.material.thickness) if shop.base else main
    room = room_for(kits, lambda part: base if isinstance(part, HiddenLayer) else main, paper)
    return LiddedBox(room, main, title)


def check_material(shop: Shop) -> None:
    """The groove is as deep as the material is thick."""
    if shop.material.thickness < _THINNEST:
        least, given = format_length(_THINNEST), format_length(shop.material.thickness)
        raise OptionError("box", f"a groove needs material of at least {least}, not {given}")


def _fingers(start: float, end: float, usual: float) -> list[tuple[float, float]]:
    """Every second one of an odd number of equal stretches, so both ends are the other part's."""
    count = max(1, round(((end - start) / usual - 1) / 2))
    step = (end - start) / (2 * count + 1)
    return [(start + (2 * n + 1) * step, start + (2 * n + 2) * step) for n in range(count)]


def _part(name: str, area: BaseGeometry) -> Part:
    outline, *holes = to_paths(area.normalize().simplify(1e-6), CUT)
    return Part(name, outline, tuple(holes))
