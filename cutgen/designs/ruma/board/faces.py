"""What is engraved on the top of a board, and on its underside."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import product

from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from cutgen.designs.ruma.art import script
from cutgen.designs.ruma.art.cloth import Cloth, dress, framed
from cutgen.designs.ruma.art.figures import Figures, dot, moved
from cutgen.designs.ruma.art.ornament import Ornament
from cutgen.designs.ruma.art.signs import arrow
from cutgen.designs.ruma.board.layout import SMALLEST_UNIT, Layout
from cutgen.designs.ruma.game.wording import TITLE
from cutgen.drawing.geometry import to_paths
from cutgen.drawing.marks import Burn, Level, mark
from cutgen.drawing.plane import Box, Move
from cutgen.drawing.roles import ENGRAVE, Role
from cutgen.drawing.shapes import Circle, Drawing, Path, Text, label, rectangle
from cutgen.drawing.typeface import BOLD, SERIF

RUMA = "RUMA"
SIMPLE, FULL = mark(Level.SIMPLE), mark(Level.FULL)

_HALO = 0.24
"""From a cell's edge to the line around it, in units."""
_ROUGHNESS = 0.02
"""How far a figure may stray to save points: a tenth of a beam's width."""
_SMALLEST_ROSETTE = 7.0
_SMALLEST_RULES, _LARGEST_RULES = 0.46, 0.66
"""Millimetres to the script's unit. At the least, a capital is as tall as one of 11 points."""
_RULE_WIDTHS = 130, 150, 170, 200, 240, 300
_RULE_WEIGHT = 2.0
_LINE, _PARAGRAPH = 10.2, 3.4


@dataclass(frozen=True)
class Top:
    """The face that is played on, in wood or on paper."""

    layout: Layout
    ornament: Ornament

    @cached_property
    def cloth(self) -> Cloth:
        layout = self.layout
        bare = [*self.halos, *self.plates]
        return dress(layout.outline, bare, self.ornament, _scale(layout), layout.pointed)

    @property
    def halos(self) -> list[Circle]:
        rim = _HALO * self.layout.unit
        return [Circle(cell.center, cell.radius + rim, SIMPLE) for cell in self.layout.cells]

    @property
    def plates(self) -> list[Path | Circle]:
        return [*self.layout.plates, rectangle(self.layout.plaque, SIMPLE, 0.5 * self.layout.unit)]

    @property
    def rosettes(self) -> Figures:
        return [
            figure
            for place in self.layout.rosettes
            for figure in moved(self.ornament.rosette(place.radius), Move(*place.center))
        ]

    @property
    def inscription_box(self) -> Box:
        return self.layout.plaque.grown(-0.25 * self.layout.unit)

    def signs(self, role: Role) -> Drawing:
        """What a player needs: the names of the cells, and the way round."""
        layout, unit = self.layout, self.layout.unit
        numbers = (
            label(str(number), pit.name_at, unit * (1 if number < 10 else 0.8), role, BOLD)
            for number, pit in enumerate(layout.pits, 1)
        )
        ruma = label(RUMA, layout.ruma.name_at, unit, role, BOLD)
        return Drawing.of(numbers, ruma, *(arrow(way, unit, role) for way in layout.ways))

    def title(self, role: Role) -> Text:
        box = self.inscription_box
        return label(TITLE, box.center, 0.93 * box.width / SERIF.width(TITLE, 1), role, SERIF)

    def engraving(self) -> Drawing:
        *pit_halos, ruma_halo = self.halos
        return Drawing.of(
            engraved(self.cloth.rules, Level.SIMPLE),
            engraved([*self.cloth.border, *self.cloth.field]),
            engraved(self.rosettes),
            Drawing.of(pit_halos, self.layout.plates).in_role(FULL),
            self.plates[-1],
            self.title(FULL),
            replace(ruma_halo, role=ENGRAVE),
            self.signs(ENGRAVE),
        )


def underside(layout: Layout, ornament: Ornament, rules: tuple[str, ...]) -> Drawing:
    """The rules within the same border, all in lines, which are quick. Nothing if none fit."""
    scale, (x, y) = _scale(layout), layout.outline.bounds.center
    frame = framed(layout.outline, ornament, scale, layout.pointed)
    room = frame.inside.buffer(-2.5 * scale)
    for size, width in product(_rule_sizes(scale), _RULE_WIDTHS):
        words = _set(rules, width)
        place = Move(x, y - size * words.bounds.center[1], scale=size)
        block = Polygon(place.points(words.bounds.corners))
        if room.contains(block):
            figures = [*frame.rules, *frame.border, *_beside(block, room, ornament)]
            return Drawing.of(
                *(to_paths(figure.simplify(_ROUGHNESS), FULL) for figure in figures),
                (
                    shape if isinstance(shape, Text) else replace(shape, weight=_RULE_WEIGHT)
                    for shape in words.transformed(place)
                ),
            )
    return Drawing()


def engraved(figures: Figures, level: Level = Level.FULL) -> Iterator[Path]:
    for figure in figures:
        burn = Burn.FILL if isinstance(figure, Polygon) else Burn.SCORE
        yield from to_paths(figure.simplify(_ROUGHNESS), mark(level, burn))


def _beside(block: Polygon, room: BaseGeometry, ornament: Ornament) -> Figures:
    """A rosette on either side of the rules, if the board is long enough."""
    words = Box(*block.bounds)
    (x, y), radius = words.center, 0.45 * words.height
    while radius >= _SMALLEST_ROSETTE:
        offset = words.width / 2 + 1.25 * radius
        if room.contains(dot((x + offset, y), radius)):
            return moved(ornament.rosette(radius), Move(x - offset, y), Move(x + offset, y))
        radius *= 0.95
    return []


def _rule_sizes(scale: float) -> Iterator[float]:
    size = _LARGEST_RULES * scale
    while size > _SMALLEST_RULES:
        yield size
        size *= 0.96
    yield _SMALLEST_RULES


@lru_cache(maxsize=16)
def _set(rules: tuple[str, ...], width: float) -> Drawing:
    """Under the title, in the script's units."""
    lines, y = [Drawing.of(Text(TITLE, (0, 0), 15, FULL, "center", SERIF))], -14.0
    for rule in rules:
        for line in script.wrapped(rule, width):
            lines.append(script.written(line).moved(0, y))
            y -= _LINE
        y -= _PARAGRAPH
    return Drawing.of(*lines).in_role(FULL)


def _scale(layout: Layout) -> float:
    return layout.unit / SMALLEST_UNIT
