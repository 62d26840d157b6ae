"""What a shape is for. A theme turns a role into ink; a machine profile, into an operation.

The roles here are common to all drawings. A design or a grid declares its own beside its code.
"""

import math
from dataclasses import dataclass, replace

BLACK = "#000000"
WHITE = "#ffffff"
GREY = "#666666"


@dataclass(frozen=True)
class Ink:
    """Colours are `#rrggbb`; width and dashes are millimetres. Text takes the fill."""

    stroke: str | None = None
    fill: str | None = None
    width: float = 0.25
    dashes: tuple[float, ...] = ()
    sharp: bool = False
    """Mitred corners and square ends, where the default is round ones."""

    def scaled(self, factor: float) -> "Ink":
        dashes = tuple(dash * factor for dash in self.dashes)
        return replace(self, width=self.width * factor, dashes=dashes)


@dataclass(frozen=True)
class Role:
    name: str
    colour: Ink
    mono: Ink | None = None
    """The ink-saving look, in greys. Without one, colours turn black and fills white."""


@dataclass(frozen=True)
class Theme:
    mono: bool = False
    thinnest_line: float = 0.0
    faintest_grey: float = 0.0
    """Fainter inks, other than white, are deepened to this `darkness`."""

    def ink(self, role: Role, weight: float = 1.0) -> Ink:
        ink = (role.mono or _without_colour(role.colour)) if self.mono else role.colour
        if weight != 1:
            ink = ink.scaled(weight)
        if least := self.faintest_grey:
            stroke, fill = (each and _deepened(each, least) for each in (ink.stroke, ink.fill))
            ink = replace(ink, stroke=stroke, fill=fill)
        return ink if ink.width >= self.thinnest_line else replace(ink, width=self.thinnest_line)

    def text_colour(self, role: Role) -> str:
        if self.mono:
            return (role.mono and role.mono.fill) or BLACK
        return role.colour.fill or role.colour.stroke or BLACK


def darkness(red: int, green: int, blue: int) -> float:
    """From 0 for white to 1 for black."""
    return 1 - (299 * red + 587 * green + 114 * blue) / 255_000


def _deepened(colour: str, least: float) -> str:
    channels = bytes.fromhex(colour[1:])
    if not 0 < (own := darkness(*channels)) < least:
        return colour
    return "#" + bytes(max(0, 255 - math.ceil((255 - c) * least / own)) for c in channels).hex()


def _without_colour(ink: Ink) -> Ink:
    return replace(ink, stroke=ink.stroke and BLACK, fill=ink.fill and WHITE)


COLOUR = Theme()

# On paper the two operations differ in line style too, for a mono printer.
CUT = Role("cut", Ink(BLACK, width=0.3))
ENGRAVE = Role("engrave", Ink("#d01818", width=0.2, dashes=(0.9, 0.6)))
FILL = Role("fill", Ink(fill=BLACK), Ink(fill=BLACK))
"""In a cut file: the edges of the areas that are burned all over."""

TEXT = Role("text", Ink(fill="#1c1c1c"))
QUIET_TEXT = Role("quiet text", Ink(fill=GREY), Ink(fill="#444444"))
ACCENT = Role("accent", Ink(fill="#a8432a"), Ink(fill=BLACK))
LINE = Role("line", Ink(BLACK, width=0.2))
HAIRLINE = Role("hairline", Ink("#b5b0a8", width=0.2), Ink("#888888", width=0.2))
FOLD = Role("fold", Ink(GREY, width=0.2, dashes=(3, 1, 0.4, 1)))
PANEL = Role("panel", Ink(fill="#f7f1e5"), Ink("#888888", width=0.2))
