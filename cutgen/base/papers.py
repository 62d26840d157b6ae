"""The sizes of paper, for options to name without loading what draws on it."""

from cutgen.base.kinds import Choice
from cutgen.base.lengths import INCH

PAPER_SIZES = {
    "a3": (297.0, 420.0),
    "a4": (210.0, 297.0),
    "a5": (148.0, 210.0),
    "letter": (8.5 * INCH, 11 * INCH),
    "legal": (8.5 * INCH, 14 * INCH),
    "6x9in": (6 * INCH, 9 * INCH),
}
HOME_PAPER = Choice(("a4", "letter"))
"""What everything but a booklet can be printed on."""
PATTERN_PAPER = Choice((*HOME_PAPER.choices, "a3", "legal"))
"""A larger sheet holds more of a 1:1 pattern."""
