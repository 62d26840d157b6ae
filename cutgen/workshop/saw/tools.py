"""Which blade and which drill bit a part calls for."""

from fractions import Fraction
from typing import NamedTuple

from cutgen.base.lengths import INCH, format_length, in_inches
from cutgen.drawing.shapes import Circle, Curve


class Blade(NamedTuple):
    name: str
    kerf: float
    thickest_wood: float


_BLADES = (Blade("#2/0", 0.28, 2), Blade("#3", 0.35, 5), Blade("#5", 0.4, 13))
_HEAVY_BLADE = Blade("#7", 0.45, float("inf"))

_METRIC_FORSTNER = sorted({*range(6, 33, 2), 15, 25, 38, *range(35, 61, 5)})
_INCH_FORSTNER = tuple(Fraction(eighths, 8) for eighths in range(2, 20))
_LARGEST_DRILLED = 62.0


def blade_for(thickness: float) -> Blade:
    return next((blade for blade in _BLADES if thickness <= blade.thickest_wood), _HEAVY_BLADE)


def is_drilled(hole: Curve) -> bool:
    return isinstance(hole, Circle) and 2 * hole.radius <= _LARGEST_DRILLED


def bit_for(diameter: float) -> str:
    """The nearest common bit, for use in a sentence."""
    if diameter < _METRIC_FORSTNER[0] - 0.25:
        step = INCH / 32 if in_inches() else 0.5
        return f"{format_length(max(1, round(diameter / step)) * step)} twist bit"
    metric = min(_METRIC_FORSTNER, key=lambda size: abs(size - diameter))
    whole, rest = divmod(min(_INCH_FORSTNER, key=lambda size: abs(size * INCH - diameter)), 1)
    inches = " ".join(str(each) for each in (whole, rest) if each)
    return f"{f'{metric} mm or ' * (not in_inches())}{inches} in Forstner bit"
