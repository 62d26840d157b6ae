"""Lengths as people type and read them. Everywhere else they are millimetres."""

import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from fractions import Fraction

from cutgen.base.errors import InputError

INCH = 25.4
POINT = INCH / 72

_SHOWN_UNIT = ContextVar("shown unit", default="mm")
_FINEST_FRACTION = 32
_UNITS = {"": 1.0, "mm": 1.0, "cm": 10.0, "m": 1000.0, "pt": POINT} | dict.fromkeys(
    ["in", "inch", "inches", '"', "”", "″"], INCH
)
_LENGTH = re.compile(
    r"""(?P<sign>[-+]?)
    (?: (?:(?P<whole>\d{1,9})[ -])? (?P<above>\d{1,9})/(?P<below>\d{1,9})
      | (?P<decimal>\d{1,9}(?:[.,]\d*)? | [.,]\d+) )
    \s*(?P<unit>[^\d\s.,/]*)""",
    re.VERBOSE | re.ASCII,
)


def parse_length(text: str) -> float:
    """Read `100`, `10cm`, `4in`, `4"`, `1 1/8in` or `0,15`."""
    number, unit = _number_and_unit(text)
    return number * _UNITS[unit]


def parse_size(text: str) -> tuple[float, float]:
    """Read `WIDTHxHEIGHT`. In `12x8in` the unit holds for both. A list reads `450, 330`."""
    sides = re.split("[x×*]|, ", text.lower())
    if len(sides) != 2:
        raise InputError(f"'{text}' is not a size; write the width first, as 450x330 or 12x8in")
    (width, width_unit), (height, height_unit) = map(_number_and_unit, sides)
    return width * _UNITS[width_unit or height_unit], height * _UNITS[height_unit or width_unit]


def format_number(value: float, decimals: int = 2) -> str:
    """A number without trailing zeros or a negative zero."""
    text = f"{round(value, decimals) + 0.0:.{decimals}f}"
    return text.rstrip("0").rstrip(".") if decimals else text


@contextmanager
def measuring_in(unit: str) -> Iterator[None]:
    """Within it, the functions below word their lengths in "mm" or in "in"."""
    token = _SHOWN_UNIT.set(unit)
    try:
        yield
    finally:
        _SHOWN_UNIT.reset(token)


def in_inches() -> bool:
    return _SHOWN_UNIT.get() == "in"


def format_length(length: float, decimals: int = 2) -> str:
    """With its unit. `decimals` are those of millimetres."""
    return f"{_measure(length, decimals)} {_SHOWN_UNIT.get()}"


def format_size(width: float, height: float) -> str:
    return f"{_measure(width, 1)} x {format_length(height, 1)}"


def format_run(length: float) -> str:
    """Of all the lines of a job."""
    return f"{length / INCH / 12:,.1f} ft" if in_inches() else f"{length / 1000:,.2f} m"


def format_area(area: float) -> str:
    return f"{area / INCH**2:,.1f} in²" if in_inches() else f"{area / 100:,.0f} cm²"


def rounded_up(length: float) -> float:
    """To a size that wood is sawn to: the next 5 mm, or quarter of an inch."""
    step = INCH / 4 if in_inches() else 5
    return step * math.ceil(length / step - 1e-6)


def _measure(length: float, decimals: int) -> str:
    """Inches are read off a rule, as fractions. What a rule cannot show is in thousandths."""
    if not in_inches():
        return format_number(length, decimals)
    inches = length / INCH
    nearest = Fraction(round(inches * _FINEST_FRACTION), _FINEST_FRACTION)
    if inches < 0.5 and abs(inches - nearest) > 0.0005:
        return format_number(inches, 3)
    return " ".join(str(each) for each in divmod(nearest, 1) if each) or "0"


def _number_and_unit(text: str) -> tuple[float, str]:
    match = _LENGTH.fullmatch(" ".join(text.lower().split()))
    if not match or (match["below"] and not int(match["below"])):
        raise InputError(f"'{text}' is not a length; write it as 100, 10cm, 4in or 1/8in")
    if match["unit"] not in _UNITS:
        raise InputError(f"'{text}' has the unknown unit '{match['unit']}'; use mm, cm or in")
    if match["decimal"]:
        number = float(match["decimal"].replace(",", "."))
    else:
        number = int(match["whole"] or 0) + int(match["above"]) / int(match["below"])
    return -number if match["sign"] == "-" else number, match["unit"]
