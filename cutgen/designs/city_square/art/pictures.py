"""Pictures of a village: standing in its street, and solved."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import shapely

from cutgen.designs.city_square.art import palette, textures
from cutgen.designs.city_square.art.canvas import Canvas
from cutgen.designs.city_square.art.houses import DrawnVillage, House, at_full_weight
from cutgen.drawing.plane import Box, Move, Point
from cutgen.drawing.roles import ACCENT, ENGRAVE, Role
from cutgen.drawing.shapes import Circle, Drawing, Path, label, rectangle
from cutgen.drawing.typeface import SERIF
from cutgen.paper.blocks import Block, beside, figure, stack, widened

_MOST_STREETS = 12
_BIRDS = (0.36, 30), (0.41, 26), (0.69, 27)
_TREES = (0.07, 1.04), (0.13, 1.06), (0.3, 1.02), (0.66, 0.93), (0.88, 1.38), (0.94, 1.36)


class Paving(NamedTuple):
    picture: Drawing
    engraving: Drawing


def street(houses: Sequence[House]) -> Drawing:
    """Upright in a row, which gives nothing away."""
    blocks = [figure(house.picture) for house in houses]
    return beside(blocks, gap=max(block.height for block in blocks) / 14, drop=1).drawing


def streets(villages: Sequence[DrawnVillage]) -> Drawing:
    """One village, or the first few of a class set, each above its name."""
    if len(villages) == 1:
        return street(villages[0].houses)
    rows = [figure(street(village.houses)) for village in villages[:_MOST_STREETS]]
    width = max(row.width for row in rows)
    gap = width / 16

    def caption(text: str) -> Block:
        return figure(Drawing.of(label(text, (0, 0), gap, ACCENT, SERIF)))

    cells = [
        widened(stack([row, caption(village.name)], gap / 2, "center"), width)
        for row, village in zip(rows, villages, strict=False)
    ]
    columns = 1 + (len(cells) > 2) + (len(cells) > 8)
    lines = [beside(cells[at : at + columns], gap, drop=1) for at in range(0, len(cells), columns)]
    if more := len(villages) - len(cells):
        lines.append(caption(f"and {more} more"))
    return stack(lines, gap, "center").drawing


def solved(village: DrawnVillage, small: bool = False) -> Drawing:
    """With heavy outlines, so that the eye can tell where each house ends."""
    plan = village.plan
    ground = paving(plan.side).picture if plan.is_plaza else Drawing()
    faces = [(house.colours if small else house.picture, house.move) for house in village.houses]
    whole = Drawing.of(ground, *(face.transformed(move) for face, move in faces))
    weight = whole.bounds.width / (32 if small else 45)
    seams = [Path(plot.placed, palette.EDGE, closed=True, weight=weight) for plot in plan.plots]
    return Drawing.of(whole, seams)


def corners_marked(village: DrawnVillage, small: bool = False) -> list[Drawing]:
    """Each house upright, with a dot wherever it goes to a corner of the square."""
    plan = village.plan
    radius = max(house.picture.bounds.height for house in village.houses) / (20 if small else 80)
    return [
        Drawing.of(
            _plain(house) if small else house.picture,
            [Circle(point, radius, palette.DOT) for point in plan.corners_of(plot)],
        )
        for house, plot in zip(village.houses, plan.plots, strict=True)
    ]


def begun(village: DrawnVillage, small: bool = False) -> Drawing:
    """The square, with half of the houses in their places: those nearest to one corner."""

    def distance(house: House) -> float:
        return round(math.hypot(*house.move.point(house.colours.bounds.center)), 6)

    side = village.plan.side
    laid = sorted(village.houses, key=distance)[: len(village.houses) // 2]
    faces = [(_plain(each) if small else each.picture).transformed(each.move) for each in laid]
    return Drawing.of(rectangle(Box(0, 0, side, side), palette.GROUND), *faces)


def _plain(house: House) -> Drawing:
    return Drawing.of(house.colours, Drawing.of(house.part.outline).in_role(palette.EDGE))


def paving(side: float) -> Paving:
    """The plaza, with a fountain in the middle."""
    box = Box(0, 0, 44, 44)
    canvas = Canvas(shapely.box(*box))
    canvas.paint(canvas.shape, palette.STONE)
    canvas.draw(textures.courses(box, 4.4, 5.5), canvas.shape)
    rings = (9.5, palette.STONE), (7.8, palette.WATER), (3.4, palette.WATER), (1.4, palette.STONE)
    canvas.fit([Circle(box.center, radius, role) for radius, role in rings])
    scale = Move(scale=side / box.width)
    lines = Drawing.of(canvas.engraving(), rectangle(box, ENGRAVE)).transformed(scale)
    picture = Drawing.of(canvas.colours().transformed(scale), lines.in_role(palette.PEN))
    return Paving(picture, at_full_weight(lines))


def empty_square(side: float) -> Drawing:
    box = Box(0, 0, side, side)
    return Drawing.of(
        rectangle(box, palette.GROUND), label("?", box.center, side / 2, ACCENT, SERIF)
    )


def landscape(houses: Sequence[House], width: float, height: float) -> Block:
    """The street under an open sky."""
    horizon, unit = height * 0.13, min(width / 186, height / 100)
    row = figure(street(houses), width * 0.95, height * 0.62, scale=10)
    hills = min(row.height, height * 0.38)
    drawing = Drawing.of(
        rectangle(Box(0, 0, width, height), palette.SKY),
        Circle((width * 0.85, height - 17 * unit), 9 * unit, palette.SUN),
        _cloud((width * 0.1, height - 22 * unit), unit),
        _cloud((width * 0.5, height - 15 * unit), unit * 0.7),
        *(_bird((width * x, height - y * unit), unit) for x, y in _BIRDS),
        _hill(width, horizon, hills * 1.45, palette.FAR_HILL, Move(width, mirror=True)),
        _hill(width, horizon, hills * 1.1, palette.HILL, Move()),
        *(_tree((width * x, horizon + hills * y), hills * 0.4) for x, y in _TREES),
        rectangle(Box(0, 0, width, horizon), palette.GRASS),
        rectangle(Box(0, horizon * 0.55, width, horizon), palette.STONE),
        row.at((width - row.width) / 2, horizon + row.height),
    )
    return Block(drawing.moved(0, -height), width, height)


def _cloud(at: Point, scale: float) -> Path:
    points = (0, 0), (34, 0), (29, 6), (20, 8), (7, 6)
    cloud = Path(points, palette.CLOUD, closed=True, bulges=(0, 0.6, 0.5, 0.65, 0.6))
    return cloud.transformed(Move(*at, scale=scale))


def _bird(at: Point, scale: float) -> Path:
    wings = Path(((-3, 0.6), (0, 0), (3, 0.9)), palette.PEN, bulges=(-0.35, -0.35, 0), weight=1.5)
    return wings.transformed(Move(*at, scale=scale))


def _hill(width: float, foot: float, height: float, role: Role, move: Move) -> Path:
    crest = (width, foot + height * 0.6), (width * 0.5, foot + height * 0.7), (0, foot + height)
    bulge = min(0.2, height / width * 0.6)
    hill = Path(((0, foot), (width, foot), *crest), role, True, (0, 0, bulge, bulge, 0))
    return hill.transformed(move)


def _tree(at: Point, height: float) -> Drawing:
    trunk = rectangle(Box(-0.04, 0, 0.04, 0.5), palette.TRUNK)
    crown = [
        Circle(center, 0.22, palette.GRASS) for center in ((-0.13, 0.5), (0.13, 0.5), (0, 0.74))
    ]
    return Drawing.of(trunk, crown).transformed(Move(*at, scale=height))
