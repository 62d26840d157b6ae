"""The kinds of option that name pieces and targets. Declaring them loads no geometry."""

from cutgen.base.sources import File

SET_NAMES = ("tangram", "t-puzzle", "stomachion", "sei-shonagon", "pentominoes")
TARGET_NAMES = ("square", "circle", "letter-t")

_LENGTH = r"""[-+.,/ \d]+(mm|cm|m|in|inch|inches|")?"""
PIECES = File((".svg", ".dxf"), SET_NAMES)
TARGET = File((".svg", ".dxf"), TARGET_NAMES, spelling=f"{_LENGTH} ?[x×*]{_LENGTH}")
