"""What is drawn on a saw pattern: lines, entry holes, drill centres and the grain arrow."""

from collections.abc import Iterable

import shapely

from cutgen.base.lengths import format_length
from cutgen.drawing.geometry import to_polygon
from cutgen.drawing.parts import Part
from cutgen.drawing.plane import Point
from cutgen.drawing.roles import BLACK, ENGRAVE, LINE, QUIET_TEXT, TEXT, Ink, Role
from cutgen.drawing.shapes import Circle, Curve, Drawing, Shape, Text, label, line, polygon
from cutgen.workshop.saw.tools import is_drilled

# No wider than the finest blade's kerf, so that sawing takes the whole line away.
SAW = Role("saw", Ink(BLACK, width=0.25))
DRILL = Role("drill", Ink("#1b5fae", width=0.2))
ENTRY = Role("entry hole", Ink(fill="#1b5fae"), Ink(fill=BLACK))
ARROWHEAD = Role("arrowhead", Ink(fill=BLACK), Ink(fill=BLACK))

ENTRY_DIAMETER = 2.0
LABEL_SIZE = 2.8
GRAIN_ARROW_WIDTH = 36.0
_ENTRY_CLEARANCE = 2.5


def part_pattern(part: Part) -> Drawing:
    return Drawing.of(part.decoration, *map(_hole, part.holes), _sawn(part.outline))


def format_diameter(diameter: float) -> str:
    """On a pattern, a bare figure is millimetres."""
    return format_length(diameter, 1).removesuffix(" mm")


def grain_arrow() -> Drawing:
    """Along x, starting at the origin."""
    tip = GRAIN_ARROW_WIDTH
    word = label("grain", (tip / 2, 0), LABEL_SIZE, TEXT)
    gap = word.width / 2 + 1
    return Drawing.of(
        word,
        line((2, 0), (tip / 2 - gap, 0), LINE),
        line((tip / 2 + gap, 0), (tip - 2, 0), LINE),
        polygon([(0, 0), (3, 1), (3, -1)], ARROWHEAD),
        polygon([(tip, 0), (tip - 3, 1), (tip - 3, -1)], ARROWHEAD),
    )


def legend(parts: tuple[Part, ...]) -> list[tuple[Drawing, str]]:
    """A sample of each mark that these parts use, and its meaning."""
    drilled = {is_drilled(hole) for part in parts for hole in part.holes}
    entries: list[tuple[bool, Iterable[Shape], str]] = [
        (True, [line((0, 0), (9, 0), SAW)], "saw"),
        (
            any(part.decoration.shapes for part in parts),
            [line((0, 0), (9, 0), ENGRAVE)],
            "decorate, do not saw",
        ),
        (False in drilled, [Circle((0, 0), ENTRY_DIAMETER / 2, ENTRY)], "entry hole"),
        (True in drilled, _cross((0, 0), 2), "drill centre"),
    ]
    return [(Drawing.of(sample), meaning) for used, sample, meaning in entries if used]


def _sawn(curve: Curve) -> Drawing:
    return Drawing.of(curve).in_role(SAW)


def _hole(hole: Curve) -> Drawing:
    if isinstance(hole, Circle) and is_drilled(hole):
        return _drill_mark(hole)
    return Drawing.of(_sawn(hole), _entry_hole(hole))


def _drill_mark(hole: Circle) -> Drawing:
    x, y = hole.center
    size = Text(f"Ø {format_diameter(2 * hole.radius)}", (x, y - 5.5), 2.2, QUIET_TEXT, "center")
    return Drawing.of(
        Circle(hole.center, hole.radius, DRILL),
        _cross(hole.center, min(2.5, hole.radius)),
        [size] if hole.radius >= 7.5 else [],
    )


def _cross(center: Point, arm: float) -> Drawing:
    arms = line((-arm, 0), (arm, 0), DRILL), line((0, -arm), (0, arm), DRILL)
    return Drawing.of(arms).moved(*center)


def _entry_hole(hole: Curve) -> Circle:
    """In the waste: close to where the line begins, or in the widest place of a narrow hole."""
    waste = to_polygon(hole)
    roomy = waste.buffer(-_ENTRY_CLEARANCE)
    if roomy.is_empty:
        spoke = shapely.maximum_inscribed_circle(waste, 0.05)
        radius = min(ENTRY_DIAMETER / 2, spoke.length * 0.7)
    else:
        spoke = shapely.shortest_line(roomy, shapely.Point(waste.exterior.coords[0]))
        radius = ENTRY_DIAMETER / 2
    x, y = spoke.coords[0]
    return Circle((x, y), radius, ENTRY)
