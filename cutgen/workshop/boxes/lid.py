"""What is engraved on a lid: a border, the title, and a flower that gives way to an inscription."""

from dataclasses import replace

from cutgen.drawing.marks import Burn, Level, mark
from cutgen.drawing.parts import Part
from cutgen.drawing.plane import Box, polar
from cutgen.drawing.shapes import Circle, Drawing, Path, label, rectangle
from cutgen.drawing.typeface import SERIF

_SMALLEST_TITLE = 3.0
_PETALS = 8


def decorated(lid: Part, shown: Box, title: str) -> Part:
    """`shown` is the part of the lid that is neither under a rail nor a spring."""
    unit = min(shown.height, 140) / 20
    border = shown.grown(-unit)
    field = border.grown(-1.6 * unit)
    middle = Box(field.left, field.bottom + 2.6 * unit, field.right, field.top - 3.6 * unit)
    size = min(2.2 * unit, field.width / max(SERIF.width(title, 1), 1))
    words = label(title, (field.center[0], field.top - 1.4 * unit), size, mark(Level.SIMPLE), SERIF)
    decoration = Drawing.of(
        rectangle(border, mark(Level.SIMPLE), 1.5 * unit),
        rectangle(border.grown(-0.4 * unit), mark(Level.FULL), 1.1 * unit),
        [words] if title and size >= _SMALLEST_TITLE else [],
        _flower(0.45 * middle.height).moved(*middle.center),
    )
    foot = field._replace(top=field.bottom + 1.8 * unit)
    return replace(lid, decoration=decoration, inscription_box=middle, label_box=foot)


def _flower(radius: float) -> Drawing:
    def petal(degrees: float, start: float, end: float, burn: Burn) -> Path:
        ends = polar(start * radius, degrees), polar(end * radius, degrees)
        return Path(ends, mark(Level.FULL, burn), True, (0.3, 0.3))

    step = 360 / _PETALS
    return Drawing.of(
        Circle((0, 0), 0.1 * radius, mark(Level.FULL, Burn.FILL)),
        (petal(n * step, 0.2, 1, Burn.SCORE) for n in range(_PETALS)),
        (petal(n * step, 0.4, 0.8, Burn.FILL) for n in range(_PETALS)),
        (petal((n + 0.5) * step, 0.62, 0.92, Burn.FILL) for n in range(_PETALS)),
    )
