"""Lengths as people type them, read as millimetres."""

import re

from cutgen.base.errors import InputError

INCH = 25.4
POINT = INCH / 72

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


def format_size(width: float, height: float) -> str:
    return f"{format_number(width, 1)} x {format_number(height, 1)} mm"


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
