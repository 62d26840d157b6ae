"""Fonts: which one has a character, and how wide a text is."""

import unicodedata
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any

from cutgen.base.errors import InputError
from cutgen.drawing.plane import Box, Point

_FONTS = Path(__file__).parent / "fonts"

# As shares of the type size. Figures and capitals are centred by CAP_HEIGHT.
CAP_HEIGHT = 0.73
ASCENT = 0.76
DESCENT = 0.24


@dataclass(frozen=True)
class OwnFont:
    """A user's font, which may never have been a file on this machine."""

    name: str
    content: bytes = field(repr=False)

    def __str__(self) -> str:
        return self.name

    def read_bytes(self) -> bytes:
        return self.content


FontFile = Path | OwnFont


@dataclass(frozen=True)
class Typeface:
    """TrueType files; each character comes from the first that has it."""

    files: tuple[FontFile, ...]

    def with_fallback(self, file: Path) -> "Typeface":
        _advances(file)  # A bad file is reported now, and not at the first rare character.
        if "glyf" not in open_font(file):
            raise InputError(f"{file}: has no TrueType outlines; use the font's .ttf edition")
        return Typeface((*self.files, file))

    def led_by(self, file: OwnFont) -> "Typeface":
        """For lettering that becomes curves. A PDF could not embed every such font."""
        _advances(file)
        if not any(table in open_font(file) for table in ("glyf", "CFF ", "CFF2")):
            raise InputError(f"{file}: its letters are pictures, and have no outlines to engrave")
        return Typeface((file, *self.files))

    def has(self, character: str) -> bool:
        return any(character in _advances(file) for file in self.files)

    def runs(self, text: str) -> list[tuple[FontFile, str]]:
        """The text in stretches that one file covers."""
        stretches = groupby(printable(text), lambda character: self._file_for(character, text))
        return [(file, "".join(characters)) for file, characters in stretches]

    def width(self, text: str, size: float) -> float:
        first = _advances(self.files[0])
        if text.isascii() and text.isprintable() and not isinstance(self.files[0], OwnFont):
            return size * sum(map(first.__getitem__, text))
        return size * sum(_advances(file)[each] for file, run in self.runs(text) for each in run)

    def ink(self, text: str, size: float) -> Box:
        """Around the glyphs, from the start of the baseline. A J reaches back past that start."""
        pen, corners = 0.0, []
        for file, run in self.runs(text):
            for character in run:
                corners += [(pen + x * size, y * size) for x, y in _corners(file, character)]
                pen += _advances(file)[character] * size
        return Box.around(corners)

    def _file_for(self, character: str, text: str) -> FontFile:
        for file in self.files:
            if character in _advances(file):
                return file
        shown = f"'{character}' " if character.isprintable() else ""
        name = unicodedata.name(character, "unnamed")
        raise InputError(f"the font has no {shown}(U+{ord(character):04X} {name}) for {text!r}")


SHIPPED_FONTS = tuple(_FONTS / f"DejaVu{each}.ttf" for each in ("Serif-Bold", "Sans-Bold", "Sans"))
SERIF, BOLD, SANS = (Typeface(SHIPPED_FONTS[first:]) for first in range(3))


def printable(text: str) -> str:
    """One line, with accents composed and without the marks that have no look of their own."""
    composed = unicodedata.normalize("NFC", text)
    shown = (each for each in composed if each not in "\u00ad\u200b\ufeff\ufe0e\ufe0f")
    return "".join(" " if each in "\t\r\n" else each for each in shown)


@cache
def open_font(file: FontFile) -> Any:
    from io import BytesIO

    from fontTools.ttLib import TTFont

    return TTFont(BytesIO(file.read_bytes()), fontNumber=0, lazy=True)


@cache
def _corners(file: FontFile, character: str) -> tuple[Point, ...]:
    font = open_font(file)
    glyph, em = font["glyf"][font.getBestCmap()[ord(character)]], font["head"].unitsPerEm
    if not glyph.numberOfContours:
        return ()
    return (glyph.xMin / em, glyph.yMin / em), (glyph.xMax / em, glyph.yMax / em)


@cache
def _advances(file: FontFile) -> dict[str, float]:
    try:
        font = open_font(file)
        metrics, em = font["hmtx"].metrics, font["head"].unitsPerEm
        advances = {chr(code): metrics[name][0] / em for code, name in font.getBestCmap().items()}
    except FileNotFoundError:
        raise InputError(f"{file}: there is no such font file") from None
    except Exception as error:  # fontTools raises nearly anything on a damaged file.
        raise InputError(f"{file}: cannot be read as a TrueType font ({error})") from None
    return {character: width for character, width in advances.items() if character >= " "}
