"""How a design describes its decoration, so that the workshop can treat every design alike.

Each shape of a part's decoration is drawn in a role from `mark`, which says how much the shape
matters and how it is burned. Any other role, such as plain ENGRAVE, is a line that always stays.

    Drawing.of(
        label("1", at, 5, ENGRAVE),                     # the player needs it
        Circle(at, 20, mark(Level.SIMPLE)),             # quick to burn by hand
        to_paths(petals, mark(Level.FULL, Burn.FILL)),  # ornament, dark where that can be done
    )

The workshop then asks `at_level` for what is wanted, and `burns` for what its machine does.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import Enum, IntEnum
from functools import cache
from typing import NamedTuple

from cutgen.drawing.lettering import outlines
from cutgen.drawing.plane import Box
from cutgen.drawing.roles import ENGRAVE, Ink, Role
from cutgen.drawing.shapes import Curve, Drawing, Shape, Text


class Level(IntEnum):
    """The least decoration at which a mark is made. Each level includes those before it."""

    NONE = 0
    """What play or assembly needs: clues, numbers, an arrow."""
    SIMPLE = 1
    """A few lines, which a sawyer can burn in minutes."""
    FULL = 2


class Burn(Enum):
    """A part's filled curves are closed, and do not cross. One inside another is a hole in it."""

    SCORE = "score"
    """A line. Text is the exception: letters are always FILL."""
    FILL = "fill"
    """Filled, or else scored as an outline."""
    SHADE = "shade"
    """Filled, or else left out, since other lines bound it or hatching stands for it."""
    HATCH = "hatch"
    """A line that stands for a fill, and is left out where fills are made."""


@dataclass(frozen=True)
class Mark(Role):
    level: Level = Level.NONE
    burn: Burn = Burn.SCORE


class Burns(NamedTuple):
    scored: list[Curve]
    filled: list[Curve]
    """By the even-odd rule, as laser programs fill a layer."""


# Dashes would turn fine ornament into a blur, and hide the lines that are to be sawn.
_FINE = Ink("#e58f86", width=0.12), Ink("#aaaaaa", width=0.12)
_PLAIN = Mark(ENGRAVE.name, ENGRAVE.colour)


@cache
def mark(level: Level, burn: Burn = Burn.SCORE) -> Mark:
    """The role to draw in. Its ink is how it looks on a pattern."""
    colour, mono = _FINE if level is Level.FULL else (ENGRAVE.colour, None)
    return Mark(f"{level.name.lower()} {burn.value}", colour, mono, level, burn)


def at_level(decoration: Drawing, level: Level) -> Drawing:
    return Drawing.of(shape for shape in decoration if mark_of(shape).level <= level)


def cleared(decoration: Drawing, box: Box) -> Drawing:
    """Without the ornament that lies in a box, where it only keeps the place for words."""
    return Drawing.of(
        shape
        for shape in decoration
        if mark_of(shape).level is Level.NONE or not _lies_in(shape, box)
    )


def burns(decoration: Drawing, can_fill: bool) -> Burns:
    """What a machine does, in the order of the drawing and with letters as curves."""
    scored: list[Curve] = []
    filled: list[Curve] = []
    for curve, burn in _curves(decoration):
        if can_fill and burn in (Burn.FILL, Burn.SHADE):
            filled.append(curve)
        elif burn is not (Burn.HATCH if can_fill else Burn.SHADE):
            scored.append(curve)
    return Burns(scored, filled)


def _lies_in(shape: Shape, box: Box) -> bool:
    """A text's bounds allow for tall and hanging letters, so its middle is what counts."""
    points = [shape.bounds.center] if isinstance(shape, Text) else shape.bounds.corners
    return Box.around([*box.corners, *points]) == box


def _curves(shapes: Iterable[Shape]) -> Iterator[tuple[Curve, Burn]]:
    for shape in shapes:
        role = mark_of(shape)
        if isinstance(shape, Text):
            letters = outlines(replace(shape, role=mark(role.level, Burn.FILL)))
            yield from _curves(letters)
        else:
            yield shape, role.burn


def mark_of(shape: Shape) -> Mark:
    return shape.role if isinstance(shape.role, Mark) else _PLAIN
