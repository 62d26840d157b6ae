"""The measures and inks that every page of one booklet shares."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from cutgen.base.errors import InputError
from cutgen.base.lengths import INCH, POINT
from cutgen.booklet.recipe.settings import Settings
from cutgen.drawing.roles import ACCENT, BLACK, WHITE, Ink, Role, Theme
from cutgen.drawing.typeface import BOLD, SANS, SERIF
from cutgen.paper.formats import PAPERS, PageFormat
from cutgen.paper.text import CAPTION, Style, Typesetter

GUTTER = 0.75 * INCH
_OUTER_MARGIN = 0.5 * INCH
_LEEWAY = 0.3
"""For the outer half of a line that runs along a book's margin."""

RULE = Role("rule", Ink(ACCENT.colour.fill, width=0.5), Ink(BLACK, width=0.4))
BADGE = Role("badge", Ink(fill=ACCENT.colour.fill), Ink(BLACK, width=0.3))
ON_BADGE = Role("on badge", Ink(fill=WHITE), Ink(fill=BLACK))
PAPER = Role("paper", Ink(fill=WHITE), Ink(fill=WHITE))

CHAPTER = Style(2.3, SERIF, leading=1.2)
KICKER = Style(0.8, BOLD, ACCENT)
SMALL = replace(CAPTION, scale=0.75)


@dataclass(frozen=True)
class Look:
    settings: Settings
    font: Path | None = None

    @cached_property
    def format(self) -> PageFormat:
        """A book's side margins are equal here; `shift` then moves each page off the spine."""
        settings, (width, height) = self.settings, self.settings.page_size
        standard = [
            each for each in PAPERS.values() if (each.width, each.height) == (width, height)
        ]
        page = standard[0] if standard else PageFormat(width, height, 11, 11)
        if settings.print_on_demand:
            side = (GUTTER + _OUTER_MARGIN) / 2
            page = PageFormat(width, height, side + _LEEWAY, _OUTER_MARGIN + _LEEWAY)
        usual, large = (10.5, 16) if width > 180 else (9, 14) if width > 125 else (8, 12)
        points = large if settings.large_print else usual
        return replace(page, type_size=points * POINT, extra_font=self.font)

    @property
    def shift(self) -> float:
        return (GUTTER - _OUTER_MARGIN) / 2 if self.settings.print_on_demand else 0.0

    @property
    def theme(self) -> Theme:
        book, mono = self.settings.print_on_demand, self.settings.mono
        return Theme(book if mono is None else mono, 0.75 * POINT if book else 0.0)

    @property
    def setter(self) -> Typesetter:
        return Typesetter(self.format)

    @property
    def em(self) -> float:
        return self.format.type_size

    @property
    def answer_name(self) -> str:
        """What a puzzle's reference to its solution calls it."""
        return "Key" if self.settings.answer_key else "Solution"

    @property
    def roomy_cell(self) -> float:
        """What a cell should measure, to write in."""
        return 12.0 if self.settings.large_print else 8.0

    @property
    def tight_cell(self) -> float:
        """Below this a grid takes more of the page than it was given."""
        return 8.0 if self.settings.large_print else 5.5

    @property
    def least_cell(self) -> float:
        """Below this a grid is not printed."""
        return 5.5 if self.settings.large_print else 3.5

    def check_room_for_wood(self) -> None:
        """A 1:1 page needs room for its heading, its rulers and something between them."""
        least = 139 if self.settings.large_print else 105
        if self.format.width < least or self.format.height < 148:
            raise InputError(f"needs pages of at least {least} x 148 mm; use larger paper")

    def check_text(self, *texts: str) -> None:
        face = self.format.face(SANS)
        for line in (line for text in texts for line in text.splitlines()):
            for word in line.split(" "):
                try:
                    face.runs(word[:200])
                except InputError as error:
                    raise InputError(f"{error}; name a font that has it, with 'font'") from None
