"""What a design has to say to its player."""

from dataclasses import dataclass

from cutgen.drawing.shapes import Drawing


@dataclass(frozen=True)
class Card:
    """The workshop sizes it, and adds the maker's name and a warning. Drawings have any scale."""

    title: str
    goal: str
    """The goal and the rules. A line break starts a paragraph."""
    picture: Drawing | None = None
    """It gives nothing away."""
    solution: Drawing | str | None = None
    """It is folded out of sight."""
