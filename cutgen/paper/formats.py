"""A page, and the part of it that may be printed on."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from cutgen.base.lengths import POINT
from cutgen.base.papers import HOME_PAPER, PAPER_SIZES, PATTERN_PAPER
from cutgen.drawing.plane import Box
from cutgen.drawing.typeface import Typeface

FOOTER_HEIGHT = 8.0


@dataclass(frozen=True)
class PageFormat:
    width: float
    height: float
    side_margin: float = 12.0
    end_margin: float = 12.0
    type_size: float = 10.5 * POINT
    """Of running text; headings and captions follow from it."""
    extra_font: Path | None = None
    """The user's font, for characters that ours lack."""
    least_type: float = 0.0
    """No text is set smaller, whatever its style."""
    footer_height: float = FOOTER_HEIGHT
    reword: Callable[[str], str] = field(default=str, compare=False)
    """Gives what is printed in place of a heading."""

    @property
    def printable(self) -> Box:
        side, end = self.side_margin, self.end_margin
        return Box(side, end, self.width - side, self.height - end)

    @property
    def body(self) -> Box:
        """The printable part, less the footer."""
        return self.printable._replace(bottom=self.end_margin + self.footer_height)

    def face(self, face: Typeface) -> Typeface:
        return face.with_fallback(self.extra_font) if self.extra_font else face


def _either_paper(width: float, height: float) -> PageFormat:
    """The middle 186 x 259 mm, which prints unscaled on A4 and Letter alike."""
    return PageFormat(width, height, (width - 186) / 2, (height - 259) / 2)


PAPERS = {name: _either_paper(*PAPER_SIZES[name]) for name in HOME_PAPER.choices}
A4, LETTER = PAPERS["a4"], PAPERS["letter"]
PATTERN_PAPERS = {name: PageFormat(*PAPER_SIZES[name]) for name in PATTERN_PAPER.choices} | PAPERS
