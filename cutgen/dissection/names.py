"""The kinds of option that name pieces and targets. Declaring them loads no geometry."""

from cutgen.base.sources import File
from cutgen.base.templates import shipped

SET_NAMES = ("tangram", "t-puzzle", "stomachion", "sei-shonagon", "pentominoes")
OUTLINES = shipped("shapes", "svg")
TARGET_NAMES = ("square", "circle", "letter-t", *OUTLINES)

_LENGTH = r"""[-+.,/ \d]+(mm|cm|m|in|inch|inches|")?"""
PIECES = File((".svg", ".dxf"), SET_NAMES)
OUTLINE = File((".svg", ".dxf"), tuple(OUTLINES))
TARGET = File((".svg", ".dxf"), TARGET_NAMES, spelling=f"{_LENGTH} ?[x×*]{_LENGTH}")
