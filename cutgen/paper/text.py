"""Plain text set in lines. There is no markup: every character prints as typed."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cutgen.drawing.roles import ACCENT, HAIRLINE, QUIET_TEXT, TEXT, Role
from cutgen.drawing.shapes import ALIGN_SHARE, Align, Drawing, Text, line
from cutgen.drawing.typeface import BOLD, CAP_HEIGHT, SANS, SERIF, Typeface
from cutgen.paper.blocks import Block, beside, stack
from cutgen.paper.formats import PageFormat


@dataclass(frozen=True)
class Style:
    scale: float = 1.0
    """Of the page format's type size."""
    face: Typeface = SANS
    role: Role = TEXT
    leading: float = 1.42


TITLE = Style(3.2, SERIF, ACCENT, 1.2)
HEADING = Style(1.7, SERIF, ACCENT, 1.25)
SUBHEADING = Style(1.15, SERIF, TEXT, 1.3)
BODY = Style()
STRONG = Style(face=BOLD)
CAPTION = Style(0.8, role=QUIET_TEXT)


@dataclass(frozen=True)
class Typesetter:
    format: PageFormat

    def size(self, style: Style) -> float:
        return max(self.format.type_size * style.scale, self.format.least_type)

    def lines(
        self, text: str, width: float, style: Style = BODY, align: Align = "left"
    ) -> list[Block]:
        return self._lines(text, width, self.size(style), style, align)

    def paragraph(
        self, text: str, width: float, style: Style = BODY, align: Align = "left"
    ) -> Block:
        return stack(self.lines(text, width, style, align))

    def fitted(
        self, text: str, width: float, most_lines: int, style: Style = BODY, align: Align = "left"
    ) -> Block:
        """Shrunk until it takes no more room than `most_lines` would, with words kept whole.

        At the format's least type it takes more lines instead.
        """
        size = full_size = self.size(style)
        least = self.format.least_type
        widest_word = max((self._width(word, size, style) for word in text.split()), default=0.0)
        size *= max(0.5, min(1.0, width / (widest_word + 0.01)))
        while True:
            lines = self._lines(text, width, max(size, least), style, align)
            if len(lines) * size <= most_lines * full_size or size <= least:
                return stack(lines)
            size *= 0.95

    def item(self, marker: str, text: str, width: float, style: Style = BODY) -> Block:
        """A list item: the text hangs beside its marker."""
        indent = self.size(style) * (1.1 if marker == "•" else 1.9)
        hanging = self.paragraph(text, width - indent, style)
        return beside([self.fitted(marker, indent, 1, style), hanging])

    def items(
        self, texts: Sequence[str], width: float, style: Style = BODY, numbered: bool = False
    ) -> list[Block]:
        return [
            self.item(f"{number}." if numbered else "•", text, width, style)
            for number, text in enumerate(texts, 1)
        ]

    def table_row(self, cells: Sequence[str], widths: Sequence[float], style: Style) -> Block:
        padding = 0.7
        texts = [
            self.paragraph(cell or " ", width - 2, style)
            for cell, width in zip(cells, widths, strict=True)
        ]
        row = beside(texts, gap=2)
        width, height = sum(widths), row.height + 2 * padding
        rule = line((0, -height), (width, -height), HAIRLINE)
        return Block(Drawing.of(row.at(0, -padding), rule), width, height)

    def _width(self, text: str, size: float, style: Style) -> float:
        return self.format.face(style.face).width(text, size)

    def _lines(
        self, text: str, width: float, size: float, style: Style, align: Align
    ) -> list[Block]:
        face, height = self.format.face(style.face), size * style.leading
        at = width * ALIGN_SHARE[align], -(height + size * CAP_HEIGHT) / 2
        return [
            Block(Drawing.of(Text(each, at, size, style.role, align, face)), width, height)
            for typed_line in text.splitlines()
            for each in wrap(typed_line, width, face, size)
        ]


def wrap(text: str, width: float, face: Typeface, size: float) -> Iterator[str]:
    """Break at spaces, and inside a word only where it is longer than a line."""
    current = ""
    for word in re.findall(r"[^ \t]+", text):
        joined = f"{current} {word}" if current else word
        if face.width(joined, size) <= width:
            current = joined
            continue
        if current:
            yield current
        current = ""
        for character in word:
            if current and face.width(current + character, size) > width:
                yield current
                current = ""
            current += character
    yield current
