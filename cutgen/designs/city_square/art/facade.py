"""Dressing an outline as a house: roofs, walls, a door and windows, upright in its own frame."""

from dataclasses import dataclass
from itertools import pairwise

import shapely
from shapely import LineString, MultiLineString, Polygon
from shapely.geometry.base import BaseGeometry

from cutgen.designs.city_square.art import fittings, palette, textures
from cutgen.designs.city_square.art.canvas import Canvas
from cutgen.designs.city_square.art.fittings import DOOR_HEIGHT, Fitting
from cutgen.designs.city_square.art.volumes import Volume, largest, read_building
from cutgen.designs.city_square.dice import Dice
from cutgen.dissection.polygons.outlines import Outline
from cutgen.drawing.marks import Level
from cutgen.drawing.plane import Box, Move
from cutgen.drawing.roles import Role
from cutgen.drawing.shapes import Drawing

# Millimetres at the default size.
_DOORSTEP = 1.0
_FIRST_SILL = 7.4
_STOREY = 13.0
_FIRST_BEAM = 17.2
_BAY = 12.5
_LABEL_HEIGHT = 4.4


@dataclass(frozen=True)
class Facade:
    colours: Drawing
    engraving: Drawing
    label_box: Box


def dress(outline: Outline, dice: Dice, wall: Role, roof: Role, ornate: bool) -> Facade:
    """An ornate house has more drawn on it, to make up for a plainer outline."""
    return _Builder(outline, dice, wall, roof, ornate).build()


class _Builder:
    def __init__(self, outline: Outline, dice: Dice, wall: Role, roof: Role, ornate: bool) -> None:
        self.canvas = Canvas(Polygon(outline))
        self.building = read_building(outline)
        self.dice, self.wall, self.roof, self.ornate = dice, wall, roof, ornate
        self.reserved: BaseGeometry = Polygon()
        """The fittings so far, and the room that each needs around it."""
        self.wood = dice.pick(palette.WOODWORK)
        self.tiles = dice.pick(textures.TILES)
        self.window = dice.pick(fittings.WINDOWS)
        self.finish = dice.weighted({"timber": 4, "boards": 2, "planks": 2, "plaster": 3})

    def build(self) -> Facade:
        self.canvas.paint(self.canvas.shape, self.wall)
        roofs = {volume: self._roof_area(volume) for volume in self.building.volumes}
        walls = {volume: largest(volume.shape - roof) for volume, roof in roofs.items()}
        label_box = self._add_entrance(walls)
        entrance = self.reserved
        for volume, wall in walls.items():
            if self.ornate and volume.kind != "tower":
                self._add_shop_or_balcony(wall)
            self._add_windows(volume, wall)
        if self.reserved is entrance:
            self._squeeze_in_a_window()
        for volume, wall in walls.items():
            self._add_wall(volume, wall)
            self._add_roof(volume, roofs[volume])
        for chimney in self.building.chimneys:
            self._add_chimney(chimney)
        return Facade(self.canvas.colours(), self.canvas.engraving(), label_box)

    def _roof_area(self, volume: Volume) -> BaseGeometry:
        """A gable shows only the edge of its roof; other roofs are seen from the side."""
        rise = volume.top - volume.eaves
        if volume.kind == "stepped gable":
            return volume.shape & LineString(volume.skyline).buffer(2, join_style="mitre")
        # Tiles down to the lower eaves would cover the wall beneath the higher ones.
        lopsided = self.ornate and abs(volume.skyline[0][1] - volume.skyline[-1][1]) > 11
        if volume.kind in ("gable", "lean-to") and rise > 12 and (lopsided or self.dice.chance(65)):
            edge = LineString(volume.skyline).buffer(3.4, cap_style="square", join_style="mitre")
            return volume.shape & edge
        depth = 2.0 if rise > 8 else min(9.0, max(4.0, volume.eaves - 18))
        if volume.kind == "tower" and not rise:
            depth = 5.0
        return volume.shape & _above(max(volume.eaves - depth, min(volume.eaves, 17)))

    def _add_roof(self, volume: Volume, area: BaseGeometry) -> None:
        if area.is_empty:
            return
        box = Box(*area.bounds)
        self.canvas.paint(area, self.roof)
        deep_enough_for_tiles = not area.buffer(-2.4).is_empty
        if volume.kind == "tower" and volume.top == volume.eaves:
            self.canvas.draw(textures.planks(box), area)
        elif volume.kind != "stepped gable" and deep_enough_for_tiles:
            self.canvas.draw(self.tiles(box), area)
            self._add_row(fittings.dormer, area, box.bottom + 2.2, bay=17)
            if self.ornate and not self.building.chimneys:
                self._add_roof_chimney(area)

    def _add_roof_chimney(self, roof: BaseGeometry) -> None:
        """As high as it fits, and to one side."""
        side = self.dice.pick((-1, 1))
        for y in range(int(roof.bounds[3]) - 14, int(roof.bounds[1]), -2):
            left, right = _span(roof, y, y + 10)
            if self._place(fittings.chimney, (left + right) / 2 + side * 3, y, roof):
                return

    def _add_shop_or_balcony(self, wall: Polygon) -> None:
        """In place of two windows side by side."""
        bays = _bays(*_span(wall, 1, 12))
        places = self.dice.shuffled([(left + right) / 2 for left, right in pairwise(bays)])
        if len(bays) % 2 == 0:
            places.insert(0, (bays[0] + bays[-1]) / 2)
        if self.dice.chance(30):
            any(self._place(fittings.shop, x, _FIRST_SILL - 1, wall, 0.9) for x in places)
        if self.dice.chance(70):
            floors = self.dice.shuffled([_FIRST_BEAM + 1.3 + _STOREY * up for up in range(3)])
            any(self._place(fittings.balcony, x, y, wall, 0.9) for x in places for y in floors)

    def _add_chimney(self, box: Box) -> None:
        stack = self.canvas.shape & shapely.box(*box)
        self.canvas.paint(stack, palette.BRICK)
        self.canvas.draw(textures.bricks(box), stack)
        self.canvas.paint(stack & _above(box.top - 2.2), palette.STONE)

    def _add_entrance(self, walls: dict[Volume, Polygon]) -> Box:
        """The door, and the bare place for a label: near the ground, or else above the door."""
        spans = {volume: _span(wall, _DOORSTEP, DOOR_HEIGHT) for volume, wall in walls.items()}
        main = max(spans, key=lambda each: (spans[each][1] - spans[each][0] >= 14, each.shape.area))
        left, right = spans.pop(main)
        bays = _bays(left, right)
        x = self.dice.pick(bays if right - left > 43 else [bays[0], bays[-1]])
        if not self._place(self.dice.pick(fittings.DOORS), x, _DOORSTEP, walls[main], margin=0.8):
            self._place(fittings.panel_door, x, _DOORSTEP, self.canvas.shape, margin=0.5)
        bare = [(left, x - 4.4), (x + 4.4, right), *spans.values()]
        left, right = max(bare, key=lambda span: round(span[1] - span[0], 3))
        bottom = 1.2
        if right - left < 13:
            bottom = _DOORSTEP + DOOR_HEIGHT + 1.3
            front = walls[main] if Box(*walls[main].bounds).width >= 12 else self.canvas.shape
            left, right = _span(front, bottom, bottom + _LABEL_HEIGHT)
        box = Box(left + 1.2, bottom, right - 1.2, bottom + _LABEL_HEIGHT)
        self.canvas.keep_bare(shapely.box(*box.grown(0.2)))
        self.reserved |= shapely.box(*box.grown(0.413))
        return box

    def _add_windows(self, volume: Volume, wall: Polygon) -> None:
        if wall.is_empty:
            return
        left, _, right, top = wall.bounds
        bays = _bays(*_span(wall, 1, 12))
        kinds = [self.window, fittings.sash_window, fittings.slit_window]
        if volume.kind == "tower":
            self._place(fittings.clock, (left + right) / 2, min(top, volume.eaves - 2) - 9, wall)
            kinds = kinds[-1:]
        elif top > volume.eaves + 6:
            self._add_attic_window(wall, lowest=volume.eaves - 6)
        for storey in range(int(top // _STOREY) + 1):
            sill = _FIRST_SILL + storey * _STOREY
            if sill + 7 > volume.eaves and top > volume.eaves:
                self._add_row(kinds[0], wall, sill, _BAY)
            elif sill + 8.6 > top:
                # Lowered to clear the eaves, except where that would cut through a beam.
                low = sill - 2 if self.finish == "timber" else min(sill, top - 5.4)
                self._add_row(fittings.low_window, wall, low, _BAY)
            else:
                for x in bays:
                    any(self._place(kind, x, sill, wall) for kind in kinds)

    def _squeeze_in_a_window(self) -> None:
        """For a house so small that the usual storeys left it none."""
        shape = self.canvas.shape
        for y in range(int(_FIRST_SILL), int(shape.bounds[3])):
            if self._place(fittings.round_window, sum(_span(shape, y, y + 6)) / 2, y, shape):
                return

    def _add_attic_window(self, wall: Polygon, lowest: float) -> None:
        """As high in the gable as it fits."""
        kind = self.dice.pick((*fittings.ATTIC_WINDOWS, *[fittings.clock] * self.ornate))
        for storey in range(int(wall.bounds[3] // _STOREY), 0, -1):
            for lift in (3.5, 0, -1.5):
                y = _FIRST_SILL + storey * _STOREY + lift
                if y > lowest and self._place(kind, sum(_span(wall, y, y + 4)) / 2, y, wall, 1.9):
                    return

    def _add_wall(self, volume: Volume, wall: Polygon) -> None:
        if wall.is_empty:
            return
        box = Box(*wall.bounds)
        main = volume.kind != "wing" and box.width > 15 and box.top > _FIRST_BEAM + 8
        self.canvas.paint(wall, palette.STONE if volume.kind == "tower" else self.wall)
        if volume.kind == "tower":
            self.canvas.draw(textures.courses(box, 4.4, 6.5), wall)
        elif self.finish == "timber" and main and volume.kind != "stepped gable":
            self._add_timbering(wall)
        elif self.finish == "boards" and main:
            self.canvas.draw(textures.boards(box._replace(bottom=_FIRST_BEAM - 3)), wall)
        elif self.finish == "planks" and main and box.top > _FIRST_BEAM + _STOREY + 8:
            level = _FIRST_BEAM + _STOREY * max(1, (volume.eaves - _FIRST_BEAM) // _STOREY)
            loft = wall & _above(level)
            self.canvas.paint(loft, self.wall)
            self.canvas.draw(textures.planks(box), loft)
        else:
            bare = wall.buffer(-1) - self.reserved
            for patch in textures.brick_patches(box, self.dice):
                if bare.contains(patch):
                    self.canvas.draw(patch, wall)
                    bare -= patch.buffer(7)

    def _add_timbering(self, wall: Polygon) -> None:
        left, _, right, top = wall.bounds
        bays = _bays(*_span(wall, 1, 12))
        half = (bays[1] - bays[0]) / 2 if len(bays) > 1 else (right - left) / 2
        posts = [x + half for x in bays[:-1]]
        beams = []
        for storey in range(int((top - _FIRST_BEAM) // _STOREY) + 1):
            low = _FIRST_BEAM + storey * _STOREY
            high = low + _STOREY
            beams.append([(left, low), (right, low)])
            for x in posts:
                post = [(x, low), (x, high)]
                beams += [post] * self.canvas.taken.disjoint(LineString(post).buffer(0.7))
            for x in bays:
                lean = half if x < (left + right) / 2 else -half
                brace = [(x - lean, low), (x + lean, high)]
                beams += [brace] * self.canvas.taken.disjoint(LineString(brace).buffer(0.7))
        frame = wall & _above(_FIRST_BEAM - 0.7)
        panels = frame.buffer(-1.3, join_style="mitre") - MultiLineString(beams).buffer(
            0.65, cap_style="square", join_style="mitre"
        )
        self.canvas.paint(frame, palette.TIMBER, Level.FULL)
        self.canvas.paint(
            panels.buffer(-0.6).buffer(0.6, join_style="mitre") & panels, self.wall, Level.FULL
        )

    def _add_row(self, kind: Fitting, area: BaseGeometry, y: float, bay: float) -> None:
        """Spread evenly over the width that the area has just above `y`."""
        for x in _bays(*_span(area, y, y + (4 if kind is fittings.low_window else 7)), bay):
            self._place(kind, x, y, area)

    def _place(
        self, kind: Fitting, x: float, y: float, area: BaseGeometry, margin: float = 1.1
    ) -> bool:
        """If it fits there. The odd hundredths keep rounding from deciding a close case."""
        curves = [curve.transformed(Move(x, y)) for curve in kind(self.wood)]
        points = [point for curve in curves for point in curve.flattened(0.1)]
        hull = shapely.multipoints(points).convex_hull
        if not area.contains(hull.buffer(margin - 0.013)) or hull.intersects(self.reserved):
            return False
        self.canvas.fit(curves)
        self.reserved |= hull.buffer(margin * 1.5)
        return True


def _above(y: float) -> Polygon:
    return shapely.box(-1000, y, 1000, 1000)


def _span(area: BaseGeometry, bottom: float, top: float) -> tuple[float, float]:
    """The stretch of x that the area covers at both heights."""
    cuts = [area & LineString([(-1000, y), (1000, y)]) for y in (bottom, top)]
    if any(cut.is_empty for cut in cuts):
        return 0.0, 0.0
    return max(cut.bounds[0] for cut in cuts), min(cut.bounds[2] for cut in cuts)


def _bays(left: float, right: float, least_width: float = _BAY) -> list[float]:
    """The middles of as many equal bays as fit."""
    count = max(1, int((right - left + 0.013) // least_width))
    return [round(left + (right - left) * (bay + 0.5) / count, 3) for bay in range(count)]
