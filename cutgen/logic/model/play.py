"""How a kind of answer is played on a screen: its pens, and the look of what they leave."""

from typing import Literal, NamedTuple

from cutgen.drawing.plane import Point
from cutgen.drawing.shapes import Drawing

Sign = Literal["yes", "no", "maybe"]
"""What a player has said of a variable."""

Gesture = Literal["paint", "place", "trace", "write", "label"]


class Spot(NamedTuple):
    """Where a pen acts on one variable."""

    bit: int
    """Players' stored progress goes by it. For a `label` pen it is a cell."""
    points: tuple[Point, ...]
    """The middle of a cell, or the two ends of a stretch to `trace`. For a `label` pen, the
    middle of the cell and then that of its number."""
    number: int = 0
    """The digit that the variable stands for, or the label that is printed in the cell."""


class Pen(NamedTuple):
    name: str
    """Its key in the page's words."""
    gesture: Gesture
    sign: Sign
    spots: tuple[Spot, ...]


class Look(NamedTuple):
    """What is drawn under and over the blank picture while all these variables have the sign."""

    bits: tuple[int, ...]
    sign: Sign
    under: Drawing = Drawing()
    over: Drawing = Drawing()


class Play(NamedTuple):
    pens: tuple[Pen, ...]
    """The second one is on the other mouse button."""
    divides: bool = False
    """Whether a variable joins two cells, so that all the borders are an answer too."""
    numeral: Drawing = Drawing()
    """Any number as a `label` pen writes it, about the origin."""
