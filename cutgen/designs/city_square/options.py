"""What a user can choose."""

from dataclasses import dataclass

from cutgen.base.kinds import Choice, Flag, Length, Span, Whole
from cutgen.base.options import option

_FIRST_VILLAGE = range(1, 2)


@dataclass(frozen=True)
class CitySquareOptions:
    village: range = option(
        Span(Whole(0, 999_999_999), longest=200),
        _FIRST_VILLAGE,
        "Every number is another set of houses. A range, such as 1-30, makes a class set.",
    )
    size: float | None = option(
        Length(1, 1000),
        None,
        "The side of the finished square: 100 mm unless given. For a plaza, the side of the "
        "empty one: 44 mm, or 70 mm with more than four houses.",
    )
    houses: int = option(Whole(4, 8), 4, "How many houses; more are harder.")
    goal: str = option(
        Choice(("solid", "plaza")), "solid", "Fill a solid square, or stand around an empty plaza."
    )
    straight: bool = option(
        Flag(), False, "Keep to a few long straight cuts, for a mitre saw or a beginner."
    )
    frame: bool = option(Flag(), False, "Add a frame that holds the finished puzzle.")
    tray: bool = option(Flag(), False, "Add a tray: the frame, and a base to glue it on.")
    clearance: float = option(
        Length(0, 1), 0.4, "The gap between the houses and the frame, on each side."
    )
