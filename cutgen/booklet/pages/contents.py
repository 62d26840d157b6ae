"""The table of contents."""

from dataclasses import replace
from typing import NamedTuple

from cutgen.booklet.layout.captions import spread, words
from cutgen.booklet.layout.drafts import NUMBER, referring
from cutgen.booklet.layout.look import Look
from cutgen.drawing.roles import ACCENT, HAIRLINE
from cutgen.drawing.shapes import Drawing, line
from cutgen.paper.blocks import Block, beside
from cutgen.paper.text import BODY, CAPTION, STRONG

_PAGE = replace(STRONG, role=ACCENT)


class Line(NamedTuple):
    title: str
    anchor: str
    note: str = ""


def contents_row(entry: Line, width: float, look: Look) -> Block:
    page = words(NUMBER, referring(_PAGE, entry.anchor), look, "right")
    roomy = entry.note and width > 26 * look.em
    right = beside([words(entry.note, CAPTION, look), page], look.em, 0.6) if roomy else page
    title = look.setter.fitted(entry.title, width - right.width - look.em, 2, BODY)
    row, padding = spread(title, right, width), look.em * 0.22
    height = row.height + 2 * padding
    rule = line((0.2, -height), (width - 0.2, -height), HAIRLINE)
    return Block(Drawing.of(row.at(0, -padding), rule), width, height)
