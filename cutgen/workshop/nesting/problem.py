"""What a nesting method is given, and what it gives back."""

from collections.abc import Mapping
from typing import NamedTuple

from shapely import Polygon


class Shape(NamedTuple):
    turns: Mapping[float, Polygon]
    """By degrees, for each turn that is allowed and fits the sheet. Half the gap is added."""
    quantity: int


class Spot(NamedTuple):
    """Where one copy of a shape lies: turned, and then shifted."""

    shape: int
    degrees: float
    dx: float
    dy: float
    depth: int = 0
    """How many other shapes' holes it lies in."""


Nest = list[list[Spot]]
"""The spots on each sheet."""
