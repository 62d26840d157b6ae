"""Blocks poured down the page, and on to the next when it is full."""

from collections.abc import Sequence
from dataclasses import replace

from cutgen.drawing.page import Bookmark, Link, Page
from cutgen.drawing.plane import Box
from cutgen.drawing.roles import QUIET_TEXT
from cutgen.drawing.shapes import Align, Drawing, Text
from cutgen.paper.blocks import Block, beside, figure, widened
from cutgen.paper.formats import PageFormat
from cutgen.paper.text import BODY, CAPTION, HEADING, STRONG, SUBHEADING, Style, Typesetter


class Flow:
    _page: Page

    def __init__(self, page_format: PageFormat, spoiler: bool = False) -> None:
        self.format = page_format
        self.setter = Typesetter(page_format)
        self.width = page_format.body.width
        self.gap = page_format.type_size * 0.8
        """The usual space between paragraphs."""
        self._blank = Page(page_format.width, page_format.height, Drawing(), spoiler=spoiler)
        self._finished: list[Page] = []
        self._start_page()

    @property
    def room(self) -> float:
        """The height that is left on this page."""
        return self._top - self.format.body.bottom

    def pages(self) -> list[Page]:
        self.new_page()
        return self._finished

    def new_page(self) -> None:
        if self._drawings:
            self._finished.append(replace(self._page, drawing=Drawing.of(*self._drawings)))
            self._start_page()

    def need(self, height: float) -> None:
        """Go on to a new page unless this one has that much room."""
        if height > self.room + 1e-6:
            self.new_page()

    def space(self, height: float) -> None:
        self._top -= height

    def add(self, block: Block, gap: float | None = None) -> Box:
        """Centre a block below the last, leave `gap` after it, and say where it went."""
        self.need(block.height)
        if block.height > self.room + 1e-6 or block.width > self.width + 1e-6:
            block = figure(block.drawing, self.width, self.room)
        left = self.format.body.left + (self.width - block.width) / 2
        box = Box(left, self._top - block.height, left + block.width, self._top)
        self._drawings.append(block.at(left, self._top))
        self.space(block.height + (self.gap if gap is None else gap))
        return box

    def heading(self, text: str, bookmark: bool = True) -> None:
        self._add_heading(text, HEADING)
        if bookmark:
            self.bookmark(self.format.reword(text))

    def subheading(self, text: str) -> None:
        self._add_heading(text, SUBHEADING)

    def paragraph(self, text: str, style: Style = BODY, align: Align = "left") -> None:
        for each in self.setter.lines(text, self.width, style, align):
            self.add(each, gap=0)
        self.space(self.gap)

    def items(self, texts: Sequence[str], numbered: bool = False) -> None:
        for item in self.setter.items(texts, self.width, numbered=numbered):
            self.add(item, gap=self.gap / 3)
        self.space(self.gap * 2 / 3)

    def table(
        self, rows: Sequence[Sequence[str]], shares: Sequence[float], header: Sequence[str] = ()
    ) -> None:
        """Columns divide the width by their shares. The header is repeated on every page."""
        widths = [self.width * share / sum(shares) for share in shares]
        head = [self.setter.table_row(header, widths, replace(STRONG, scale=0.9))] if header else []
        for index, cells in enumerate(rows):
            row = self.setter.table_row(cells, widths, replace(BODY, scale=0.9))
            starts = index == 0 or row.height > self.room
            blocks = [*head, row] if starts else [row]
            self.need(sum(block.height for block in blocks))
            for block in blocks:
                self.add(block, gap=0)
        self.space(self.gap * 1.5)

    def gallery(self, blocks: Sequence[Block], columns: int, gap: float = 5.0) -> None:
        """Rows of blocks, each centred in a column of `column_width`."""
        width = self.column_width(columns, gap)
        for first in range(0, len(blocks), columns):
            row = beside([widened(block, width) for block in blocks[first : first + columns]], gap)
            self.add(widened(row, self.width, "left"), gap)

    def column_width(self, columns: int, gap: float = 5.0) -> float:
        return (self.width - gap * (columns - 1)) / columns

    def bookmark(self, title: str, level: int = 0) -> None:
        self._page = replace(self._page, bookmarks=(*self._page.bookmarks, Bookmark(title, level)))

    def anchor(self, name: str) -> None:
        self._page = replace(self._page, anchors=(*self._page.anchors, name))

    def link(self, box: Box, anchor: str) -> None:
        self._page = replace(self._page, links=(*self._page.links, Link(box, anchor)))

    def _add_heading(self, text: str, style: Style) -> None:
        block = self.setter.fitted(self.format.reword(text), self.width, 2, style)
        if self._drawings:
            self.space(self.gap / 2)
        self.need(block.height + self.format.type_size * 5)  # Never alone at the foot of a page.
        self.add(block, gap=self.gap * 0.6)

    def _start_page(self) -> None:
        self._page = self._blank
        self._drawings: list[Drawing] = []
        self._top = self.format.body.top


def with_footers(pages: Sequence[Page], page_format: PageFormat, title: str) -> list[Page]:
    """Add the title and "2 / 5" below every page."""
    box = page_format.printable
    name = Typesetter(page_format).fitted(title, box.width - 25, 1, CAPTION)
    size = page_format.type_size * CAPTION.scale
    footed = []
    for number, page in enumerate(pages, 1):
        at = box.right, box.bottom + size * 0.35
        count = Text(f"{number} / {len(pages)}", at, size, QUIET_TEXT, "right")
        footer = Drawing.of(name.at(box.left, box.bottom + name.height), count)
        footed.append(replace(page, drawing=Drawing.of(page.drawing, footer)))
    return footed
